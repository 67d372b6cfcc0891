import type { ErrorCode } from '../../core/app/error-codes';
import { createQueue } from '../../lib/async';
import { formatBytes } from '../../lib/bytes';
import type { ModelShelf, StoredModel } from '../../core/models/embedded';
import { messageOf, UserError } from '../../core/app/errors';
import type { Network } from '../../core/models/network';
import type { SettingsStore } from '../../core/settings';
import { withPrivateProvider } from '../../core/settings/providers';
import { inspectGguf } from './gguf';
import { describeFile, locate } from './hub';
import { text } from './text';
import { download, hashOf, store } from './transfer';

/** The runtime's limit for one file. */
const MAX_MODEL_BYTES = 2 ** 31;
/** After these there is nothing worth resuming. */
const RUINED: ErrorCode[] = ['wrong-hash', 'not-gguf', 'cut-off', 'not-chat', 'disk-full'];

export interface LibraryDependencies {
  shelf: ModelShelf;
  network: Pick<Network, 'fetcher'>;
  settings: SettingsStore;
  keepingAlive<T>(work: Promise<T>): Promise<T>;
  /** Frees the loaded model, whose file is about to go. */
  unload(): Promise<void>;
}

function explain(error: unknown, name: string): unknown {
  const cause = (error as Error).name;
  if (cause === 'QuotaExceededError') return new UserError(text.diskFull({ name }), 'disk-full');
  return cause === 'NotReadableError' ? new UserError(text.unreadable({ name }), 'unreadable') : error;
}

/** Gets, checks and deletes the embedded provider's model files. */
export class ModelLibrary {
  readonly #underWay = new Map<string, { stop: AbortController; ended: Promise<unknown> }>();
  /** Two quick clicks must not start two writers on one file. */
  readonly #inTurn = createQueue();

  constructor(private readonly dependencies: LibraryDependencies) {}

  /** Resolves once the transfer has begun. */
  download(address: string): Promise<void> {
    const { shelf, network } = this.dependencies;
    const { url, name } = locate(address);
    const send = network.fetcher({ kind: 'download' });
    return this.#inTurn(async () => {
      if (this.#underWay.has(name)) return;
      const earlier = await this.#unfinished(name);
      const { size, sha256 } = await describeFile(send, url);
      const isSameFile = earlier?.url === url && earlier.size === size && earlier.sha256 === sha256;
      const received = isSameFile ? (await shelf.read(name)).size : 0;
      const model = { name, url, size, sha256, received, state: 'fetching' } satisfies StoredModel;
      await this.#admit(model);
      void this.#bringIn(model, (stop) => download(shelf, send, model, stop));
    });
  }

  /** Resolves once the model is ready. */
  async import(name: string, file: Blob): Promise<void> {
    const { shelf } = this.dependencies;
    const model: StoredModel = { name, size: file.size, received: 0, state: 'fetching' };
    const { ended } = await this.#inTurn(async () => {
      if (this.#underWay.has(name)) throw new UserError(text.alreadyThere({ name }), 'exists');
      await this.#unfinished(name);
      if (file.size <= MAX_MODEL_BYTES) await inspectGguf(file, name);
      await this.#admit(model);
      return { ended: this.#bringIn(model, (stop) => store(shelf, model, file.stream(), () => stop.throwIfAborted())) };
    });
    const failure = await ended;
    if (failure) throw failure;
  }

  async pause(name: string): Promise<void> {
    const transfer = this.#underWay.get(name);
    transfer?.stop.abort();
    await transfer?.ended;
  }

  async delete(name: string): Promise<void> {
    const { shelf, settings, unload } = this.dependencies;
    await this.pause(name);
    await unload();
    await shelf.remove(name);
    await settings.update(({ providers }) => ({
      providers: providers.filter(({ kind, model }) => kind !== 'embedded' || model !== name),
    }));
  }

  async deleteAll(): Promise<void> {
    for (const { name } of await this.dependencies.shelf.list()) await this.delete(name);
  }

  settle(): Promise<void> {
    return this.#inTurn(async () => {
      const live = new Set(this.#underWay.keys());
      for (const model of await this.dependencies.shelf.list()) {
        const isOrphan = !live.has(model.name) && (model.state === 'fetching' || model.state === 'checking');
        if (isOrphan) await this.#setAside(model, new UserError(text.brokeOff()));
      }
    });
  }

  /** The row of an earlier try. Rejects if that one finished. */
  async #unfinished(name: string): Promise<StoredModel | undefined> {
    const earlier = (await this.dependencies.shelf.list()).find((model) => model.name === name);
    if (earlier?.state === 'ready') throw new UserError(text.alreadyThere({ name }), 'exists');
    return earlier;
  }

  async #admit(model: StoredModel): Promise<void> {
    const { shelf } = this.dependencies;
    const { name, size, received } = model;
    if (size > MAX_MODEL_BYTES) {
      const sizes = { size: formatBytes(size), limit: formatBytes(MAX_MODEL_BYTES) };
      throw new UserError(text.tooLarge({ name, ...sizes }), 'too-large');
    }
    if (received === 0) await shelf.emptyFile(name);
    const free = await shelf.freeBytes();
    if (size - received > free) {
      throw new UserError(
        text.noSpace({ name, needed: formatBytes(size - received), free: formatBytes(free) }),
        'no-space',
      );
    }
    await shelf.put(model);
  }

  /** Resolves with the failure, if there was one. */
  #bringIn(model: StoredModel, transfer: (stop: AbortSignal) => Promise<void>): Promise<unknown> {
    const stop = new AbortController();
    const ended = this.dependencies
      .keepingAlive(transfer(stop.signal).then(() => this.#check(model, stop.signal)))
      .catch(async (error: unknown) => {
        const failure = stop.signal.aborted ? undefined : explain(error, model.name);
        await this.#setAside(model, failure);
        return failure;
      })
      .finally(() => this.#underWay.delete(model.name));
    this.#underWay.set(model.name, { stop, ended });
    return ended;
  }

  async #check(model: StoredModel, stop: AbortSignal): Promise<void> {
    const { shelf } = this.dependencies;
    await shelf.put({ ...model, state: 'checking' });
    const file = await shelf.read(model.name);
    if (model.sha256 && model.sha256 !== (await hashOf(file, stop)))
      throw new UserError(text.wrongHash(), 'wrong-hash');
    const { trainedWindow } = await inspectGguf(file, model.name);
    await this.#addToChain(model.name);
    await shelf.put({ ...model, trainedWindow, state: 'ready' });
  }

  async #addToChain(model: string): Promise<void> {
    const { shelf, settings } = this.dependencies;
    const ready = (await shelf.list()).filter(({ state }) => state === 'ready').map(({ name }) => name);
    await settings.update(({ providers }) => {
      const vacant = providers.find((config) => config.kind === 'embedded' && !ready.includes(config.model ?? ''));
      if (vacant) return { providers: providers.with(providers.indexOf(vacant), { ...vacant, model }) };
      return { providers: withPrivateProvider(providers, { kind: 'embedded', model }) };
    });
  }

  async #setAside(model: StoredModel, failure: unknown): Promise<void> {
    const { shelf } = this.dependencies;
    if (!model.url) return shelf.remove(model.name);
    if (failure instanceof UserError && RUINED.includes(failure.code)) await shelf.emptyFile(model.name);
    const { size: received } = await shelf.read(model.name);
    await shelf.put({ ...model, received, state: 'paused', problem: failure ? messageOf(failure) : undefined });
  }
}
