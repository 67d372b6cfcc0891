import type { RunContext } from '../../../core/actions/action';
import { judgesFor } from '../retrieval/meaning';
import { sectionOf } from '../retrieval/rows';
import { distinct, type Found, type Sentence, sentencesIn } from './passages';
import { type Pointed, SURENESS } from './spans';

const PASSAGES_SIFTED = 5;
/** This much of the best sentences holds the answer as often as three whole passages do, at two thirds of the length. */
const CHARACTERS_SHOWN = 650;
const FEWEST_SHOWN = 2;
/** A sentence may name its subject only in the rest of its passage. */
const PASSAGE_WEIGHT = 0.5;

/**
 * The sentences that may state a fact, in the order of their passages: those that the reader points at, then those
 * that the ranker likes best. Undefined where there is no ranker for the language.
 */
export async function shortlist(
  question: string,
  found: Found[],
  spans: Pointed[],
  context: RunContext,
): Promise<Sentence[] | undefined> {
  const sifted = found.slice(0, PASSAGES_SIFTED);
  const sentences = distinct(sifted.flatMap(sentencesIn));
  if (sentences.length === 0) return [];
  const texts = sentences.map(({ heading, leadIn, prose }) => `${sectionOf(heading)}\n${leadIn}${prose}`.trim());
  const odds = await judgesFor(context, []).relevance?.(question, texts);
  if (!odds) return undefined;
  const rated = sentences.map((sentence, i) => ({
    sentence,
    isPointedAt: spans.some((span) => span.sentence.text === sentence.text && span.sureness > SURENESS.absent),
    worth: (odds[i] ?? 0) + PASSAGE_WEIGHT * (sifted.find(({ text }) => text.includes(sentence.text))?.relevance ?? 0),
  }));
  rated.sort((a, b) => Number(b.isPointedAt) - Number(a.isPointedAt) || b.worth - a.worth);
  let length = 0;
  const kept = rated
    .map(({ sentence }) => sentence)
    .filter(({ leadIn, prose }, i) => (length += leadIn.length + prose.length) <= CHARACTERS_SHOWN || i < FEWEST_SHOWN);
  const leadsIn = (one: Sentence): boolean => kept.some(({ leadIn }) => leadIn.trim() === one.text);
  return sentences.filter((one) => kept.includes(one) || leadsIn(one));
}
