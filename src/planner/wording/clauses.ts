import type { Lexicon, Verb } from './lexicon';
import type { Match, Phrase } from './phrase';

/**
 * What a clause does. An `unsure` one may be an order or not; an `unknown` one reads like an order whose verb the
 * lexicon lacks; `hearsay` speaks of a deed without asking for it.
 */
export type Stance =
  'order' | 'unknown' | 'unsure' | 'question' | 'prohibition' | 'retraction' | 'condition' | 'hearsay' | 'remark';

export interface Reading {
  verb: Verb;
  /** The clause without the verb and its courtesies. */
  rest: Phrase;
  /** The verb stands where an order has it. */
  opens: boolean;
}

export interface Clause {
  stance: Stance;
  /** The ways to read its verb, likeliest first. */
  readings: Reading[];
  verbComesLast: boolean;
  /** The clause without its courtesies. */
  words: Phrase;
  start: number;
  end: number;
}

type Cue = Match & { verb: Verb; leadIn: Phrase };

const SENTENCE_END = /[.!?;]+(?=\s|$)|\n/g;
const PAUSE = /,|\s[-–—]+\s|[–—]|:(?=\s)/g;

/** A verb that opens the clause outranks one further in, and a longer wording a shorter one. */
function cuesIn(phrase: Phrase, { verbs, sentence }: Lexicon): Cue[] {
  const cues = (Object.keys(verbs) as Verb[]).flatMap((verb) =>
    phrase
      .matches(verbs[verb])
      .map((match) => ({ ...match, verb, leadIn: phrase.slice(0, match.start).without(sentence.courtesy) })),
  );
  const rank = (cue: Cue): number => (cue.leadIn.isEmpty ? 0 : cue.floats ? 1 : 2 + cue.start);
  const best = Math.min(...cues.map(rank));
  return cues.filter((cue) => rank(cue) === best).sort((a, b) => b.size - a.size);
}

function stanceOf(phrase: Phrase, cue: Cue | undefined, { sentence, sets }: Lexicon): Stance {
  const opening = phrase.withoutOpening(sentence.courtesy);
  const isAsked = phrase.marks(/\?/g).length > 0;
  const isPolite = phrase.has(sentence.politeQuestion);
  const opens = cue?.leadIn.isEmpty;
  if (phrase.has(sentence.retraction)) return 'retraction';
  // "Can I close this?" asks; "can I see my mail?" requests.
  if (isAsked && !isPolite && phrase.startsWith(sentence.question) && !(opens && cue.start < 2)) return 'question';
  if (!opens && opening.startsWith(sentence.question)) return 'question';
  if (!opens && opening.startsWith(sentence.condition)) return 'condition';

  const rest = cue ? phrase.blank(cue).without(sentence.courtesy) : opening;
  const head = rest.cut(`${sets.except}, ${sets.relative}`)[0];
  const isForbidden = cue
    ? (cue.floats ? cue.leadIn.cut(sets.except)[0] : cue.leadIn).has(sentence.negation) ||
      head.has(sentence.lateNegation) ||
      forbidsLaterVerb(phrase, cue, sentence.negation)
    : opening.startsWith(sentence.negation);
  if (isForbidden) return 'prohibition';
  if (!opens && (cue?.floats ? cue.leadIn : phrase).has(sentence.hearsay)) return 'hearsay';
  if (isAsked && !isPolite)
    return cue?.verb === 'list' || (opens && opening.startsWith(sentence.question)) ? 'order' : 'unsure';
  if (opens || cue?.floats) return 'order';
  return opening.isEmpty || opening.startsWith(sentence.remark) || opening.has(sentence.copula) ? 'remark' : 'unknown';
}

/** "I don't want" closes tabs, but "I don't want you to close them" runs on into a longer negation. */
function forbidsLaterVerb(phrase: Phrase, cue: Cue, negation: string): boolean {
  return phrase.matches(negation).some(({ start, end }) => start <= cue.start && end > cue.end);
}

function readClause(whole: Phrase, start: number, end: number, lexicon: Lexicon): Clause {
  const phrase = whole.slice(start, end);
  const { courtesy } = lexicon.sentence;
  const cues = cuesIn(phrase, lexicon);
  const stance = stanceOf(phrase, cues[0], lexicon);
  const restOf = (cue: Cue): Phrase => (cue.floats ? phrase.blank(cue) : phrase.blank(cue).slice(cue.start));
  const readings = cues.map((cue) => ({
    verb: cue.verb,
    rest: restOf(cue).trimmed(courtesy),
    opens: cue.floats || cue.leadIn.isEmpty,
  }));
  return { stance, readings, verbComesLast: cues[0]?.floats ?? false, words: phrase.trimmed(courtesy), start, end };
}

/** "And" and commas also part the items of a list, so they end a clause only where another plainly begins. */
function isBreak(left: Clause, right: Clause, { sentence, sets, details }: Lexicon, isPause: boolean): boolean {
  if (right.words.isEmpty || left.words.isEmpty) return false;
  if (right.words.startsWith(`${details.naming}, ${sets.except}`) && right.stance !== 'prohibition') return false;
  if (right.stance === 'unknown') {
    // An article in second place shows the first word to be a verb: "and frobnicate the news".
    const article = right.words.find(`${sets.article}, ${sets.it}, ${sets.them}`);
    return article !== undefined && /^\S+$/.test(right.words.slice(0, article.start).without(sets.filler).text);
  }
  if (right.stance === 'remark') return isPause || right.words.startsWith(sentence.remark);
  // In "mail and news can go", the verb that comes last belongs to both.
  return !(left.stance === 'unknown' && right.verbComesLast);
}

/** Those that the user has not taken back. */
export function standingClauses(clauses: Clause[]): Clause[] {
  return clauses.slice(clauses.findLastIndex(({ stance }) => stance === 'retraction') + 1);
}

/** The clauses of a request, in order. */
export function clausesOf(request: Phrase, lexicon: Lexicon): Clause[] {
  const { then, and, but } = lexicon.sentence;
  const gaps = [
    ...request.marks(SENTENCE_END).map(([, end]) => ({ start: end, end, kind: 'stop' })),
    ...request.places(then).map(([start, end]) => ({ start, end, kind: 'stop' })),
    ...request.marks(PAUSE).map(([start, end]) => ({ start, end, kind: 'pause' })),
    ...request.places(`${and}, ${but}`).map(([start, end]) => ({ start, end, kind: 'joiner' })),
    { start: request.length, end: request.length, kind: 'stop' },
  ].sort((a, b) => a.start - b.start);

  const clauses: Clause[] = [];
  let from = 0;
  let kinds = ['stop'];
  for (const gap of gaps) {
    if (!request.slice(from, gap.start).isEmpty) {
      const [last, next] = [clauses.at(-1), readClause(request, from, gap.start, lexicon)];
      const isNamed = next.words.startsWith(lexicon.details.naming) && next.stance === 'unknown';
      const joins = last && (kinds.includes('stop') ? isNamed : !isBreak(last, next, lexicon, kinds.includes('pause')));
      clauses.push(joins ? readClause(request, clauses.pop()!.start, gap.start, lexicon) : next);
      kinds = [];
    }
    kinds.push(gap.kind);
    from = Math.max(from, gap.end);
  }
  return clauses.filter((clause) => !clause.words.isEmpty || clause.stance !== 'remark');
}
