import { UserError } from '../../../core/errors';
import type { Value } from '../../../core/site-goal';
import { truncate } from '../../../core/text';
import { isEmpty, isList, isSecret, isTextField, isToggle } from '../../page/controls';
import { contentOf, type Form, formsOf, isLongText, labelOfField, saveButtonOf } from '../../page/forms';
import { captionOf, nameOf } from '../../page/names';
import { dialogOf } from '../../page/regions';
import { again, holds, isShown, lineage, type Part } from '../../page/tree';
import { numbersIn } from '../../page/values';
import { commit, editText, press } from '../../widgets/act';
import { withFactsFor } from '../../widgets/from-memory';
import { pick, pickersOf, shows } from '../../widgets/picker';
import { uncover } from '../../widgets/reveal';
import { setValue } from '../../widgets/set-value';
import { text as shared } from '../../widgets/text';
import { isRepeatField } from '../in-sight/match-fields';
import { passConfirmation } from '../../widgets/confirm';
import { type Placement, placeValues, type Placing, total } from './place-values';
import type { Pursuit } from './pursuit';
import { text } from './text';

const FIELDS_NAMED = 8;
const ADDS = /^(?:add|append|comment|note|reply)/i;
export const TAKES_OFF = /^(?:remove|take|drop|delete|clear|stop|disable|un\p{L}+)/iu;

/** Where all of a goal's values can go. */
export interface Layout extends Placing {
  form?: Form;
}

/** "Ada Byron" goes into a form that asks for a name in two halves. */
function withNameSplit(values: Value[], { fields }: Form): Value[] {
  const has = (label: RegExp): boolean => fields.some((field) => label.test(nameOf(field)));
  if (!has(/first name|given name/i) || !has(/last name|surname|family name/i)) return values;
  return values.flatMap((given) => {
    const [, first, last] = (/^(?:full.?)?name$/i.test(given.field) && /^(.+) (\S+)$/.exec(given.value)) || [];
    return first
      ? [
          { field: 'first name', value: first },
          { field: 'last name', value: last! },
        ]
      : [given];
  });
}

/**
 * The form in front that takes every value. `floorOf` says how sure a pairing must be in each.
 * An implied value may be left over, since it only restates the verb, unless it is all there is.
 */
export async function layoutFor(
  pursuit: Pursuit,
  values: Value[],
  floorOf: (form?: Form) => number,
  { title, within }: { title?: string; within?: Part } = {},
): Promise<Layout | undefined> {
  const isWithin = (part: Part): boolean => !within || holds(within, part);
  const isOfNavigation = (part: Part): boolean => lineage(part).some(({ tag }) => tag === 'nav');
  const pickers = pickersOf(pursuit.page).filter(({ opener }) => isWithin(opener) && !isOfNavigation(opener));
  const forms = formsOf(pursuit.page)
    .map(({ frame, fields }) => ({ frame, fields: fields.filter(isWithin) }))
    .filter(({ fields }) => fields.length > 0);
  const layouts: Layout[] = [];
  for (const form of [...forms, undefined]) {
    const own = pickers.filter(({ opener }) =>
      form ? holds(form.frame, opener) : forms.every(({ frame }) => !holds(frame, opener)),
    );
    const surface = { form, pickers: own, title };
    const given = await withFactsFor(pursuit.trip, values, form);
    layouts.push({
      form,
      ...(await placeValues(pursuit, form ? withNameSplit(given, form) : given, surface, floorOf(form))),
    });
  }
  const [best] = layouts.sort((a, b) => b.placed.length - a.placed.length || total(b) - total(a));
  const unplaced = best!.left.find(
    ({ implied, field }) => !implied || pursuit.said(field) || best!.placed.length === 0,
  );
  if (!unplaced) return best;
  const fields =
    (best!.placed.length > 0
      ? best!.form
      : forms.filter((form) => floorOf(form) < Infinity).toSorted((a, b) => b.fields.length - a.fields.length)[0]
    )?.fields ?? [];
  if (fields.length < 2) return undefined;
  const words = truncate([unplaced.field, unplaced.value].filter(Boolean).join(': '), 80);
  return pursuit.miss(text.fitsNoField({ words, fields: fields.slice(0, FIELDS_NAMED).map(labelOfField).join(', ') }));
}

