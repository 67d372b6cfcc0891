import { UserError } from '../../../core/errors';
import { onlyReads, type SiteGoal, siteGoal, type Value } from '../../../core/site-goal';
import { wordsOf } from '../../../core/words';
import { holdsTerms } from '../../page/rows';
import { Phrase } from '../../words/phrase';
import { maskQuotes, QUOTED, unquote } from '../../words/quotes';
import { holdsPhrase, identifierWords, isFiller, termsOf } from '../../words/terms';
import { standingClauses } from '../fixed/clauses';
import type { Request } from '../request';
import { text } from '../text';
import { nearestSpan, verbatim } from './copied';
import type { SiteDraft } from './schema';

/** What no reading may leave out: a quotation, an address, a secret, anything with a digit. */
const LITERAL = new RegExp(String.raw`${QUOTED.source}|[^\s,;()]*(?:\d|\w@)[^\s,;()]*`, 'gu');
const PROPER_NAME = /(?<=[\p{L},] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*(?![\p{L}\d@-])/gu;
const POINTS = /^(?:it|them|him|her|his|their|this|that|these|those|one|ones|all|every|each|both|everyone|everything|here|many|me|my|only|just)$/;
const SENDING = 'submit*, send*, sav(e|ing)';

/** Of a name, the words that tell one record from another: "the VAT ticket" is VAT. */
function telling(span: string, noun: string): string {
  const isPadding = (word: string): boolean =>
    word === word.toLowerCase() && wordsOf(word).every((each) => isFiller(each) || POINTS.test(each) || holdsTerms(noun, each));
  const words = span.split(' ');
  return words.slice(Math.max(0, words.findIndex((word) => !isPadding(word))), words.findLastIndex((word) => !isPadding(word)) + 1).join(' ');
}

function valueOf([field = '', written = '']: string[], usersWords: string): Value {
  const { span, share } = nearestSpan(verbatim(written, usersWords) ?? written.replaceAll('_', ' '), usersWords);
  const named = { field: identifierWords(field).trim().replace(/^(?:field|(?:new )?value)$/, '') };
  return share === 1 ? { ...named, value: span } : { ...named, value: written.trim(), implied: true };
}

/** A model's draft, with each of its texts put back into the user's own words. What they did not write is left out. */
export function goalOf(draft: SiteDraft, usersWords: string): SiteGoal {
  const span = (written = ''): string => nearestSpan(written, usersWords).span;
  const noun = identifierWords(draft.type ?? '').trim();
  const name = verbatim(draft.name ?? '', usersWords.match(QUOTED)?.join(' ') ?? '') ?? telling(span(draft.name), noun);
  const place = telling(span(draft.in), noun);
  const all = (draft.set ?? []).map((pair) => valueOf(pair, usersWords));
  // A model restates the record's name as one of its values, and leaves blanks for what it was not told.
  const values = all.filter(({ value, field }) => (value ? !name || !holdsTerms(name, value) : all.length === 1 && holdsTerms(usersWords, field)));
  const isElsewhere = (words: string): boolean => [name, ...values.map(({ value }) => value), draft.new ?? ''].some((other) => holdsTerms(other, words));
  // A model that leaves a field unnamed has put its name in the place of the kind.
  const unnamedField = draft.verb === 'rename' ? 'name' : draft.action === 'change' && holdsTerms(usersWords, noun) ? noun : '';
  const isQuery = draft.action === 'search' && !name;
  return siteGoal({
    kind: draft.action,
    verb: draft.verb.trim().toLowerCase(),
    noun,
    name: isQuery ? place : name,
    place: isQuery || isElsewhere(place) ? '' : place,
    many: draft.all ?? false,
    values: values.map((value) => (value.value ? { ...value, field: value.field || unnamedField } : { ...value, implied: undefined })),
    about: draft.action === 'ask' ? identifierWords(draft.fact ?? '').trim() : span(draft.part) || (draft.part ?? ''),
    old: span(draft.old),
    new: span(draft.new),
  });
}

const textsOf = (goal: SiteGoal): string[] =>
  [goal.name, goal.place, goal.about, goal.old, goal.new, ...goal.values.flatMap(({ value, implied }) => (implied ? [] : value))].filter(Boolean);

/** The values in a request that none of its goals has. */
export function lostValues(goals: SiteGoal[], words: string): string[] {
  const kept = goals.flatMap((goal) => [...textsOf(goal), ...goal.values.flatMap(({ field, value }) => [field, value])]).join(' ');
  const names = goals.some(({ kind }) => kind === 'create') ? (maskQuotes(words).match(PROPER_NAME) ?? []) : [];
  return [...(words.match(LITERAL) ?? []), ...names.filter((name) => !goals.some(({ noun }) => holdsTerms(name, noun) || holdsTerms(noun, name)))].filter((literal) => termsOf(literal).length > 0 && !holdsTerms(kept, literal) && !holdsPhrase(kept, literal));
}

/** The words that stand before the noun and tell its records apart, as CSV does in "all the CSV issues". */
function wordsBeforeNoun(goal: SiteGoal, words: string): string {
  const head = goal.noun.split(' ').at(-1)!;
  const pieces = words.split(/\s+/);
  const at = pieces.findIndex((piece, i) => i > 0 && holdsTerms(piece, head));
  const isOther = (piece: string): boolean =>
    wordsOf(piece).every((word) => isFiller(word) || POINTS.test(word)) || holdsTerms([goal.verb, ...textsOf(goal)].join(' '), piece);
  const before = pieces.slice(1, Math.max(at, 0));
  return before.slice(before.findLastIndex(isOther) + 1).join(' ').replace(/['’]s$/, '');
}

/** A write with no name goes to the page in front, or to every row, so a name that the model left out is put back. */
export function withLostWords(goal: SiteGoal, words: string, isHere: boolean): SiteGoal {
  const from = /^(?:remove|take|drop|delete)/.test(goal.verb) ? /\b(?:from|off|out of) ([^,.]+)/i.exec(words)?.[1] : undefined;
  const isNew = from && goal.kind !== 'edit' && !goal.place && !textsOf(goal).some((used) => holdsTerms(from, used));
  const placed = { ...goal, isHere, place: isNew ? telling(from, '') : goal.place };
  if (goal.name || goal.kind === 'create' || (onlyReads(goal) && goal.kind !== 'ask') || !goal.noun || isHere) return placed;
  // In "the Bramble stool", Bramble is no place.
  const compound = goal.place && !goal.many && holdsPhrase(termsOf(words).join(' '), termsOf(`${goal.place} ${goal.noun}`).join(' ')) && goal.kind !== 'edit';
  if (compound) return { ...placed, name: `${goal.place} ${goal.noun}`, place: '' };
  return { ...placed, name: wordsBeforeNoun(goal, words), noun: goal.noun.split(' ').at(-1)! };
}

/** A value that the model left out is the one being replaced, or one more that has to find its field. */
export function withLostValues(goal: SiteGoal, lost: string[], words: string): SiteGoal {
  const former = lost.find((value) => /\b(?:from|not|was|instead of) $/i.test(words.slice(0, words.indexOf(value))));
  const others = lost.filter((value) => value !== former).map((value) => unquote(value).replace(/[.!]$/, ''));
  const isText = goal.kind === 'edit';
  return {
    ...goal,
    old: goal.old || (former ? unquote(former) : ''),
    new: goal.new || (isText && (goal.old || former) ? (others[0] ?? '') : ''),
    values: isText ? goal.values : [...goal.values, ...others.map((value) => ({ field: '', value }))],
  };
}

/** Takes in an exception and a "don't save". Throws for a time or a condition that the goal has no place for. */
export function withLimits(goal: SiteGoal, { words, clauses, scene }: Request): SiteGoal {
  if (onlyReads(goal)) return goal;
  const { sentence, sets } = scene.lexicon;
  const rest = Phrase.of(textsOf(goal).reduce((left, used) => left.replace(used, ' '.repeat(used.length)), words));
  const refuse = (start: number): never => {
    throw new UserError(text.cannotHonour({ words: words.slice(start).split(/[,.;]/)[0]!.trim() }), 'cannot-honour');
  };
  const later = rest.find(sentence.condition);
  if (later) refuse(later.start);
  const exception = rest.find(goal.many ? sets.except : 'without, except');
  const unsent = standingClauses(clauses).some(({ stance, words: own }) => stance === 'prohibition' && own.has(SENDING)) || rest.has(`without (${SENDING.replaceAll(', ', '|')})`);
  const turnsOff = goal.values.some(({ field }) => exception && holdsTerms(words.slice(exception.end), field));
  if (exception && !goal.many && !unsent && !turnsOff) refuse(exception.start);
  const except = exception && goal.many ? telling(words.slice(exception.end).trim().replace(/[.!]$|['’]s\b/g, ''), goal.noun) : '';
  // A model may take the spared record for the one that is meant.
  return { ...goal, except, unsent, name: except && holdsTerms(except, goal.name) ? '' : goal.name };
}
