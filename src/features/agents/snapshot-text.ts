import { fold, wordsOf } from '../../lib/words';
import type { Block } from './outline';

// What is written here is read by a model, beside tool names in English, so it is in no catalogue.

const PART_CHARACTERS = 6000;
const LINE_CHARACTERS = 2000;
/** A match this short is likely a label or a heading, whose value is on the next line. */
const LABEL_CHARACTERS = 40;

/** The share of the query's words that a text holds, as words or as their beginnings. */
function scorer(query: string): (text: string) => number {
  const words = wordsOf(query);
  return (text) => {
    if (fold(text).includes(fold(query))) return 1;
    const own = ` ${wordsOf(text).join(' ')}`;
    return words.filter((word) => own.includes(` ${word}`)).length / (words.length || 1);
  };
}

/**
 * The lines and elements that hold every word of the query. Only where none does are those with the most words taken,
 * with the elements that `byMeaning` finds: that takes seconds on a large page.
 */
export async function matching(
  blocks: Block[],
  query: string,
  byMeaning: (query: string) => Promise<number[]>,
): Promise<Block[]> {
  const score = scorer(query);
  const scores = blocks.map(({ text }) => score(text));
  const named = blocks
    .flatMap(({ elements }) => elements)
    .filter(({ name, role, state }) => score(`${name} ${role} ${state.options?.join(' ') ?? ''}`) === 1);
  const best = named.length > 0 ? 1 : scores.reduce((most, each) => Math.max(most, each), Number.MIN_VALUE);
  const found = new Set(best === 1 ? named.map(({ ref }) => ref) : await byMeaning(query));
  const isMatch = (i: number): boolean => (scores[i] ?? 0) >= best;
  return blocks.map((block, i) => {
    const hits = block.elements.filter(({ ref }) => found.has(ref));
    const above = blocks[i - 1];
    const followsLabel = above && isMatch(i - 1) && above.text.length < LABEL_CHARACTERS;
    return isMatch(i) || followsLabel ? block : { text: hits.length > 0 ? block.text : '', elements: hits };
  });
}

/** Text that begins like an element's line, or like a note of ours, is marked, so that a page cannot forge one. */
function textLines(text: string): string[] {
  const pieces = text.match(new RegExp(`.{1,${LINE_CHARACTERS}}(?=\\s|$)|.{1,${LINE_CHARACTERS}}`, 'gsu')) ?? [];
  return pieces.map((piece) => piece.trim().replace(/^(?=\[e\d|\(Part |page_id:)/, '\\'));
}

export function linesOf(blocks: Block[], lineOfRef: Map<number, string | undefined>): string[] {
  const lineOf = (ref: number): string => {
    const line = lineOfRef.get(ref);
    if (line === undefined) throw new Error(`The page's view has no line for element ${ref}.`);
    return line;
  };
  return blocks.flatMap(({ text, elements }) => [...textLines(text), ...elements.map(({ ref }) => lineOf(ref))]);
}

export function partsOf(lines: string[]): string[] {
  const parts: string[] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    const fits = last !== undefined && last.length + line.length < PART_CHARACTERS;
    parts.push(fits ? `${parts.pop()}\n${line}` : line);
  }
  return parts.map((part, i) => {
    const more = i + 1 < parts.length ? ` Ask for part ${i + 2}, or search with query.` : '';
    return parts.length > 1 ? `${part}\n(Part ${i + 1} of ${parts.length}.${more})` : part;
  });
}
