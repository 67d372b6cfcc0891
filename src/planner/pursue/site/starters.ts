import pluralize from 'pluralize';
import { wordsOf } from '../../../lib/words';
import { NAMES_A_SORTING } from '../../lexicons/synonyms';
import { isButton, isDisabled, isField, shownWithin } from '../../page/controls';
import { kindOfPage } from '../../page/glance';
import { addressOf, frontOf, headingsOf, isInSideBar, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { fitOf, holdsTerms, mainRowsOf, rowOf } from '../../page/rows';
import { termsOfColumns } from '../../page/row-test';
import { ACTS, doesMoreThanLink, STARTS_A_RECORD } from '../../page/signposts';
import { isTableRow } from '../../page/tables';
import { isShown, lineage, type Page, type Part } from '../../page/tree';
import { openerOf } from '../../widgets/reveal';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase, termsOf } from '../../words/terms';
import { namesKind, type Pursuit } from './pursuit';

/** A bare "Add" fits a little less than one that names the kind, and so does each further word or a shortening. */
const FIT = { bare: 0.9, lessPerWord: 0.05, lessIfShortened: 0.15 };
/** "New Repository" starts a "repo". */
const SAME_KIND = 0.55;
const ANY_KIND = termsOf('new add create compose plus a an record item entry row');

/** Over a list of Repairs, a verb with one repair makes another, whatever the verb: Log, Report, Book. */
function namesOneOfTheList(part: Part, page: Page): boolean {
  const [verb, ...rest] = wordsOf(labelOf(part));
  const kind = rest.at(-1);
  const isOfList = kind && rest.length < 3 && headingsOf(page).some((heading) => heading.toLowerCase() === `${kind}s`);
  return Boolean(
    isOfList &&
    verb &&
    isButton(part) &&
    !ACTS.test(verb) &&
    !/^(?:find|search|filter|select|view)$/.test(verb) &&
    !rowOf(part),
  );
}

/** "New pages" lists some, a record's title may begin so, and a link that posts has done its work at once. */
function onlyLooksLikeOne(part: Part, page: Page): boolean {
  const isNew =
    /^new /i.test(part.text) && !/\b(?:new|add|create)\b/i.test(addressOf(part, page)?.replace(/_/g, ' ') ?? 'new');
  const row = isNew ? rowOf(part) : undefined;
  return (
    doesMoreThanLink(part) ||
    (STARTS_A_RECORD.test(labelOf(part)) && !STARTS_A_RECORD.test(maskQuotes(labelOf(part)))) ||
    (isNew && (pluralize.isPlural(part.text) || (isTableRow(row) && row?.children.length !== 1)))
  );
}

/** A button in a form that is not posted, and has no field, is only a link. */
function sendsFields(part: Part): boolean {
  const form = lineage(part).find(({ tag }) => tag === 'form');
  const { submits, method } = part.control?.form ?? {};
  return Boolean(submits) && (method !== 'get' || !form || shownWithin(form).some(isField));
}

/** The controls that start a record of any kind. */
export const allStartersOf = (page: Page): Part[] =>
  frontOf(page).filter(
    (part) =>
      isPressable(part) &&
      !isDisabled(part) &&
      labelOf(part).length < 40 &&
      (STARTS_A_RECORD.test(labelOf(part)) ||
        namesOneOfTheList(part, page) ||
        /\/(?:new|create)\/?$/.test(addressOf(part, page) ?? '')) &&
      !sendsFields(part) &&
      !onlyLooksLikeOne(part, page) &&
      (isShown(part) || addressOf(part, page) !== undefined || openerOf(page, part) !== undefined),
  );

