import pluralize from 'pluralize';
import { NAMES_A_SORTING } from '../../lexicons/synonyms';
import { addressOf, headingsOf, isInSiteMenu, labelOf } from '../../page/regions';
import {
  boxOf,
  describeRow,
  fitOf,
  holdsTerms,
  linkOfRow,
  mainRowsOf,
  nameOfRow,
  openerOfRow,
  sightingsOf,
} from '../../page/rows';
import { isBeyondSearch } from '../../page/row-test';
import { type Signpost, signpostsOf } from '../../page/signposts';
import { isTableRow } from '../../page/tables';
import { hasOwnText, isShown, type Page, type Part, shownParts, subtree } from '../../page/tree';
import { click } from '../../widgets/act';
import { isNegated, LITERAL, namesIn } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { quotationsIn, sealQuotes } from '../../words/sealed';
import { coverage, holdsPhrase, isFiller, termsOf } from '../../words/terms';
import { backToRow, type Found, openRecord, recordsNamed, type Sought } from './find-record';
import { narrow, narrowBehindButton, narrowByMeaning, withoutHeadings } from './filters';
import { endSearch, searchFor, shorterQueries } from './lists';
import { namesKind, type Pursuit } from './pursuit';
import { listRowsThatFit } from './rows-that-fit';
import { allStartersOf } from './starters';
import { NAMES_THE_KIND, Survey } from './survey';
import { text } from './text';

/** A signpost this like the noun is the site's word for that section. */
const SAME_SECTION = 0.5;
const HOPS_PAST_A_LIKE_NAME = 4;
const LISTS_SEARCHED = 4;
const DRAWN_MS = 600;
const MOST_OF_A_NAME = 0.5;

/** Opens a record's own page. Resolves with its title there. */
export async function goToRecord(pursuit: Pursuit, sought: Sought, hops?: number): Promise<string | undefined> {
  let mention: { found: Found; list: string } | undefined;
  for await (const found of recordsNamed(pursuit, sought, hops)) {
    // A row that only mentions the name waits until the site has shown no record of that name.
    const isMention = found.row && coverage(termsOf(sought.name), termsOf(found.title)) === 0;
    if (isMention && !pursuit.said(sought.noun) && sought.toRead) mention ??= { found, list: pursuit.page.index.url };
    else if (await openRecord(pursuit, found)) return found.title;
  }
  if (!mention) return undefined;
  pursuit.exploration.guess(mention.found.title, sought.name);
  const isOpen = await openRecord(pursuit, await backToRow(pursuit, mention.list, mention.found));
  return isOpen ? mention.found.title : undefined;
}

/** Opens the record that the site's search has under just this word, such as the page Events. Resolves with whether it has one. */
export async function goToNamesake(pursuit: Pursuit, word: string): Promise<boolean> {
  if (!(await searchFor(pursuit, word))) return false;
  const found = sightingsOf(pursuit.page, word, '').find(
    ({ fit, link, namesRow }) => fit === 'same' && link && namesRow,
  );
  return found !== undefined && openRecord(pursuit, { title: found.anchor.text, opener: found.link });
}

/** Goes to the section for a kind of record. Resolves with whether there is one. */
export async function goToSection(pursuit: Pursuit, noun: string): Promise<boolean> {
  const survey = new Survey(pursuit, noun);
  let alike: { address: string; hopsLeft: number } | undefined;
  for await (const _ of survey.pages()) {
    const { latest, promise } = survey;
    if (latest && latest.score >= NAMES_THE_KIND) return true;
    const isNamedSo = headingsOf(pursuit.page)
      .slice(0, 2)
      .some((heading) => namesKind(heading, noun));
    const isLikeIt =
      promise < NAMES_THE_KIND && ((latest && latest.likeness >= SAME_SECTION) || (await pursuit.isAbout(noun)));
    if (isNamedSo && (promise < NAMES_THE_KIND || mainRowsOf(pursuit.page, noun).length > 1)) return true;
    // A section that the user asked to see by name may lie just behind one with a like name.
    const hopsLeft = pursuit.goal.kind === 'go' && pursuit.said(noun) ? HOPS_PAST_A_LIKE_NAME : 0;
    if (isLikeIt) alike ??= { address: pursuit.page.index.url, hopsLeft };
    if (alike && promise < NAMES_THE_KIND && alike.hopsLeft-- <= 0) break;
  }
  if (alike && pursuit.page.index.url !== alike.address) await pursuit.returnTo(alike.address);
  return alike !== undefined;
}

