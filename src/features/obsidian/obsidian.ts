import type { RunContext } from '../../core/actions/action';
import { isOnSite } from '../../lib/address';
import { createQueue } from '../../lib/async';
import { messageOf, UserError } from '../../core/app/errors';
import type { NoteHit, Notes, NoteStore, OutboxEntry } from '../../core/integrations/notes';
import { withoutCardNumbers } from '../../lib/secrets';
import type { Services } from '../../core/app/services';
import { hasObsidian } from '../../core/settings/integrations';
import { VaultClient } from './client';
import { type Courier, deliver } from './deliver';
import { inert, withFrontMatter } from './markdown';
import { candidatePaths, fileNameOf, folderOf } from './paths';
import { text } from './text';

interface Dependencies {
  services: Services;
  store: NoteStore;
  /** Asks for `sync` to be called again, even if the worker stops meanwhile; `undefined` withdraws that. */
  retryIn(ms: number | undefined): void;
}

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 60_000;

export class Obsidian implements Notes {
  private readonly inTurn = createQueue();
  private nextSync?: Promise<void>;
  private failures = 0;

  constructor(private readonly dependencies: Dependencies) {}

  async test(): Promise<string> {
    const { services, store } = this.dependencies;
    try {
      folderOf((await services.settings.read()).obsidian.folder);
      const version = await (await this.client()).version();
      await store.saveStatus({});
      void this.sync();
      return text.connected({ version });
    } catch (error) {
      await store.saveStatus({ problem: messageOf(error) });
      throw error;
    }
  }

  /** Adds the page that the turn begins on, and the pictures that its model cannot see. */
  async turnStarted({ run, settings, services, model }: RunContext): Promise<void> {
    if (!run.chatId || !hasObsidian(settings)) return;
    const url = run.workingTabId === undefined ? '' : ((await services.tabs.get(run.workingTabId))?.url ?? '');
    const pageUrl = settings.blockedSites.some((site) => isOnSite(url, site)) ? undefined : url;
    const place = { chatId: run.chatId, pageUrl, createdAt: Date.now() };
    if (pageUrl) await this.dependencies.store.placeTurn(run.chatId, run.id, pageUrl);
    for (const fileId of run.attachments?.files ?? []) {
      const isUnseenPicture =
        (await services.files.get(fileId))?.blob.type.startsWith('image/') && !(await model.capacity())?.vision;
      if (isUnseenPicture) await this.dependencies.store.enqueue({ ...place, kind: 'file', key: fileId, fileId });
    }
  }

  /** Empties the outbox as far as it can. Never rejects: what is left is tried again. */
  sync(): Promise<void> {
    return (this.nextSync ??= this.inTurn(async () => {
      this.nextSync = undefined;
      await this.drain().catch(async (error: unknown) => {
        this.dependencies.retryIn(Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS));
        await this.dependencies.store.saveStatus({ problem: messageOf(error) }).catch(() => undefined);
      });
    }));
  }

  async search(query: string, signal: AbortSignal): Promise<NoteHit[]> {
    return (await this.client(signal)).search(query);
  }

  async read(path: string, signal: AbortSignal): Promise<string | undefined> {
    return (await this.client(signal)).read(path);
  }

  create: Notes['create'] = ({ title, markdown, pageUrl: source, isClip }, signal) =>
    this.inTurn(async () => {
      const vault = await this.client(signal, source ? [source] : []);
      const folder = folderOf((await this.dependencies.services.settings.read()).obsidian.folder);
      const paths = candidatePaths(`${folder}/${isClip ? 'Clips/' : ''}${fileNameOf(title)}`);
      let path = paths.next().value;
      while ((await vault.read(path)) !== undefined || (await this.dependencies.store.ownerOf(path)))
        path = paths.next().value;
      const body = inert(withoutCardNumbers(markdown), { keepImages: isClip });
      await vault.append(
        path,
        withFrontMatter({ title, source, created: new Date().toISOString(), tags: ['deckhand'] }, `${body}\n`),
      );
      if ((await vault.read(path)) === undefined) throw new UserError(text.notWritten({ path }), 'not-verified');
      return path;
    });

  addToChatNote: Notes['addToChatNote'] = async (chatId, addition, pageUrl) => {
    const { store } = this.dependencies;
    const place = {
      chatId,
      pageUrl,
      createdAt: Date.now(),
      key: 'fileId' in addition ? addition.fileId : crypto.randomUUID(),
    };
    await store.enqueue(
      'fileId' in addition ? { ...place, kind: 'file', ...addition } : { ...place, kind: 'text', ...addition },
    );
    await this.sync();
    const isWaiting = (await store.outbox()).some((entry) => entry.kind !== 'turn' && entry.key === place.key);
    return isWaiting ? undefined : (await store.noteOf(chatId))?.path;
  };

  private async client(signal?: AbortSignal, sources?: string[]): Promise<VaultClient> {
    const { settings, network } = this.dependencies.services;
    return new VaultClient((await settings.read()).obsidian, network.fetcher({ kind: 'obsidian', sources }), signal);
  }

  private async drain(): Promise<void> {
    const { services, store, retryIn } = this.dependencies;
    let waiting: OutboxEntry[] = await store.outbox();
    const settings = waiting.length > 0 ? await services.settings.read() : undefined;
    if (settings && hasObsidian(settings)) {
      retryIn(LONGEST_RETRY_MS);
      const vault = await this.client();
      const courier: Courier = { services, store, settings, vault, version: await vault.version() };
      for (let moved = true; moved; waiting = await store.outbox()) {
        moved = false;
        let failure: unknown;
        // One chat's trouble, such as a note grown too large to read, must not hold up the others.
        for (const chatId of new Set(waiting.map((entry) => entry.chatId))) {
          if (await deliver(chatId, courier).catch((error: unknown) => void (failure = error))) moved = true;
        }
        if (moved) this.failures = 0;
        if (failure) throw failure;
      }
      await store.saveStatus({});
    }
    retryIn(undefined);
  }
}