/** The controls that start a record of the goal's kind: by their own words, their row's or their page's. */
export async function startersOf(pursuit: Pursuit, wasSignposted: boolean): Promise<Part[]> {
  const { page, goal } = pursuit;
  const controls = goal.noun ? allStartersOf(page) : [];
  const kindOf = (part: Part): string => {
    const own = labelOf(part)
      .split(/\s+/)
      .filter((word) => termsOf(word).some((term) => !ANY_KIND.includes(term)));
    const row = rowOf(part);
    return own.join(' ') || (isTableRow(row) && row?.children[0]?.text) || '';
  };
  const likeness = await pursuit.likeness(goal.noun, controls.map(kindOf));
  const head = wordsOf(goal.noun).at(-1) ?? '';
  const isListOfKind = (wasSignposted && kindOfPage(page) === 'list') || (await pursuit.isAbout(goal.noun));
  // What a list has a column for is another kind than its rows.
  const isColumn = mainRowsOf(page, '')
    .slice(0, 1)
    .some((row) => termsOf(goal.noun).every((term) => termsOfColumns(row).includes(term)));
  // A project board is nearer to Projects than to any other list.
  const [qualifier = ''] = wordsOf(goal.noun).slice(0, -1);
  const isOfOtherSection =
    pursuit.said(qualifier) && pursuit.hasSectionFor(qualifier) && !(await pursuit.isAbout(qualifier));
  // The reader's noun may be no section's name, and then the list in front is the one that is meant.
  const isOnlyList =
    !isColumn &&
    page.index.url === pursuit.start &&
    kindOfPage(page) === 'list' &&
    !pursuit.hasSectionFor(goal.noun) &&
    !isOfOtherSection;
  // "The shop project needs a new label" names the list's kind too, and asks for none of it.
  const isOwner = (kind: string): boolean =>
    pursuit.said(kind) &&
    !holdsTerms(goal.noun, kind) &&
    holdsPhrase(pursuit.exploration.goal, `new ${goal.noun}`) &&
    !holdsPhrase(pursuit.exploration.goal, `${goal.noun} ${kind}`);
  // A news story goes under the page called News.
  const isUnderNamesake =
    goal.noun.includes(' ') &&
    headingsOf(page).some((heading) => fitOf(heading, wordsOf(goal.noun)[0] ?? '') === 'same');
  const namesThisList = (kind: string): boolean =>
    isUnderNamesake ||
    (goal.isHere && page.index.url === pursuit.start && !(kind && pursuit.said(goal.noun))) ||
    (isOnlyList && (!kind || (headingsOf(page).some((heading) => namesKind(heading, kind)) && !isOwner(kind))));
  // A bare "New" that stands on every page starts the site's main kind of record, wherever one is.
  const isOfThisList = (part: Part): boolean => {
    const [to, here] = [new URL(addressOf(part, page) ?? page.index.url), new URL(page.index.url)];
    const isUnder = to.pathname.startsWith(here.pathname.replace(/\.\w+$/, '')) || holdsTerms(to.pathname, head);
    return !isInSiteMenu(part) && (isUnder || !(isInSideBar(part) || to.search));
  };
  // Its address may say what it starts: /keyword?template=item, /devices/add.
  const isUnderKind = (part: Part): boolean => {
    const steps = new URL(addressOf(part, page) ?? 'about:blank').pathname.split('/');
    return pursuit.said(head) && holdsTerms(steps.findLast((step) => step && !STARTS_A_RECORD.test(step)) ?? '', head);
  };
  const [onlyOwn, ...rivals] = controls.filter(
    (part) => isShown(part) && !isInSiteMenu(part) && !isInSideBar(part) && !rowOf(part) && kindOf(part),
  );
  const worth = (part: Part): number => {
    const kind = kindOf(part);
    // A ticket category is no ticket.
    const isOnlyItsOwner = kind !== '' && holdsTerms(goal.noun, kind) && !holdsTerms(kind, head);
    if (isOnlyItsOwner && pursuit.said(goal.noun) && NAMES_A_SORTING.test(head)) return 0;
    const isShortFor = wordsOf(kind).some((word) => head.length > 3 && word.startsWith(head));
    const fit = !kind
      ? Number((isListOfKind && isOfThisList(part)) || isUnderKind(part)) * FIT.bare
      : holdsTerms(kind, head) || isShortFor
        ? 1 - FIT.lessPerWord * termsOf(kind).length - FIT.lessIfShortened * Number(!holdsTerms(kind, head))
        : pursuit.said(kind) && !pursuit.said(goal.noun)
          ? 0.8
          : likeness(kind);
    if (fit >= SAME_KIND) return fit + Number(isShown(part)) / 10;
    if (isListOfKind && namesOneOfTheList(part, page)) return SAME_KIND;
    const isUnderItsList = isListOfKind && addressOf(part, page)?.startsWith(page.index.url) && !rowOf(part);
    if (isUnderItsList || (isListOfKind && part === onlyOwn && rivals.length === 0))
      return isShown(part) ? SAME_KIND / 2 : SAME_KIND / 3;
    return isShown(part) && !isInSiteMenu(part) && (kind || isOfThisList(part)) && namesThisList(kind)
      ? SAME_KIND / 2
      : 0;
  };
  return controls.filter((part) => worth(part) > 0).sort((a, b) => worth(b) - worth(a));
}
