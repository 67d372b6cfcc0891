import { wordsOf } from '../../core/words';
import type { Block } from './outline';

// What is written here is read by a model, beside tool names in English, so it is in no catalogue.

const PART_CHARACTERS = 6000;
const LINE_CHARACTERS = 2000;
/** A match this short is likely a label or a heading, whose value is on the next line. */
const LABEL_CHARACTERS = 40;

/** The lines that hold every word of the query, or else the most of them, and the elements that a search found. */
export function matching(blocks: Block[], query: string, foundRefs: number[]): Block[] {
  const words = wordsOf(query);
  const scores = blocks.map(({ text }) => {
    const own = ` ${wordsOf(text).join(' ')}`;
    // Scripts without spaces have no word starts to look for.
    if (text.toLowerCase().includes(query.toLowerCase())) return words.length + 1;
    return words.filter((word) => own.includes(` ${word}`)).length;
  });
  const best = Math.min(
    scores.reduce((most, score) => Math.max(most, score), 1),
    words.length || 1,
  );
  const isMatch = (i: number): boolean => (scores[i] ?? 0) >= best;
  return blocks.map((block, i) => {
    if (isMatch(i) || (isMatch(i - 1) && blocks[i - 1]!.text.length < LABEL_CHARACTERS)) return block;
    return { text: '', elements: block.elements.filter(({ ref }) => foundRefs.includes(ref)) };
  });
}

/** Text that begins like an element's line, or like a note of ours, is marked, so that a page cannot forge one. */
function textLines(text: string): string[] {
  const pieces = text.match(new RegExp(`.{1,${LINE_CHARACTERS}}(?=\\s|$)|.{1,${LINE_CHARACTERS}}`, 'gsu')) ?? [];
  return pieces.map((piece) => piece.trim().replace(/^(?=\[e\d|\(Part |page_id:)/, '\\'));
}

export function linesOf(blocks: Block[], lineOfRef: Map<number, string>): string[] {
  return blocks.flatMap(({ text, elements }) => [
    ...textLines(text),
    ...elements.map(({ ref }) => lineOfRef.get(ref)!),
  ]);
}

export function partsOf(lines: string[]): string[] {
  const parts: string[] = [];
  for (const line of lines) {
    const fits = parts.length > 0 && parts.at(-1)!.length + line.length < PART_CHARACTERS;
    parts.push(fits ? `${parts.pop()}\n${line}` : line);
  }
  return parts.map((part, i) => {
    const more = i + 1 < parts.length ? ` Ask for part ${i + 2}, or search with query.` : '';
    return parts.length > 1 ? `${part}\n(Part ${i + 1} of ${parts.length}.${more})` : part;
  });
}
