import { hasCode } from '../../../core/app/errors';
import { wordsOf } from '../../../lib/words';
import { isButton, isField, isList, shownWithin } from '../../page/controls';
import { formsOf, isSearchBox, labelOfField, onlyShows, opensFilters } from '../../page/forms';
import { NAMING } from '../../page/names';
import { addressOf, dialogOf, frontOf, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { isBeyondSearch, termsOfColumns } from '../../page/row-test';
import { fitOf, holdsTerms, mainRowsOf } from '../../page/rows';
import { ACTS } from '../../page/signposts';
import { columnOf, isTableRow } from '../../page/tables';
import { again, hasOwnText, holds, isShown, lineage, type Page, type Part, roleOf, subtree } from '../../page/tree';
import { click, selectOption, setChecked } from '../../widgets/act';
import { FADE_MS } from '../../widgets/confirm';
import { optionNamedIn } from '../../widgets/options';
import { peekIntoLists } from '../../widgets/peek';
import { openerOf, uncover } from '../../widgets/reveal';
import { isNegated } from '../../words/literals';
import { coverage, isFiller, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';

const OPENS_FILTERS = /^(?:show )?filters?$|^(?:advanced )?search$/i;
const ADDS_A_FILTER = /^(?:add|and)\b/i;
const OF_THE_USER = /\b(?:me|my|you|your)\b/i;
const MOST_FILTERS = 3;
const ROWS_OF_A_LIST = 3;
const LEVELS_UNDER_A_CAPTION = 4;
const LONGEST_CAPTION = 30;
/** "Nobody is assigned" and Unassigned. */
const SAME_FILTER = 0.6;

/** One of a list's own ways to narrow it: a link to the same list, or an option. */
interface Filter {
  label: string;
  /** What its group is called: Status, Assignee. */
  caption: string;
  part: Part;
  option?: string;
  /** The labels of a menu's entries. */
  fellows?: string[];
}

function captionOf(link: Part): string {
  const group = lineage(link)
    .slice(1, LEVELS_UNDER_A_CAPTION + 1)
    .map(({ parent, order }) => parent?.children.find((sibling) => sibling.order < order && sibling.text))
    .find((before) => before && before.tag !== link.tag && before.tag !== 'li' && !before.text.includes('\n'));
  return group && group.text.length <= LONGEST_CAPTION ? group.text : '';
}

/** What stands over a list of records. Elsewhere a scripted control is likelier to change something. */
function partsAbove(page: Page, [first, ...others]: Part[]): Part[] {
  const isOfRecords = first && !dialogOf(page) && (isTableRow(first) || others.length >= ROWS_OF_A_LIST);
  return isOfRecords && !shownWithin(first).some(isField)
    ? page.parts.filter((part) => part.last < first.order && isShown(part) && !isInSiteMenu(part))
    : [];
}

/** Filters stand over their list, or in a dialog whose form only shows. */
const placesOfFilters = (page: Page, rows: Part[]): Part[] =>
  dialogOf(page)
    ? formsOf(page)
        .filter(onlyShows)
        .flatMap(({ frame }) => shownWithin(frame))
    : partsAbove(page, rows);

/** Tabs, and a set of buttons that are named as the rows' states are. */
function chipsAbove(page: Page, rows: Part[]): Part[] {
  const cells = new Set(
    rows
      .flatMap(shownWithin)
      .filter((part) => hasOwnText(part) && !lineage(part).slice(0, 3).some(isButton))
      .map(({ text }) => text),
  );
  const buttons = partsAbove(page, rows).filter(
    (part) => isPressable(part) && !part.control?.form?.submits && !addressOf(part, page),
  );
  // One such name in a toolbar says nothing of the buttons beside it.
  const isOfStates = ({ parent, text }: Part): boolean =>
    cells.has(text) ||
    buttons.filter((other) => other.parent === parent && (cells.has(other.text) || /^all\b/i.test(other.text))).length >
      1;
  const radios = partsAbove(page, rows).filter(
    (part) => roleOf(part) === 'radio' && part.control?.form?.method !== 'post',
  );
  return [
    ...buttons.filter((part) => !ACTS.test(labelOf(part)) && (roleOf(part) === 'tab' || isOfStates(part))),
    ...(radios.some((radio) => cells.has(labelOf(radio))) ? radios : []),
  ];
}

function filtersOf({ page, goal }: Pursuit): Filter[] {
  const rows = mainRowsOf(page, goal.noun);
  const scripted = placesOfFilters(page, rows).filter(({ control }) => control?.state.options);
  const chips = chipsAbove(page, rows);
  const path = (address?: string): string | undefined => address?.replace(/\?.*/s, '').replace(/\/$/, '');
  const isFilterLink = (part: Part): boolean =>
    isPressable(part) &&
    !ACTS.test(labelOf(part)) &&
    path(addressOf(part, page)) === path(page.index.url) &&
    addressOf(part, page) !== page.index.url &&
    !lineage(part).some(({ tag }) => tag === 'thead');
  // A list in a form that is posted changes something, where a filter only shows.
  const isFilterList = (part: Part): boolean =>
    isShown(part) &&
    (part.tag === 'select' || scripted.includes(part)) &&
    part.control?.form?.method !== 'post' &&
    !/sort|order|group (?:by|on|results)/i.test(labelOfField(part));
  // A form of filters may be laid out as a table, each row with a list of its own.
  const isOfARow = (part: Part): boolean =>
    rows.some((row) => holds(row, part)) && !(isList(part) && part.control?.form?.method === 'get');
  return frontOf(page)
    .filter((part) => !isOfARow(part))
    .flatMap((part): Filter[] => {
      if (isFilterLink(part) || chips.includes(part)) return [{ label: labelOf(part), caption: captionOf(part), part }];
      const menu = isShown(part) || !isPressable(part) || addressOf(part, page) ? undefined : openerOf(page, part);
      if (menu && opensFilters(menu) && !ACTS.test(labelOf(part)) && part.children.every((each) => !isPressable(each)))
        return [
          {
            label: labelOf(part),
            caption: labelOf(menu),
            part,
            fellows: subtree(lineage(part).findLast((above) => !isShown(above)) ?? part)
              .filter(isPressable)
              .map(labelOf),
          },
        ];
      const options = isFilterList(part) ? (part.control?.state.options ?? []) : [];
      return options.map((option) => ({ label: option, caption: labelOfField(part), part, option }));
    });
}

/** A filter's link may forget how the task has narrowed the list so far. Undefined where it does not. */
function withEarlierFilters({ exploration, page }: Pursuit, { part, label }: Filter): string | undefined {
  const address = addressOf(part, page);
  if (!address?.includes('?') || !exploration.hasTravelled || /^all\b/i.test(label)) return undefined;
  const url = new URL(address);
  const lost = [...new URL(page.index.url).searchParams].filter(
    ([key, value]) => !url.searchParams.has(key) && value !== '' && holdsTerms(exploration.goal, value),
  );
  for (const [key, value] of lost) url.searchParams.append(key, value);
  return lost.length > 0 ? url.href : undefined;
}

async function apply(pursuit: Pursuit, filter: Filter): Promise<void> {
  const { exploration, page } = pursuit;
  const { part, option } = filter;
  pursuit.filtersApplied++;
  const address = withEarlierFilters(pursuit, filter) ?? (isShown(part) ? undefined : addressOf(part, page));
  if (roleOf(part) === 'radio') return setChecked(exploration, part, true);
  if (option === undefined)
    return void (await (address
      ? exploration.goTo(address)
      : click(exploration, (await uncover(exploration, part)) ?? part)));
  await selectOption(exploration, part, option);
  const now = exploration.page.index.pageId === page.index.pageId ? again(exploration.page, part) : undefined;
  const form = now && lineage(now).find(({ tag }) => tag === 'form');
  const sends = (each: Part): boolean =>
    Boolean(each.control?.form?.submits) || (isShown(each) && isPressable(each) && /^apply$/i.test(labelOf(each)));
  const go = form && subtree(form).find(sends);
  if (go) await click(exploration, go);
}

/** Narrows the list in front with the filter of just this name. Resolves with whether it has one. */
export async function filterBy(pursuit: Pursuit, name: string): Promise<boolean> {
  const filter = filtersOf(pursuit).find(({ label }) => fitOf(label, name, pursuit.goal.noun) === 'same');
  if (filter) await apply(pursuit, filter);
  return filter !== undefined;
}

/** The words of a description that a filter answers to. Yes and No answer to their caption. */
function wordsFor({ label, caption, part, fellows }: Filter, words: string, noun: string): string | undefined {
  if (/^(?:yes|no)$/i.test(label)) {
    // A caption's last word says what it is about: "By subscribed to newsletter".
    const flag = caption.split(' ').at(-1) ?? '';
    const isOff = holdsTerms(words, `un${flag}`) || (isNegated(words) && holdsTerms(words, flag));
    return (isOff || holdsTerms(words, flag)) && isOff === /^no$/i.test(label) ? `${caption} un${flag} not` : undefined;
  }
  // The site's "you" is the request's "me", and nobody else.
  if (OF_THE_USER.test(label) && !/\b(?:me|my|mine|I)\b/i.test(words)) return undefined;
  // A menu's entries may each end in the site's word for the rows.
  const isKind = (word: string): boolean =>
    (fellows ?? []).filter((each) => each.endsWith(` ${word}`)).length > 1 && word.endsWith('s');
  const own = wordsOf(label).filter((word) => !holdsTerms(noun, word) && !isKind(word) && !OF_THE_USER.test(word));
  const isNamed = own.some((word) => /\p{L}/u.test(word) && !isFiller(word)) && holdsTerms(words, own.join(' '));
  const isByFirstName = optionNamedIn(words, fellows ?? part.control?.state.options ?? []) === label;
  return ((isNamed || isByFirstName) && isNegated(words) === isNegated(label)) || fitOf(label, words, noun) === 'same'
    ? `${label} ${words && own.join(' ')}`
    : undefined;
}

/** "Assigned" in "assigned to Kim" names a filter or a column, and stands in no row. */
export function withoutHeadings(pursuit: Pursuit, words: string[]): string[] {
  const [row] = mainRowsOf(pursuit.page, pursuit.goal.noun);
  const parameters = [...new URL(pursuit.page.index.url).searchParams.keys()];
  const captions = filtersOf(pursuit).map(({ caption }) => caption);
  const headings = termsOf([captions, parameters, row?.children.map(columnOf)].join(' '));
  // Rows that are tested one by one can be asked for a column's own name.
  const columns = row && pursuit.goal.many ? termsOfColumns(row) : [];
  const isHeading = (word: string): boolean =>
    coverage(termsOf(word), headings) > 0 && !columns.includes(termsOf(word)[0] ?? '');
  const kept = words.filter(
    (word) => !isFiller(word.toLowerCase()) && !/^(?:who|which)$/.test(word) && !isHeading(word),
  );
  return kept.length > 0 || words.length > 1 ? kept : words;
}

/** A form of filters may draw a column's own only once it is added from a list of them all. */
async function addFilterFor(pursuit: Pursuit, words: string): Promise<void> {
  const { page, goal, exploration } = pursuit;
  const isValue = (cell: Part): boolean =>
    !NAMING.test(columnOf(cell)) && optionNamedIn(words, [cell.text]) !== undefined;
  const columns = mainRowsOf(page, goal.noun)
    .filter(isTableRow)
    .flatMap(({ children }) => children.filter(isValue).map(columnOf));
  const adder = filtersOf(pursuit).find(
    ({ option, caption }) => option !== undefined && columns.includes(option) && ADDS_A_FILTER.test(caption),
  );
  // Such a list goes back to its blank at once, and bars a filter that is drawn already.
  const unlessReset = (error: unknown): unknown =>
    hasCode(error, 'not-verified', 'disabled') ? exploration.look() : Promise.reject(error);
  if (adder?.option) await selectOption(exploration, adder.part, adder.option).catch(unlessReset);
}

/** Applies each of the list's filters that a description names. Resolves with the words that none of them took. */
export async function narrow(pursuit: Pursuit, description: string): Promise<string> {
  const { goal, exploration } = pursuit;
  let left = description.split(/(?:['’]s)?(?:\s+|$)/).filter(Boolean);
  let applied = 0;
  const listsSet = new Set<string>();
  for (; applied < MOST_FILTERS && left.length > 0; applied++) {
    // One name may stand under Author and under Assignee.
    const worth = (filter: Filter): number =>
      termsOf(filter.label).length + coverage(termsOf(filter.caption), termsOf(exploration.goal));
    const best = (): (Filter & { taken: string }) | undefined =>
      filtersOf(pursuit)
        .filter(
          ({ caption, option }) => option === undefined || !(listsSet.has(caption) || ADDS_A_FILTER.test(caption)),
        )
        .flatMap((each) => {
          const taken = wordsFor(each, left.join(' '), goal.noun);
          return taken ? { ...each, taken } : [];
        })
        .sort((a, b) => worth(b) - worth(a))[0];
    const isWanting = !best() && left.some((word) => !isFiller(word.toLowerCase()));
    if (isWanting)
      await peekIntoLists(
        exploration,
        placesOfFilters(exploration.page, mainRowsOf(exploration.page, goal.noun)).filter((part) => !isSearchBox(part)),
      );
    if (isWanting && !best()) await addFilterFor(pursuit, left.join(' '));
    const filter = best();
    if (!filter) break;
    const shown = (): string =>
      mainRowsOf(exploration.page, goal.noun)
        .map(({ text }) => text)
        .join();
    const before = shown();
    await apply(pursuit, filter);
    if (filter.option !== undefined) listsSet.add(filter.caption);
    // A menu may be that of another list on the page.
    if (filter.fellows && goal.many && shown() === before) break;
    left = left.filter((word) => !holdsTerms(filter.taken, word));
  }
  // A "not" or a limit needs its column's name.
  if (isBeyondSearch(left.join(' '))) return left.join(' ');
  if (applied > 0) return withoutHeadings(pursuit, left.concat('')).join(' ').trim();
  return left.length > 1 ? withoutHeadings(pursuit, left).join(' ') || description : description;
}

/** As `narrow`, with the filters that a list keeps behind a button or on a page of their own. */
export async function narrowBehindButton(pursuit: Pursuit, description: string): Promise<string> {
  const { exploration, page } = pursuit;
  const opener = frontOf(page).find(
    (part) => isShown(part) && isPressable(part) && !part.control?.form?.submits && OPENS_FILTERS.test(labelOf(part)),
  );
  if (!opener) return description;
  await click(exploration, opener);
  // A dialog may take a moment to fade in.
  await exploration.until(({ parts }) => parts.some((part) => isField(part) && exploration.isNew(part)), FADE_MS);
  const before = pursuit.filtersApplied;
  const left = await narrow(pursuit, description);
  if (pursuit.filtersApplied > before) return left;
  await pursuit.returnTo(page.index.url);
  return description;
}

/** Applies the filter that says the same in other words. Resolves with whether there is one. */
export async function narrowByMeaning(pursuit: Pursuit, description: string): Promise<boolean> {
  const filters = filtersOf(pursuit).filter(
    ({ label }) => /\p{L}{4}/u.test(label) && !pursuit.said(label) && !/^all\b/i.test(label),
  );
  const likeness = await pursuit.likeness(
    description,
    filters.map(({ label }) => label),
  );
  const [best] = filters.sort((a, b) => likeness(b.label) - likeness(a.label));
  if (!best || likeness(best.label) < SAME_FILTER) return false;
  await apply(pursuit, best);
  return true;
}
