import * as runtime from 'onnxruntime-web/wasm';
import { messageOf } from '../../core/errors';
import { type Embed, loadSentenceEncoder } from './sentence-encoder';

export interface ThreadRequest {
  files: { model: string; tokenizer: string };
  text: string;
}
export type ThreadReply = { vector: Float32Array } | { error: string };

// More threads gain little on texts this short, and take the CPU from the user's pages.
runtime.env.wasm.numThreads = 1;

let loading: Promise<Embed> | undefined;

async function load(files: ThreadRequest['files']): Promise<Embed> {
  const [model, tokenizer] = await Promise.all([fetch(files.model), fetch(files.tokenizer)]);
  return loadSentenceEncoder(runtime, new Uint8Array(await model.arrayBuffer()), (await tokenizer.json()) as object);
}

async function answer({ files, text }: ThreadRequest): Promise<ThreadReply> {
  try {
    const embed = await (loading ??= load(files));
    return { vector: await embed(text) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<ThreadRequest>) => self.postMessage(await answer(data));
