import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../support/launch';
import { expect, test } from './fixtures';

test('the built extension opens nothing to pages and puts no standing script in them', async ({ deckhand }) => {
  const manifest = JSON.parse(readFileSync(join(DIST, 'manifest.json'), 'utf8'));
  expect(manifest).not.toHaveProperty('web_accessible_resources');
  expect(manifest).not.toHaveProperty('content_scripts');
  expect(manifest).not.toHaveProperty('externally_connectable');
  expect(await deckhand.worker.evaluate(() => chrome.scripting.getRegisteredContentScripts())).toEqual([]);
});
