import { orNothing } from '../../../core/app/errors';
import { z } from 'zod';
import type { Value } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { squash } from '../../../lib/words';
import { isEmpty, isOn, isTextField, isToggle } from '../../page/controls';
import { contentOf, type Form, formsOf, isOneText, labelOfField, onlyShows } from '../../page/forms';
import { bestFirst, type Ranked } from '../../page/rank';
import { destroysUnasked } from '../../page/records';
import { fitOf, holdsTerms } from '../../page/rows';
import { type Page, type Part, subtree } from '../../page/tree';
import { nearestSpan } from '../../read/model/copied';
import { peekIntoLists } from '../../widgets/peek';
import { offers, pickersOf, shows } from '../../widgets/picker';
import { askToGoOn } from '../../widgets/which';
import { shapeOf } from '../../words/facts';
import { LITERAL } from '../../words/literals';
import { HOLDS_ALL, holdsPhrase, identifierWords, nameScore, SAME_TERMS } from '../../words/terms';
import { unfoldFieldFor } from './folded-fields';
import { bestLayout, type Layout, type LayoutOptions, settleLayout, type Trial } from './layout';
import { NAMED, OTHER_WORD, type Placement, type Surface } from './place-values';
import type { Pursuit } from './pursuit';
import { text } from './text';

const MOST_FIELDS = 16;
const MOST_OPTIONS = 6;
const LONGEST_LABEL = 40;
const LONGEST_VALUE = 400;
const MOST_VALUES = 10;
const MOST_UNFOLDED = 4;
const LIKE_A_BOX = 0.4;

const SYSTEM =
  'Fill in a form from a request. Reply with JSON: {"set":[[field, value]]}. Copy each value from the request. Set only the fields that the request gives a new value for.';
const asking = (form: string, fields: string, request: string): string =>
  `Form: ${form}\nFields: ${fields}\nRequest: ${request}`;
const EXAMPLES = (
  [
    [
      'new booking',
      'Reference | Guest | Town | Nights | Board (Room only, Breakfast) | Notes',
      'Sam Oduya from Hull rang this morning, B-77, staying 3 with breakfast',
      { Reference: 'B-77', Guest: 'Sam Oduya', Town: 'Hull', Nights: '3', Board: 'Breakfast' },
    ],
    [
      'change Pottery basics',
      'Title | School | Places | Fee | Open (yes, no)',
      'pottery basics is full most weeks so it costs 14 now, same school',
      { Fee: '14' },
    ],
    [
      'change Ola Berg',
      'Name | Address | Level (Junior, Senior) | Notes',
      'Ola Berg is no junior any more, she is senior',
      { Level: 'Senior' },
    ],
    ['change Blue van', 'Name | Plate | Driver', 'blue van has done 90000 miles', {}],
  ] as const
).flatMap(([form, fields, request, set]) => [
  { role: 'user' as const, content: asking(form, fields, request) },
  { role: 'assistant' as const, content: JSON.stringify({ set: Object.entries(set) }) },
]);

/** A field as the model is told of it. What it holds is left out, since a small model would copy that. */
interface Slot {
  label: string;
  options: string[];
  content: string;
}

function slotsOf({ form, pickers }: Surface): Slot[] {
  const fields = (form?.fields ?? []).map((field) => ({
    label: labelOfField(field),
    options: isToggle(field) ? ['yes', 'no'] : (field.control?.state.options ?? []).filter((each) => /\w/.test(each)),
    content: isToggle(field) ? (isOn(field) ? 'yes' : 'no') : contentOf(field),
  }));
  return [
    ...fields,
    ...pickers.map(({ label, opener }) => ({ label, options: opener.control?.state.options ?? [], content: '' })),
  ]
    .filter(({ label }) => label !== '' && label.length <= LONGEST_LABEL)
    .slice(0, MOST_FIELDS);
}

const describe = ({ label, options }: Slot): string =>
  options.length > 0 && options.length <= MOST_OPTIONS ? `${label} (${options.join(', ')})` : label;
const labelOf = ({ field, picker }: Placement): string => (field ? labelOfField(field) : picker.label);
const pairsOf = ({ placed }: Layout): string =>
  placed.map((each) => `${labelOf(each)}: ${truncate(each.given.value, 60)}`).join('; ');

