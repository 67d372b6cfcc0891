import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { wordsOf } from '../../../lib/words';
import { saysAnyOf, synonymsOf } from '../../lexicons/synonyms';
import { coverage, COVERS, termsOf } from '../../words/terms';
import type { Exploration } from '../../widgets/exploration';
import { isButton, isClickable, isField, isPressed, isThing, isToggle, shownWithin } from '../../page/controls';
import { type Found, named } from '../../page/find';
import { authorsName, nameOf } from '../../page/names';
import { recordOf, siblingsOf, standsAlone, titleOf } from '../../page/records';
import { again, innermost, type Page, type Part, shownParts, subtree } from '../../page/tree';
import type { Errand } from '../../read/fixed/errand';
import type { Fact } from '../../words/facts';
import { type Task, verbOf } from './task';
import { text } from '../../widgets/text';
import { wordsAround } from '../../page/words-around';
import { unusedWords } from './unused';
import { click, commit, setChecked } from '../../widgets/act';
import { byMeaning, notFound, theOne } from './locate';
import { addressOf } from '../../page/regions';
import { STARTS_A_RECORD } from '../../page/signposts';
import { pairUp, SURE } from './match-fields';
import { isSameValue } from '../../widgets/options';
import { passConfirmation } from '../../widgets/confirm';
import { findShown, findHidden } from '../../widgets/reveal';
import { setValue } from '../../widgets/set-value';
import { stepWithButtons } from '../../widgets/steppers';
import { controlsForVerb, starters } from '../../read/fixed/on-page';

const OPEN_MS = 2000;

interface Wanted {
  /** Values are waiting for a form, so a button that sends one is not the way to it. */
  hasValues: boolean;
  mayParaphrase: boolean;
}

/** A Like or a Star that is on already is left on; "unlike" is the same control, turned off. */
async function operate(exploration: Exploration, verbControl: Part, errand: Errand): Promise<void> {
  const pressed = isPressed(verbControl);
  const undoes = (name: string): boolean => /^un/i.test(name);
  if (pressed === undefined || undoes(nameOf(verbControl)) || pressed === undoes(verbOf(errand)))
    await commit(exploration, verbControl);
}

async function setQuantity(exploration: Exploration, row: Part, quantity: number): Promise<boolean> {
  const isQuantity = (part: Part): boolean =>
    part.attributes.type === 'number' || saysAnyOf(`${nameOf(part)} ${authorsName(part)}`, ['quantity']);
  const field = shownWithin(row).filter(isField).find(isQuantity);
  if (field) await setValue(exploration, field, String(quantity));
  return field !== undefined || stepWithButtons(exploration, row, quantity);
}

/** A list that was drawn afresh has new rows with the old words. */
function rowNow(page: Page, row: Part): Part {
  const isTwin = ({ text, tag }: Part): boolean => text === row.text && tag === row.tag;
  return again(page, row) ?? innermost(shownParts(page).filter(isTwin))[0] ?? row;
}

/** A link to a new record's form, or "Save and add another", does nothing for the record that was opened. */
const startsAnother = (part: Part, page: Page): boolean =>
  STARTS_A_RECORD.test(nameOf(part)) && (addressOf(part, page) !== undefined || /\banother\b/i.test(nameOf(part)));

/** The row's own button, one in its menu, one that acts on ticked rows, or one on the page that the row opens. */
async function verbControlFor(exploration: Exploration, row: Part, errand: Errand): Promise<Part | undefined> {
  const inRow = (page: Page): Found => controlsForVerb(subtree(rowNow(page, row)), errand);
  const appeared = (page: Page): Found =>
    controlsForVerb(
      page.parts.filter((part) => exploration.isNew(part) && !startsAnother(part, page)),
      errand,
    );
  const near = (await findShown(exploration, inRow)) ?? (await findHidden(exploration, errand.words, appeared, row));
  if (near) return near.parts[0];
  // Where other rows have the button, this one cannot have the thing done to it.
  if (controlsForVerb(siblingsOf(row).flatMap(shownWithin), errand).parts.length > 0) return undefined;
  const box = shownWithin(row).find(isToggle);
  const forTicked = (pool: Part[]): Part | undefined =>
    controlsForVerb(
      // A link leads away, and takes no ticks along.
      pool.filter((part) => !addressOf(part, exploration.page) && !shownWithin(recordOf(part) ?? part).some(isToggle)),
      errand,
    ).parts[0];
  if (box && (/^(?:select\b|$)/i.test(nameOf(box)) || forTicked(exploration.page.parts))) {
    await setChecked(exploration, box, true);
    const verbControl = forTicked(shownParts(exploration.page));
    if (verbControl) return verbControl;
    await setChecked(exploration, box, false);
  }
  const title = titleOf(row);
  if (!title) return undefined;
  await click(exploration, title);
  return exploration.until((page) => appeared(page).parts[0], OPEN_MS);
}

