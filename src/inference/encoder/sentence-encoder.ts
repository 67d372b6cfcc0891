import { Tokenizer } from '@huggingface/tokenizers';
import type * as Runtime from 'onnxruntime-web';

const MAX_TOKENS = 256;

export type Embed = (text: string) => Promise<Float32Array>;

/** The mean of the tokens' vectors, at unit length. */
function pool(tokenVectors: Float32Array, tokenCount: number): Float32Array {
  const sum = new Float32Array(tokenVectors.length / tokenCount);
  for (let i = 0; i < tokenVectors.length; i++) sum[i % sum.length]! += tokenVectors[i]!;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/** Takes one text at a time: in a quantised model, a text's vector would depend on the rest of its batch. */
export async function loadSentenceEncoder(
  { InferenceSession, Tensor }: Pick<typeof Runtime, 'InferenceSession' | 'Tensor'>,
  model: Uint8Array,
  vocabulary: object,
): Promise<Embed> {
  const tokenizer = new Tokenizer(vocabulary, {});
  const session = await InferenceSession.create(model);
  const row = (values: number[]): Runtime.Tensor =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

  return async (text) => {
    const all = tokenizer.encode(text).ids as number[];
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), all.at(-1)!] : all;
    const output = await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    return pool(output.last_hidden_state!.data as Float32Array, ids.length);
  };
}
