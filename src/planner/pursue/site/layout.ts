import type { Value } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { isHinted } from '../../page/controls';
import { contentOf, type Form, formsOf, labelOfField, saveButtonOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { labelOf } from '../../page/regions';
import { fitOf } from '../../page/rows';
import { holds, lineage, type Part } from '../../page/tree';
import { withFactsFor } from '../../widgets/from-memory';
import { pickersOf } from '../../widgets/picker';
import { mentionsIn } from './mentioned';
import { NAMED, placeValues, type Placing, type Surface, total } from './place-values';
import type { Pursuit } from './pursuit';
import { text } from './text';

const LEAVES_IT_OPEN = /^(?:any(?:thing)?|whatever|whichever)$/i;
const FIELDS_NAMED = 8;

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
    ({ opener, label }) =>
      isWithin(opener) &&
      !isOfNavigation(opener) &&
      !/^(?:sort|filter)\b/i.test(label) &&
      !isHinted(opener, /^filter$/),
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
