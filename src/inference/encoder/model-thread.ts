import { createQueue } from '../../lib/async';
import type { ModelFiles, Tasks, ThreadReply, ThreadRequest } from './thread';

const REMEMBERED = 10_000;

export async function fetchFiles(addresses: Record<keyof ModelFiles, string> | undefined): Promise<ModelFiles> {
  if (!addresses) throw new Error('This build lacks that model.');
  const [model, tokenizer] = await Promise.all([fetch(addresses.model), fetch(addresses.tokenizer)]);
  return { model: await model.blob(), tokenizer: await tokenizer.blob() };
}

/** A model in a thread of its own, since this page shares its main thread with the side panel. Loaded at first use. */
export class ModelThread<Task extends keyof Tasks, Result = Awaited<ReturnType<Tasks[Task]>>> {
  readonly #results = new Map<string, Result>();
  readonly #inTurn = createQueue();
  #worker: Worker | undefined;

  constructor(
    private readonly task: Task,
    private readonly files: () => Promise<ModelFiles>,
  ) {}

  run(...texts: string[]): Promise<Result> {
    const key = texts.join('\0');
    return this.#inTurn(async () => {
      const result = this.#results.get(key) ?? (await this.#compute(texts));
      this.#results.delete(key);
      this.#results.set(key, result);
      const [leastRecent = key] = this.#results.keys();
      if (this.#results.size > REMEMBERED) this.#results.delete(leastRecent);
      return result;
    });
  }

  /** Drops the texts that it has seen. */
  forget(): Promise<void> {
    return this.#inTurn(async () => this.#results.clear());
  }

  async #compute(texts: string[]): Promise<Result> {
    const request: ThreadRequest = { files: this.#worker ? undefined : await this.files(), task: this.task, texts };
    const worker = (this.#worker ??= new Worker(new URL('./thread.ts', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(message));
      };
      worker.onmessage = ({ data }: MessageEvent<ThreadReply>) =>
        'error' in data ? fail(data.error) : resolve(data.value as Result);
      worker.onerror = (event) => fail(event.message || 'The model did not start.');
      worker.postMessage(request);
    });
  }
}
