import type { Lexicon, Verb } from '../../lexicons/lexicon';
import { clauseSpans, type Gap, type Span } from '../../words/clauses';
import type { Phrase } from '../../words/phrase';
import { type Cue, cuesIn, type Stance, stanceOf } from './stance';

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
  /** "…, but first save them". */
  goesFirst: boolean;
  /** The clause without its courtesies. */
  words: Phrase;
  start: number;
  end: number;
}

const PAUSE = /,|\s[-–—]+\s|[–—]/g;
const COLON = /:(?=\s)/g;

function clauseAt(whole: Phrase, start: number, end: number, lexicon: Lexicon): Clause {
  const phrase = whole.slice(start, end);
  const { courtesy, beforehand } = lexicon.sentence;
  const cues = cuesIn(phrase, lexicon);
  const stance = stanceOf(phrase, cues[0], lexicon);
  const restOf = (cue: Cue): Phrase => (cue.floats ? phrase.blank(cue) : phrase.blank(cue).slice(cue.start));
  const readings = cues.map((cue) => ({
    verb: cue.verb,
    rest: restOf(cue).trimmed(courtesy),
    opens: cue.floats || cue.leadIn.isEmpty,
  }));
  const goesFirst = phrase.startsWith(beforehand);
  return {
    stance,
    readings,
    verbComesLast: cues[0]?.floats ?? false,
    goesFirst,
    words: phrase.trimmed(courtesy),
    start,
    end,
  };
}

/** Whether a question, a report or a "don't" also covers what follows it. */
function runsOn({ stance, words, readings }: Clause, gaps: Gap[], { sentence }: Lexicon): boolean {
  if (gaps.includes('colon'))
    return stance !== 'remark' && readings[0]?.verb !== 'tidy' && readings[0]?.verb !== 'organise';
  if (stance === 'question' || stance === 'hearsay') return !gaps.includes('pause') && !gaps.includes('but');
  if (stance !== 'prohibition') return false;
  // "Do not, on any account, close it"; but "No, close it".
  const [opening] = words.items(sentence.but);
  const onlyNegates = opening !== undefined && opening.without(sentence.negation).isEmpty && !opening.has(sentence.no);
  return gaps.includes('or') || (readings.length === 0 && onlyNegates);
}

/** "And" and commas also part the items of a list, so they end a clause only where another plainly begins. */
function isBreak(left: Clause, right: Clause, gaps: Gap[], lexicon: Lexicon): boolean {
  const { sentence, sets, details } = lexicon;
  if (gaps.some((gap) => gap === 'stop' || gap === 'line' || gap === 'then'))
    return !(right.words.startsWith(details.naming) && right.stance === 'unknown');
  if (right.words.isEmpty || left.words.isEmpty || runsOn(left, gaps, lexicon)) return false;
  if (right.words.startsWith(`${details.naming}, ${sets.except}`) && right.stance !== 'prohibition') return false;
  if (right.stance === 'unknown') {
    // An article in second place shows the first word to be a verb: "and frobnicate the news".
    const article = right.words.find(`${sets.article}, ${sets.it}, ${sets.them}`);
    return article !== undefined && /^\S+$/.test(right.words.slice(0, article.start).without(sets.filler).text);
  }
  if (right.stance === 'remark')
    return gaps.includes('pause') || gaps.includes('but') || right.words.startsWith(sentence.remark);
  // In "mail and news can go", the verb that comes last belongs to both.
  return !(left.stance === 'unknown' && right.verbComesLast);
}

/** Those that the user has not taken back. */
export function standingClauses(clauses: Clause[]): Clause[] {
  return clauses.slice(clauses.findLastIndex(({ stance }) => stance === 'retraction') + 1);
}

/** The clauses of a request, in order. */
export function clausesOf(request: Phrase, lexicon: Lexicon): Clause[] {
  const { then, and, or, but } = lexicon.sentence;
  const at = ([start, end]: Span): Clause => clauseAt(request, start, end, lexicon);
  const clauses = clauseSpans(request.typed, (gaps, soFar, next) => isBreak(at(soFar), at(next), gaps, lexicon), {
    pause: request.marks(PAUSE),
    colon: request.marks(COLON),
    then: request.places(then),
    and: request.places(and),
    or: request.places(or),
    but: request.places(but),
  }).map(at);
  // Greetings say nothing, and nor does a "no" that only answers the turn before.
  const opensWithNo = clauses.length > 1 && clauses[0]?.words.without(lexicon.sentence.no).isEmpty;
  return clauses.slice(opensWithNo ? 1 : 0).filter(({ words, stance }) => !words.isEmpty || stance !== 'remark');
}
