import { createHash, randomUUID } from 'node:crypto';
import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { HubFile, TextModelSource } from '../src/core/models/text-models.ts';
import { bertToOnnx } from '../src/inference/convert/bert.ts';

/** Raise it when the converter's output changes, so that cached copies are made again. */
const CONVERSION = 1;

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

/** Renamed into place, since another build may be reading the same cache. */
async function keep(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, bytes);
  await rename(partial, path);
}

/** The path of a checked copy of the file, downloaded unless the cache has it. */
export async function cachedHubFile(file: HubFile): Promise<string> {
  const path = join(cacheFolder(), file.sha256.slice(0, 16), basename(file.path));
  const cached = await readFile(path).catch(() => undefined);
  if (cached && hashOf(cached) === file.sha256) return path;

  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const bytes = await download(`${hub}/${file.repository}/resolve/main/${file.path}`);
  if (hashOf(bytes) !== file.sha256) throw new Error(`${file.path} does not have the expected hash`);
  await keep(path, bytes);
  return path;
}

async function cachedOnnx({ model, shape }: TextModelSource): Promise<string> {
  if (!shape) return cachedHubFile(model);
  const path = join(cacheFolder(), `${model.sha256.slice(0, 16)}-${CONVERSION}`, `${basename(model.repository)}.onnx`);
  if (existsSync(path)) return path;
  const weights = await cachedHubFile(model);
  await keep(path, new Uint8Array(await (await bertToOnnx(await openAsBlob(weights), shape)).arrayBuffer()));
  return path;
}

/** The paths of a model's files, ready to run. */
export async function cachedModel(source: TextModelSource): Promise<{ model: string; tokenizer: string }> {
  return { tokenizer: await cachedHubFile(source.tokenizer), model: await cachedOnnx(source) };
}