/** The model's pairs that name a field of the form, with a value that the user wrote and the field does not have yet. */
async function askModel(pursuit: Pursuit, slots: Slot[], title?: string): Promise<Value[]> {
  const { exploration, goal, page } = pursuit;
  const form = truncate(goal.kind === 'create' ? `new ${goal.noun}` : `change ${title ?? goal.noun}`, 80);
  const content = asking(form, slots.map(describe).join(' | '), exploration.goal);
  const reply = await exploration.context.model
    .json(
      {
        purpose: 'fields',
        prompt: { system: SYSTEM, examples: EXAMPLES, messages: [{ role: 'user', content }] },
        maxTokens: 200,
        holds: ['page'],
        sources: [page.index.url],
      },
      z.object({ set: z.array(z.array(z.string().max(LONGEST_VALUE)).length(2)).max(MOST_VALUES) }),
    )
    .catch(orNothing(exploration.context));
  const values = (reply?.set ?? []).flatMap(([field = '', written = '']): Value[] => {
    const slot = slots.find(({ label }) => squash(label) === squash(field));
    const { span, share } = nearestSpan(written, exploration.goal);
    if (slot?.options[0] === 'yes')
      return /^(?:yes|no)$/.test(written) && written !== slot.content
        ? [{ field: slot.label, value: written, implied: true }]
        : [];
    const isNews = slot && share === 1 && squash(span) !== squash(slot.content);
    return isNews && !(title && holdsTerms(title, span)) ? [{ field: slot.label, value: span }] : [];
  });
  // Of two fields for one value, the one that the user named has it, or else the one most like the reader's word.
  const ranked: Ranked<Value>[] = [];
  for (const each of values) {
    const guessed = goal.values.find(({ value }) => value === each.value)?.field ?? '';
    const likeness = (await pursuit.likeness(guessed, [each.field]))(each.field);
    ranked.push({ item: each, score: Number(pursuit.said(each.field)) + likeness - Number(/^id$/i.test(each.field)) });
  }
  const byName = bestFirst(ranked).map(({ item }) => item);
  // The words around one value are no text for another field.
  const surrounds = (each: Value): boolean =>
    !goal.values.some(({ value }) => squash(value) === squash(each.value)) &&
    values.some(
      ({ value, implied }) => !implied && value !== each.value && value.includes(' ') && holdsPhrase(each.value, value),
    );
  return byName.filter(
    (each) => each.implied || (!surrounds(each) && byName.find(({ value }) => value === each.value) === each),
  );
}

/** A model ticks boxes at random, so a box counts only where its label is like some words that have no field yet. */
async function isBoxMeant(pursuit: Pursuit, { field }: Value, { layout }: Trial): Promise<boolean> {
  const { verb, unread } = pursuit.goal;
  const spare = [verb, ...unread, ...layout.left.flatMap((given) => [given.field, given.value])].filter(Boolean);
  const likeness = await pursuit.likeness(identifierWords(field), spare);
  return spare.some((words) => likeness(words) >= LIKE_A_BOX);
}

const isNameInItsField = ({ given, field }: Placement): boolean =>
  field !== undefined && /^(?:name|title)$/i.test(given.field) && /^(?:name|title)$/i.test(labelOfField(field));

/** The reader never saw the form, so a field that neither it nor the user named outright is a guess. */
const isSure = (placement: Placement): boolean => placement.score >= NAMED || isNameInItsField(placement);

const changesNothing = ({ field, picker, value }: Placement): boolean =>
  picker ? shows(picker, value) : isToggle(field) ? isOn(field) === (value === 'on') : contentOf(field) === value;

/** A field is named in the same breath as its value. Elsewhere in the request its word may mean anything. */
const isNamedBeside = (request: string, field: string, value: string): boolean =>
  request
    .split(/[,.;] /)
    .some((piece) => holdsTerms(piece, field) && (holdsTerms(piece, value) || value.includes(', ')));

/** The user named a field that the form does not have. That stops the task, whatever a model would make of it. */
const namesMissingField = (pursuit: Pursuit, { field, value }: Value, slots: Slot[]): boolean =>
  isNamedBeside(pursuit.exploration.goal, field, value) &&
  slots.every(({ label }) => nameScore(identifierWords(field), label) < HOLDS_ALL);

/**
 * The sure values stay, unless the model cuts one into several, or has a better one: the list offers it, or the
 * request has it right after the field's name. A figure or a quotation is never let go.
 */
