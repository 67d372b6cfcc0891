import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { delay } from '../../lib/async';
import type { ModelShelf, StoredModel } from '../../core/models/embedded';
import { UserError } from '../../core/app/errors';
import { askHub } from './hub';
import { text } from './text';

/** The most that is lost when the browser closes in mid-download. */
const PART_BYTES = 32 * 2 ** 20;
const REPORT_EVERY_MS = 300;
const STALL_MS = 60_000;
const RETRY_AFTER_MS = 1000;

type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;
export type HubModel = StoredModel & { url: string };

/** Appends a stream to a model's file, keeping the row's progress current. What arrived before a break is kept. */
export async function store(shelf: ModelShelf, model: StoredModel, bytes: Bytes, onBytes: () => void): Promise<void> {
  const start = { at: Date.now(), received: model.received };
  let reportedAt = start.at;
  let part = (await shelf.append(model.name)).getWriter();
  let partStart = model.received;
  try {
    for await (const chunk of bytes) {
      onBytes();
      if (model.received + chunk.length > model.size) throw new UserError(text.wrongHash(), 'wrong-hash');
      await part.write(chunk);
      model.received += chunk.length;
      if (model.received - partStart >= PART_BYTES) {
        await part.close();
        part = (await shelf.append(model.name)).getWriter();
        partStart = model.received;
      }
      if (Date.now() - reportedAt < REPORT_EVERY_MS) continue;
      reportedAt = Date.now();
      const bytesPerMs = (model.received - start.received) / (reportedAt - start.at);
      await shelf.put({ ...model, secondsLeft: (model.size - model.received) / bytesPerMs / 1000 });
    }
  } catch (error) {
    // After a failed write the part is closed already, and that failure is the one to report.
    await part.close().catch(() => undefined);
    throw error;
  }
  await part.close();
}

async function fetchRest(shelf: ModelShelf, send: typeof fetch, model: HubModel, stop: AbortSignal): Promise<void> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onBytes = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  try {
    onBytes();
    const headers: HeadersInit = model.received > 0 ? { range: `bytes=${model.received}-` } : {};
    const response = await askHub(send, model.url, { headers, signal: AbortSignal.any([stop, stall.signal]) });
    if (response.status !== 206) {
      await shelf.emptyFile(model.name);
      model.received = 0;
    }
    if (response.body) await store(shelf, model, response.body, onBytes);
  } finally {
    clearTimeout(timer);
  }
}

/** Fetches what is missing of a file. After a break it goes on by itself for as long as each try gets further. */
export async function download(
  shelf: ModelShelf,
  send: typeof fetch,
  model: HubModel,
  stop: AbortSignal,
): Promise<void> {
  while (model.received < model.size) {
    const before = model.received;
    await fetchRest(shelf, send, model, stop).catch((error: unknown) => {
      const isBreak = error instanceof TypeError || (error as Error).name === 'AbortError';
      if (!isBreak || stop.aborted) throw error;
    });
    model.received = (await shelf.read(model.name)).size;
    if (model.received <= before) throw new UserError(text.brokeOff(), 'broke-off');
    if (model.received < model.size) await delay(RETRY_AFTER_MS, stop);
  }
}

/** The browser's own digest needs the whole file in memory at once. */
export async function hashOf(file: Blob, stop: AbortSignal): Promise<string> {
  const hash = sha256.create();
  for await (const chunk of file.stream()) {
    stop.throwIfAborted();
    hash.update(chunk);
  }
  return bytesToHex(hash.digest());
}
