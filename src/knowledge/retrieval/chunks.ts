import type { Block } from '../../core/reader';

export const CHUNK_LENGTH = 500;
const OVERLAP = 50;

let segmenter: Intl.Segmenter | undefined;

export function sentencesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'sentence' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const ROOM = CHUNK_LENGTH - OVERLAP;
/** Up to the last space that fits, or anywhere in a text that has none. */
const PIECE = new RegExp(String.raw`.{1,${ROOM}}(?:\s|$)|.{1,${ROOM}}`, 'gsu');
/** The segmenter slows down sharply on a very long text. */
const STRETCH = /.{1,20000}(?:[.!?。]\s|$)|.{1,20000}/gsu;

/** A paragraph whole if it fits, else its sentences, and of a very long sentence its pieces. */
function unitsOf(paragraph: string): string[] {
  const line = `${paragraph}\n`;
  if (paragraph.length <= ROOM) return [line];
  return line
    .match(STRETCH)!
    .flatMap(sentencesOf)
    .flatMap((sentence) => sentence.match(PIECE) ?? []);
}

/** The end of a chunk, from the start of a word where the script has spaces. */
function tailOf(chunk: string): string {
  return chunk
    .slice(-OVERLAP)
    .replace(/^[\udc00-\udfff]/, '')
    .replace(/^\S*\s+(?=\S)/, '');
}

/** Passages of about 500 characters that overlap by about 50. None crosses a heading or a page of a PDF. */
export function toChunks(blocks: Block[]): Block[] {
  const chunks: Block[] = [];
  for (const block of blocks) {
    for (const unit of unitsOf(block.text)) {
      const last = chunks.at(-1);
      const continues = last?.heading === block.heading && last.page === block.page;
      if (continues && last.text.length + unit.trimEnd().length <= CHUNK_LENGTH) last.text += unit;
      else if (unit.trim()) chunks.push({ ...block, text: (continues ? tailOf(last.text) : '') + unit });
    }
  }
  return chunks.map((chunk) => ({ ...chunk, text: chunk.text.trim() }));
}