function merged(pursuit: Pursuit, { layout }: Trial, read: Value[]): { values: Value[]; dropped: Value[] } {
  const isCut = ({ value }: Value): boolean => {
    const pieces = read.filter((each) => holdsTerms(value, each.value));
    return pieces.length > 1 && holdsTerms(pieces.map((each) => each.value).join(' '), value);
  };
  const isOutbid = (placement: Placement): boolean => {
    const { picker, value } = placement;
    const rival = read.find(({ field }) => field === labelOf(placement))?.value;
    if (rival === undefined || holdsTerms(value, rival)) return false;
    const isOnlyOneOffered = picker !== undefined && offers(picker, rival) && !offers(picker, value);
    return isOnlyOneOffered || holdsPhrase(pursuit.exploration.goal, `${labelOf(placement)} ${rival}`);
  };
  // The reader's field was a guess made blind. Where the model found a field for every text, its choice is the better one,
  // unless the form has a field of that very name.
  const texts = [...layout.placed.map(({ given }) => given), ...layout.left].filter(({ implied }) => !implied);
  const isRead = ({ value }: Value): boolean => read.some((each) => fitOf(each.value, value) === 'same');
  const isWhole = texts.length > 1 && texts.every((given) => isRead(given) || pursuit.said(given.field));
  const isMoved = ({ given, field }: Placement): boolean =>
    isWhole &&
    isRead(given) &&
    !pursuit.said(given.field) &&
    field !== undefined &&
    isTextField(field) &&
    squash(labelOfField(field)) !== squash(given.field);
  const kept = layout.placed.filter(
    (each) => isSure(each) && !isCut(each.given) && !isOutbid(each) && (!isMoved(each) || isNameInItsField(each)),
  );
  const isTaken = ({ field, value }: Value): boolean =>
    kept.some((each) => squash(labelOf(each)) === squash(field) || holdsTerms(each.given.value, value));
  const fresh = read.filter((each) => !isTaken(each));
  const rest = [...layout.placed.filter((each) => !kept.includes(each)).map(({ given }) => given), ...layout.left];
  const used = [...kept, ...fresh].map(({ value }) => value).join(' ');
  // A field for a number takes "40 days" as 40.
  const lost = rest.filter(({ value }) => !holdsTerms(used, value.replace(/(?<=^[\d.,]+) \p{Ll}+$/u, '')));
  const keepsItsField = (given: Value): boolean =>
    layout.placed.some(
      (each) => each.given === given && !isOutbid(each) && fresh.every(({ field }) => field !== labelOf(each)),
    );
  const literals = (pursuit.exploration.goal.match(LITERAL) ?? []).join(' ');
  const stays = (given: Value): boolean =>
    keepsItsField(given) ||
    (!given.implied && (given.value.search(LITERAL) >= 0 || holdsPhrase(literals, given.value)));
  const all = [...kept.map(({ given }) => given), ...fresh, ...lost.filter(stays)];
  // A piece of a value that goes whole into one field is for no second.
  const isPiece = (each: Value): boolean =>
    fresh.includes(each) &&
    texts.every(({ value }) => value !== each.value) &&
    all.some(({ value }) => value !== each.value && holdsPhrase(value, each.value));
  return {
    values: all.filter((each) => !isPiece(each)),
    dropped: lost.filter((given) => !stays(given) && (!given.implied || pursuit.said(given.field))),
  };
}

async function layoutByModel(
  pursuit: Pursuit,
  first: Trial,
  floorOf: (form?: Form) => number,
  options: LayoutOptions,
): Promise<Trial | undefined> {
  const { exploration, goal } = pursuit;
  const slots = slotsOf(first.surface);
  if (slots.length < 2 || first.layout.left.some((given) => !given.implied && namesMissingField(pursuit, given, slots)))
    return undefined;
  // With no words to type, only a box could be meant.
  const hasWords = goal.kind === 'create' || goal.values.length > 0;
  if (!(hasWords || slots.some(({ options: [option] }) => option === 'yes')) || !(await pursuit.takeModelCall()))
    return undefined;
  // Of a record that exists, the other words may only describe it: there the model only says where a value goes.
  const isTold = ({ value }: Value): boolean =>
    goal.values.some((given) =>
      given.implied ? squash(given.field) === squash(value) : holdsPhrase(given.value, value),
    );
  // Words that named the project are not also a value, and nor is the order itself: "log a fault".
  const isUnused = ({ field, value }: Value): boolean =>
    (fitOf(value, goal.noun) !== 'same' ||
      slots.some(({ label, options: listed }) => label === field && listed.length > 0)) &&
    !goal.values.some((given) => !given.implied && given.field !== '' && holdsPhrase(value, given.value)) &&
    !(exploration.goal.startsWith(value) && holdsTerms(value, goal.noun) && value.includes(' ')) &&
    holdsTerms(
      [...goal.values.flatMap((given) => [given.field, given.value]), ...goal.unread, goal.noun].join(' '),
      value,
    );
  const read: Value[] = [];
  for (const each of await askModel(pursuit, slots, options.title)) {
    const isMeant = each.implied
      ? first.layout.placed.every(changesNothing) && (await isBoxMeant(pursuit, each, first))
      : isTold(each) || (goal.kind === 'create' && isUnused(each));
    if (isMeant) read.push(each);
  }
  const { values, dropped } = merged(pursuit, first, read);
  const second = read.length > 0 ? await bestLayout(pursuit, values, floorOf, options) : undefined;
  if (!second || second.unplaced || second.layout.form?.frame !== first.layout.form?.frame) return undefined;

  const isNewGuess = (placement: Placement): boolean =>
    (!pursuit.said(labelOf(placement)) || Boolean(placement.given.implied)) &&
    first.layout.placed.every((each) => labelOf(each) !== labelOf(placement) || each.value !== placement.value);
  const overwrites = goal.kind !== 'create' && second.layout.placed.some(isNewGuess);
  const pairs = pairsOf(second.layout);
  const words = dropped.map(({ value }) => `“${truncate(value, 60)}”`).join(', ');
  if (dropped.length > 0 || overwrites)
    await askToGoOn(exploration, dropped.length > 0 ? text.fillWithout({ pairs, words }) : text.fillThus({ pairs }));
  // A yes lets the rest be done, and does not make it the whole request.
  if (words)
    exploration.doubts.push(text.notSet({ words: dropped.map(({ value }) => truncate(value, 60)).join(', ') }));
  return second;
}

