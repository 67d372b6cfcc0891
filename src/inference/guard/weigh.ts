import { CONTROL_KINDS, type ControlChances } from '../../core/models/control-words';
import type { TextModel } from '../encoder/text-model';
import { tokensOf } from './tokens';

export async function weighControl({ tokenizer, runHead }: TextModel, ...texts: string[]): Promise<ControlChances> {
  const { ids, parts } = tokensOf(tokenizer, texts);
  const { chances } = await runHead('guard', ids, { parts });
  return Object.fromEntries(CONTROL_KINDS.map((kind, at) => [kind, chances?.[at]])) as ControlChances;
}
