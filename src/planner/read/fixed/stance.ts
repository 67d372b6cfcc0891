import type { Lexicon, Verb } from '../../lexicons/lexicon';
import type { Match, Phrase } from '../../words/phrase';

/**
 * What a clause does. An `unsure` one may be an order or not; an `unknown` one reads like an order whose verb the
 * lexicon lacks; `hearsay` speaks of a deed without asking for it.
 */
export type Stance =
  'order' | 'unknown' | 'unsure' | 'question' | 'prohibition' | 'retraction' | 'condition' | 'hearsay' | 'remark';

/** A verb's wording as it was found, with the words before it that are no courtesy. */
export type Cue = Match & { verb: Verb; leadIn: Phrase };

/** A verb that opens the clause outranks one further in, and a longer wording a shorter one. */
export function cuesIn(phrase: Phrase, { verbs, sentence }: Lexicon): Cue[] {
  const plain = phrase.without(sentence.courtesy);
  const cues = (Object.keys(verbs) as Verb[]).flatMap((verb) =>
    phrase.matches(verbs[verb]).map((match) => ({ ...match, verb, leadIn: plain.slice(0, match.start) })),
  );
  const rank = (cue: Cue): number => (cue.leadIn.isEmpty ? 0 : cue.floats ? 1 : 2 + cue.start);
  const best = Math.min(...cues.map(rank));
  return cues.filter((cue) => rank(cue) === best).sort((a, b) => b.size - a.size);
}

export function stanceOf(phrase: Phrase, cue: Cue | undefined, { sentence, sets }: Lexicon): Stance {
  const opening = phrase.withoutOpening(sentence.courtesy);
  const isAsked = phrase.marks(/\?/g).length > 0;
  const isPolite = phrase.has(sentence.politeQuestion);
  const opens = cue?.leadIn.isEmpty;
  if (phrase.has(sentence.retraction)) return 'retraction';
  // "Can I close this?" asks; "can I see my mail?" requests.
  if (isAsked && !isPolite && phrase.startsWith(sentence.question) && !(opens && cue.start < 2)) return 'question';
  // Its question word may come anywhere: "The ferry leaves when?"
  if (isAsked && !isPolite && !opens && !cue?.floats && phrase.has(`${sentence.question}, when$`)) return 'question';
  const asksForTabs = phrase.has(`${sets.tab}, ${sets.tabs}, ${sets.open}`) && !phrase.has(sentence.condition);
  if ((!opens || (cue.verb === 'list' && !asksForTabs)) && opening.startsWith(sentence.question)) return 'question';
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
  const isStatement =
    opening.startsWith(sentence.remark) || head.has(sentence.negation) || opening.has(sentence.copula);
  return opening.isEmpty || isStatement ? 'remark' : 'unknown';
}

/** "I don't want" closes tabs, but "I don't want you to close them" runs on into a longer negation. */
function forbidsLaterVerb(phrase: Phrase, cue: Cue, negation: string): boolean {
  return phrase.matches(negation).some(({ start, end }) => start <= cue.start && end > cue.end);
}
