import { expect, onTestFinished, test } from 'vitest';
import { UserError } from '../../../src/core/app/errors';
import { toFault } from '../../../src/inference/chat/fault';
import { inspectGguf } from '../../../src/providers/embedded/gguf';
import { ModelLibrary } from '../../../src/providers/embedded/library';
import { ProviderRegistry } from '../../../src/providers/registry';
import { compatible } from '../../support/apis/openai';
import { api, chainOf, request } from '../../support/chain';
import { startHub, tinyModel } from '../../support/model-hub';

const file = await tinyModel();

/** A library on a disk in memory, which claims `free` bytes and fills up at `room`. */
function libraryWith({ free = Infinity, room = Infinity, ...settings } = {}) {
  const disk = { rows: [], chunks: [] };
  const size = () => new Blob(disk.chunks).size;
  const shelf = {
    list: async () => disk.rows,
    put: async (row) => void (disk.rows = [{ ...row }]),
    read: async () => new Blob(disk.chunks),
    emptyFile: async () => void (disk.chunks = []),
    remove: async () => Object.assign(disk, { rows: [], chunks: [] }),
    freeBytes: async () => free,
    append: async () =>
      new WritableStream({
        write(chunk) {
          if (size() + chunk.length > room) throw new DOMException('Full', 'QuotaExceededError');
          disk.chunks.push(chunk);
        },
      }),
  };
  const { network } = chainOf(settings);
  const library = new ModelLibrary({
    shelf,
    network,
    settings: { update: async () => {} },
    keepingAlive: (work) => work,
  });
  return { library, disk, size };
}

async function hub() {
  const started = await startHub(file);
  onTestFinished(started.close);
  return started;
}

test('a whole model gives its window, and every shorter piece of it is refused', async () => {
  expect(await inspectGguf(new Blob([file]), 'm')).toEqual({ trainedWindow: 8192 });
  for (const length of [4, 7, 30, 500, 5000, 9000, file.length - 1]) {
    await expect(inspectGguf(new Blob([file.subarray(0, length)]), 'm')).rejects.toThrow('cut off');
  }
});

test('a header with absurd counts is refused at once', async () => {
  const forged = Buffer.from(file).fill(0xff, 8, 24);
  await expect(inspectGguf(new Blob([forged]), 'm')).rejects.toBeInstanceOf(UserError);
});

test('free space is checked before anything is fetched', async () => {
  const { url, ranges } = await hub();
  await expect(libraryWith({ free: 1000 }).library.download(url)).rejects.toThrow(
    /not enough free space.*1 kB is free/,
  );
  expect(ranges).toEqual([]);
});

test('a disk that fills up is named, and the space is given back', async () => {
  const { library, disk, size } = libraryWith({ room: 200_000 });
  await expect(library.import('mine.gguf', new Blob([file]))).rejects.toThrow('disk filled up');
  expect(disk.rows).toEqual([]);
  await library.download((await hub()).url);
  await expect
    .poll(() => disk.rows[0])
    .toMatchObject({ state: 'paused', problem: expect.stringContaining('disk filled up') });
  expect(size()).toBe(0);
});

test('two clicks make one download', async () => {
  const { url, ranges } = await hub();
  const { library, disk } = libraryWith();
  await Promise.all([library.download(url), library.download(url)]);
  await expect.poll(() => disk.rows[0].state).toBe('ready');
  expect(ranges).toHaveLength(1);
});

test('a download whose worker died is shown as paused', async () => {
  const { library, disk } = libraryWith();
  disk.rows = [{ name: 'tiny.gguf', url: 'http://hub.test/tiny.gguf', size: 10, received: 9, state: 'fetching' }];
  disk.chunks = [Buffer.alloc(4)];
  await library.settle();
  expect(disk.rows).toMatchObject([{ state: 'paused', received: 4 }]);
});

test.each([
  ['(ABORT) ', ['ggml_webgpu: Device lost! Reason: 1'], /graphics card was lost/],
  ['(ABORT) ', ['ggml_aligned_malloc: failed to allocate 900 MB'], /out of memory/],
  ['unreachable', [], /stopped unexpectedly \(unreachable\)/],
])('after %j with the warnings %j, the chain says why and moves on', async (message, warnings, reason) => {
  const backup = await api(compatible, () => 'From the backup');
  const { model, calls, network, dependencies } = chainOf({ providers: [{ kind: 'embedded' }, backup.provider] });
  const runtime = {
    models: async () => [{ name: 'tiny.gguf', state: 'ready' }],
    generate: () => Promise.reject(toFault(new Error(message), warnings, 'crash')),
  };
  dependencies.providers = new ProviderRegistry({ network, runtime, hideOriginFrom: async () => {} });
  expect(await model.text(request())).toBe('From the backup');
  expect(calls[0].skipped[0].reason).toMatch(reason);
});