/** The list of the goal's kind of record, or failing that the page where the task began. */
export async function goToList(pursuit: Pursuit): Promise<void> {
  const { noun, name, many } = pursuit.goal;
  const start = pursuit.page.index.url;
  // Where the kind is only the reader's guess, a table in front that has such rows is the list.
  const isHere = (row: Part): boolean => isTableRow(row) && holdsTerms(describeRow(row), name);
  const rows = many ? mainRowsOf(pursuit.page, noun) : [];
  if (!pursuit.said(noun) && rows.some(isHere)) return;
  // A list may have no heading, but a button that adds to it.
  const addsToIt = (part: Part): boolean => isShown(part) && !isInSiteMenu(part) && namesKind(labelOf(part), noun);
  if (name && rows.some((row) => holdsTerms(row.text, name)) && allStartersOf(pursuit.page).some(addsToIt)) return;
  if (rows.length > 0 && Phrase.of(pursuit.exploration.goal).has('these, (in|on) here, this list')) return;
  // So is one whose rows can be ticked, where the site has no section of that name.
  if (!pursuit.hasSectionFor(noun) && rows.some((row) => boxOf(row))) return;
  // The rows in front are not left for a part of themselves, nor a project's for a section of the whole site.
  const isBeside = ([part, { name: section, address }]: [Part, Signpost]): boolean =>
    address
      ? address.startsWith(`${start}?`)
      : pursuit.exploration.scope !== undefined && isInSiteMenu(part) && fitOf(section, noun) !== 'same';
  const sections = [...signpostsOf(pursuit.page)].filter(([, signpost]) => namesKind(signpost.name, noun));
  if (rows.length > 1 && sections.length > 0 && sections.every(isBeside)) return;
  if (noun && !(await goToSection(pursuit, noun))) await pursuit.returnTo(start);
}

const hasResults = ({ page, goal }: Pursuit, query: string): boolean =>
  mainRowsOf(page, goal.noun).some((row) => holdsTerms(row.text, query) && !holdsPhrase(row.text, 'no')) ||
  sightingsOf(page, query, '').length > 0;

const isQuoted = ({ exploration }: Pursuit, query: string): boolean =>
  quotationsIn(sealQuotes(exploration.goal)).includes(query);

/** Resolves with the words that found something, if any did. Undefined where the page has no search box. */
async function searchUntilFound(pursuit: Pursuit, query: string, figures: string[]): Promise<Narrowed | undefined> {
  const isWhole = isQuoted(pursuit, query) || isBeyondSearch(query);
  const whole = [query, ...figures].join(' ');
  const inRows = isWhole ? query : withoutHeadings(pursuit, query.split(' ')).join(' ') || query;
  const linkedRows = (): number =>
    mainRowsOf(pursuit.page, pursuit.goal.noun).filter((row) => isTableRow(row) && linkOfRow(row)).length;
  const listed = linkedRows();
  for (const words of new Set([whole, query, inRows, ...(isWhole ? [] : shorterQueries(inRows))])) {
    if (!(await searchFor(pursuit, words))) return undefined;
    // A search of whole texts finds rows that do not show the words.
    if (!hasResults(pursuit, words) && !(linkedRows() > 0 && linkedRows() < listed)) continue;
    if (!holdsTerms(words, [inRows, ...figures].join(' '))) pursuit.exploration.guess(words, whole);
    return { words, isFound: true };
  }
  return { words: query, isFound: false };
}

/** What a list was narrowed by, and whether it shows anything for that. */
export interface Narrowed {
  words: string;
  isFound: boolean;
  /** How many rows fit, where code had to tell that. */
  count?: number;
}

/** A word that fills a cell of the list is a state or a category, which is filtered by and not searched for. */
function stateAmong({ page, goal }: Pursuit, words: string): string | undefined {
  const cells = mainRowsOf(page, goal.noun).flatMap((row) => subtree(row).filter(hasOwnText));
  return words
    .split(' ')
    .find(
      (word) =>
        /^\p{L}{3,}$/u.test(word) &&
        !isFiller(word) &&
        cells.some((cell) => cell.text.toLowerCase() === word.toLowerCase()),
    );
}

