import type { ErrorCode } from '../../core/app/error-codes';
import type { Outcome } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { Target } from '../../core/pages/element';
import type { Step } from '../../core/actions/step';
import type { Expedition } from './expedition';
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
async function onPart(trip: Expedition, chosen: Part, stepFor: (target: Target) => Step): Promise<Outcome> {
  let part = chosen;
  for (let attempt = 0; ; attempt++) {
    try {
      return await trip.perform(stepFor(await trip.targetOf(again(trip.page, part) ?? part)));
    } catch (error) {
      if (!(error instanceof UserError) || !IN_THE_WAY.includes(error.code) || attempt === MAX_POP_UPS) throw error;
      const page = await trip.look();
      const [successor, ...rivals] = again(page, part)
        ? []
        : shownParts(page).filter((other) => isRedrawn(part, other));
      if (successor && rivals.length === 0) {
        part = successor;
        continue;
      }
      const closer =
        error.code === 'not-found' ? undefined : popUpsOf(page, again(page, part)).map(closerOf).find(Boolean);
      if (closer) await trip.perform({ action: 'clickElement', input: { target: await trip.targetOf(closer) } });
      else if (error.code === 'covered' && attempt === 0) await press(trip, 'Escape');
      else throw error;
    }
  }
}

export async function click(trip: Expedition, part: Part, how: Step['input'] = {}): Promise<Outcome> {
  const place = hoverPlaceOf(again(trip.page, part) ?? part);
  if (place) await hover(trip, place);
  return onPart(trip, part, (target) => ({ action: 'clickElement', input: { target, ...how } }));
}

/** A click that is the point of a request, so the report says if it had no effect. */
export async function commit(trip: Expedition, part: Part, how?: Step['input']): Promise<void> {
  if (isForbidden(captionOf(part), trip.goal))
    throw new UserError(text.forbidden({ name: captionOf(part) }), 'cannot-honour');
  if ((await click(trip, part, how)).unverified) trip.doubts.push(text.noEffect({ step: captionOf(part) }));
}

export const hover = (trip: Expedition, part: Part): Promise<Outcome> =>
  onPart(trip, part, (target) => ({ action: 'hoverElement', input: { target } }));

export const fill = (trip: Expedition, part: Part, value: string): Promise<Outcome> =>
  onPart(trip, part, (target) => ({ action: 'fillForm', input: { fields: [{ target, value }] } }));

/** `find` stands once in the field's text, or is empty for its end. */
export const editText = (trip: Expedition, part: Part, find: string, replace: string): Promise<Outcome> =>
  onPart(trip, part, (target) => ({ action: 'editText', input: { target, find, replace } }));

export const selectOption = (trip: Expedition, part: Part, value: string): Promise<Outcome> =>
  onPart(trip, part, (target) => ({ action: 'selectOption', input: { target, value } }));

export async function setChecked(trip: Expedition, part: Part, checked: boolean): Promise<void> {
  if (!isDrawnSwitch(part))
    await onPart(trip, part, (target) => ({ action: 'setChecked', input: { target, checked } }));
  else if (isOn(part) !== checked) {
    await click(trip, part);
    if (isOn(again(trip.page, part) ?? part) !== checked) trip.doubts.push(text.noEffect({ step: captionOf(part) }));
  }
}

export function press(trip: Expedition, key: string, part?: Part, times?: number): Promise<Outcome> {
  if (!part) return trip.perform({ action: 'pressKey', input: { key } });
  return onPart(trip, part, (target) => ({ action: 'pressKey', input: { key, target, times } }));
}

export async function drag(trip: Expedition, part: Part, onto: Part): Promise<Outcome> {
  const [from, goal] = [part.box, onto.box];
  if (from && goal && part.parent === onto.parent && recordOf(part) === part) {
    // A list gives way only once the dragged item is past the middle of its neighbour.
    const past = (start: number, end: number, size: number): number =>
      end - start + Math.sign(end - start) * size * PAST_MIDDLE;
    const by = { x: past(from.x, goal.x, goal.width), y: past(from.y, goal.y, goal.height) };
    return onPart(trip, part, (target) => ({ action: 'dragElement', input: { from: target, by } }));
  }
  const to = await trip.targetOf(onto);
  return onPart(trip, part, (from) => ({ action: 'dragElement', input: { from, to } }));
}
