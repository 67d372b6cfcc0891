import { UserError } from '../../../core/app/errors';
import { holdsPhrase } from '../../words/terms';
import { isButton, isEmpty, isField, isList, isOn, isThing, shownWithin } from '../../page/controls';
import { findRecords } from '../../page/find';
import { nameOf } from '../../page/names';
import { recordOf, standsAlone } from '../../page/records';
import { saysAnyOf } from '../../lexicons/synonyms';
import { again, type Page, type Part, roleOf, shownParts, subtree } from '../../page/tree';
import { type Errand, errandOf } from '../../read/fixed/errand';
import { type Fact, shapeOf } from '../../words/facts';
import type { Instruction } from '../../read/fixed/instructions';
import { says } from '../../words/sealed';
import { type Skill, type Task, verbOf } from './task';
import { text } from '../../widgets/text';
import { unusedWords } from './unused';
import { commit } from '../../widgets/act';
import { doOnPage, doToRow } from './do-verb';
import { fillFromPage } from './enter';
import {
  checkAccepted,
  fillFrom,
  formOf,
  isInEachRow,
  isWordForSending,
  listOf,
  remarkOnEmpty,
  sendForm,
} from './forms';
import { entriesFor } from '../../widgets/from-memory';
import { passGate } from '../../widgets/hand-over';
import { notFound } from './locate';
import { pairUp, SURE } from './match-fields';
import { chipsNamedIn, optionFor, togglesNamedIn } from '../../widgets/options';
import { findHidden } from '../../widgets/reveal';
import { fieldsOf, isSearchBox } from '../../page/forms';
import { controlsForVerb, rowsShowing } from '../../read/fixed/on-page';
import { subjectsOf } from './subjects';
import { wander } from './wander';

const MAX_FORM_PAGES = 5;
const RESULTS_MS = 3000;

const literalIn = (facts: Fact[]): Fact | undefined => facts.find(({ loose }) => !loose);
const hasNextPage = (page: Page): boolean =>
  shownParts(page).some((part) => isThing(part) && /^(next|continue)\b/i.test(nameOf(part)));

const isLeftToFinish = ({ maySubmit, later }: Task): boolean =>
  maySubmit && !later.some(({ act, verb }) => act === 'click' || act === 'submit' || isWordForSending(verb));

/** A wizard's last page may have no fields, only the button that ends it. */
async function finishWizard({ exploration }: Task, errand: Errand): Promise<void> {
  const appeared = shownParts(exploration.page).filter((part) => exploration.isNew(part));
  const [last] = controlsForVerb(appeared, { ...errand, verbs: [verbOf(errand), 'submit', 'finish'] }).parts;
  if (last && !appeared.some(isField)) {
    await commit(exploration, last);
    checkAccepted(exploration);
  } else if (appeared.some(isField) || hasNextPage(exploration.page)) exploration.remarks.push(text.morePages());
}

/** A list left at its default may be what words that found no place were for, so the form is not sent without them. */
function checkNoneIgnored({ exploration }: Task, errand: Errand, left: Fact[], filled: Part[]): void {
  const isPreset = (field: Part): boolean =>
    isList(field) && !isEmpty(field) && filled.every(({ key }) => key !== field.key);
  const [first] = filled;
  if (!first || !shownWithin(formOf(exploration.page, again(exploration.page, first) ?? first)).some(isPreset)) return;
  const ignored = left.find(
    ({ value, before }) =>
      before.slice(-2).some((word) => /^(?:for|in|by|as|with|at|on)$/.test(word)) &&
      unusedWords({ clause: value, verb: verbOf(errand) }, exploration.used).length > 0,
  );
  if (ignored) throw new UserError(text.noField({ words: ignored.value }), 'not-found');
}

/** Presses the sizes, colours and the like that an errand names, ahead of its verb. Resolves with the facts left. */
async function pressChips({ exploration }: Task, errand: Errand, facts: Fact[]): Promise<Fact[]> {
  const isVerb = (part: Part): boolean => controlsForVerb([part], errand).parts.length > 0;
  const chips = chipsNamedIn(exploration.page, errand.words).filter((chip) => !chip.parent?.children.some(isVerb));
  const hasVerb = shownParts(exploration.page).some((part) => isVerb(part) && standsAlone(part));
  if (errand.needsRow || !hasVerb) return facts;
  for (const chip of chips) if (!isOn(chip)) await commit(exploration, chip);
  return facts.filter(({ value }) => !chips.some((chip) => holdsPhrase(value, chip.text)));
}