async function give({ trip, goal }: Pursuit, { field, picker, value }: Placement): Promise<void> {
  const takesOff = TAKES_OFF.test(goal.verb);
  if (picker) {
    const now = pickersOf(trip.page).find(({ label }) => label === picker.label) ?? picker;
    if (shows(now, value) !== takesOff || (await pick(trip, now, value))) return;
    throw new UserError(text.notOnOffer({ name: picker.label, value }), 'not-found');
  }
  const shown = isShown(again(trip.page, field) ?? field) ? field : ((await uncover(trip, field)) ?? field);
  const adds = isLongText(shown) && contentOf(shown).trim() !== '' && ADDS.test(goal.verb || trip.goal);
  const isNumber = shown.attributes.type === 'number';
  const holdsSeveral = isTextField(shown) && !isList(shown) && /[^su]s$/.test(labelOfField(shown)) && !isEmpty(shown);
  if (adds) await editText(trip, shown, '', `\n${value}`);
  else if (holdsSeveral && ADDS.test(goal.verb)) await setValue(trip, shown, `${contentOf(shown)}, ${value}`);
  else
    await setValue(trip, shown, takesOff && isToggle(shown) ? 'off' : isNumber ? String(numbersIn(value)[0]) : value);
}

function checkNothingIsMissing({ fields }: Form): void {
  const missing = fields.filter(
    (field) => isShown(field) && field.control?.state.required && !isToggle(field) && isEmpty(field),
  );
  if (missing.length > 0)
    throw new UserError(shared.missingFields({ fields: missing.map(captionOf).join(', ') }), 'missing-values');
}

/** Sends the form that holds a field, as it is now. Some have no button, and save at each change or at Enter. */
export async function send(pursuit: Pursuit, field: Part, verbs: string[] = []): Promise<void> {
  const { trip, goal } = pursuit;
  if (goal.unsent) return void trip.remarks.push(shared.notSubmitted());
  const now = again(trip.page, field);
  const frame = now && lineage(now).find((part) => part.tag === 'form' || part === dialogOf(trip.page));
  const form =
    now && (formsOf(trip.page).find((each) => holds(each.frame, now)) ?? (frame && { frame, fields: [now] }));
  if (!form) return void (trip.writing?.wasAccepted || trip.doubts.push(shared.notSubmitted()));
  checkNothingIsMissing(form);
  const button = saveButtonOf(form, verbs);
  if (button) await commit(trip, button);
  else if (now.tag === 'input' && isTextField(now) && !isList(now)) await press(trip, 'Enter', now);
  if (button) await passConfirmation(trip, verbs);
}

export async function fillAndSend(pursuit: Pursuit, { form, placed }: Layout, verbs: string[]): Promise<void> {
  const orderOf = ({ field, picker }: Placement): number => (field ?? picker.opener).order;
  pursuit.trip.beginWriting(
    placed.map(({ given, value, field }) => (field && isToggle(field) ? given.field || given.value : value)),
  );
  for (const placement of placed.toSorted((a, b) => orderOf(a) - orderOf(b))) {
    await give(pursuit, placement);
    const { field, value } = placement;
    const next = field && form?.fields[form.fields.indexOf(field) + 1];
    if (next && isRepeatField(next) && isSecret(next) === isSecret(field) && isTextField(next))
      await setValue(pursuit.trip, next, value);
  }
  // A picker that saves by itself leaves nothing to send, and the button near it belongs to other fields.
  const isOnlyPicked = placed.length > 0 && placed.every(({ picker }) => picker) && form?.frame.tag !== 'form';
  if (isOnlyPicked && pursuit.trip.writing?.wasAccepted) return;
  await send(
    pursuit,
    placed.findLast(({ field }) => field)?.field ?? form?.fields[0] ?? placed[0]!.picker!.opener,
    verbs,
  );
}
