import { UserError } from '../../../core/errors';
import { wordsOf } from '../../../core/words';
import { coverage, holdsPhrase, isFiller, termsOf } from '../../elements/terms';
import type { Expedition } from '../expedition';
import { isClickable, isEmpty, isField, isThing, isToggle, shownWithin } from '../page/controls';
import { findRecords, type Found, named } from '../page/find';
import { authorsName, nameOf } from '../page/names';
import { anchorsOf, handleOf, recordOf } from '../page/records';
import { saysAnyOf, synonymsOf } from '../page/synonyms';
import { again, holds, innermost, isShown, type Page, type Part, shownParts, subtree } from '../page/tree';
import { type Errand, errandOf } from '../request/errand';
import { type Fact, factOfMemory } from '../request/facts';
import { says, unseal } from '../request/sealed';
import type { Skill, Task } from '../task';
import { text } from '../text';
import { click, commit } from './act';
import { fillFromPage } from './enter';
import { fieldsOf, fillFrom, listOf, remarkOnEmpty, submit } from './forms';
import { passGate } from './hand-over';
import { byMeaning, notFound, theOne } from './locate';
import { pairUp } from './match-fields';
import { popUpsOf } from './pop-ups';
import { findShown, rummage } from './reveal';
import { setValue } from './set-value';
import { stepWithButtons } from './steppers';

const MAX_FORM_PAGES = 5;
const RESULTS_MS = 2000;

/** The controls that do what the errand's verbs say. The more of a name the request holds, the better. */
function doers(pool: Part[], { verbs, words }: Errand): Found {
  const said = wordsOf(words).flatMap(synonymsOf);
  const worth = (part: Part): number => {
    const name = /\p{L}/u.test(nameOf(part)) ? nameOf(part) : `${nameOf(part)} ${authorsName(part)}`.trim();
    if (name.length > 40 || !(saysAnyOf(name, verbs) || saysAnyOf(nameOf(part), verbs))) return 0;
    return (
      1 +
      coverage(termsOf(name), said) +
      coverage(termsOf(verbs[0]!), termsOf(name)) / 2 +
      (isClickable(part) ? 1 : 0) +
      (isShown(part) ? 0.1 : 0)
    );
  };
  const able = pool.filter((part) => isThing(part) && !isField(part) && (isClickable(part) || part.tag === 'li'));
  const best = Math.max(0.1, ...able.map(worth));
  return { parts: innermost(able.filter((part) => worth(part) === best)) };
}

const rowsShowing = (page: Page, { value }: Fact): Part[] =>
  [...new Set(anchorsOf(shownParts(page), value).flatMap((anchor) => recordOf(anchor) ?? []))].filter(
    (row) => row.text.length > value.length || !isClickable(row) || subtree(row).length > 2,
  );

interface Subjects {
  rows: Part[];
  /** The facts that named them. */
  used: Fact[];
}

/** The rows or cards that an errand is about. */
async function subjectsOf({ trip, subject }: Task, errand: Errand): Promise<Subjects> {
  const known = errand.refersBack && subject && again(trip.page, subject);
  if (known) return { rows: [recordOf(known) ?? known], used: [] };
  if (errand.selection) {
    const rows = findRecords(trip.page, errand.selection).parts.filter(isShown);
    return { rows, used: errand.facts.filter(({ value }) => holdsPhrase(unseal(errand.selection!), value)) };
  }
  const [first, ...others] = errand.subjects.filter((fact) => rowsShowing(trip.page, fact).length > 0);
  if (!first) return { rows: [], used: [] };
  const listed = others.filter((fact) => errand.listed.includes(fact));
  const narrowing = others.filter(
    (fact) =>
      !listed.includes(fact) &&
      rowsShowing(trip.page, first).some((row) => holdsPhrase(row.text, fact.value) && fact !== errand.recipient),
  );
  const rows: Part[] = [];
  for (const fact of [first, ...listed]) {
    const rivals = rowsShowing(trip.page, fact).filter(
      (row) => fact !== first || narrowing.every(({ value }) => holdsPhrase(row.text, value)),
    );
    rows.push(await theOne(trip, rivals.length > 0 ? rivals : rowsShowing(trip.page, fact), fact.value));
  }
  return { rows, used: [first, ...listed, ...narrowing] };
}

