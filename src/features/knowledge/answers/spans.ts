import type { RunContext } from '../../../core/actions/action';
import type { PageToAsk } from '../../../core/knowledge/knowledge';
import { fold } from '../../../lib/words';
import { sectionOf } from '../retrieval/rows';
import { isEnglish, termsOf } from '../retrieval/terms';
import { namesOf } from './evidence';
import { type Found, type Sentence, sentencesIn } from './passages';

const PASSAGES_READ = 3;
/** The reader's log-odds. From `leads` on it is right more often than a small model. */
export const SURENESS = { absent: -7, possible: -2, likely: 0, leads: 3, sure: 6, unrivalled: 9 };
/** A passage that the ranker rates this highly is worth a second opinion, whatever the reader says. */
const PLAINLY_RELEVANT = 3;
const PERSONAL = /\b(?:I|me|my|we|our|you|your)\b/i;
/** Enough of a name to allow for its endings. */
const LETTERS_OF_A_NAME = 4;

/** The words that the reader takes for the answer. */
export interface Pointed {
  words: string;
  sureness: number;
  sentence: Sentence;
  passage: Found;
}

async function pointIn(passage: Found, question: string, context: RunContext): Promise<Pointed | undefined> {
  const sentences = sentencesIn(passage);
  const prose = sentences.map((one) => one.prose).join('');
  const span = await context.services.comprehension.findSpan(
    question,
    sectionOf(passage.heading),
    prose,
    context.signal,
  );
  if (!span) return undefined;
  const start = span.start + prose.slice(span.start).search(/\S|$/);
  let passed = 0;
  const sentence = sentences.find((one) => (passed += one.prose.length) > start) ?? sentences.at(-1);
  if (!sentence) return undefined;
  // A token may be a part of a word or figure.
  const wordStart = prose.slice(0, start).search(/(?:[\p{L}\d]|\d[.,:](?=\d|$))*$/u);
  const [after = ''] = /^(?:[\p{L}\d]|[.,:]\d)+/u.exec(prose.slice(span.end)) ?? [];
  const words = prose.slice(wordStart, Math.min(span.end + after.length, passed)).trim();
  return { words, sureness: span.sureness, sentence, passage };
}

/** What the reader finds in the best passages, surest first. Empty where it is missing, or the text is not English. */
export async function readSpans(question: string, found: Found[], context: RunContext): Promise<Pointed[]> {
  const best = found.slice(0, PASSAGES_READ);
  if (!isEnglish(question) || !isEnglish(best.map(({ text }) => text).join('\n'))) return [];
  const spans: Pointed[] = [];
  for (const passage of best) {
    const pointed = await pointIn(passage, question, context);
    if (!pointed) return [];
    spans.push(pointed);
    if (pointed.sureness >= SURENESS.sure) break;
  }
  return spans.sort((a, b) => b.sureness - a.sureness);
}

export function sharedTerms(question: string, words: string): number {
  const held = termsOf(words);
  return new Set(termsOf(question).filter((term) => held.includes(term))).size;
}

/** Another sentence of its passage has more of the question's words than the reader's has: it may be one out. */
export function isRivalled({ sentence, passage }: Pointed, question: string): boolean {
  const own = sharedTerms(question, sentence.leadIn + sentence.prose);
  return sentencesIn(passage).some(({ prose }) => sharedTerms(question, prose) > own);
}

/** The reader has learned from an encyclopedia. It misses what a row says, and what "I" or "you" may do. */
function mayHaveBeenMisread(passage: Found, question: string): boolean {
  const isRowOnIt = ({ text }: Sentence): boolean => text.includes(' | ') && sharedTerms(question, text) > 0;
  const isPractical = passage.matches && PERSONAL.test(question);
  return (passage.relevance ?? 0) >= PLAINLY_RELEVANT || isPractical || sentencesIn(passage).some(isRowOnIt);
}

function lacksAName(question: string, pages: PageToAsk[]): boolean {
  // Capitals mark nothing where every word has one, and an abbreviation may be spelt out on the page.
  const proper = /\s\p{Ll}/u.test(question) ? namesOf(question).filter((name) => /\p{Ll}$/u.test(name)) : [];
  const names = [...proper, ...(question.match(/\b\d{4}\b/g) ?? [])];
  if (names.length === 0) return false;
  const lines = pages.flatMap(({ title, blocks, aside }) => [
    title,
    ...[...blocks, ...aside].flatMap(({ heading, text }) => [heading, text]),
  ]);
  const all = fold(lines.join('\n'));
  return names.some((name) => !all.includes(fold(name).slice(0, LETTERS_OF_A_NAME)));
}

/** The reader finds nothing; or nothing sure, and the question has a name or a year that the pages never mention. */
export function isAbsent(question: string, spans: Pointed[], pages: PageToAsk[]): boolean {
  const [best] = spans;
  if (!best || best.sureness >= SURENESS.sure) return false;
  const isRelevant = spans.some(({ passage }) => mayHaveBeenMisread(passage, question));
  return (best.sureness < SURENESS.absent && !isRelevant) || lacksAName(question, pages);
}
