import MiniSearch from 'minisearch';
import { similarity } from '../../../core/models/encoder';
import type { Block, PageText } from '../../../core/knowledge/reader';
import { toChunks } from './chunks';
import { asProse } from './rows';
import { sentencesOf } from './sentences';
import { termsOf } from './terms';

/** Beside meaning, since a question seldom has its answer's words. */
const WORDS_WEIGHT = 0.5;

export interface Passage extends Block {
  score: number;
  /** It shares words or meaning with the question, and is not merely the least bad. */
  matches: boolean;
  /** The ranker's log-odds, where it has read the passage. */
  relevance?: number;
}

/** Resolves with each text's similarity to the question, or undefined if it cannot tell. */
export type Meaning = (question: string, texts: string[]) => Promise<number[] | undefined>;

export interface Judges {
  meanings: Meaning[];
  /** Reads each text beside the question: slower and better than comparing vectors. */
  relevance?: Meaning;
}

/** Embedding costs some 70 ms a passage, so on a long page the words choose which ones are worth it. */
const EMBEDDED_WHEN_WORDS_FIT = 24;
const EMBEDDED_OTHERWISE = 120;
const WORDS_FIT = 0.6;
const SAME_TOPIC = 0.25;
const ASIDE_WEIGHT = 0.85;
const JUDGED_AGAIN = 10;
/** Against the ranker's log-odds, which are noise where it finds nothing. */
const FIRST_SCORE_WEIGHT = 5;
const RELEVANT = -4;
const SHORTEST_SENTENCE = 25;
const MOST_SENTENCES = 8;
const SENTENCE_WEIGHT = 3;

const bestFirst = (a: Passage, b: Passage): number => b.score - a.score;

interface WordScore {
  chunk: Block;
  /** From 0 to 1, against the best passage. */
  score: number;
  /** The share of the question's terms that it holds. */
  shared: number;
}

function scoreByWords(question: string, chunks: Block[]): WordScore[] {
  const index = new MiniSearch({ fields: ['text', 'heading'], tokenize: termsOf, processTerm: (term) => term });
  index.addAll(chunks.map((chunk, id) => ({ ...chunk, id })));
  const terms = [...new Set(termsOf(question))];
  const hits = index.search(question, {
    tokenize: () => terms,
    prefix: (term) => term.length >= 4,
    // Takes in misspellings, and the endings of languages that the stemmer does not know.
    fuzzy: (term) => term.length >= 5 && !/\d/.test(term) && 0.2,
    boost: { heading: 0.6 },
  });
  const [best] = hits;
  const hitOf = new Map(hits.map((hit) => [hit.id, hit]));
  return chunks.map((chunk, id) => {
    const hit = hitOf.get(id);
    if (!hit || !best) return { chunk, score: 0, shared: 0 };
    return { chunk, score: hit.score / best.score, shared: hit.queryTerms.length / terms.length };
  });
}

/** Each text's similarity to the question, averaged over the judges that can tell; zero where none can. */
async function closenessOf(question: string, texts: string[], meanings: Meaning[]): Promise<number[]> {
  const opinions = await Promise.all(meanings.map((meaning) => meaning(question, texts)));
  return texts.map((_, i) => {
    const told = opinions.flatMap((one) => one?.[i] ?? []);
    return told.reduce((sum, closeness) => sum + Math.max(closeness, 0) / told.length, 0);
  });
}

/** One vector blurs a passage of several facts, so the leaders are judged again by their best sentence. */
async function bySentence(question: string, ranked: Passage[], meanings: Meaning[]): Promise<Passage[]> {
  const leaders = ranked.slice(0, JUDGED_AGAIN);
  const sentences = leaders.flatMap((passage) => {
    const long = sentencesOf(passage.text).filter((text) => text.trim().length > SHORTEST_SENTENCE);
    const texts = long.length > 0 && long.length <= MOST_SENTENCES ? long : [passage.text];
    return texts.map((text) => ({ passage, text: text.trim() }));
  });
  const closeness = await closenessOf(
    question,
    sentences.map(({ text }) => text),
    meanings,
  );
  const judged = leaders.map((passage) => {
    const best = Math.max(...closeness.filter((_, i) => sentences[i]?.passage === passage));
    return {
      ...passage,
      score: passage.score + SENTENCE_WEIGHT * best,
      matches: passage.matches || best >= SAME_TOPIC,
    };
  });
  return [...judged.sort(bestFirst), ...ranked.slice(JUDGED_AGAIN)];
}

async function byRelevance(question: string, ranked: Passage[], judge?: Meaning): Promise<Passage[] | undefined> {
  const odds = await judge?.(question, ranked.slice(0, JUDGED_AGAIN).map(asProse));
  const judged = odds?.flatMap((relevance, i) => {
    const passage = ranked[i];
    if (!passage) return [];
    const score = relevance + FIRST_SCORE_WEIGHT * passage.score;
    return { ...passage, relevance, score, matches: passage.matches || relevance >= RELEVANT };
  });
  return judged && [...judged.sort(bestFirst), ...ranked.slice(JUDGED_AGAIN)];
}

/** A page's passages, the likeliest to answer a question first. */
export async function rankPassages(
  question: string,
  page: Pick<PageText, 'blocks' | 'aside'>,
  { meanings, relevance }: Judges,
): Promise<Passage[]> {
  const main = toChunks(page.blocks);
  const chunks = [...main, ...toChunks(page.aside)];
  const byWords = scoreByWords(question, chunks);
  const order = byWords.toSorted((a, b) => b.score - a.score);
  const wordsFit = byWords.some(({ shared }) => shared >= WORDS_FIT);
  const candidates = order.slice(0, wordsFit ? EMBEDDED_WHEN_WORDS_FIT : EMBEDDED_OTHERWISE);
  const texts = candidates.map(({ chunk }) => `${chunk.heading}\n${chunk.text}`.trim());
  const closeness = await closenessOf(question, texts, meanings);
  const byMeaning = new Map(candidates.map(({ chunk }, i) => [chunk, closeness[i]]));

  const passages = byWords.map(({ chunk, score, shared }, position) => {
    const meaning = byMeaning.get(chunk) ?? 0;
    // The fewer of the question's words a passage holds, the less it counts that it holds them best.
    const combined = (meaning + WORDS_WEIGHT * score * Math.sqrt(shared)) * (position < main.length ? 1 : ASIDE_WEIGHT);
    return { ...chunk, score: combined, matches: shared > 0 || meaning >= SAME_TOPIC };
  });
  passages.sort(bestFirst);
  return (await byRelevance(question, passages, relevance)) ?? bySentence(question, passages, meanings);
}

export function closenessTo([question, ...passages]: Float32Array[]): number[] {
  return question ? passages.map((passage) => similarity(question, passage)) : [];
}