/** "Are you sure?" repeats the verb, or says yes. */
async function confirmIfAsked(trip: Expedition, errand: Errand): Promise<void> {
  const popUp = popUpsOf(trip.page).find((part) => trip.isNew(part) && !shownWithin(part).some(isField));
  const inside = popUp ? shownWithin(popUp) : [];
  const [yes] = [
    ...doers(inside, errand).parts,
    ...inside.filter((part) => part.control && /^(yes|confirm)\b/i.test(nameOf(part))),
  ];
  if (yes) await commit(trip, yes);
}

async function setQuantity(trip: Expedition, row: Part, quantity: number): Promise<boolean> {
  const field = shownWithin(row).find(
    (part) =>
      isField(part) &&
      (part.attributes.type === 'number' || saysAnyOf(`${nameOf(part)} ${authorsName(part)}`, ['quantity'])),
  );
  if (field) await setValue(trip, field, String(quantity));
  return Boolean(field) || stepWithButtons(trip, row, quantity);
}

/** Does the verb to one row: with its own button, one in its menu, or one on the page that it opens. */
async function doTo(task: Task, stale: Part, errand: Errand, quantity?: number): Promise<void> {
  const { trip } = task;
  const rowNow = (page: Page): Part | undefined =>
    again(page, stale) ??
    innermost(shownParts(page).filter(({ text, tag }) => text === stale.text && tag === stale.tag))[0];
  const inRow = (page: Page): Found =>
    doers(
      page.parts.filter((part) => rowNow(page) && holds(rowNow(page)!, part)),
      errand,
    );
  const appeared = (page: Page): Found =>
    doers(
      page.parts.filter((part) => trip.isNew(part)),
      errand,
    );
  const row = rowNow(trip.page) ?? stale;
  const isCounted = quantity !== undefined && (await setQuantity(trip, row, quantity));
  if (isCounted && !inRow(trip.page).parts.some((part) => /\p{L}{2}/u.test(part.text))) return void (task.filled = row);

  let found = (await findShown(trip, inRow)) ?? (await rummage(trip, errand.words, appeared, row));
  if (!found) {
    const box = shownWithin(row).find(isToggle);
    await click(trip, box ?? handleOf(row));
    found = box
      ? doers(shownParts(trip.page), errand)
      : await trip.until((page) => (appeared(page).parts.length > 0 ? appeared(page) : undefined), RESULTS_MS);
  }
  if (!found?.parts[0]) throw notFound(trip.page, errand.verbs[0]!);
  for (let times = isCounted ? 1 : (quantity ?? 1); times > 0; times--) await commit(trip, found.parts[0]);
  await confirmIfAsked(trip, errand);
}

/** Fills and sends a form, page after page while values remain. Resolves with those that found no field. */
async function throughForm(task: Task, errand: Errand, given: Fact[]): Promise<Fact[] | undefined> {
  const { trip } = task;
  const sendsItself =
    errand.sends && task.maySubmit && !task.later.some(({ act }) => act === 'click' || act === 'submit');
  let facts = given;
  for (let pages = 0; pages < MAX_FORM_PAGES; pages++) {
    const fresh = fieldsOf(trip.page).filter((field) => trip.isNew(field));
    const { fields, left } = await fillFrom(
      trip,
      facts,
      errand.words,
      fresh.length > 0 || pages > 0 ? fresh : undefined,
    );
    if (fields.length === 0) return pages === 0 ? undefined : facts;
    facts = left;
    task.filled = fields.at(-1)!;
    const unplaced = facts.some(({ loose }) => !loose);
    const goesOn =
      named(shownParts(trip.page).filter(isThing), { name: 'next' }).length +
        named(shownParts(trip.page).filter(isThing), { name: 'continue' }).length >
      0;
    if (unplaced && !goesOn && !errand.selection) return facts;
    if (!unplaced) remarkOnEmpty(trip, task.filled);
    if (!sendsItself && !unplaced) return facts;
    await submit(trip, task.filled, errand.verbs);
    task.filled = undefined;
    if (!unplaced) return facts;
  }
  return facts;
}

