import { UserError } from '../../core/app/errors';
import type { Exploration } from './exploration';
import { isField, isThing, shownWithin } from '../page/controls';
import { authorsName, captionOf, nameOf } from '../page/names';
import { saysAnyOf } from '../lexicons/synonyms';
import { again, innermost, lineage, type Page, type Part, shownParts } from '../page/tree';
import { numbersIn } from '../page/values';
import { text } from './text';
import { click, press } from './act';

const MAX_PRESSES = 200;
const MAX_CLICKS = 30;

type Goal = number | ((from: number) => number);

const readouts = (around: Part): Part[] =>
  innermost(
    shownWithin(around).filter((part) => numbersIn(part.value ?? part.text).length === 1 && part.text.length < 30),
  );

const numberIn = (part: Part | undefined): number | undefined =>
  part && numbersIn(part.attributes['aria-valuenow'] ?? part.value ?? part.text)[0];

/** The number nearest to a control that changed between two looks: many sliders show their value only that way. */
function changedReadout(before: Page, after: Page, control: Part): Part | undefined {
  const moved = (part: Part): boolean =>
    numberIn(part) !== undefined && numberIn(again(before, part)) !== numberIn(part);
  const now = again(after, control);
  return now && (moved(now) ? now : lineage(now).slice(1, 5).flatMap(readouts).find(moved));
}

const cannotSet = (control: Part, value: number): UserError =>
  new UserError(text.cannotSet({ name: captionOf(control), value }), 'not-verified');

/** Brings a slider or a spinner to a value with its arrow keys. One press shows where its value is, and its step. */
export async function stepWithKeys(exploration: Exploration, control: Part, value: number): Promise<void> {
  for (const direction of [1, -1]) {
    const before = exploration.page;
    await press(exploration, direction > 0 ? 'ArrowUp' : 'ArrowDown', control);
    const readout = changedReadout(before, exploration.page, control);
    const from = numberIn(readout);
    if (!readout || from === undefined) continue;
    const step = (from - (numberIn(again(before, readout)) ?? from - direction)) * direction;
    const presses = Math.round((value - from) / step);
    if (Math.abs(presses) > MAX_PRESSES) break;
    if (presses !== 0) await press(exploration, presses > 0 ? 'ArrowUp' : 'ArrowDown', control, Math.abs(presses));
    if (numberIn(again(exploration.page, readout)) === value) return;
    break;
  }
  throw cannotSet(control, value);
}

function stepButton(around: Part, way: 'plus' | 'minus'): Part | undefined {
  const arrow = way === 'plus' ? /\bup\b|▲/ : /\bdown\b|▼/;
  return shownWithin(around).find(
    (part) =>
      isThing(part) &&
      part.text.length < 12 &&
      (saysAnyOf(nameOf(part) || authorsName(part), [way]) ||
        (!/\p{L}/u.test(part.text) && arrow.test(`${part.text} ${authorsName(part)}`))),
  );
}

/** On a page with no field and one pair of minus and plus, that pair is taken for whatever number is to change. */
export async function stepTheOnly(exploration: Exploration, words: string, goal: Goal): Promise<boolean> {
  const shown = shownParts(exploration.page);
  const [pair, ...rivals] = innermost(shown.filter((part) => stepButton(part, 'plus') && stepButton(part, 'minus')));
  if (!pair || rivals.length > 0 || shown.some(isField)) return false;
  exploration.guess(captionOf(pair), words);
  return stepWithButtons(exploration, pair, goal);
}

/** Brings the number between a row's minus and plus to a value, which may depend on the old one. False where it has none. */
export async function stepWithButtons(exploration: Exploration, row: Part, goal: Goal): Promise<boolean> {
  const plus = stepButton(row, 'plus');
  if (!plus || !stepButton(row, 'minus')) return false;
  const before = exploration.page;
  await click(exploration, plus);
  const readout = changedReadout(before, exploration.page, plus);
  const value = typeof goal === 'number' ? goal : goal(numberIn(readout && again(before, readout)) ?? 0);
  for (let clicks = 0; readout && clicks < MAX_CLICKS; clicks++) {
    const now = numberIn(again(exploration.page, readout));
    if (now === value) return true;
    const button =
      now === undefined ? undefined : stepButton(again(exploration.page, row) ?? row, now < value ? 'plus' : 'minus');
    if (!button) break;
    await click(exploration, button);
  }
  throw cannotSet(row, value);
}