function isInDoubt({ goal }: Pursuit, { layout: { placed }, surface, unplaced }: Trial): boolean {
  const hasMoreToTell = goal.kind === 'create' && goal.unread.length > 0 && slotsOf(surface).length > placed.length;
  return unplaced !== undefined || placed.every(changesNothing) || !placed.every(isSure) || hasMoreToTell;
}

/** The lists of a record's editor. Its options tell a list's values better than its label does. */
function listsFor(values: Value[], editors: Form[], page: Page): Part[] {
  const frames = editors.map(({ frame }) => frame).filter((frame) => frame !== page.parts[0]);
  const named = pickersOf(page).filter(({ label }) => values.some(({ field }) => holdsTerms(label, field)));
  return [...new Set([...named.map(({ opener }) => opener), ...frames.flatMap(subtree)])];
}

/**
 * As `layoutFor`. Where code is left with a value or a guess, the model reads the request again beside the names of the
 * form's fields, which the first reading could not know.
 */
export async function layoutWithModel(
  pursuit: Pursuit,
  values: Value[],
  floorAtFirst: (form?: Form) => number,
  options: LayoutOptions = {},
): Promise<Layout | undefined> {
  const { goal } = pursuit;
  // A form is new no longer, once its lists have been looked into.
  const floors = new Map(formsOf(pursuit.page).map((form) => [form.frame.key, floorAtFirst(form)]));
  const floorOf = (form?: Form): number => (form && floors.get(form.frame.key)) ?? floorAtFirst(form);
  let blind = await bestLayout(pursuit, values, floorOf, options);
  const editors = (): Form[] => formsOf(pursuit.page).filter((form) => floorOf(form) < NAMED && !onlyShows(form));
  for (let opened = 0; opened < MOST_UNFOLDED; opened++) {
    const homeless =
      blind.unplaced ?? blind.layout.placed.find(({ picker, score }) => picker && score < OTHER_WORD)?.given;
    if (!homeless || !(await unfoldFieldFor(pursuit, homeless, editors()))) break;
    blind = await bestLayout(pursuit, values, floorOf, options);
  }
  const mayBeChoice = values.length > 0 && isInDoubt(pursuit, blind) && !destroysUnasked(goal.verb, []);
  const hasPeeked =
    mayBeChoice && (await peekIntoLists(pursuit.exploration, listsFor(values, editors(), pursuit.page)));
  const first = hasPeeked ? await bestLayout(pursuit, values, floorOf, options) : blind;
  const { form, placed } = first.layout;
  const mayAsk =
    isInDoubt(pursuit, first) &&
    (floorOf(form) < NAMED || placed.length > 0) &&
    (goal.kind === 'create' ||
      (goal.kind !== 'edit' && !destroysUnasked(goal.verb, []) && options.title !== undefined && !isOneText(form))) &&
    !values.some(({ remembered }) => remembered);
  const second = mayAsk ? await layoutByModel(pursuit, first, floorOf, options) : undefined;
  const layout = await settleLayout(pursuit, second ?? first);
  // What a field holds is not written over on a loose likeness alone.
  const isLoose = ({ field, given, score }: Placement): boolean => {
    if (!field || isEmpty(field) || isToggle(field)) return false;
    const isFigure = shapeOf(given.value) === 'number';
    if (pursuit.said(given.field)) return isFigure && score < NAMED;
    // A record has many a figure, and "amount" is not yet its Target amount.
    const isOtherFigure = isFigure && nameScore(given.field, labelOfField(field)) < SAME_TERMS;
    return score < OTHER_WORD || (isOtherFigure && !pursuit.said(labelOfField(field)));
  };
  if (!second && goal.kind === 'change' && layout?.placed.some(isLoose))
    await askToGoOn(pursuit.exploration, text.fillThus({ pairs: pairsOf(layout) }));
  return layout;
}
