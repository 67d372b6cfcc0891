import type { Value } from '../../../core/site-goal';
import { wordsOf } from '../../../core/words';
import { isDisabled, isEmpty, isTextField } from '../../page/controls';
import { type Form, formsOf, saveButtonOf } from '../../page/forms';
import { addressOf, frontOf, headingsOf, isInSideBar, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { fitOf, holdsTerms, offersToCreate, rowOf } from '../../page/rows';
import { kindOfPage } from '../../page/glance';
import { signpostsOf, STARTS_A_RECORD } from '../../page/signposts';
import { isShown, type Part } from '../../page/tree';
import { click } from '../../widgets/act';
import { openerOf, uncover } from '../../widgets/reveal';
import { coverage, termsOf } from '../../words/terms';
import { fillAndSend, layoutFor } from './fill-in';
import { searchFor } from './lists';
import { LIKELY, NAMED } from './place-values';
import { namesKind, type Pursuit } from './pursuit';
import { Survey } from './survey';

/** "New Repository" starts a "repo". */
const SAME_KIND = 0.55;
const NEAR_THE_KIND = 0.4;
const MOST_FORMS_TRIED = 3;
const OPEN_MS = 1500;
const VERBS = ['create', 'add'];
const ANY_KIND = termsOf('new add create compose plus a an record item entry row');

/** The controls that start a record of the goal's kind: by their own words, their row's or their page's. */
async function startersOf(pursuit: Pursuit): Promise<Part[]> {
  const { page, goal } = pursuit;
  const controls = frontOf(page).filter(
    (part) =>
      isPressable(part) &&
      !isDisabled(part) &&
      labelOf(part).length < 40 &&
      STARTS_A_RECORD.test(labelOf(part)) &&
      !part.control?.form?.submits &&
      (isShown(part) || addressOf(part, page) !== undefined || openerOf(page, part) !== undefined),
  );
  const kindOf = (part: Part): string => {
    const own = labelOf(part)
      .split(/\s+/)
      .filter((word) => termsOf(word).some((term) => !ANY_KIND.includes(term)));
    const row = rowOf(part);
    return own.join(' ') || (row?.tag === 'tr' ? row.children[0]!.text : '');
  };
  const likeness = await pursuit.likeness(goal.noun, controls.map(kindOf));
  const head = wordsOf(goal.noun).at(-1) ?? '';
  const isListOfKind = await pursuit.isAbout(goal.noun);
  // The reader's noun may be no section's name, and then the list in front is the one that is meant.
  const isOnlyList =
    page.index.url === pursuit.start &&
    kindOfPage(page) === 'list' &&
    ![...signpostsOf(page).values()].some(({ name }) => namesKind(name, goal.noun));
  const namesThisList = (kind: string): boolean =>
    (goal.isHere && page.index.url === pursuit.start) ||
    (isOnlyList && (!kind || headingsOf(page).some((heading) => namesKind(heading, kind))));
  // A bare "New" that stands on every page starts the site's main kind of record, wherever one is.
  const isOfThisList = (part: Part): boolean => {
    const [to, here] = [new URL(addressOf(part, page) ?? page.index.url), new URL(page.index.url)];
    const isUnder = to.pathname.startsWith(here.pathname.replace(/\.\w+$/, '')) || holdsTerms(to.pathname, head);
    return !isInSiteMenu(part) && (isUnder || !(isInSideBar(part) || to.search));
  };
  const worth = (part: Part): number => {
    const kind = kindOf(part);
    const isShortFor = wordsOf(kind).some((word) => head.length > 3 && word.startsWith(head));
    const fit = !kind
      ? Number(isListOfKind && isOfThisList(part)) * 0.9
      : holdsTerms(kind, head) || isShortFor
        ? 1 - 0.05 * termsOf(kind).length
        : pursuit.said(kind) && !pursuit.said(goal.noun)
          ? 0.8
          : likeness.get(kind)!;
    if (fit >= SAME_KIND) return fit + Number(isShown(part)) / 10;
    const isUnderItsList = isListOfKind && addressOf(part, page)?.startsWith(page.index.url) && !rowOf(part);
    if (isShown(part) && isUnderItsList) return SAME_KIND / 2;
    return isShown(part) && !isInSiteMenu(part) && (kind || isOfThisList(part)) && namesThisList(kind)
      ? SAME_KIND / 2
      : 0;
  };
  return controls.filter((part) => worth(part) > 0).sort((a, b) => worth(b) - worth(a));
}

async function fillNew(pursuit: Pursuit, values: Value[], floorOf: (form?: Form) => number): Promise<boolean> {
  const layout = await layoutFor(pursuit, values, floorOf);
  if (layout?.form) await fillAndSend(pursuit, layout, VERBS);
  return layout?.form !== undefined;
}

/** A form for new records that is always open, as above a list of tasks. It is empty, unlike an editor. */
const floorIfOpen = (form: Form | undefined, isLikelyPlace: boolean): number => {
  const isBlank = form?.fields
    .filter(isTextField)
    .every((field) => isEmpty(field) || /^[\d.-]*$/.test(field.value ?? ''));
  const button = form && isBlank ? saveButtonOf(form, VERBS) : undefined;
  if (button && STARTS_A_RECORD.test(labelOf(button))) return LIKELY;
  return button && isLikelyPlace ? NAMED : Infinity;
};

/** A wiki has no New: a search for a missing page offers to create it. */
async function createBySearch(pursuit: Pursuit): Promise<boolean> {
  const { trip, goal } = pursuit;
  const named = goal.values.find(({ field }) => /name|title/i.test(field));
  if (!named || goal.values.length !== 2 || !(await searchFor(pursuit, named.value))) return false;
  const offer = frontOf(trip.page).find(
    (part) =>
      isShown(part) && addressOf(part, trip.page) && fitOf(part.text, named.value) === 'same' && offersToCreate(part),
  );
  if (offer) await click(trip, offer);
  const [content] = goal.values.filter((value) => value !== named);
  return offer !== undefined && fillNew(pursuit, [{ ...content!, field: 'text' }], () => LIKELY);
}

/** Some sites ask which kind of record it is to be before they show a form. */
async function chooseKind({ trip, goal }: Pursuit): Promise<void> {
  const share = (part: Part): number => coverage(termsOf(goal.noun), termsOf(labelOf(part)));
  const [best, next] = frontOf(trip.page)
    .filter((part) => isShown(part) && trip.isNew(part) && !isInSiteMenu(part) && isPressable(part) && share(part) > 0)
    .filter((part) => STARTS_A_RECORD.test((addressOf(part, trip.page) ?? '').replace(/\W|_/g, ' ')))
    .sort((a, b) => share(b) - share(a));
  if (best && (!next || share(next) < share(best))) await click(trip, best);
}

export async function create(pursuit: Pursuit): Promise<boolean> {
  const { trip, goal } = pursuit;
  const start = trip.page.index.url;
  const tried = new Set<string>();
  const survey = new Survey(pursuit, goal.noun);
  for await (const _ of survey.pages()) {
    const starter = (await startersOf(pursuit)).find((part) => !tried.has(addressOf(part, trip.page) ?? labelOf(part)));
    const mayBeOpen = !starter || !isShown(starter);
    if (
      mayBeOpen &&
      (await fillNew(pursuit, goal.values, (form) =>
        floorIfOpen(form, survey.latest === undefined || survey.latest.score > NEAR_THE_KIND),
      ))
    )
      return true;
    if (!starter) continue;
    const isItsList = headingsOf(trip.page).some((heading) => namesKind(heading, goal.noun));
    const address = addressOf(starter, trip.page);
    tried.add(address ?? labelOf(starter));
    const shown = isShown(starter) ? starter : address ? undefined : await uncover(trip, starter);
    if (shown) await click(trip, shown);
    else if (address) await trip.goTo(address);
    const isNew = (form?: Form): boolean => form?.fields.some((field) => trip.isNew(field)) ?? false;
    if (!(await trip.until((page) => formsOf(page).some(isNew), OPEN_MS))) await chooseKind(pursuit);
    if (await fillNew(pursuit, goal.values, (form) => (isNew(form) ? LIKELY : NAMED))) return true;
    const isItsForm = formsOf(trip.page).some(isNew) && (isItsList || namesKind(labelOf(starter), goal.noun));
    if (tried.size === MOST_FORMS_TRIED || isItsForm) return false;
  }
  await pursuit.returnTo(start);
  return createBySearch(pursuit);
}
