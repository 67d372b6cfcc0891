import { isLoopback, isOnSite } from '../../lib/address';
import type { ChatNote, FrontMatter, NoteStore, OutboxEntry } from '../../core/integrations/notes';
import type { Run } from '../../core/runs/run';
import type { Services } from '../../core/app/services';
import type { Settings } from '../../core/settings';
import { blocksOf, changedFields, frontMatterAfter } from './chat-note';
import type { VaultClient } from './client';
import { type Block, frontMatterOf, inert, missingFrom, withFrontMatter } from './markdown';
import { candidatePaths, fileNameOf, folderOf, slugOf } from './paths';
import { text } from './text';

export interface Courier {
  services: Services;
  store: NoteStore;
  settings: Settings;
  vault: VaultClient;
  version: string;
}

interface Parcel {
  entryIds: number[];
  blocks: Block[];
  turns: Run[];
  pageUrls: string[];
}

const ENTRIES_AT_ONCE = 100;

function staysOnDevice(url: string, { obsidian, privateSites }: Settings): boolean {
  return !isLoopback(obsidian.url) && privateSites.some((site) => isOnSite(url, site));
}

async function attach(
  entry: Extract<OutboxEntry, { kind: 'file' }>,
  { services, settings, vault }: Courier,
): Promise<Block[]> {
  const file = await services.files.get(entry.fileId);
  if (!file) return [];
  // The id in the name makes it ours alone, so sending it twice overwrites nothing of the user's.
  const path = `${folderOf(settings.obsidian.folder)}/Attachments/${file.id.slice(0, 13)} ${fileNameOf(file.name)}`;
  await vault.putFile(path, file.blob);
  return [{ key: entry.key, markdown: `![[${path}]]` }];
}

/** What can go now. A turn that has not ended holds back the later ones, which keeps the note in order. */
async function pack(chatId: string, courier: Courier): Promise<Parcel> {
  const parcel: Parcel = { entryIds: [], blocks: [], turns: [], pageUrls: [] };
  let isHeldBack = false;
  for (const { entry, run } of await courier.store.owed(chatId, ENTRIES_AT_ONCE)) {
    if (run && (isHeldBack ||= !run.endedAt)) continue;
    if (entry.id === undefined) throw new Error('A stored outbox entry has no id.');
    parcel.entryIds.push(entry.id);
    const pageUrls = entry.pageUrl ? [entry.pageUrl] : [];
    if ([...pageUrls, ...(run?.visited ?? [])].some((url) => staysOnDevice(url, courier.settings))) {
      parcel.blocks.push({ key: entry.kind === 'turn' ? entry.runId : entry.key, markdown: text.leftOut() });
      continue;
    }
    parcel.pageUrls.push(...pageUrls);
    if (run) parcel.turns.push(run);
    if (run) parcel.blocks.push(...blocksOf(run));
    if (entry.kind === 'text') parcel.blocks.push({ key: entry.key, markdown: inert(entry.markdown) });
    if (entry.kind === 'file') parcel.blocks.push(...(await attach(entry, courier)));
  }
  return parcel;
}

/** Finds the chat's note, or a free name for it. The name is stored first, so a lost reply cannot make a second note. */
async function claim(
  chatId: string,
  fresh: FrontMatter,
  courier: Courier,
): Promise<{ note: ChatNote; content?: string }> {
  const { store, vault, settings } = courier;
  const folder = folderOf(settings.obsidian.folder);
  const known = await store.noteOf(chatId);
  if (known?.path.startsWith(`${folder}/`)) {
    const content = await vault.read(known.path);
    if (content === undefined || known.written || content.includes(chatId)) return { note: known, content };
  }
  const paths = candidatePaths(`${folder}/${slugOf(fresh.url)}-${fresh.date}`);
  for (;;) {
    const path = paths.next().value;
    if (await store.ownerOf(path)) continue;
    const content = await vault.read(path);
    // A chat restored from a backup finds its old note by the id in it.
    if (content !== undefined && frontMatterOf(content)?.chat !== chatId) continue;
    await store.saveNote({ chatId, path });
    return { note: { chatId, path }, content };
  }
}

/** Sends a chat's waiting entries, each once however often this is cut off and repeated. False if none could go. */
export async function deliver(chatId: string, courier: Courier): Promise<boolean> {
  const { services, store, vault, version } = courier;
  const chat = await services.chats.get(chatId);
  const { entryIds, blocks, turns, pageUrls } = await pack(chatId, courier);
  if (chat && blocks.length > 0) {
    const earlier = (await store.noteOf(chatId))?.written;
    const next = frontMatterAfter(turns, pageUrls, chat, earlier);
    const { note, content } = await claim(chatId, next, courier);
    const addition = missingFrom(content ?? '', blocks);
    if (content === undefined)
      await vault.append(note.path, withFrontMatter({ ...next, chat: chatId }, addition.trimStart()));
    else if (addition) await vault.append(note.path, addition);

    const present = content === undefined ? undefined : frontMatterOf(content);
    const written = note.written ?? ({ ...present, urls: [], tags: [] } as unknown as FrontMatter);
    for (const [field, value] of present ? changedFields(present, written, next) : []) {
      await vault.setField(note.path, field, value, version);
    }
    await store.saveNote({ ...note, written: next });
  }
  await store.remove(entryIds);
  return entryIds.length > 0;
}