/** Resolves with the words that are left to search for, or undefined where no filter took any. */
async function filtered(pursuit: Pursuit, query: string): Promise<string | undefined> {
  const { goal } = pursuit;
  let [left, isFiltered] = [query, false];
  // A description may be put twice: "not sent yet, the drafts".
  const pieces = query.includes(', ') ? query.split(', ') : [];
  const applied = pursuit.filtersApplied;
  for (const piece of pieces) await narrow(pursuit, piece);
  if (pursuit.filtersApplied > applied) return '';
  const spare = goal.unread.map((run) => run.replace(/^(?:narrow|filter)\b.*\bdown\b/i, ''));
  for (const words of [query, ...spare].filter(Boolean)) {
    // Once the query has its filter, a lone word for a field or for the rows asks for no other.
    if (isFiltered && (holdsTerms(words, goal.noun) || NAMES_A_SORTING.test(words))) continue;
    const [before, state] = [pursuit.filtersApplied, stateAmong(pursuit, words)];
    let rest = await narrow(pursuit, words);
    let isTaken = pursuit.filtersApplied > before;
    if (!isTaken && state) isTaken = (rest = await narrowBehindButton(pursuit, words)) !== words;
    // A search box takes a query's other words, but no "not".
    const isForFilter = words !== query || isNegated(words);
    if (!isTaken && isForFilter && (isTaken = await narrowByMeaning(pursuit, words))) rest = '';
    if (isTaken && words === query) left = rest;
    isFiltered ||= isTaken;
  }
  return isFiltered ? left : undefined;
}

/** "My tickets" may be a list of its own. Resolves with its name, where it is. */
async function goToUsersOwn({ exploration, goal, page }: Pursuit): Promise<string | undefined> {
  const kind = pluralize(goal.noun);
  const isOwn = (part: Part): boolean =>
    addressOf(part, page) !== undefined && [`my ${kind}`, `your ${kind}`].some((name) => holdsPhrase(part.text, name));
  const link = holdsPhrase(exploration.goal, `my ${kind}`) ? shownParts(page).find(isOwn) : undefined;
  if (link) await click(exploration, link);
  return link?.text;
}

/** A part of a list may have an address of its own under the list's, such as Archived. */
const viewCalled = (page: Page, words: string): string | undefined =>
  [...signpostsOf(page).values()].find(
    ({ name, address }) =>
      fitOf(name, words) === 'same' && address?.startsWith(`${page.index.url.replace(/\/?(?:\?.*)?$/s, '')}/`),
  )?.address;

