import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-web';
import { output } from '../convert/onnx';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;

export interface TextModel {
  tokenizer: Tokenizer;
  /** Takes one text at a time: in a quantised model, a text's result would depend on the rest of its batch. */
  run(ids: number[], types?: number[]): Promise<Float32Array>;
  /** Runs a head over the model's layers for a text, with further rows of whole numbers as its inputs. */
  runHead(name: keyof Heads, ids: number[], rows: Record<string, number[]>): Promise<Record<string, Float32Array>>;
}

/** Small models whose inputs include tensors from inside the encoder. */
export type Heads = Partial<Record<'tagger' | 'guard', Blob>>;

/** The tensors that they read, beside the last layer, which alone knows too little of grammar. */
export const LAYERS_READ = [
  '/embeddings/LayerNorm/Add_1_output_0',
  '/encoder/layer.1/output/LayerNorm/Add_1_output_0',
  '/encoder/layer.3/output/LayerNorm/Add_1_output_0',
];

export async function loadTextModel(
  { InferenceSession, Tensor }: Runtime,
  model: BlobPart,
  vocabulary: object,
  heads: Heads = {},
): Promise<TextModel> {
  const pieces = [model, ...(heads.tagger || heads.guard ? LAYERS_READ.map(output) : [])] as BlobPart[];
  const session = await InferenceSession.create(await new Blob(pieces).arrayBuffer());
  const headSessions: Partial<Record<keyof Heads, Onnx.InferenceSession>> = {};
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
    async runHead(headName, ids, rows) {
      const head = heads[headName];
      if (!head) throw new Error(`The model has no ${headName}.`);
      const headSession = (headSessions[headName] ??= await InferenceSession.create(await head.arrayBuffer()));
      const given = Object.fromEntries(Object.entries(rows).map(([name, values]) => [name, row(values)]));
      const results = await headSession.run({ ...(await outputsFor(ids)), ...given });
      return Object.fromEntries(Object.entries(results).map(([name, { data }]) => [name, data as Float32Array]));
    },
  };
}

/** Keeps the last token, which closes the text. */
export const cutTo = (most: number, ids: number[]): number[] =>
  ids.length > most ? [...ids.slice(0, most - 1), ...ids.slice(-1)] : ids;
