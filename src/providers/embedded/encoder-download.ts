import { createQueue } from '../../lib/async';
import { formatBytes } from '../../lib/bytes';
import type { ModelShelf, StoredModel } from '../../core/models/embedded';
import { messageOf, UserError } from '../../core/app/errors';
import type { HubFile, MULTILINGUAL_ENCODER } from '../../core/models/text-models';
import { text } from './text';
import { download, hashOf, type HubModel } from './transfer';

/** The converted model lies beside its weights for a moment. */
const ROOM_TO_CONVERT = 1.3;

export interface EncoderDependencies {
  source: typeof MULTILINGUAL_ENCODER;
  shelf: ModelShelf;
  send: typeof fetch;
  convert(): Promise<void>;
  keepingAlive<T>(work: Promise<T>): Promise<T>;
}

/** Gets, checks and deletes the multilingual encoder. The row of its weights says how far that has come. */
export class EncoderDownload {
  #underWay: { stop: AbortController; ended: Promise<void> } | undefined;
  readonly #inTurn = createQueue();

  constructor(private readonly dependencies: EncoderDependencies) {}

  async isReady(): Promise<boolean> {
    return (await this.#row())?.state === 'ready';
  }

  /** Resolves once the transfer has begun. */
  start(): Promise<void> {
    const { source, shelf, keepingAlive } = this.dependencies;
    return this.#inTurn(async () => {
      if (this.#underWay || (await this.isReady())) return;
      const weights = await this.#rowFor(source.stored.weights, source.model, source.sizes.model);
      const [needed, free] = [weights.size * ROOM_TO_CONVERT - weights.received, await shelf.freeBytes()];
      if (needed > free) {
        const sizes = { needed: formatBytes(needed), free: formatBytes(free) };
        throw new UserError(text.noSpace({ name: source.model.repository, ...sizes }), 'no-space');
      }
      await shelf.put(weights);
      const stop = new AbortController();
      const ended = keepingAlive(this.#bringIn(weights, stop.signal))
        .catch((error: unknown) => this.#setAside(weights, error))
        .finally(() => (this.#underWay = undefined));
      this.#underWay = { stop, ended };
    });
  }

  delete(): Promise<void> {
    const { source, shelf } = this.dependencies;
    return this.#inTurn(async () => {
      this.#underWay?.stop.abort();
      await this.#underWay?.ended;
      for (const name of Object.values(source.stored)) await shelf.remove(name);
    });
  }

  settle(): Promise<void> {
    return this.#inTurn(async () => {
      const row = this.#underWay ? undefined : await this.#row();
      if (row?.state === 'fetching' || row?.state === 'checking')
        await this.#setAside(row, new UserError(text.brokeOff()));
    });
  }

  async #row(): Promise<StoredModel | undefined> {
    const { source, shelf } = this.dependencies;
    return (await shelf.list()).find(({ name }) => name === source.stored.weights);
  }

  async #rowFor(name: string, { repository, path, sha256 }: HubFile, size: number): Promise<HubModel> {
    const { size: received } = await this.dependencies.shelf.read(name);
    const url = `https://huggingface.co/${repository}/resolve/main/${path}`;
    return { name, url, sha256, size, received, state: 'fetching' };
  }

  async #fetch(file: HubModel, stop: AbortSignal): Promise<void> {
    const { shelf, send } = this.dependencies;
    try {
      await download(shelf, send, file, stop);
      await shelf.put({ ...file, state: 'checking' });
      if (file.sha256 !== (await hashOf(await shelf.read(file.name), stop)))
        throw new UserError(text.wrongHash(), 'wrong-hash');
    } catch (error) {
      if (error instanceof UserError && error.code === 'wrong-hash') await shelf.emptyFile(file.name);
      throw error;
    }
  }

  async #bringIn(weights: HubModel, stop: AbortSignal): Promise<void> {
    const { source, shelf, convert } = this.dependencies;
    await this.#fetch(await this.#rowFor(source.stored.tokenizer, source.tokenizer, source.sizes.tokenizer), stop);
    await this.#fetch(weights, stop);
    await convert();
    await shelf.put({ ...weights, state: 'ready' });
    await shelf.emptyFile(weights.name);
  }

  async #setAside(weights: StoredModel, failure: unknown): Promise<void> {
    const { shelf } = this.dependencies;
    const { size: received } = await shelf.read(weights.name);
    await shelf.put({ ...weights, received, state: 'paused', problem: messageOf(failure) });
  }
}
