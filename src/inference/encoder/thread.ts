import * as runtime from 'onnxruntime-web/wasm';
import { messageOf } from '../../core/app/errors';
import { weighControl } from '../guard/weigh';
import { tag } from '../tagger/tag';
import { embed, findSpan, relevance } from './tasks';
import { type Heads, loadTextModel, type TextModel } from './text-model';

const TASKS = { embed, relevance, findSpan, tag, weighControl };

export type Tasks = typeof TASKS;
export type ModelFiles = Record<'model' | 'tokenizer', Blob> & Heads;

/** A thread serves one model, whose files come with its first request. */
export interface ThreadRequest {
  files?: ModelFiles;
  task: keyof Tasks;
  texts: string[];
}
export type ThreadReply = { value: unknown } | { error: string };

// More threads gain little on texts this short, and take the CPU from the user's pages.
runtime.env.wasm.numThreads = 1;

let model: TextModel;

async function load(files: ModelFiles): Promise<TextModel> {
  const vocabulary = JSON.parse(await files.tokenizer.text()) as object;
  return loadTextModel(runtime, files.model, vocabulary, files);
}

async function answer({ files, task, texts }: ThreadRequest): Promise<ThreadReply> {
  try {
    if (files) model = await load(files);
    return { value: await TASKS[task](model, ...(texts as [string, string, string])) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<ThreadRequest>) => self.postMessage(await answer(data));