/** "Make Ada an editor", "book Tuesday at 10:30": the row has no such verb, but a control for the value. */
async function giveValues(task: Task, row: Part, errand: Errand, facts: Fact[]): Promise<Fact[] | undefined> {
  const { exploration } = task;
  const { services, signal } = exploration.context;
  const pairings = await pairUp(facts, shownWithin(row).filter(isField), services.encoder, signal);
  const sure = pairings.filter(({ score }) => score >= SURE);
  for (const { field, value } of sure) await setValue(exploration, (task.filled = field), value);
  if (sure.length > 0) return facts.filter((fact) => !sure.some((pairing) => pairing.fact === fact));
  const count = facts.find(({ value, before }) => /^\d{1,3}$/.test(value) && before.at(-1) === 'to');
  if (count && (await setQuantity(exploration, row, Number(count.value)))) {
    task.filled = row;
    return facts.filter((fact) => fact !== count);
  }
  const isAskedFor = (part: Part): boolean => errand.facts.some(({ value }) => isSameValue(value, nameOf(part)));
  const choice =
    errand.picks && shownWithin(row).find((part) => (isButton(part) || isToggle(part)) && isAskedFor(part));
  if (!choice) return undefined;
  await commit(exploration, (task.filled = choice));
  return facts.filter(({ value }) => !isSameValue(value, nameOf(choice)));
}

/** Does an errand's verb to one row or card, so many times where it has a quantity. Resolves with the facts left. */
export async function doToRow(
  task: Task,
  found: Part,
  errand: Errand,
  facts: Fact[],
  quantity?: number,
): Promise<Fact[]> {
  const { exploration } = task;
  const row = rowNow(exploration.page, found);
  const isCounted = quantity !== undefined && (await setQuantity(exploration, row, quantity));
  const hasButton = controlsForVerb(subtree(row), errand).parts.some(({ text }) => /\p{L}{2}/u.test(text));
  if (isCounted && !hasButton) {
    task.filled = row;
    return facts;
  }
  const left = hasButton || errand.needsRow ? undefined : await giveValues(task, row, errand, facts);
  if (left) return left;
  const opens = !hasButton && /^(?:show|see|display)$/.test(verbOf(errand));
  const verbControl = opens ? titleOf(row) : await verbControlFor(exploration, row, errand);
  if (!verbControl)
    throw new UserError(
      text.notInRow({ verb: verbOf(errand), row: truncate(row.text.replace(/\s+/g, ' '), 60) }),
      'not-found',
    );
  for (let times = isCounted ? 1 : (quantity ?? 1); times > 0; times--) await operate(exploration, verbControl, errand);
  await passConfirmation(exploration, errand.verbs);
  return facts;
}

/**
 * With no row to go by: the control that the request names, or that opens a form for its values. Where it holds no
 * values, all of its words describe that control, so it may also be found by meaning. Resolves with whether there was one.
 */
export async function doOnPage(
  { exploration }: Task,
  errand: Errand,
  { hasValues, mayParaphrase }: Wanted,
): Promise<boolean> {
  const isAllName = errand.facts.every(({ loose }) => loose);
  const said = wordsOf(errand.words).flatMap(synonymsOf);
  const isSaid = (part: Part): boolean => {
    const name = nameOf(part) || authorsName(part);
    // "Order three salads" is more than the Order button does.
    const explained = coverage(termsOf(errand.words), [...wordsOf(name), name].flatMap(synonymsOf));
    return coverage(termsOf(name), [...said, ...errand.verbs.flatMap(synonymsOf)]) === 1 && explained >= COVERS.half;
  };
  const sends = (part: Part): boolean =>
    Boolean(part.control?.form?.submits) || /^(?:save|submit|apply)\b/i.test(nameOf(part));
  const mayServe = (part: Part): boolean => isThing(part) && isClickable(part) && !(hasValues && sends(part));
  const look = (page: Page): Found => {
    const controls = page.parts.filter(mayServe);
    const byName = named(controls, { name: errand.words }, 0.75);
    const byVerb = controlsForVerb(controls, errand).parts.filter(
      (part) => errand.refersBack || (standsAlone(part) && (!isAllName || isSaid(part))),
    );
    return { parts: [byName, starters(controls, errand), byVerb].find(({ length }) => length > 0) ?? [] };
  };
  let found = (await findShown(exploration, look))?.parts ?? [];
  if (found.length === 0 && isAllName && mayParaphrase && errand.quantities.size === 0)
    found = await byMeaning(
      exploration,
      errand.words,
      (part) => mayServe(part) && !isToggle(part) && part.tag !== 'label' && standsAlone(part),
    );
  if (found.length === 0 && isAllName) found = (await findHidden(exploration, errand.words, look))?.parts ?? [];
  if (found.length === 0) return false;
  const verbControl = await theOne(exploration, found, errand.words);
  // "Add it in green" is not done by a bare Add, on a page that never says green.
  const known = [
    ...exploration.used,
    wordsAround(exploration.page, verbControl),
    exploration.page.parts[0]?.text ?? '',
  ];
  const asks = errand.refersBack && !hasValues ? errand.facts.filter(({ before }) => before.at(-1) !== 'this') : [];
  const unmet = asks.find(({ value }) => unusedWords({ clause: value, verb: verbOf(errand) }, known).length > 0);
  if (unmet) throw notFound(exploration.page, unmet.value);
  await operate(exploration, verbControl, errand);
  await passConfirmation(exploration, errand.verbs);
  return true;
}
