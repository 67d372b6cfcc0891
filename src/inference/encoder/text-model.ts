import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-web';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;

export interface TextModel {
  tokenizer: Tokenizer;
  /** Takes one text at a time: in a quantised model, a text's result would depend on the rest of its batch. */
  run(ids: number[], types?: number[]): Promise<Float32Array>;
}

export async function loadTextModel(
  { InferenceSession, Tensor }: Runtime,
  model: Uint8Array,
  vocabulary: object,
): Promise<TextModel> {
  const session = await InferenceSession.create(model);
  const row = (values: number[]): Onnx.Tensor =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
  return {
    tokenizer: new Tokenizer(vocabulary, {}),
    async run(ids, types = ids.map(() => 0)) {
      const inputs = { input_ids: row(ids), attention_mask: row(ids.map(() => 1)), token_type_ids: row(types) };
      const [name] = session.outputNames;
      const output = name && (await session.run(inputs))[name];
      if (!output) throw new Error('The model has no output.');
      return output.data as Float32Array;
    },
  };
}

/** Keeps the last token, which closes the text. */
export const cutTo = (most: number, ids: number[]): number[] =>
  ids.length > most ? [...ids.slice(0, most - 1), ...ids.slice(-1)] : ids;
