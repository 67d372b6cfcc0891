import type { Tokenizer } from '@huggingface/tokenizers';
import { CONTROL_PARTS } from '../../core/models/control-words';

const MOST_TOKENS = Object.values(CONTROL_PARTS);

/** The parts end to end, each cut by itself, so that no amount of text around a control crowds its name out. */
export function tokensOf(tokenizer: Tokenizer, texts: string[]): { ids: number[]; parts: number[] } {
  const [opening = 0, closing = 0] = tokenizer.encode('').ids;
  const pieces = texts.map((text, part) => {
    const own = tokenizer.encode(text, { add_special_tokens: false }).ids.slice(0, MOST_TOKENS[part]);
    return [...(part === 0 ? [opening] : []), ...own, ...(part === 0 || own.length > 0 ? [closing] : [])];
  });
  return { ids: pieces.flat(), parts: pieces.flatMap((ids, part) => ids.map(() => part)) };
}
