import { createQueue } from '../../lib/async';
import type { ModelFiles, Tasks, ThreadReply, ThreadRequest } from './thread';

const REMEMBERED = 10_000;

type ResultOf<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

export async function fetchFiles(addresses: { [File in keyof ModelFiles]: string } | undefined): Promise<ModelFiles> {
  if (!addresses) throw new Error('This build lacks that model.');
  const files = Object.entries(addresses).map(async ([name, address]) => [name, await (await fetch(address)).blob()]);
  return Object.fromEntries(await Promise.all(files)) as ModelFiles;
}

/** A model in a thread of its own, since this page shares its main thread with the side panel. Loaded at first use. */
export class ModelThread<Offered extends keyof Tasks> {
  readonly #results = new Map<string, unknown>();
  readonly #inTurn = createQueue();
  #worker: Worker | undefined;

  constructor(private readonly files: () => Promise<ModelFiles>) {}

  async run<Task extends Offered>(task: Task, ...texts: string[]): Promise<ResultOf<Task>> {
    const key = [task, ...texts].join('\0');
    const found = await this.#inTurn(async () => {
      const result = this.#results.get(key) ?? (await this.#compute(task, texts));
      this.#results.delete(key);
      this.#results.set(key, result);
      const [leastRecent = key] = this.#results.keys();
      if (this.#results.size > REMEMBERED) this.#results.delete(leastRecent);
      return result;
    });
    return found as ResultOf<Task>;
  }

  /** Drops the texts that it has seen. */
  forget(): Promise<void> {
    return this.#inTurn(async () => this.#results.clear());
  }

  async #compute(task: Offered, texts: string[]): Promise<unknown> {
    const request: ThreadRequest = { files: this.#worker ? undefined : await this.files(), task, texts };
    const worker = (this.#worker ??= new Worker(new URL('./thread.ts', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(message));
      };
      worker.onmessage = ({ data }: MessageEvent<ThreadReply>) =>
        'error' in data ? fail(data.error) : resolve(data.value);
      worker.onerror = (event) => fail(event.message || 'The model did not start.');
      worker.postMessage(request);
    });
  }
}
