import { UserError } from '../../../core/errors';
import type { Value } from '../../../core/site-goal';
import { truncate } from '../../../core/text';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { isEmpty, isList, isSecret, isTextField, isToggle } from '../../page/controls';
import { contentOf, type Form, formsOf, isLongText, labelOfField, saveButtonOf } from '../../page/forms';
import { captionOf, nameOf } from '../../page/names';
import { dialogOf, labelOf } from '../../page/regions';
import { fitOf } from '../../page/rows';
import { again, holds, isShown, lineage, type Part } from '../../page/tree';
import { numbersIn } from '../../page/values';
import { commit, editText, press } from '../../widgets/act';
import { withFactsFor } from '../../widgets/from-memory';
import { pick, pickersOf, shows } from '../../widgets/picker';
import { uncover } from '../../widgets/reveal';
import { setValue } from '../../widgets/set-value';
import { text as shared } from '../../widgets/text';
import { splitList } from '../../words/sealed';
import { isRepeatField } from '../in-sight/match-fields';
import { passConfirmation } from '../../widgets/confirm';
import { mentionsIn } from './mentioned';
import { NAMED, type Placement, placeValues, type Placing, type Surface, total } from './place-values';
import type { Pursuit } from './pursuit';
import { text } from './text';

const LEAVES_IT_OPEN = /^(?:any(?:thing)?|whatever|whichever)$/i;
const FIELDS_NAMED = 8;
const ADDS = /^(?:add|append|comment|note|reply|tag|label)/i;

/** Where all of a goal's values can go. */
export interface Layout extends Placing {
  form?: Form;
  /** Choices that the request mentions, and that are not set. */
  unset: string[];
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

/** A list's form for sorting and filtering has fields named as a record's are, and stores nothing. */
function onlyShows(form: Form): boolean {
  const button = saveButtonOf(form);
  return (
    button?.control?.form?.method === 'get' && /^(?:search|filter|sort|show|(?:re)?display)\b/i.test(labelOf(button))
  );
}

/** A new record gets every choice that the request mentions. For one that exists, the words may only describe it. */
async function withMentions(pursuit: Pursuit, layout: Layout, { form, pickers }: Surface): Promise<Layout> {
  const { unread, kind, noun } = pursuit.goal;
  const fields = form?.fields.filter((field) => layout.placed.every((each) => each.field !== field)) ?? [];
  const free = pickers.filter((picker) => layout.placed.every((each) => each.picker !== picker));
  // The kind of a new record may be one of its choices.
  const spare = [
    ...unread,
    ...layout.left.map(({ value }) => value),
    ...(kind === 'create' && pursuit.said(noun) ? [noun] : []),
  ];
  const mentions = mentionsIn(spare, fields, free);
  const asked = mentions.filter(({ isAsked }) => isAsked || kind === 'create');
  const { placed } = await placeValues(pursuit, asked, { form: form && { ...form, fields }, pickers: free }, NAMED);
  const unset = mentions.filter((mention) => placed.every(({ given }) => given !== mention));
  return {
    ...layout,
    placed: [...layout.placed, ...placed],
    unset: unset.map(({ field, value }) => (/^o(?:n|ff)$/.test(value) ? field : value)),
  };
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
  const pickers = pickersOf(pursuit.page).filter(
    ({ opener, label }) => isWithin(opener) && !isOfNavigation(opener) && !/^(?:sort|filter)\b/i.test(label),
  );
  const forms = formsOf(pursuit.page)
    .filter((form) => !onlyShows(form))
    .map(({ frame, fields }) => ({ frame, fields: fields.filter(isWithin) }))
    .filter(({ fields }) => fields.length > 0);
  const layouts: Layout[] = [];
  const surfaces = new Map<Form | undefined, Surface>();
  for (const form of [...forms, undefined]) {
    const own = pickers.filter(({ opener }) =>
      form ? holds(form.frame, opener) : forms.every(({ frame }) => !holds(frame, opener)),
    );
    const surface = { form, pickers: own, title };
    const given = await withFactsFor(pursuit.trip, values, form);
    const placing = await placeValues(pursuit, form ? withNameSplit(given, form) : given, surface, floorOf(form));
    layouts.push({ form, unset: [], ...placing });
    surfaces.set(form, surface);
  }
  // Beside a record's editor there may be a form with the same fields for a new one.
  const isOwn = ({ form }: Layout): number =>
    Number(title !== undefined && form?.fields.some((field) => fitOf(contentOf(field), title) === 'same') === true);
  const [best] = layouts.sort(
    (a, b) => b.placed.length - a.placed.length || isOwn(b) - isOwn(a) || total(b) - total(a),
  );
  const isSpare = ({ implied, field, value }: Value): boolean =>
    LEAVES_IT_OPEN.test(value) || (Boolean(implied) && !pursuit.said(field));
  const unplaced = best!.left.find((given) => !isSpare(given) || best!.placed.length === 0);
  if (!unplaced) return withMentions(pursuit, best!, surfaces.get(best!.form)!);
  // The reader may have put the user's word in the field's place, and one of its own in the value's.
  if (
    unplaced.implied &&
    pursuit.said(unplaced.field) &&
    pursuit.said(pursuit.goal.verb) &&
    !/^o(?:n|ff)$/.test(unplaced.value)
  ) {
    const turned = { field: pursuit.goal.verb, value: unplaced.field };
    const others = values.map((each) => (each === unplaced ? turned : each));
    const layout = values.includes(unplaced) && (await layoutFor(pursuit, others, () => NAMED, { title, within }));
    if (layout) return layout;
  }
  const fields =
    (best!.placed.length > 0
      ? best!.form
      : forms.filter((form) => floorOf(form) < Infinity).toSorted((a, b) => b.fields.length - a.fields.length)[0]
    )?.fields ?? [];
  if (fields.length < 2) return undefined;
  const words = truncate([unplaced.field, unplaced.value].filter(Boolean).join(': '), 80);
  return pursuit.miss(text.fitsNoField({ words, fields: fields.slice(0, FIELDS_NAMED).map(labelOfField).join(', ') }));
}

/** A line of words under a plural label, such as Groups. */
const holdsSeveral = (field: Part): boolean =>
  isTextField(field) && /\p{L}/u.test(contentOf(field)) && !isLongText(field) && /[^su]s$/.test(labelOfField(field));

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
  const items = holdsSeveral(shown) && goal.kind !== 'create' ? splitList(contentOf(shown)) : [];
  if (adds) await editText(trip, shown, '', `\n${value}`);
  else if (items.length > 0 && (takesOff || ADDS.test(goal.verb)))
    await setValue(
      trip,
      shown,
      [...items.filter((each) => !fitOf(each, value)), ...(takesOff ? [] : [value])].join(', '),
    );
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

export async function fillAndSend(pursuit: Pursuit, { form, placed, unset }: Layout, verbs: string[]): Promise<void> {
  pursuit.trip.doubts.push(...unset.map((words) => text.notSet({ words })));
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
