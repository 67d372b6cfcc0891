import type { SiteGoal, Value } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { squash, wordsOf } from '../../../lib/words';
import { isHinted, isToggle } from '../../page/controls';
import { contentOf, type Form, formsOf, isLogin, labelOfField, onlyShows } from '../../page/forms';
import { nameOf } from '../../page/names';
import { fitOf, isProperName } from '../../page/rows';
import { holds, lineage, type Part } from '../../page/tree';
import { withFactsFor } from '../../widgets/from-memory';
import { pickersOf } from '../../widgets/picker';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase } from '../../words/terms';
import { mentionsIn } from './mentioned';
import { NAMED, type Placement, placeValues, type Placing, type Surface, total } from './place-values';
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
    return first && last
      ? [
          { field: 'first name', value: first },
          { field: 'last name', value: last },
        ]
      : [given];
  });
}

/** "2pm to 4pm" goes into a form that asks for a span by its two ends. */
function withSpanSplit(values: Value[], { fields }: Form): Value[] {
  const [start, end] = [/^(?:from|starts?|begins?)\b/i, /^(?:to|until|ends?|finish(?:es)?)\b/i].map((side) =>
    fields.filter((field) => side.test(labelOfField(field))),
  );
  return values.flatMap((given) => {
    const [, from = '', to = ''] = /^(?:from )?(\d\S*?)(?: to | until | till | ?– ?)(\d\S*)$/.exec(given.value) ?? [];
    const [first, last] = [start, end].map(
      (side = []) =>
        side.find(({ attributes }) => attributes.type === 'time') ?? (side.length === 1 ? side[0] : undefined),
    );
    return to && first && last
      ? [
          { field: labelOfField(first), value: from },
          { field: labelOfField(last), value: to },
        ]
      : [given];
  });
}

/** A new user's login stands in the request with no label, and is known by how it is made of their name. */
function withLogin(values: Value[], { fields }: Form, { kind, unread }: SiteGoal): Value[] {
  const field = kind === 'create' ? fields.find((each) => isLogin(each, fields)) : undefined;
  const person = values.find(({ value }) => isProperName(value));
  if (!field || !person) return values;
  const [first = '', last = ''] = wordsOf(person.value);
  const usual = [first.charAt(0) + last, first + last.charAt(0), first + last];
  const login = unread.flatMap((run) => run.split(' ')).find((word) => usual.includes(squash(word)));
  if (!login) return values;
  const others = values.map((each) => (each === person ? { ...each, field: 'name' } : each));
  return [...others, { field: labelOfField(field), value: login }];
}

/** A reader that has not seen the form leaves a choice on the end of a title: "Leek soup in Kitchen". */
function withChoiceCutOff(placement: Placement, lists: Part[], request: string): [Placement, choice?: string] {
  const [, value, tail = ''] = /^(.+) (?:in|into|under|to|for) (?:the |my |our )?(.+)$/.exec(placement.value) ?? [];
  const isOption = lists.some(({ control }) =>
    control?.state.options?.some((option) => fitOf(option, tail) === 'same'),
  );
  const isOwnText =
    placement.field && !placement.field.control?.state.options && holdsPhrase(maskQuotes(request), tail);
  return value && isOption && isOwnText ? [{ ...placement, value }, tail] : [placement];
}

/** A new record gets every choice that the request mentions. For one that exists, the words may only describe it. */
async function withMentions(pursuit: Pursuit, given: Layout, { form, pickers }: Surface): Promise<Layout> {
  const { unread, kind, noun } = pursuit.goal;
  const fields = form?.fields.filter((field) => given.placed.every((each) => each.field !== field)) ?? [];
  const free = pickers.filter((picker) => given.placed.every((each) => each.picker !== picker));
  const lists = kind === 'create' ? [...fields, ...free.map(({ opener }) => opener)] : [];
  const cut = given.placed.map((placement) => withChoiceCutOff(placement, lists, pursuit.exploration.goal));
  const layout = { ...given, placed: cut.map(([placement]) => placement) };
  // The kind of a new record may be one of its choices.
  const spare = [
    ...unread,
    ...cut.flatMap(([, choice]) => choice ?? []),
    ...layout.left.map(({ value }) => value),
    ...(kind === 'create' && pursuit.said(noun) ? [noun] : []),
  ];
  const mentions = mentionsIn(spare, fields, free);
  const asked = mentions.filter(({ isAsked }) => isAsked || kind === 'create');
  const { placed } = await placeValues(pursuit, asked, { form: form && { ...form, fields }, pickers: free }, NAMED);
  const isSet = (mention: Value): boolean =>
    placed.some(({ given: { field, value } }) => field === mention.field && value === mention.value) ||
    layout.placed.some(({ field, value }) => value === mention.value && !(field && isToggle(field)));
  const unset = mentions.filter((mention) => !isSet(mention));
  return {
    ...layout,
    placed: [...layout.placed, ...placed],
    unset: unset.map(({ field, value }) => (/^o(?:n|ff)$/.test(value) ? field : value)),
  };
}