/** Narrows the right list with its filters, and with its search box for the words that those do not take. */
export async function search(pursuit: Pursuit): Promise<Narrowed | undefined> {
  const { noun, unread } = pursuit.goal;
  const survey = new Survey(pursuit, noun);
  const missed: Narrowed[] = [];
  for await (const _ of survey.pages()) {
    const isItsList =
      (survey.latest?.score ?? 0) >= NAMES_THE_KIND ||
      headingsOf(pursuit.page).some((heading) => namesKind(heading, noun));
    if (!isItsList && survey.promise >= NAMES_THE_KIND) continue;
    const name = pursuit.goal.name || (namesIn(unread)[0] ?? stateAmong(pursuit, unread.join(' ')) ?? '');
    // With no name, the noun says it all: "teapots" is a query, and "late invoices" a list and perhaps its filter.
    const query = name || (isItsList ? noun.split(' ').slice(0, -1).join(' ') : noun);
    const view = isItsList && !name && query ? viewCalled(pursuit.page, query) : undefined;
    if (view) return pursuit.exploration.goTo(view).then(() => ({ words: query, isFound: true }));
    const left = await filtered(pursuit, query);
    const count =
      isItsList && !isQuoted(pursuit, query) && isBeyondSearch(left ?? query)
        ? await listRowsThatFit(pursuit, left ?? query)
        : 0;
    if (count > 0) return { words: query, isFound: true, count };
    const isInRows = mainRowsOf(pursuit.page, noun).some((row) => holdsTerms(row.text, left ?? query));
    if (left !== undefined && !isInRows) {
      if (left) pursuit.exploration.doubts.push(text.notFiltered({ words: left }));
      return { words: query || unread.join(', '), isFound: true };
    }
    if (!name && isItsList && !isInRows) return { words: (await goToUsersOwn(pursuit)) ?? noun, isFound: true };
    // The noun may be the reader's guess, which is nothing to search for.
    if (!name && !pursuit.said(query)) return undefined;
    const list = pursuit.page.index.url;
    const searched = await searchUntilFound(pursuit, left ?? query, unread.join(' ').match(LITERAL) ?? []);
    const fitting = !searched && isItsList && name ? await listRowsThatFit(pursuit, left ?? query) : 0;
    if (fitting > 0) return { words: query, isFound: true, count: fitting };
    if (!searched) continue;
    const { words } = searched;
    // A search for the name of a kind finds what mentions it, which need not be of that kind.
    if (!name && !isItsList) pursuit.exploration.guess(words, pursuit.exploration.goal);
    if (searched.isFound) return searched;
    // What no row says may be a choice on the list's form of filters.
    const results = pursuit.page.index.url;
    await pursuit.returnTo(list);
    const isFound = (await narrowBehindButton(pursuit, words)) !== words;
    if (isFound) return { words, isFound };
    // Or a cell of a column that the search box does not look in.
    await endSearch(pursuit, list);
    const state = stateAmong(pursuit, words);
    const rows = state ? await listRowsThatFit(pursuit, state) : 0;
    if (state && rows > 0) return { words: state, isFound: true, count: rows };
    await pursuit.returnTo(results);
    // Where the kind is the reader's guess, another list may have them.
    if (missed.push({ words, isFound }) === LISTS_SEARCHED || pursuit.said(noun)) break;
  }
  return missed[0];
}

/** Follows a link that the page has just brought, where the request has all of its name: "mail settings" in Settings. */
export async function goDeeper(pursuit: Pursuit, reached: string): Promise<void> {
  const { exploration, goal } = pursuit;
  const linkOn = (page: Page): Part | undefined =>
    [...signpostsOf(page)].find(
      ([part, { name, isHub }]) =>
        exploration.isNew(part) &&
        !isHub &&
        // The site's own Profile is the user's, and not that of the record that was named.
        !(goal.name && isInSiteMenu(part) && !holdsTerms(name, goal.name)) &&
        (name.includes(' ')
          ? holdsPhrase(exploration.goal, name)
          : holdsTerms(goal.noun, name) && pursuit.said(name)) &&
        !holdsTerms(reached, name),
    )?.[0];
  const link = await exploration.until(linkOn, holdsTerms(reached, goal.noun) ? 0 : DRAWN_MS);
  if (link) return void (await click(exploration, link));
  // In a narrow window the link may be in a closed side bar.
  const closed = [...signpostsOf(exploration.page).values()].find(({ name }) => holdsTerms(name, goal.noun));
  if (closed?.address && goal.noun.includes(' ') && !goal.name && !holdsTerms(reached, goal.noun))
    await exploration.goTo(closed.address);
}

/** "Pull up the Friday class" asks for a record, though a reader calls it a search. Resolves with the title that was opened. */
export async function openOnlyResult(pursuit: Pursuit): Promise<string | undefined> {
  const { goal, exploration, page } = pursuit;
  const rows = mainRowsOf(page, goal.noun);
  const isNamed = (each: Part): boolean =>
    coverage(termsOf(goal.name), termsOf(linkOfRow(each)?.text ?? '')) > MOST_OF_A_NAME;
  const [row, ...others] = rows.length > 1 ? rows.filter(isNamed) : rows;
  const isOfSeveral =
    Phrase.of(exploration.goal).has('only, just, all, any, ones, results, search, filter, find, look') ||
    holdsPhrase(exploration.goal, `${goal.noun}s`);
  if (!row || others.length > 0 || !goal.name || isOfSeveral || pursuit.said(goal.verb)) return undefined;
  const title = nameOfRow(row).text;
  return (await openRecord(pursuit, { title, row, opener: openerOfRow(row) })) ? title : undefined;
}