/** With no row to go by: the one control on the page that the request names, or that means the same. */
async function doOnPage(task: Task, errand: Errand, mayGuess: boolean): Promise<boolean> {
  const { trip } = task;
  const wanted = termsOf(errand.words);
  const look = (page: Page): Found => {
    const exact = named(
      page.parts.filter((part) => isThing(part) && isClickable(part)),
      { name: errand.words },
      0.75,
    );
    const byVerb = doers(page.parts, errand).parts.filter(
      (part) =>
        !mayGuess ||
        errand.refersBack ||
        coverage(termsOf(nameOf(part) || authorsName(part)), wanted.flatMap(synonymsOf)) === 1,
    );
    return { parts: exact.length > 0 ? exact : byVerb };
  };
  let found = (await findShown(trip, look))?.parts ?? [];
  if (found.length === 0 && mayGuess) found = await byMeaning(trip, errand.words);
  if (found.length === 0 && mayGuess) found = (await rummage(trip, errand.words, look))?.parts ?? [];
  // A button in a row acts on that row, which the request would have had to name.
  if (
    found.length === 0 ||
    (!errand.refersBack &&
      !mayGuess &&
      found.some((part) => (recordOf(part)?.text.length ?? 0) > part.text.length + 20))
  )
    return false;
  await commit(trip, await theOne(trip, found, errand.words));
  await confirmIfAsked(trip, errand);
  return true;
}

async function fitsForm({ trip }: Task, facts: Fact[]): Promise<boolean> {
  const { services, signal } = trip.context;
  const fields = fieldsOf(trip.page).filter(
    (field) => !recordOf(field) || shownWithin(recordOf(field)!).every(({ tag }) => tag !== 'button'),
  );
  const sure = (await pairUp(facts, fields, services.encoder, signal)).filter(({ score }) => score >= 0.55);
  return sure.length > 0 && sure.length * 2 >= facts.filter(({ loose }) => !loose).length;
}

async function remembered({ trip }: Task, { words }: Errand): Promise<Fact[]> {
  const isAsked = says(words, '(?:with|using|from|in) my') && fieldsOf(trip.page).some(isEmpty);
  return isAsked ? (await trip.context.services.memories.recall(words, trip.context)).flatMap(factOfMemory) : [];
}

async function attempt(task: Task, errand: Errand): Promise<boolean> {
  const { trip } = task;
  let facts = [...errand.facts, ...(await remembered(task, errand))];
  let formDone = false;
  const tryForm = async (): Promise<void> => {
    const left = await throughForm(task, errand, facts);
    [facts, formDone] = [left ?? facts, left !== undefined];
  };
  const namesRow = errand.subjects.some((fact) =>
    rowsShowing(trip.page, fact).some((row) => doers(subtree(row), errand).parts.length > 0),
  );
  if (!namesRow && (await fitsForm(task, facts))) await tryForm();

  if (formDone && errand.selection)
    await trip.until((page) => findRecords(page, errand.selection!).parts.length > 0, RESULTS_MS);
  const { rows, used } = formDone && !errand.selection ? { rows: [], used: [] } : await subjectsOf(task, errand);
  for (const [i, row] of rows.entries()) await doTo(task, row, errand, errand.quantities.get(used[i]!));
  facts = facts.filter((fact) => !used.includes(fact));

  const hasValues = (): boolean => facts.some(({ loose }) => !loose);
  let acted = rows.length > 0 || formDone;
  if (!acted && errand.selection) return false;
  if (!acted && hasValues() && !errand.refersBack) await tryForm();
  if (!acted && !formDone) acted = await doOnPage(task, errand, !hasValues());
  const formOpened = fieldsOf(trip.page).some((field) => trip.isNew(field));
  if (
    acted &&
    !formDone &&
    (hasValues() || (formOpened && facts.some(({ before }) => !isFiller(before.at(-1) ?? 'the'))))
  )
    await tryForm();
  const unplaced = facts.find(({ loose }) => !loose);
  if (unplaced && (acted || formDone)) throw new UserError(text.noField({ words: unplaced.value }), 'not-found');
  return acted || formDone;
}

/** Any request that is not about one kind of control: its verb, its row and its values are each looked for on the page. */
export const errand: Skill = async (task, instruction) => {
  const { trip } = task;
  const request = errandOf(instruction);
  const isFilling = /^(fill|complete)$/.test(instruction.verb);
  if (
    isFilling &&
    request.facts.every(({ loose }) => loose) &&
    says(request.words, 'table|above|below|shown') &&
    (await fillFromPage(task))
  )
    return;
  const [subject] = request.subjects.filter(({ loose }) => !loose);
  if (await attempt(task, request)) return;
  if (isFilling && fieldsOf(trip.page).length > 0)
    throw new UserError(text.noValues({ fields: listOf(fieldsOf(trip.page)) }), 'missing-values');
  const isElsewhere =
    subject && (await rummage(trip, request.words, (page) => ({ parts: rowsShowing(page, subject) })));
  if ((isElsewhere || (await passGate(trip))) && (await attempt(task, request))) return;
  throw subject ? notFound(trip.page, subject.value) : new UserError(text.vague({ words: request.words }), 'vague');
};