export interface LayoutOptions {
  /** The record's name, which tells its editor from other forms. */
  title?: string;
  within?: Part;
}

/** The best that the page offers, which may not be enough. */
export interface Trial {
  layout: Layout;
  surface: Surface;
  unplaced?: Value;
  /** The fields to tell the user of, where a value has none. */
  fields: Part[];
}

/**
 * The form in front that takes the most values. `floorOf` says how sure a pairing must be in each.
 * An implied value may be left over, since it only restates the verb, unless it is all there is.
 */
export async function bestLayout(
  pursuit: Pursuit,
  values: Value[],
  floorOf: (form?: Form) => number,
  { title, within }: LayoutOptions,
): Promise<Trial> {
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
  const trials: Pick<Trial, 'layout' | 'surface'>[] = [];
  for (const form of [...forms, undefined]) {
    const own = pickers.filter(({ opener }) =>
      form ? holds(form.frame, opener) : forms.every(({ frame }) => !holds(frame, opener)),
    );
    const surface = { form, pickers: own, title };
    const given = await withFactsFor(pursuit.exploration, values, form);
    const placing = await placeValues(
      pursuit,
      form ? withSpanSplit(withNameSplit(withLogin(given, form, pursuit.goal), form), form) : given,
      surface,
      floorOf(form),
    );
    trials.push({ layout: { form, unset: [], ...placing }, surface });
  }
  // Beside a record's editor there may be a form with the same fields for a new one.
  const isOwn = ({ form }: Layout): number =>
    Number(title !== undefined && form?.fields.some((field) => fitOf(contentOf(field), title) === 'same') === true);
  const isBetter = (a: Layout, b: Layout): boolean =>
    (a.placed.length - b.placed.length || isOwn(a) - isOwn(b) || total(a) - total(b)) > 0;
  const { layout, surface } = trials.reduce((best, next) => (isBetter(next.layout, best.layout) ? next : best));
  const isSpare = ({ implied, field, value }: Value): boolean =>
    LEAVES_IT_OPEN.test(value) ||
    (!field && layout.placed.some((each) => each.field && contentOf(each.field) === value)) ||
    (Boolean(implied) && !pursuit.said(field));
  const unplaced = layout.left.find((given) => !isSpare(given) || layout.placed.length === 0);
  // The reader may have put the user's word in the field's place, and one of its own in the value's.
  if (
    unplaced?.implied &&
    values.includes(unplaced) &&
    pursuit.said(unplaced.field) &&
    pursuit.said(pursuit.goal.verb) &&
    !/^o(?:n|ff)$/.test(unplaced.value)
  ) {
    const turned = { field: pursuit.goal.verb, value: unplaced.field };
    const others = values.map((each) => (each === unplaced ? turned : each));
    const trial = await bestLayout(pursuit, others, () => NAMED, { title, within });
    if (!trial.unplaced) return trial;
  }
  const likeliest =
    layout.placed.length > 0
      ? layout.form
      : forms.filter((form) => floorOf(form) < Infinity).toSorted((a, b) => b.fields.length - a.fields.length)[0];
  return { layout, surface, unplaced, fields: likeliest?.fields ?? [] };
}

/** The layout, if every value has its field. If not, the pursuit is told which has none. */
export async function settleLayout(pursuit: Pursuit, trial: Trial): Promise<Layout | undefined> {
  const { layout, surface, unplaced, fields } = trial;
  if (!unplaced) {
    const whole = await withMentions(pursuit, layout, surface);
    // Only a new record may be saved with nothing set.
    return whole.placed.length > 0 || (pursuit.goal.kind === 'create' && whole.form) ? whole : undefined;
  }
  if (fields.length < 2) return undefined;
  const words = truncate([unplaced.field, unplaced.value].filter(Boolean).join(': '), 80);
  return pursuit.miss(text.fitsNoField({ words, fields: fields.slice(0, FIELDS_NAMED).map(labelOfField).join(', ') }));
}

/** The form in front that takes every value. */
export const layoutFor = async (
  pursuit: Pursuit,
  values: Value[],
  floorOf: (form?: Form) => number,
  options: LayoutOptions = {},
): Promise<Layout | undefined> => settleLayout(pursuit, await bestLayout(pursuit, values, floorOf, options));
