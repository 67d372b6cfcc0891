import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-web';
import { output } from '../convert/onnx';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;

export interface TextModel {
  tokenizer: Tokenizer;
  /** Takes one text at a time: in a quantised model, a text's result would depend on the rest of its batch. */
  run(ids: number[], types?: number[]): Promise<Float32Array>;
  /** Runs the head over the model's layers for a text, with further rows of whole numbers as its inputs. */
  runHead(ids: number[], rows: Record<string, number[]>): Promise<Record<string, Float32Array>>;
}

/** A second model, whose inputs include tensors from inside the first. */
export interface Head {
  model: Uint8Array;
  layers: string[];
}

export async function loadTextModel(
  { InferenceSession, Tensor }: Runtime,
  model: BlobPart,
  vocabulary: object,
  head?: Head,
): Promise<TextModel> {
  const pieces = [model, ...(head?.layers ?? []).map(output)] as BlobPart[];
  const session = await InferenceSession.create(await new Blob(pieces).arrayBuffer());
  let headSession: Onnx.InferenceSession | undefined;
  const row = (values: number[]): Onnx.Tensor =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
  const outputsFor = (ids: number[], types = ids.map(() => 0)): Promise<Onnx.InferenceSession.ReturnType> =>
    session.run({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)), token_type_ids: row(types) });
  return {
    tokenizer: new Tokenizer(vocabulary, {}),
    async run(ids, types) {
      const [name] = session.outputNames;
      const first = name && (await outputsFor(ids, types))[name];
      if (!first) throw new Error('The model has no output.');
      return first.data as Float32Array;
    },
    async runHead(ids, rows) {
      if (!head) throw new Error('The model has no head.');
      headSession ??= await InferenceSession.create(head.model);
      const given = Object.fromEntries(Object.entries(rows).map(([name, values]) => [name, row(values)]));
      const results = await headSession.run({ ...(await outputsFor(ids)), ...given });
      return Object.fromEntries(Object.entries(results).map(([name, { data }]) => [name, data as Float32Array]));
    },
  };
}

/** Keeps the last token, which closes the text. */
export const cutTo = (most: number, ids: number[]): number[] =>
  ids.length > most ? [...ids.slice(0, most - 1), ...ids.slice(-1)] : ids;
