import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cachedHubFile } from '../../../scripts/encoder-model';
import { encoderFiles } from '../../../scripts/vite/encoder-files';
import { serveHttp } from '../../support/server';

const file = {
  repository: 'maker/model',
  path: 'weights.bin',
  sha256: createHash('sha256').update('weights').digest('hex'),
};

let hub, cache, served, asked;

beforeEach(async () => {
  [served, asked] = ['weights', []];
  hub = await serveHttp((request, response) => {
    asked.push(request.url);
    response.writeHead(served ? 200 : 503).end(served);
  });
  cache = mkdtempSync(join(tmpdir(), 'deckhand-cache-'));
  vi.stubEnv('HF_ENDPOINT', hub.url);
  vi.stubEnv('XDG_CACHE_HOME', cache);
});

afterEach(() => {
  hub.close();
  rmSync(cache, { recursive: true });
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a file is fetched once, and again only if its copy is damaged', async () => {
  const path = await cachedHubFile(file);
  await cachedHubFile(file);
  expect(asked).toEqual(['/maker/model/resolve/main/weights.bin']);
  writeFileSync(path, 'damaged');
  expect(readFileSync(await cachedHubFile(file), 'utf8')).toBe('weights');
});

test('a file with another hash is refused', async () => {
  served = 'other weights';
  await expect(cachedHubFile(file)).rejects.toThrow('expected hash');
});

test('with the hub out of reach, the build says so and goes on without the encoder', async () => {
  served = undefined;
  vi.stubEnv('CI', '');
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const plugin = encoderFiles();
  expect(await plugin.load(plugin.resolveId('virtual:encoder-files'))).toContain('export const encoder = undefined;');
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/503.*words only/));
});

test('in CI, a hub that is out of reach fails the build', async () => {
  served = undefined;
  vi.stubEnv('CI', '1');
  const plugin = encoderFiles();
  await expect(plugin.load(plugin.resolveId('virtual:encoder-files'))).rejects.toThrow('CI needs it');
});
