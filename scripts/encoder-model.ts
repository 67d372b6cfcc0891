import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';

export interface HubFile {
  repository: string;
  path: string;
  sha256: string;
}

const repository = 'Xenova/all-MiniLM-L6-v2';

export const ENCODER_FILES = {
  model: {
    repository,
    path: 'onnx/model_quantized.onnx',
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
  tokenizer: {
    repository,
    path: 'tokenizer.json',
    sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  },
} satisfies Record<string, HubFile>;

/** A slow line may take its time; a silent one may not hold up the build. */
const SILENCE_MS = 20_000;

export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'deckhand', 'models');
}

const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

async function download(url: string): Promise<Buffer> {
  const stop = new AbortController();
  const silence = setTimeout(() => stop.abort(new Error('the hub did not answer')), SILENCE_MS);
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body) {
      chunks.push(chunk);
      silence.refresh();
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(silence);
  }
}

/** The path of a checked copy of the file, downloaded unless the cache has it. */
export async function cachedHubFile(file: HubFile): Promise<string> {
  const path = join(cacheFolder(), file.sha256.slice(0, 16), basename(file.path));
  const cached = await readFile(path).catch(() => undefined);
  if (cached && hashOf(cached) === file.sha256) return path;

  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const bytes = await download(`${hub}/${file.repository}/resolve/main/${file.path}`);
  if (hashOf(bytes) !== file.sha256) throw new Error(`${file.path} does not have the expected hash`);
  // Renamed into place, since another build may be reading the same cache.
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, bytes);
  await rename(partial, path);
  return path;
}