/** Fills and sends a form, page after page while values remain. Resolves with those left; undefined if none had a field. */
async function throughForm(task: Task, errand: Errand, given: Fact[]): Promise<Fact[] | undefined> {
  const { exploration } = task;
  let facts = given;
  // A search adds nothing.
  const isAdding = /^add\b/i.test(errand.words);
  for (let pages = 0; pages < MAX_FORM_PAGES; pages++) {
    const fresh = fieldsOf(exploration.page).filter((field) => exploration.isNew(field));
    const { fields, left } = await fillFrom(
      exploration,
      facts,
      errand.words,
      fresh.length > 0 || pages > 0
        ? fresh
        : isAdding
          ? fieldsOf(exploration.page).filter((field) => !isSearchBox(field))
          : undefined,
    );
    const last = fields.at(-1);
    if (!last) return pages === 0 ? undefined : facts;
    facts = left;
    task.filled = last;
    const goesOn = literalIn(facts) !== undefined;
    if (!goesOn) remarkOnEmpty(exploration, task.filled);
    const sends = goesOn ? hasNextPage(exploration.page) || errand.selection : errand.sends && isLeftToFinish(task);
    if (!sends) break;
    if (!goesOn) checkNoneIgnored(task, errand, facts, fields);
    const isWizard = hasNextPage(exploration.page);
    await sendForm(task, errand.verbs);
    if (!goesOn && isWizard) await finishWizard(task, errand);
    if (!goesOn) break;
  }
  return facts;
}

/** Whether the values are for a form that is on the page now, and not the name of a row or for a form still to open. */
async function isForForm({ exploration }: Task, errand: Errand, facts: Fact[]): Promise<boolean> {
  const { page, context } = exploration;
  const canDoVerb = (row: Part): boolean => controlsForVerb(subtree(row), errand).parts.length > 0;
  if (errand.needsRow && !errand.refersBack) return false;
  if (errand.recipient && errand.refersBack && !fieldsOf(page).some(isEmpty)) return false;
  if (errand.subjects.some((fact) => rowsShowing(page, fact).some(canDoVerb))) return false;
  const toggles = togglesNamedIn(page, errand.words, facts);
  if (toggles.some((toggle) => errand.provides || roleOf(toggle) === 'radio')) return true;
  const isInRow = (field: Part): boolean => {
    const row = recordOf(field);
    const isRowsButton = (part: Part): boolean =>
      part !== field && isButton(part) && !part.control?.form && !standsAlone(part);
    return isInEachRow(field) || (row !== undefined && shownWithin(row).some(isRowsButton));
  };
  const pairings = await pairUp(
    facts,
    fieldsOf(page).filter((field) => !isInRow(field)),
    context.services.encoder,
    context.signal,
  );
  const sure = pairings.filter(({ score }) => score >= SURE).length;
  return sure > 0 && (errand.provides || hasNextPage(page) || sure * 2 >= facts.filter(({ loose }) => !loose).length);
}

/** The errand's values, with those that it names from memory in the place of their names. */
async function withRemembered({ exploration }: Task, { words, facts }: Errand): Promise<Fact[]> {
  const names = await exploration.context.services.facts.namedIn(words);
  const entries = await entriesFor(
    exploration,
    names,
    fieldsOf(exploration.page).filter((field) => !isInEachRow(field)),
  );
  if (entries.length === 0) return facts;
  // Plain words that name no field are the request's wording, and must not fill a field that memory leaves empty.
  const hasField = ({ before, value }: Fact): boolean =>
    fieldsOf(exploration.page).some(
      (field) => holdsPhrase(`${before.at(-1)} ${value}`, nameOf(field)) || optionFor(field, value),
    );
  const isName = ({ value }: Fact): boolean => entries.some(({ name }) => holdsPhrase(name, value));
  return [
    ...facts.filter((fact) => !isName(fact) && (!fact.loose || hasField(fact))),
    ...entries.map(({ field, value }) => ({
      value,
      shape: shapeOf(value),
      before: [],
      after: [],
      loose: true,
      fieldKey: field.key,
    })),
  ];
}

/** Does the verb to the rows that the errand names. Resolves with the facts left; undefined if it names none. */
async function onRows(task: Task, errand: Errand, facts: Fact[]): Promise<Fact[] | undefined> {
  const { rows, used } = await subjectsOf(task, errand);
  const [first] = rows;
  if (!first) return undefined;
  const values = facts.filter((fact) => !used.includes(fact));
  let left = values;
  for (const [i, row] of rows.entries()) {
    const onlyQuantity = rows.length === 1 ? [...errand.quantities.values()][0] : undefined;
    const name = used[i];
    left = await doToRow(task, row, errand, values, (name && errand.quantities.get(name)) ?? onlyQuantity);
  }
  // A count, a time or a role that was set in a row may hold only once the list's own button is pressed.
  if (task.filled && errand.sends && isLeftToFinish(task)) {
    const isOrder = errand.picks || saysAnyOf('order', errand.verbs.slice(0, 1));
    const verbs = isOrder ? ['order', 'checkout', 'confirm'] : ['save', 'update'];
    const isFinal = (part: Part): boolean =>
      standsAlone(part) || (recordOf(part)?.key === first.key && !nameOf(part).includes(' '));
    const [finish] = controlsForVerb(shownParts(task.exploration.page).filter(isButton).filter(isFinal), {
      ...errand,
      verbs,
    }).parts;
    if (finish) await commit(task.exploration, finish);
    task.filled = undefined;
  }
  return left;
}

