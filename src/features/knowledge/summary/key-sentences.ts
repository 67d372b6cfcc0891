import type { Block } from '../../../core/knowledge/reader';
import { toChunks } from '../retrieval/chunks';
import { sentencesOf } from '../retrieval/sentences';
import { termsOf } from '../retrieval/terms';

const MOST_SENTENCES = 7;
const SHORTEST = 40;
const LONGEST = 400;
const PARAGRAPH_LIMIT = 5000;

/** A summary without a model: from each section of the page, the sentence that is most about what the page is about. */
export function keySentences(blocks: Block[]): string[] {
  const paragraphs = blocks.flatMap((block) => (block.text.length > PARAGRAPH_LIMIT ? toChunks([block]) : [block]));
  const all = [...new Set(paragraphs.flatMap(({ text }) => sentencesOf(text).map((sentence) => sentence.trim())))];
  if (all.length <= MOST_SENTENCES) return all;
  const prose = all.filter((one) => one.length >= SHORTEST && one.length <= LONGEST && /[.!?。！？]["”']?$/.test(one));
  const sentences = (prose.length >= 3 ? prose : all).map((text) => ({ text, terms: new Set(termsOf(text)) }));

  const counts = new Map<string, number>();
  for (const { terms } of sentences) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const weightOf = ({ terms }: { terms: Set<string> }): number =>
    [...terms].reduce((sum, term) => sum + Math.log(counts.get(term) ?? 1), 0) / Math.sqrt(terms.size + 8);

  // A page tends to open by saying what it is.
  const [opening, rest] = [sentences.slice(0, 1), sentences.slice(1)];
  const sections = Map.groupBy(rest, (_, i) => Math.floor((i * (MOST_SENTENCES - 1)) / rest.length));
  const best = [...sections.values()].map((section) => section.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a)));
  return [...opening, ...best].map(({ text }) => text);
}
