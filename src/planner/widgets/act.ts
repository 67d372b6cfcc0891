import type { ErrorCode } from '../../core/app/error-codes';
import type { Outcome } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { Target } from '../../core/pages/element';
import type { Step } from '../../core/actions/step';
import type { Exploration } from './exploration';
import { isDrawnSwitch, isOn } from '../page/controls';
import { captionOf } from '../page/names';
import { recordOf } from '../page/records';
import { hoverPlaceOf } from '../page/regions';
import { again, type Part, shownParts } from '../page/tree';
import { isForbidden } from './forbidden';
import { text } from './text';
import { closerOf, popUpsOf } from '../page/pop-ups';

const IN_THE_WAY: ErrorCode[] = ['covered', 'disabled', 'unfocused', 'not-verified', 'not-found'];
const MAX_POP_UPS = 3;
const PAST_MIDDLE = 0.3;

const isRedrawn = (gone: Part, other: Part): boolean =>
  gone.text !== '' &&
  other.text === gone.text &&
  other.tag === gone.tag &&
  recordOf(other)?.text === recordOf(gone)?.text;

/** Acts on a part. Where a pop-up or an open list is in the way, that is closed and the act tried again. */
async function onPart(exploration: Exploration, chosen: Part, stepFor: (target: Target) => Step): Promise<Outcome> {
  let part = chosen;
  for (let attempt = 0; ; attempt++) {
    try {
      return await exploration.perform(stepFor(await exploration.targetOf(again(exploration.page, part) ?? part)));
    } catch (error) {
      if (!(error instanceof UserError) || !IN_THE_WAY.includes(error.code) || attempt === MAX_POP_UPS) throw error;
      const page = await exploration.look();
      const [successor, ...rivals] = again(page, part)
        ? []
        : shownParts(page).filter((other) => isRedrawn(part, other));
      if (successor && rivals.length === 0) {
        part = successor;
        continue;
      }
      const closer =
        error.code === 'not-found' ? undefined : popUpsOf(page, again(page, part)).map(closerOf).find(Boolean);
      if (closer)
        await exploration.perform({ action: 'clickElement', input: { target: await exploration.targetOf(closer) } });
      else if (error.code === 'covered' && attempt === 0) await press(exploration, 'Escape');
      else throw error;
    }
  }
}

export async function click(exploration: Exploration, part: Part, how: Step['input'] = {}): Promise<Outcome> {
  const place = hoverPlaceOf(again(exploration.page, part) ?? part);
  if (place) await hover(exploration, place);
  return onPart(exploration, part, (target) => ({ action: 'clickElement', input: { target, ...how } }));
}

/** A click that is the point of a request, so the report says if it had no effect. */
export async function commit(exploration: Exploration, part: Part, how?: Step['input']): Promise<void> {
  if (isForbidden(captionOf(part), exploration.goal))
    throw new UserError(text.forbidden({ name: captionOf(part) }), 'cannot-honour');
  if ((await click(exploration, part, how)).unverified)
    exploration.doubts.push(text.noEffect({ step: captionOf(part) }));
}

export const hover = (exploration: Exploration, part: Part): Promise<Outcome> =>
  onPart(exploration, part, (target) => ({ action: 'hoverElement', input: { target } }));

export const fill = (exploration: Exploration, part: Part, value: string): Promise<Outcome> =>
  onPart(exploration, part, (target) => ({ action: 'fillForm', input: { fields: [{ target, value }] } }));

/** `find` stands once in the field's text, or is empty for its end. */
export const editText = (exploration: Exploration, part: Part, find: string, replace: string): Promise<Outcome> =>
  onPart(exploration, part, (target) => ({ action: 'editText', input: { target, find, replace } }));

export const selectOption = (exploration: Exploration, part: Part, value: string): Promise<Outcome> =>
  onPart(exploration, part, (target) => ({ action: 'selectOption', input: { target, value } }));

export async function setChecked(exploration: Exploration, part: Part, checked: boolean): Promise<void> {
  if (!isDrawnSwitch(part))
    await onPart(exploration, part, (target) => ({ action: 'setChecked', input: { target, checked } }));
  else if (isOn(part) !== checked) {
    await click(exploration, part);
    if (isOn(again(exploration.page, part) ?? part) !== checked)
      exploration.doubts.push(text.noEffect({ step: captionOf(part) }));
  }
}

export function press(exploration: Exploration, key: string, part?: Part, times?: number): Promise<Outcome> {
  if (!part) return exploration.perform({ action: 'pressKey', input: { key } });
  return onPart(exploration, part, (target) => ({ action: 'pressKey', input: { key, target, times } }));
}

export async function drag(exploration: Exploration, part: Part, onto: Part): Promise<Outcome> {
  const [from, goal] = [part.box, onto.box];
  if (from && goal && part.parent === onto.parent && recordOf(part) === part) {
    // A list gives way only once the dragged item is past the middle of its neighbour.
    const past = (start: number, end: number, size: number): number =>
      end - start + Math.sign(end - start) * size * PAST_MIDDLE;
    const by = { x: past(from.x, goal.x, goal.width), y: past(from.y, goal.y, goal.height) };
    return onPart(exploration, part, (target) => ({ action: 'dragElement', input: { from: target, by } }));
  }
  const to = await exploration.targetOf(onto);
  return onPart(exploration, part, (from) => ({ action: 'dragElement', input: { from, to } }));
}