/** Resolves with the facts that found no use; undefined when nothing on the page answers to the errand. */
async function attempt(task: Task, given: Errand, mayParaphrase = true): Promise<Fact[] | undefined> {
  const { exploration } = task;
  const { selection } = given;
  const facts = await pressChips(task, given, await withRemembered(task, given));
  const errand = { ...given, subjects: given.subjects.filter((fact) => facts.includes(fact)) };
  const afterForm = (await isForForm(task, errand, facts)) ? await throughForm(task, errand, facts) : undefined;
  if (afterForm && !selection) return afterForm;
  if (afterForm && selection)
    await exploration.until((page) => findRecords(page, selection).parts.length > 0, RESULTS_MS);

  let left = await onRows(task, errand, afterForm ?? facts);
  if (!left && selection) throw notFound(exploration.page, selection);
  const loosely =
    !left && literalIn(facts) && errand.provides && !errand.needsRow
      ? await throughForm(task, errand, facts)
      : undefined;
  if (loosely) return loosely;
  // "Delete Ada" or "cancel the lamp order" must not press a button on a page that is about something else.
  const owner = errand.needsRow && !errand.refersBack ? literalIn(errand.subjects) : undefined;
  const [described] = errand.needsRow && !errand.refersBack ? errand.subjects : [];
  const telling = owner?.value ?? described?.value.replace(/ ?\S+$/, '') ?? '';
  const isRightPage = holdsPhrase(exploration.page.parts[0]?.text ?? '', telling);
  const hasValues = facts.some((fact) => !fact.loose && fact !== owner);
  if (!left && isRightPage && (await doOnPage(task, errand, { hasValues, mayParaphrase })))
    left = facts.filter((fact) => fact !== owner);
  // The verb has opened a form for the values that are left, as Reply does.
  const hasForm = (page: Page): boolean => fieldsOf(page).some((field) => exploration.isNew(field));
  const literals = left?.filter(({ loose }) => !loose) ?? [];
  const isForOpenedForm = literals.length > 0 && (await exploration.until(hasForm, RESULTS_MS / 2));
  return isForOpenedForm ? ((await throughForm(task, errand, literals)) ?? left) : left;
}

function checkAllPlaced(left: Fact[]): void {
  const unplaced = literalIn(left);
  if (unplaced) throw new UserError(text.noField({ words: unplaced.value }), 'not-found');
}

/** A second reading of a clause whose verb has two senses. It keeps to this page and its very words. Resolves with whether it fitted. */
export async function tryAsErrand(task: Task, instruction: Instruction): Promise<boolean> {
  const left = await attempt(task, errandOf(instruction), false);
  if (left) checkAllPlaced(left);
  return left !== undefined;
}

/** Any request that is not about one kind of control: its verb, its rows and its values are each looked for. */
export const errand: Skill = async (task, instruction) => {
  const { exploration } = task;
  const request = errandOf(instruction, (words) =>
    fieldsOf(exploration.page).some((field) => holdsPhrase(nameOf(field), words)),
  );
  // The page may have its own word for the verb, and the wording that led to that word is not left over.
  exploration.used.push(...request.verbs, request.wording);
  if (task.filled && isWordForSending(instruction.verb) && !literalIn(request.facts))
    return sendForm(task, request.verbs);
  const isFilling = /^(fill|complete)$/.test(instruction.verb);
  const pointsAtPage = !literalIn(request.facts) && says(request.words, 'table|above|below|shown');
  if (isFilling && pointsAtPage && (await fillFromPage(task))) return;

  let left = await attempt(task, request);
  if (!left && isFilling && fieldsOf(exploration.page).length > 0)
    throw new UserError(text.noValues({ fields: listOf(fieldsOf(exploration.page)) }), 'missing-values');
  // The field is here, so the value is what is wrong.
  const isNamed = (field: Part): boolean => nameOf(field) !== '' && holdsPhrase(request.words, `${nameOf(field)} to`);
  const list = left ? undefined : fieldsOf(exploration.page).find(isNamed);
  if (list)
    throw new UserError(text.cannotSet({ name: nameOf(list), value: request.facts.at(-1)?.value ?? '' }), 'not-found');
  const subject = literalIn(request.subjects);
  const isElsewhere =
    !left &&
    subject &&
    (await findHidden(exploration, request.words, (page) => ({ parts: rowsShowing(page, subject) })));
  if (!left && (isElsewhere || (await passGate(exploration)))) left = await attempt(task, request);
  if (!left && !request.needsRow && !literalIn(request.facts))
    left = await wander(exploration, request.words, () => attempt(task, request));
  if (!left)
    throw subject
      ? notFound(exploration.page, subject.value)
      : new UserError(text.vague({ words: request.words }), 'vague');
  checkAllPlaced(left);
};
