import { UserError } from '../../../core/app/errors';
import type { Value } from '../../../core/pages/site-goal';
import { isSameKind, saysAnyOf } from '../../lexicons/synonyms';
import { isEmpty, isTextField } from '../../page/controls';
import { type Form, formsOf, labelOfField, saveButtonOf } from '../../page/forms';
import { NAMING } from '../../page/names';
import { isRowNoun } from '../../page/records';
import { addressOf, dialogOf, frontOf, headingsOf, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { wordsOf } from '../../../lib/words';
import { fitOf, holdsTerms, isProperName, offersToCreate, rowOf } from '../../page/rows';
import { STARTS_A_RECORD } from '../../page/signposts';
import { isShown, type Page, type Part } from '../../page/tree';
import { click } from '../../widgets/act';
import { uncover } from '../../widgets/reveal';
import { askToGoOn } from '../../widgets/which';
import { coverage, holdsPhrase, termsOf } from '../../words/terms';
import { fillAndSend } from './fill-in';
import { layoutWithModel } from './form-reading';
import { layoutFor } from './layout';
import { searchFor } from './lists';
import { LIKELY, NAMED, total } from './place-values';
import { recordsNamed } from './find-record';
import { lastWordOf, namesKind, Pursuit } from './pursuit';
import { quickAdd, quickBoxOf } from './quick-add';
import { goToNamesake } from './reach';
import { allStartersOf, startersOf } from './starters';
import { NAMES_THE_KIND, Survey } from './survey';
import { text } from './text';
import { writeTo } from './write';

const NEAR_THE_KIND = 0.4;
const MOST_FORMS_TRIED = 3;
const MOST_FORMS_COMPARED = 6;
/** Every form has a name or a title, so one field that fits tells nothing of its kind. */
const FIELDS_THAT_TELL = 2;
const OPEN_MS = 1500;
const VERBS = ['create', 'add'];

async function fillNew(pursuit: Pursuit, values: Value[], floorOf: (form?: Form) => number): Promise<boolean> {
  const layout = await layoutWithModel(pursuit, values, floorOf);
  if (layout?.form) await fillAndSend(pursuit, layout, VERBS);
  return layout?.form !== undefined;
}

/** A form for new records that is always open, as above a list of tasks. It is empty, unlike an editor. */
const floorIfOpen = (pursuit: Pursuit, form: Form | undefined, isLikelyPlace: boolean): number => {
  const { noun } = pursuit.goal;
  const [, kind] = /^(?:add|new|create)(?: an?)?(?: new)? (\p{L}+):?\n/iu.exec(form?.frame.text ?? '') ?? [];
  if (
    kind &&
    pursuit.said(noun) &&
    !pursuit.said(kind) &&
    !isSameKind(noun, kind) &&
    pursuit.page.index.url !== pursuit.start
  )
    return Infinity;
  const isBlank = form?.fields
    .filter(isTextField)
    .every((field) => isEmpty(field) || /^[\d.-]*$/.test(field.value ?? ''));
  const button = form && isBlank ? saveButtonOf(form, VERBS) : undefined;
  if (button && STARTS_A_RECORD.test(labelOf(button))) return LIKELY;
  return button && isLikelyPlace ? NAMED : Infinity;
};

/** A wiki has no New: a search for a missing page offers to create it. */
async function createBySearch(pursuit: Pursuit): Promise<boolean> {
  const { exploration, goal } = pursuit;
  // In "a glossary page", the kind is the name.
  const kind = holdsPhrase(exploration.goal, `${goal.noun} page`) ? { field: 'name', value: goal.noun } : undefined;
  const named = goal.values.find(({ field }) => NAMING.test(field)) ?? kind;
  const [content, ...others] = goal.values.filter((value) => value !== named);
  const isText = content && (!content.field || saysAnyOf(content.field, ['text', 'description', 'content']));
  // What is to go on this page is no page of its own.
  if (
    !named ||
    !isText ||
    (goal.isHere && goal.noun !== 'page') ||
    others.length > 0 ||
    !(await searchFor(pursuit, named.value))
  )
    return false;
  const offer = frontOf(exploration.page).find(
    (part) =>
      isShown(part) &&
      addressOf(part, exploration.page) &&
      fitOf(part.text, named.value) === 'same' &&
      offersToCreate(part),
  );
  if (!offer) return false;
  const place = goal.unread.find((run) =>
    ['under', 'in'].some((word) => holdsPhrase(exploration.goal, `${word} ${run}`)),
  );
  if (place && !holdsTerms(offer.text, place)) exploration.doubts.push(text.notSet({ words: place }));
  await click(exploration, offer);
  const layout = await layoutFor(pursuit, [{ ...content, field: 'text' }], () => LIKELY);
  if (layout) await fillAndSend(pursuit, layout, VERBS);
  return layout !== undefined;
}

/** Some sites ask which kind of record it is to be before they show a form. */
async function chooseKind({ exploration, goal }: Pursuit): Promise<void> {
  const share = (part: Part): number => coverage(termsOf(goal.noun), termsOf(labelOf(part)));
  const [best, next] = frontOf(exploration.page)
    .filter(
      (part) => isShown(part) && exploration.isNew(part) && !isInSiteMenu(part) && isPressable(part) && share(part) > 0,
    )
    .filter((part) => STARTS_A_RECORD.test((addressOf(part, exploration.page) ?? '').replace(/\W|_/g, ' ')))
    .sort((a, b) => share(b) - share(a));
  if (!best || (next && share(next) === share(best))) return;
  // A news item is a news page, but a news category is not.
  const head = lastWordOf(goal.noun);
  if (holdsTerms(exploration.goal, head) && !namesKind(labelOf(best), head) && !isRowNoun(head)) {
    await askToGoOn(exploration, text.siteWord({ name: labelOf(best) }));
    exploration.guess(labelOf(best), goal.noun);
  }
  await click(exploration, best);
}

/** The user's word for the kind is one of the form's own choices, as a bug is one kind of issue. */
const offersKind = ({ fields }: Form, noun: string): boolean =>
  fields.some((field) => field.control?.state.options?.some((option) => holdsTerms(noun, option)));

/** "Sign Ada up" may be read as a new record of some kind. If the form's own list has her, it is a change to hers. */
async function changeInstead({ exploration, goal, page }: Pursuit): Promise<boolean> {
  const named = goal.values.find(({ field, value }) => NAMING.test(field) && isProperName(value));
  if (!named || STARTS_A_RECORD.test(exploration.goal)) return false;
  const [heading = ''] = headingsOf(page);
  const noun = wordsOf(heading).at(-1) ?? '';
  const values = goal.values.filter((each) => each !== named);
  const change = new Pursuit(exploration, { ...goal, kind: 'change', name: named.value, noun, values });
  for await (const found of recordsNamed(change, change.goal, 1)) {
    if (await writeTo(change, found)) return true;
    throw change.failure(named.value);
  }
  return false;
}

/** A form for new records: its own address, or that of the page whose button opens it. */
interface Way {
  address: string;
  button?: string;
}

/** A bare Add may do anything, and "Create backup" may do so at once. */
function opensAForm(button: Part, page: Page): boolean {
  const [, verb, kind = ''] = /^\W*(new|add) (\p{L}+)$/iu.exec(labelOf(button).toLowerCase()) ?? [];
  const isForThisList = verb === 'new' || headingsOf(page).some((heading) => namesKind(heading, kind));
  return !rowOf(button) && (isForThisList || button.attributes['aria-haspopup'] === 'dialog');
}

async function openForm(pursuit: Pursuit, { address, button }: Way): Promise<void> {
  await pursuit.returnTo(address);
  const starter = allStartersOf(pursuit.page).find((part) => isShown(part) && labelOf(part) === button);
  if (!starter) return;
  await click(pursuit.exploration, starter);
  pursuit.exploration.forgetLatestTry();
  await pursuit.exploration.until((page) => formsOf(page).some((form) => pursuit.hasJustOpened(form)), OPEN_MS);
}

/** Where no section has the kind's name, the values tell it: the form that takes them best is the one. */
async function createByFit(pursuit: Pursuit, ways: Way[]): Promise<boolean> {
  const { exploration, goal } = pursuit;
  const fits: { way: Way; worth: number; isOffered: boolean }[] = [];
  for (const way of ways.slice(0, MOST_FORMS_COMPARED)) {
    await openForm(pursuit, way);
    const layout = await layoutFor(pursuit, goal.values, () => LIKELY);
    if (!layout?.form) continue;
    const isOffered = offersKind(layout.form, goal.noun);
    const named = layout.placed.filter(({ score }) => score >= NAMED).length;
    // A kind that the user named, and that the site has no word for, takes one more.
    if (isOffered || named >= FIELDS_THAT_TELL + Number(pursuit.said(goal.noun)))
      fits.push({ way, worth: total(layout) + Number(isOffered), isOffered });
  }
  const [best, next] = fits.sort((a, b) => b.worth - a.worth);
  if (!best) return false;
  await openForm(pursuit, best.way);
  if (await changeInstead(pursuit)) return true;
  await openForm(pursuit, best.way);
  const [heading = ''] = headingsOf(exploration.page);
  if (pursuit.said(goal.noun) && !best.isOffered) await askToGoOn(exploration, text.siteWord({ name: heading }));
  else if (next && best.worth - next.worth < LIKELY) exploration.guess(heading, goal.noun || goal.verb);
  return fillNew(pursuit, goal.values, () => LIKELY);
}

/** A quick box takes only a title, so the new record is given its other values afterwards. */
async function createByQuickBox(pursuit: Pursuit): Promise<boolean> {
  const { exploration, goal } = pursuit;
  const box = quickBoxOf(exploration.page);
  const named = goal.values.find(({ field }) => NAMING.test(field)) ?? goal.values[0];
  const isItsKind =
    box && (goal.isHere || namesKind(labelOfField(box), goal.noun) || isSameKind(goal.noun, labelOfField(box)));
  if (!isItsKind || !named || named.implied || !(await quickAdd(pursuit, named.value))) return false;
  const values = goal.values.filter((each) => each !== named);
  if (values.length === 0) return true;
  const change = new Pursuit(exploration, { ...goal, kind: 'change', name: named.value, values });
  for await (const found of recordsNamed(change, change.goal, 0)) if (await writeTo(change, found)) return true;
  throw new UserError(
    text.createdWithout({ name: named.value, words: values.map(({ value }) => value).join(', ') }),
    'partly-done',
  );
}

/** A site whose records form a tree has no section for a kind, but a record of that name, under which the new one goes. */
async function createUnderNamesake(pursuit: Pursuit): Promise<boolean> {
  const { exploration, goal } = pursuit;
  if (goal.isHere || !pursuit.said(goal.noun) || pursuit.hasSectionFor(goal.noun)) return false;
  const [first = ''] = goal.noun.split(' ');
  if (!(await goToNamesake(pursuit, first))) return false;
  exploration.questionBeforeWriting = text.otherRecord({ names: `“${headingsOf(exploration.page)[0] ?? first}”` });
  return create(new Pursuit(exploration, { ...goal, isHere: true }), 0);
}

export async function create(pursuit: Pursuit, hops?: number): Promise<boolean> {
  const { exploration, goal } = pursuit;
  const start = exploration.page.index.url;
  const tried = new Set<string>();
  const passed = new Map<string, Way>();
  const survey = new Survey(pursuit, goal.noun, goal.noun ? '' : goal.verb);
  for await (const _ of survey.pages(hops)) {
    for (const part of allStartersOf(exploration.page)) {
      const address = addressOf(part, exploration.page);
      if (address?.startsWith(exploration.scope ?? '')) passed.set(address.replace(/\?.*/s, ''), { address });
      else if (!address && isShown(part) && opensAForm(part, exploration.page))
        passed.set(labelOf(part), { address: exploration.page.index.url, button: labelOf(part) });
    }
    const starter = (await startersOf(pursuit, (survey.latest?.score ?? 0) >= NAMES_THE_KIND)).find(
      (part) => !tried.has(addressOf(part, exploration.page) ?? labelOf(part)),
    );
    const mayBeOpen = (!starter || !isShown(starter)) && goal.values.length > 0;
    if (
      mayBeOpen &&
      (await fillNew(pursuit, goal.values, (form) =>
        floorIfOpen(pursuit, form, survey.latest === undefined || survey.latest.score > NEAR_THE_KIND),
      ))
    )
      return true;
    if (!starter && (await createByQuickBox(pursuit))) return true;
    if (!starter) continue;
    const isItsList = headingsOf(exploration.page).some((heading) => namesKind(heading, goal.noun));
    const address = addressOf(starter, exploration.page);
    tried.add(address ?? labelOf(starter));
    const shown = isShown(starter) ? starter : address ? undefined : await uncover(exploration, starter);
    if (shown) await click(exploration, shown);
    else if (address) await exploration.goTo(address);
    const isNew = (form?: Form): boolean => pursuit.hasJustOpened(form);
    if (!(await exploration.until((page) => formsOf(page).some(isNew), OPEN_MS))) await chooseKind(pursuit);
    if (await fillNew(pursuit, goal.values, (form) => (isNew(form) ? LIKELY : NAMED))) return true;
    const isItsForm = formsOf(exploration.page).some(isNew) && (isItsList || namesKind(labelOf(starter), goal.noun));
    if (tried.size === MOST_FORMS_TRIED || isItsForm) return false;
    if (dialogOf(exploration.page)) await pursuit.returnTo(exploration.page.index.url);
  }
  if (await createByFit(pursuit, [...passed.values()])) return true;
  await pursuit.returnTo(start);
  if (hops === 0) return false;
  if (await createBySearch(pursuit)) return true;
  await pursuit.returnTo(start);
  return createUnderNamesake(pursuit);
}
