import { existsSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import { estimateTokens } from '../../../src/core/models/model';
import { TOKENIZER_FILE } from './default-model';
import { readJson } from './json-file';

export const hasTokenizer = () => existsSync(TOKENIZER_FILE);

let tokenizer;

/** By the default model's tokenizer, or estimated where the set-up has not fetched it. */
export function countTokens(text) {
  if (!hasTokenizer()) return estimateTokens(text);
  tokenizer ??= new Tokenizer(readJson(TOKENIZER_FILE), {});
  return tokenizer.encode(text, { add_special_tokens: false }).ids.length;
}
