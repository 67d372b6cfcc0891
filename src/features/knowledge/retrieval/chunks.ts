import type { Block } from '../../../core/knowledge/reader';
import { sentencesOf } from './sentences';

export const CHUNK_LENGTH = 500;
const LONGEST_OVERLAP = 160;

/** Up to the last space that fits, or anywhere in a text that has none. */
const PIECE = new RegExp(String.raw`.{1,${CHUNK_LENGTH}}(?:\s|$)|.{1,${CHUNK_LENGTH}}`, 'gsu');
/** The segmenter slows down sharply on a very long text. */
const SEGMENT = /.{1,20000}(?:[.!?。]\s|$)|.{1,20000}/gsu;

/** A paragraph whole if it fits, else its sentences, and of a very long sentence its pieces. */
function unitsOf(paragraph: string): string[] {
  const line = `${paragraph}\n`;
  if (paragraph.length <= CHUNK_LENGTH) return [line];
  return (line.match(SEGMENT) ?? []).flatMap(sentencesOf).flatMap((sentence) => sentence.match(PIECE) ?? []);
}

/** A chunk's last sentence, if it is short and `next` goes on with its paragraph. */
function overlapOf(chunk: string, next: string): string {
  const last = !chunk.endsWith('\n') && sentencesOf(chunk).at(-1);
  return last && last.length <= Math.min(LONGEST_OVERLAP, CHUNK_LENGTH - next.length) ? last : '';
}

/** Passages of about 500 characters that start at a sentence, unless that is longer. None crosses a heading or a page of a PDF. */
export function toChunks(blocks: Block[]): Block[] {
  const chunks: Block[] = [];
  for (const block of blocks) {
    for (const unit of unitsOf(block.text)) {
      const last = chunks.at(-1);
      const continues = last?.heading === block.heading && last.page === block.page;
      if (continues && last.text.length + unit.trimEnd().length <= CHUNK_LENGTH) last.text += unit;
      else if (unit.trim()) chunks.push({ ...block, text: (continues ? overlapOf(last.text, unit) : '') + unit });
    }
  }
  return chunks.map((chunk) => ({ ...chunk, text: chunk.text.trim() }));
}
