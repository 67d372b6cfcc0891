import { soundsSecret } from '../../../lib/secrets';
import type { Value } from '../../../core/pages/site-goal';
import { squash, wordsOf } from '../../../lib/words';
import { ADDS, FINISHED, isUsualNameFor, NAMES_A_SORTING, saysAnyOf } from '../../lexicons/synonyms';
import { isEmpty, isSecret, isTextField, isToggle } from '../../page/controls';
import { contentOf, type Form, isLogin, isLongText, labelOfField } from '../../page/forms';
import { authorsName, nameOf, NAMING } from '../../page/names';
import { fitOf, holdsTerms } from '../../page/rows';
import { type Part, roleOf } from '../../page/tree';
import { dateOf } from '../../widgets/dates';
import { loginFor, OF_PEOPLE, optionFor, optionNamedIn, optionsFor } from '../../widgets/options';
import { offers, type Picker } from '../../widgets/picker';
import { type Shape, shapeOf } from '../../words/facts';
import { correctedLine } from '../../words/contrast';
import { inUnitOf } from '../../words/durations';
import { isNegated } from '../../words/literals';
import { maskQuotes } from '../../words/quotes';
import { Phrase } from '../../words/phrase';
import { splitList } from '../../words/sealed';
import { coverage, HOLDS_ALL, holdsPhrase, identifierWords, nameScore, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';

/** Below this, the value's kind is not the field's. */
const NO_CLASH = -0.1;
/** The label or the options name the value outright. Below this only meaning and shape speak for a field. */
export const NAMED = 1;
export const LIKELY = 0.42;
const UNLIKE = 0.25;
const CLOSE_GUESS = 0.52;
/** The label is another word for the one that was read. */
export const OTHER_WORD = 0.62;
const SAME_BOX = 0.6;
/** Half a label in common is not enough by itself, but is with the right shape of value. */
const PART_OF_THE_LABEL = 0.75;
const ITS_END = 0.3;
const ITS_KIND = 0.3;
const ITS_UNIT = 0.2;
const LIKE_FIGURE = 0.1;
const NO_FIT = -1;
const WORDS_OF_PROSE = 3;
const RETELLS = 0.5;
const VERY_LABEL = 1.3;
const LONGEST_TITLE = 80;
const TERMS_OF_A_STATE = 3;
const TERMS_OF_A_LABEL = 6;

/** A figure with its currency or unit. A code, or a telephone's groups of digits, is none. */
const IS_A_QUANTITY = /^(?:\D*[^\p{L}\d-])?-?\d[\d.,]*\D*$/u;
const YES = /^(?:yes|true|on|1|enabled?|checked|active)$/i;
const NO = /^(?:no|false|off|0|none|disabled?|unchecked|removed?)$/i;
const IS_IN_USE = /^(?:is )?(?:active|enabled|public|visible)$/i;
const SWITCHES = /^(?:disable|suspend|(?:de|re)?activate|(?:re)?enable|(?:un)?publish|hide)(?:e?d)?$/i;
const NAMES_A_PARTY = /^(?:customer|assignee|author|company)$/;
/** "Don't assign it", with nothing more said. */
const FORBIDS = /\b(?:don['’]?t|do not) (\p{L}+)(?: it| them)?(?: yet| to any\p{L}+)?(?:[,.;!]|$)/iu;
const IS_NO_CHOICE = /^\W*(?:$|no(?:ne|body)?\b|unassigned)/i;
const UNDOING = /^(?:un|in|dis|de|non-?|not )(?=\p{L}{4})/iu;

/** A value with the control that is to take it. A stand-in is the site's likely name for it, which the user is asked about. */
export type Placement = { given: Value; score: number; isStandIn?: boolean; several?: string[] } & (
  { field: Part; value: string; picker?: undefined } | { picker: Picker; value: string; field?: undefined }
);

const SHAPES: [Shape, RegExp][] = [
  ['email', /\be ?mail\b/],
  ['phone', /\b(?:tel|phone|telephone|mobile)\b/],
  ['date', /date\b/],
  ['number', /\b(?:number|spinbutton|range)$/],
];

function shapeFit(value: string, field: Part): number {
  const type = field.attributes.type ?? '';
  const described = wordsOf(`${nameOf(field)} ${authorsName(field)} ${type}`).join(' ');
  const [wanted, shape] = [SHAPES.find(([, words]) => words.test(described))?.[0], shapeOf(value)];
  if (isSecret(field) || shape === 'secret') return isSecret(field) ? 0.3 : 2 * NO_FIT;
  if (
    ((type === 'number' || roleOf(field) === 'spinbutton') && (!IS_A_QUANTITY.test(value) || shape === 'phone')) ||
    (type === 'email' && shape !== 'email')
  )
    return 2 * NO_FIT;
  if (type === 'number') return 0.15;
  // A field that is picked in, or holds a moment, takes no other words, and an address belongs in none that says otherwise.
  const takesAMoment = /date|time/.test(type) || Boolean(field.control?.state.readonly);
  if (takesAMoment && shape !== 'time' && !dateOf(value)) return 2 * NO_FIT;
  if (shape === 'email' && wanted && wanted !== shape) return NO_FIT;
  if (wanted === shape) return shape === 'number' ? 0.15 : 0.5;
  return wanted && shape === 'text' ? -0.25 : /email|phone/.test(shape) ? -0.1 : 0;
}

/** A count is whole, where a sum of money mostly has its pence. */
function isLikeFigure(value: string, content: string): boolean {
  const figures = [value, content].map((each) => /^\d+([.,]\d+)?$/.exec(each));
  return figures.every(Boolean) && Boolean(figures[0]?.[1]) === Boolean(figures[1]?.[1]);
}

/** Of two fields for a day, or for a time, the first is the start and the second the end. */
function endOfSpan(wanted: string, value: string, fields: Part[]): Part | undefined {
  const takesIt = (field: Part): boolean =>
    shapeOf(value) === 'time'
      ? field.attributes.type === 'time'
      : shapeOf(value) === 'date' && shapeFit(value, field) > 0;
  const pair = fields.filter(takesIt);
  return pair.length === 2 ? pair[['start', 'end'].indexOf(wanted)] : undefined;
}

/** What a checkbox is to be, where the value says: by yes or no, or by the box's own word. */
function stateFor({ value, implied, field }: Value, toggle: Part): { on: boolean; names: boolean } | undefined {
  const label = nameOf(toggle);
  // A setting that explains itself in a sentence has many a verb in it.
  if (implied && !field && termsOf(label).length > TERMS_OF_A_STATE) return undefined;
  if (fitOf(label, `un${value}`) === 'same' && roleOf(toggle) !== 'radio') return { on: false, names: true };
  if (holdsTerms(label, value)) return { on: true, names: true };
  if (roleOf(toggle) === 'radio') return undefined;
  if (IS_IN_USE.test(label) && SWITCHES.test(value)) return { on: /^(?:re|en|ac|pu)/i.test(value), names: true };
  if (UNDOING.test(value) && holdsTerms(label, value.replace(UNDOING, ''))) return { on: false, names: true };
  if (YES.test(value) || NO.test(value)) return { on: YES.test(value), names: false };
  return /^(?:un|not )\p{L}+ed$|^\p{L}+ed$/iu.test(value) ? { on: !UNDOING.test(value), names: false } : undefined;
}

/** From 0 to 1.3: how well the request's word for a field answers to the page's. */
function labelFit(wanted: string, label: string, hints: string, likeness: number): number {
  if (!wanted) return likeness;
  const score = Math.max(
    nameScore(wanted, label),
    squash(label).startsWith(squash(wanted)) && wanted.length > 4 ? 0.7 : 0,
    wordsOf(wanted).length === 1 && saysAnyOf(label, [wanted]) ? OTHER_WORD : 0,
    // Every field for a figure has that in its markup.
    holdsTerms(hints, wanted) && wanted !== 'number' ? 0.7 : 0,
  );
  if (score >= HOLDS_ALL) return NAMED + (score - HOLDS_ALL) * 0.75;
  // "Phone number" for Phone.
  return label && coverage(termsOf(label), termsOf(wanted)) === 1
    ? NAMED
    : Math.max(likeness, coverage(termsOf(wanted), termsOf(label)) * PART_OF_THE_LABEL);
}

export interface Surface {
  form?: Form;
  pickers: Picker[];
  /** The record's name, which tells the field that holds it. */
  title?: string;
}

async function candidatesFor(pursuit: Pursuit, given: Value, { form, pickers, title }: Surface): Promise<Placement[]> {
  const { value, implied } = given;
  const wanted = identifierWords(given.field);
  const fields = form?.fields ?? [];
  const isGuess = !pursuit.said(wanted);
  const [, forbidden = ''] = FORBIDS.exec(maskQuotes(pursuit.exploration.goal)) ?? [];
  const byMeaning = await pursuit.likeness(wanted || value, [
    ...fields.map((field) => identifierWords(labelOfField(field))),
    ...pickers.map(({ label }) => label),
  ]);
  const likeness = (label: string): number =>
    Math.max(byMeaning(label), isGuess && isUsualNameFor(wanted, label) ? OTHER_WORD : 0);
  // "The north depot" is North, under Depot.
  const besideLabel = (label: string): string =>
    value
      .split(' ')
      .filter((word) => !holdsTerms(label, word))
      .join(' ');
  // An empty line under a text sums up the edit, and is not the record's name.
  const isUnderText = (field: Part): boolean =>
    isEmpty(field) && fields.some((other) => isLongText(other) && other === fields[0]);
  const firstText = fields.find(
    (field) =>
      NAMING.test(`${labelOfField(field)} ${authorsName(field)}`) &&
      !isToggle(field) &&
      !isLongText(field) &&
      !isUnderText(field),
  );

  // A new record needs a title before it needs a description, where the user gave one text and named no field for it.
  const isOnlyWords =
    isGuess &&
    pursuit.goal.kind === 'create' &&
    saysAnyOf(wanted, ['text', 'description']) &&
    value.length <= LONGEST_TITLE &&
    pursuit.goal.values.every((each) => !NAMING.test(each.field));
  // A list refuses what it does not hold, so a name can safely be tried on it.
  const mayBeListed = (score: number): number =>
    isGuess && shapeOf(value) === 'text' && (/^\p{Lu}/u.test(value) || NAMES_A_PARTY.test(wanted))
      ? LIKELY + score / 10
      : 0;

  const inField = (field: Part): Placement => {
    const label = identifierWords(labelOfField(field));
    // A sentence that explains a text field has many a word in it, and is named by none of them alone.
    const isExplained = !isToggle(field) && termsOf(wanted).length === 1 && termsOf(label).length > TERMS_OF_A_LABEL;
    // What stands in brackets is a unit or a hint.
    const names = isExplained ? [''] : [label, identifierWords(labelOfField(field).replace(/ \(.*/s, ''))];
    const byLabel = Math.max(...names.map((name) => labelFit(wanted, name, authorsName(field), likeness(label))));
    const placed = (score: number, written = value): Placement => ({ given, field, value: written, score });
    if (isToggle(field)) {
      // Any box takes a yes or a no, so nothing but its label can tell that it is the one.
      const isNamed = holdsTerms(label, value) || (IS_IN_USE.test(label) && SWITCHES.test(value));
      if (byLabel < SAME_BOX && (YES.test(value) || NO.test(value)) && !isNamed) return placed(NO_FIT);
      const subject = wordsOf(label).at(-1) ?? '';
      const isWished =
        isGuess &&
        !NAMING.test(wanted) &&
        subject.length > 4 &&
        value.split(' ').length <= WORDS_OF_PROSE &&
        splitList(value).length === 1 &&
        holdsTerms(value, subject);
      const state = stateFor(given, field) ?? (isWished ? { on: !isNegated(value), names: true } : undefined);
      return placed(state ? byLabel + Number(state.names) : NO_FIT, state?.on ? 'on' : 'off');
    }
    if (value && isGuess && holdsTerms(label, forbidden)) return placed(NO_FIT);
    // There is nothing to take out of an empty field, unless it is the very one that was named.
    if (!value && isEmpty(field) && !pursuit.said(label)) return placed(NO_FIT);
    const blank =
      !value && field.tag === 'select' && field.control?.state.options?.find((each) => IS_NO_CHOICE.test(each));
    if (blank) return placed(byLabel, blank);
    // What is to be removed is written nowhere.
    if (
      value &&
      /^(?:remove|delete)/i.test(pursuit.goal.verb) &&
      field.tag !== 'select' &&
      roleOf(field) !== 'combobox' &&
      !holdsTerms(contentOf(field), value)
    )
      return placed(NO_FIT);
    const options = field.control?.state.options;
    const option =
      optionFor(field, value) ??
      options?.find((each) => fitOf(each, value) === 'same') ??
      options?.find((each) => squash(each) === squash(besideLabel(label)) && squash(each) !== '') ??
      (FINISHED.test(value) ? options?.find((each) => FINISHED.test(each)) : undefined) ??
      (byLabel >= NAMED ? optionNamedIn(value, options ?? []) : undefined);
    // One person may be a record's owner, its reviewer or its follower, so their name does not tell the field.
    // Nor does a figure.
    const isAnyones = OF_PEOPLE.test(label) || shapeOf(value) === 'number';
    if (option && isAnyones && !isGuess && byLabel < LIKELY) return placed(NO_FIT);
    // What a list holds already may be named as what it is to lose.
    if (option && !wanted && option === contentOf(field)) return placed(LIKELY);
    if (option) return placed(byLabel + NAMED, option);
    const several = optionsFor(field, value);
    if (several) return { ...placed(byLabel + NAMED), several };
    const login = implied || byLabel < CLOSE_GUESS ? undefined : loginFor(value, label, options ?? []);
    if (login) return { ...placed(Math.max(byLabel, NAMED), login), isStandIn: true };
    // A list with few options in the page and none of them the value may fetch the rest as one types.
    const takesTyping = isTextField(field) && !field.control?.state.readonly;
    if ((options && !takesTyping) || implied) return placed(NO_FIT);
    // A state or a place is no description.
    const isChoice = pursuit.goal.verb === 'move' || NAMES_A_SORTING.test(wanted);
    if (isChoice && isLongText(field) && byLabel < NAMED) return placed(NO_FIT);
    // A sum that is put into a record comes on top of what it holds.
    const isPutIn =
      isGuess &&
      shapeOf(value) === 'number' &&
      Phrase.of(pursuit.exploration.goal).has(`(put|add|pay) ${value.replace(/\D/g, ' ').trim()} (in|into|to|towards)`);
    if (isPutIn && pursuit.goal.kind !== 'create' && !isEmpty(field)) return placed(NO_FIT);
    const duration = isLongText(field) ? undefined : inUnitOf(labelOfField(field), value);
    if (duration) return placed(byLabel + LIKELY + ITS_UNIT, duration);
    if (isSecret(field) && !soundsSecret(wanted) && shapeOf(value) !== 'secret') return placed(NO_FIT);
    if (pursuit.goal.old && fitOf(contentOf(field), pursuit.goal.old) === 'same') return placed(byLabel + NAMED);
    const corrected = correctedLine(contentOf(field), value, pursuit.exploration.goal, pursuit.goal.old);
    if (corrected && byLabel >= LIKELY && !isLongText(field)) return placed(byLabel + NAMED, corrected);
    // A site numbers its own records, and no login has a space in it.
    if ((/^id$/i.test(label) && !pursuit.said(label)) || (isLogin(field, fields) && value.includes(' ')))
      return placed(NO_FIT);
    if (isLogin(field, fields) && /^(?:login|user ?name)$/i.test(wanted)) return placed(Math.max(byLabel, NAMED));
    const holdsName = title !== undefined && fitOf(contentOf(field), title) === 'same';
    const isNameField =
      NAMING.test(wanted) &&
      termsOf(wanted).every((term) => termsOf(`name title subject summary new ${pursuit.goal.noun}`).includes(term));
    const byRole = !isNameField ? 0 : holdsName ? NAMED : field === firstText ? 0.9 : 0;
    const score = Math.max(
      byLabel,
      byRole,
      field === firstText && isOnlyWords ? (field.control?.state.required ? 2 * NAMED : 0.95) : 0,
    );
    if (roleOf(field) === 'combobox') return placed(Math.max(score, mayBeListed(score)));
    // A record's comments go into its empty text area, whatever that is called, before any line called Comment.
    const isRemark =
      pursuit.goal.kind === 'act' &&
      saysAnyOf(pursuit.goal.verb, ['comment', 'reply']) &&
      saysAnyOf(label, ['comment']);
    if (isRemark && isLongText(field) && isEmpty(field)) return placed(VERY_LABEL + score / 10);
    // A reply is never added to somebody's own words.
    if (saysAnyOf(pursuit.goal.verb, ['reply']) && isLongText(field) && !isEmpty(field)) return placed(NO_FIT);
    const isText = value.split(' ').length >= WORDS_OF_PROSE || saysAnyOf(wanted, ['text', 'description', 'content']);
    const isProse = isLongText(field) && isText && !isNameField && shapeOf(value) !== 'date';
    if (isProse && isEmpty(field) && fields.filter(isLongText).length === 1)
      return placed(Math.max(score, LIKELY) + 0.1);
    const wouldErase = isLongText(field) && !isEmpty(field) && !ADDS.test(pursuit.goal.verb);
    const isOneFigure =
      /\d/.test(value) && value.split(' ').length < WORDS_OF_PROSE && /[.\n]\s*\p{Lu}/u.test(contentOf(field));
    const sentences = contentOf(field)
      .split(/(?<=[.!?])\s+|\n/)
      .filter(Boolean);
    // Words that retell one sentence of several correct that one.
    const isOneSentence =
      sentences.length > 1 && sentences.some((each) => coverage(termsOf(value), termsOf(each)) >= RETELLS);
    const isWhole =
      !isGuess &&
      /^replace\b/i.test(pursuit.exploration.goal) &&
      holdsPhrase(pursuit.exploration.goal, `${wanted} with`);
    if (wouldErase && !isWhole && ((isGuess && score < NAMED) || isOneFigure || isOneSentence)) return placed(NO_FIT);
    // A form has many a date, and the user's word for this one is nothing like the label.
    if (!isGuess && shapeOf(value) === 'date' && byLabel < UNLIKE) return placed(NO_FIT);
    // Free text takes anything, so a guess at the field has to be a close one.
    const shape =
      shapeFit(value, field) +
      (isGuess && isLikeFigure(value, contentOf(field)) ? LIKE_FIGURE : 0) +
      (isGuess && field === endOfSpan(wanted, value, fields) ? ITS_END : 0);
    return placed(
      isGuess && shape <= 0 && score < CLOSE_GUESS && wanted ? Math.min(score + shape, LIKELY - 0.1) : score + shape,
    );
  };
  const inPicker = (picker: Picker): Placement => {
    const byLabel = labelFit(wanted, picker.label, '', likeness(picker.label));
    // A list holds a figure only where it shows one, or was named.
    const isStray = isGuess && byLabel < OTHER_WORD && shapeOf(value) === 'number';
    // Nor does it hold a sentence.
    if (/ \p{Ll}+ .*\p{Ll}[.!?]$/u.test(value) && !offers(picker, value))
      return { given, picker, value, score: NO_FIT };
    const several = optionsFor(picker.opener, value);
    if (several) return { given, picker, value, several, score: byLabel + NAMED };
    const listed =
      optionFor(picker.opener, value) ??
      optionFor(picker.opener, besideLabel(picker.label) || value) ??
      (byLabel >= NAMED ? optionNamedIn(value, picker.opener.control?.state.options ?? []) : undefined);
    return {
      given,
      picker,
      value: listed ?? value,
      score:
        listed || offers(picker, value)
          ? byLabel + NAMED
          : (implied || isStray || (!wanted && pickers.length > 1)) && byLabel < NAMED
            ? NO_FIT
            : Math.max(byLabel - 0.01, mayBeListed(byLabel)),
    };
  };
  // Of Line status and Order status, an order's is the second.
  const isOfItsKind = ({ field, picker, score }: Placement): boolean =>
    score >= NAMED &&
    pursuit.said(pursuit.goal.noun) &&
    holdsPhrase(field ? labelOfField(field) : picker.label, `${pursuit.goal.noun} ${wanted}`);
  return [...fields.map(inField), ...pickers.map(inPicker)].map((each) => ({
    ...each,
    score: each.score + ITS_KIND * Number(isOfItsKind(each)),
  }));
}

/** A record with one field besides its name leaves no choice, where the request names no field. */
function besideName({ goal }: Pursuit, candidates: Placement[], { form, title }: Surface): Placement | undefined {
  const others = form?.fields.filter((field) => fitOf(contentOf(field), title ?? '') !== 'same') ?? [];
  if (goal.kind !== 'change' || !title || form?.fields.length !== 2 || others.length !== 1) return undefined;
  return candidates.find(
    ({ field, given, score }) =>
      field === others[0] && score > NO_CLASH && holdsTerms(goal.noun, given.field || goal.noun),
  );
}

export interface Placing {
  placed: Placement[];
  left: Value[];
}

/** Gives each value a control, the surest pairs first. A pair below `floor` is no pair. */
export async function placeValues(
  pursuit: Pursuit,
  values: Value[],
  surface: Surface,
  floor: number,
): Promise<Placing> {
  const candidates: Placement[] = [];
  for (const given of values) candidates.push(...(await candidatesFor(pursuit, given, surface)));
  const placed: Placement[] = [];
  const isFree = ({ given, field }: Placement): boolean =>
    placed.every((taken) => taken.given !== given && (!field || taken.field !== field));
  // The user's own word for a field is not bent to a field of another name.
  const floorFor = ({ given }: Placement): number => (pursuit.said(given.field) ? Math.max(floor, 0.5) : floor);
  candidates.sort((a, b) => b.score - a.score);
  for (const candidate of candidates)
    if (candidate.score >= floorFor(candidate) && isFree(candidate)) placed.push(candidate);

  // One value and one field are left for each other, where the field must be filled or is all that a new record has left.
  const open = candidates.filter((each) => each.field && isEmpty(each.field) && each.score > NO_CLASH && isFree(each));
  const isLastField =
    pursuit.goal.kind === 'create' &&
    (placed.length > 0 || values.length === 1) &&
    surface.form?.fields.length === placed.length + 1;
  const isName = (field: Part): boolean =>
    pursuit.goal.kind === 'create' && field === surface.form?.fields[0] && NAMING.test(labelOfField(field));
  const [needed, rival] = open.filter(
    ({ field }) => field && (field.control?.state.required || isLastField || isName(field)),
  );
  // The one field of a new record is its name, whatever it is called.
  const isOnlyName = (given: Value): boolean => NAMING.test(given.field) && surface.form?.fields.length === 1;
  if (floor < NAMED && needed && !rival && (!pursuit.said(needed.given.field) || isOnlyName(needed.given)))
    placed.push(needed);
  const beside =
    floor < NAMED && values.length === 1 && placed.length === 0 && besideName(pursuit, candidates, surface);
  if (beside) placed.push(beside);
  return { placed, left: values.filter((given) => placed.every((each) => each.given !== given)) };
}

export const total = ({ placed }: Placing): number => placed.reduce((sum, { score }) => sum + score, 0);
