import { type SiteGoal, siteGoal, type Value } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import type { Lexicon } from '../../lexicons/lexicon';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { NAMING } from '../../page/names';
import { holdsTerms } from '../../page/rows';
import { LITERAL, patternFor, PROPER_NAME } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { isQuoted, maskQuotes, unquote } from '../../words/quotes';
import { coverage, holdsPhrase, isFiller, termsOf } from '../../words/terms';
import type { Clause } from '../fixed/clauses';
import type { Request } from '../request';
import { subjectIn, telling } from './record-phrase';

export const SENDING = 'submit*, send*, sav(e|ing)';
const MOST_UNREAD = 20;
const ALL_OF_THEM = /\b(?:all of (?:it|them)|them all|the (?:whole )?lot)\b/i;
/** In "switch off", the word belongs to the verb. */
const TAKEN_FROM = /(?<!\b(?:switch|turn|sign|is|are|['’]s) )\b(?:from|off|out of) ([^,.]+?)(?= but |[,.]|$)/i;

/** A "don't" and a "keep the rest" ask for nothing to be done. */
export const isAside = ({ stance, readings }: Clause): boolean =>
  stance === 'prohibition' || (readings[0]?.verb === 'keep' && readings[0].opens);

export const textsOf = (goal: SiteGoal): string[] =>
  [
    goal.name,
    goal.place,
    goal.about,
    goal.old,
    goal.new,
    ...goal.values.flatMap(({ value, implied }) => (implied ? [] : value)),
  ].filter(Boolean);

/** The values in a request that none of its goals has. */
export function lostValues(goals: SiteGoal[], words: string): string[] {
  const kept = goals.flatMap((goal) => [...textsOf(goal), ...goal.values.map(({ field }) => field)]).join(' ');
  const names = goals.some(({ kind }) => kind === 'create') ? (maskQuotes(words).match(PROPER_NAME) ?? []) : [];
  return [
    // The figure in "all 3" counts the records.
    ...(words.replace(/\b(?:all|these|those) \d\d?\b(?![.,:-]\d)/gi, '').match(LITERAL) ?? []),
    ...names.filter((name) => !goals.some(({ noun }) => holdsTerms(name, noun) || holdsTerms(noun, name))),
  ].filter((literal) => termsOf(literal).length > 0 && !holdsTerms(kept, literal) && !holdsPhrase(kept, literal));
}

/** Of "Atlas and Beacon", a model may keep only the first. */
function withItsFellows(goal: SiteGoal, words: string): string {
  const at = goal.name ? words.indexOf(goal.name) : -1;
  // Its fellows are written as it is: with capitals, or ending in the same word.
  const [, head] = /^\p{Ll}.* (\p{Ll}+)$/u.exec(goal.name) ?? [];
  const fellow = head
    ? String.raw`(?:(?!and )[\p{L}\d-]+ ){1,2}${head}`
    : String.raw`\p{Lu}[\p{L}\d-]*(?: \p{Lu}[\p{L}\d-]*)*`;
  const series = new RegExp(String.raw`^(?:(?:,| and|, and) ${fellow})+(?![\p{L}:])`, 'u');
  const after = words.slice(at + goal.name.length);
  // Or the verb is in the plural.
  const [more = ''] =
    series.exec(after) ?? /^(?:, [^,.;]+?)*,? and [^,.;]+?(?= (?:all|both|are|were)\b)/.exec(after) ?? [];
  const isNew = at >= 0 && / and /.test(more) && !textsOf(goal).some((used) => holdsPhrase(more, used));
  return isNew ? goal.name + more : goal.name;
}

export function saysAllBefore(name: string, words: string): boolean {
  const lead = name ? words.slice(0, Math.max(0, words.indexOf(name))) : '';
  return /\b(?:all|every|each|both)(?: of)?(?: the| my| our)?(?: two| three| four| five| \d)? $/i.test(lead);
}

/** "The Kestrel range is over, archive all of it". Not where the record was named as one: "the Kestrel invoice". */
function saysAllLater({ kind, name, noun }: SiteGoal, words: string): boolean {
  if (!name || (kind !== 'act' && kind !== 'change') || holdsPhrase(words, `${name} ${noun}`)) return false;
  return ALL_OF_THEM.test(words) || holdsPhrase(words, `those ${noun}s`);
}

/** Without the X of "everything in X", a reading takes far more rows than were meant. */
function lostCondition(goal: SiteGoal, words: string): string {
  const [, condition = ''] =
    /\beverything (?:in|under|from) (.+?)(?= (?:that|which|to|as)\b|[,.;]|$)/i.exec(words) ?? [];
  const isLost = goal.many && !/^(?:th(?:is|at|ere)|here)\b/i.test(condition);
  return isLost && coverage(termsOf(condition), termsOf(textsOf(goal).join(' '))) === 0
    ? telling(condition, goal.noun)
    : '';
}

/** Puts back what a model drops from the words about the record: an "all", a second name, what it is to be taken off. */
export function withLostWords(goal: SiteGoal, words: string, isHere: boolean): SiteGoal {
  const from = TAKES_OFF.test(goal.verb) ? TAKEN_FROM.exec(words)?.[1] : undefined;
  const isNew = from && goal.kind !== 'edit' && !goal.place && !textsOf(goal).some((used) => holdsTerms(from, used));
  // A sentence of its own that says what to do with "it" outranks a verb from the story before it.
  const [, lastVerb] = /[.;] (\p{L}+) (?:it|them)[.!]?$/u.exec(maskQuotes(words)) ?? [];
  const isFromStory = lastVerb && goal.kind === 'act' && words.toLowerCase().indexOf(goal.verb) > 0;
  return {
    ...goal,
    verb: isFromStory ? lastVerb.toLowerCase() : goal.verb,
    name: [lostCondition(goal, words), withItsFellows(goal, words)].filter(Boolean).join(' '),
    place: isNew ? telling(from) : goal.place,
    many: goal.many || saysAllBefore(goal.name, words) || saysAllLater(goal, maskQuotes(words)),
    isHere: goal.isHere || (isHere && !goal.name && (goal.kind !== 'create' || /\b(?:this|here)\b/i.test(words))),
  };
}

/** In "change its date and make it live", a model may give the second step its state for a record. */
export function inheritRecords(goals: SiteGoal[]): void {
  for (const [i, goal] of goals.entries()) {
    const isState = goal.values.some(({ field, value }) => holdsTerms(`${field} ${value}`, goal.name));
    const { name, noun, isHere } = goals[i - 1] ?? {};
    if (isState && goal.kind !== 'create' && (name || isHere)) Object.assign(goal, { name, noun, isHere });
  }
}

/** What a model drops after its one goal: a second record, as in "and the one about rent", or a second verb. */
export function lostGoals(goal: SiteGoal, all: SiteGoal[], words: string, lexicon: Lexicon): SiteGoal[] {
  const used = all.flatMap((each) => [each.verb, ...textsOf(each), ...each.values.map(({ field }) => field)]).join(' ');
  const after = goal.kind === 'act' && goal.name ? words.slice(words.indexOf(goal.name) + goal.name.length) : '';
  const [, phrase] = /^["”]?(?: \p{Ll}+)? and (the [^,.;]+)/u.exec(after) ?? [];
  const fellow = phrase ? subjectIn(phrase, goal.noun, lexicon) : undefined;
  const [, verb] =
    /(?:\b(?:and|then) (?=\S+ (?:it|them))|\bit and )(\p{Ll}+)(?: it| them)?[.!]?$/u.exec(maskQuotes(words)) ?? [];
  const newName = goal.values.find(({ field }) => NAMING.test(field))?.value;
  // A deed that was read in other words than the user's is this one.
  const isRestated = goal.kind === 'act' && !holdsTerms(words, goal.verb);
  const isOwnDeed =
    verb &&
    !isRestated &&
    !holdsTerms(used, verb) &&
    !Phrase.of(verb).has(`${SENDING}, post, add, fix, update, change, do`);
  const { noun, name, many, isHere } = goal;
  return [
    ...(fellow?.name && !holdsTerms(used, fellow.name) ? [{ ...goal, ...fellow }] : []),
    ...(isOwnDeed
      ? [siteGoal({ kind: verb === 'open' ? 'go' : 'act', verb, noun, many, isHere, name: newName ?? name })]
      : []),
  ];
}

/** A value that the model left out is the one being replaced, or one more that has to find its field. */
export function withLostValues(goal: SiteGoal, lost: string[], words: string): SiteGoal {
  const former =
    goal.kind === 'create'
      ? undefined
      : lost.find((value) => /\b(?:from|not|was|instead of) $/i.test(words.slice(0, words.indexOf(value))));
  const others = lost.filter((value) => value !== former);
  const bare = (value: string): string => (isQuoted(value) ? unquote(value) : value.replace(/[.!]$/, ''));
  const fieldOf = (value: string): string =>
    goal.kind !== 'create'
      ? ''
      : isQuoted(value)
        ? /[.!]$/.test(bare(value))
          ? 'text'
          : 'title'
        : /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(value) && !goal.values.some(({ field }) => field === 'name')
          ? 'name'
          : '';
  const isText = goal.kind === 'edit';
  // A piece of a quotation that is put back whole is no value by itself.
  const isOwn = ({ value }: Value): boolean =>
    !others.some(
      (other) => isQuoted(other) && holdsPhrase(other, value) && !holdsPhrase(words.replace(other, ''), value),
    );
  return {
    ...goal,
    old: goal.old || (former ? unquote(former) : ''),
    new: goal.new || (isText && (goal.old || former) ? bare(others[0] ?? '') : ''),
    values: isText
      ? goal.values
      : [...goal.values.filter(isOwn), ...others.map((value) => ({ field: fieldOf(value), value: bare(value) }))],
  };
}

/** The runs of words that no goal holds. Only the page can tell which of them matter. `spans` were read too. */
export function unreadIn(goals: SiteGoal[], { words, clauses, scene }: Request, spans: string[] = []): string[] {
  const blank = (all: string, start: number, end: number): string =>
    all.slice(0, start) + '\n'.repeat(end - start) + all.slice(end);
  let rest = clauses.filter(isAside).reduce((all, { start, end }) => blank(all, start, end), words);
  for (const used of [...goals.flatMap((goal) => [...textsOf(goal), goal.except]), ...spans]) {
    // A short word may stand inside an earlier one too.
    const whole = used ? rest.search(patternFor(used, 'u')) : -1;
    const at = whole >= 0 && rest.startsWith(used, whole) ? whole : rest.indexOf(used);
    if (at >= 0) rest = blank(rest, at, at + used.length);
  }
  const said = termsOf(goals.map(({ verb, noun, values }) => [verb, noun, values.map(({ field }) => field)]).join(' '));
  const matters = (word: string): boolean => !isFiller(word) && said.every((term) => term !== termsOf(word)[0]);
  return rest
    .split(/\n+(?:['’]s\b)?|[,;:.!?](?: |$)|[()"“”]/)
    .map((run) => Phrase.of(run).trimmed(scene.lexicon.sentence.courtesy).text)
    .filter((run) => wordsOf(run).some(matters))
    .slice(0, MOST_UNREAD);
}
