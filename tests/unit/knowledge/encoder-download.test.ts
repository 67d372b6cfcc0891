import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { MULTILINGUAL_ENCODER } from '../../../src/core/models/text-models';
import { EncoderDownload } from '../../../src/providers/embedded/encoder-download';

const FILES = { 'model.safetensors': 'weights', 'tokenizer.json': '{}' };
const pinned = (file) => ({ ...file, sha256: createHash('sha256').update(FILES[file.path]).digest('hex') });
const { stored, model, tokenizer } = MULTILINGUAL_ENCODER;
const source = { stored, model: pinned(model), tokenizer: pinned(tokenizer), sizes: { model: 7, tokenizer: 2 } };

function setUp(served, freeBytes = 100) {
  const [rows, files] = [new Map(), new Map()];
  const shelf = {
    list: async () => [...rows.values()],
    put: async (row) => rows.set(row.name, row),
    read: async (name) => new Blob(files.get(name) ?? []),
    append: async (name) =>
      new WritableStream({ write: (part) => files.set(name, [...(files.get(name) ?? []), part]) }),
    emptyFile: async (name) => files.delete(name),
    remove: async (name) => [rows, files].forEach((map) => map.delete(name)),
    freeBytes: async () => freeBytes,
  };
  const encoder = new EncoderDownload({
    source,
    shelf,
    send: async (url) => new Response(served[url.split('/').at(-1)]),
    convert: async () => files.set(stored.model, ['converted']),
    keepingAlive: (work) => work,
  });
  const ending = (state) => vi.waitUntil(() => rows.get(stored.weights).state === state && rows.get(stored.weights));
  return { encoder, files, ending };
}

test('only the converted model and its tokenizer are kept, until they are deleted', async () => {
  const { encoder, files, ending } = setUp(FILES);
  await encoder.start();
  await ending('ready');
  expect([await encoder.isReady(), [...files.keys()]]).toEqual([true, [stored.tokenizer, stored.model]]);
  await encoder.delete();
  expect([await encoder.isReady(), files.size]).toEqual([false, 0]);
});

test('weights with another hash are thrown away unused, and a second try fetches them afresh', async () => {
  const served = { ...FILES, 'model.safetensors': 'changed' };
  const { encoder, files, ending } = setUp(served);
  await encoder.start();
  expect((await ending('paused')).problem).toContain('hash');
  expect([...files.keys()]).toEqual([stored.tokenizer]);
  Object.assign(served, FILES);
  await encoder.start();
  await ending('ready');
});

test('a download that would not fit is refused at once', async () => {
  await expect(setUp(FILES, 8).encoder.start()).rejects.toMatchObject({ code: 'no-space' });
});
