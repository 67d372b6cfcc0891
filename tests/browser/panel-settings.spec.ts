import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { backupOf, chatOf } from '../support/chats';
import { DIST } from '../support/launch';
import { button, chatRows, savedBy, showView } from '../support/panel';
import { expect, test } from './fixtures';

const importBackup = (panel, text) =>
  panel
    .getByLabel('Import backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('a backup brings everything back after Delete everything, and holds keys only when asked', async ({
  deckhand,
}) => {
  const { panel } = deckhand;
  const providers = [{ kind: 'openai', model: 'm', apiKey: 'sk-secret' }];
  await expect(await deckhand.say('list tabs')).toHaveAttribute('data-run-state', 'done');
  await showView(panel, 'Settings');
  await importBackup(panel, backupOf({ version: 7 }));
  await expect(panel.getByRole('alert')).toContainText('version 7, from a newer Deckhand');
  await importBackup(panel, backupOf({ chats: [chatOf('a', 'Older')], settings: { providers } }));
  await expect(panel.getByText('Imported 1 chat and 1 setting.')).toBeVisible();

  expect((await savedBy(button(panel, 'Export backup'))).text).not.toContain('sk-secret');
  await panel.getByRole('switch', { name: 'Include keys' }).check();
  const { text } = await savedBy(button(panel, 'Export backup'));

  await button(panel, 'Delete everything').click();
  await button(panel, 'Yes, delete everything').click();
  await expect(panel.getByText('Everything was deleted.')).toBeVisible();
  expect([await deckhand.stored('runs'), await deckhand.stored('meta', 'settings')]).toEqual([[], undefined]);

  await importBackup(panel, text);
  await showView(panel, 'Recent');
  await expect(chatRows(panel)).toHaveText([/list tabs/, /Older/]);
  expect((await deckhand.settings({})).providers).toEqual(providers);
});

test('sites are blocked, approvals revoked and the debug log turned on in Settings', async ({ deckhand }) => {
  const { panel } = deckhand;
  await deckhand.settings({ siteApprovals: [{ site: 'shop.test', consequence: 'pay' }] });
  await showView(panel, 'Settings');
  const sites = panel.getByLabel('Blocked sites');
  await panel.getByRole('link', { name: 'Safety' }).click();
  await expect(panel.getByRole('heading', { name: 'Safety' })).toBeFocused();
  await sites.fill('nonsense');
  await sites.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('“nonsense” is not a site');
  await sites.fill('https://www.bank.test/login');
  await sites.press('Enter');
  await button(panel, 'Ask again on shop.test: Spend money').click();
  await panel.getByRole('switch', { name: 'Trusted input' }).click();
  await expect(panel.getByRole('switch', { name: 'Debug log' })).not.toBeChecked();
  await panel.getByRole('switch', { name: 'Debug log' }).click();
  await expect
    .poll(() => deckhand.settings({}))
    .toMatchObject({ blockedSites: ['bank.test'], siteApprovals: [], trustedInput: false, debugLog: true });

  await showView(panel, 'Chat');
  await expect(await deckhand.say('open http://bank.test/')).toContainText('on your list of blocked sites');
});

test('two quick moves lose no model, and "my own" does not pass to another server', async ({ deckhand }) => {
  const { panel } = deckhand;
  const own = { kind: 'openai-compatible', baseUrl: 'http://mine.test/v1', model: 'mine', own: true };
  const cloud = { kind: 'openai', model: 'm', apiKey: 'sk-secret' };
  await deckhand.settings({ providers: [own, cloud] });
  await showView(panel, 'Settings');
  await button(panel, 'Try mine later').evaluate((later) => (later.click(), later.click()));
  // Both moves have been drawn once a later change is.
  await panel.getByRole('radio', { name: 'Plum' }).click();
  await expect(panel.locator('html')).toHaveAttribute('data-theme', 'plum');
  await button(panel, 'Edit mine').click();
  await panel.getByLabel('Base URL').fill('http://theirs.test/v1');
  await button(panel, 'Save').click();
  await expect
    .poll(async () => (await deckhand.settings({})).providers)
    .toEqual([{ ...own, baseUrl: 'http://theirs.test/v1', own: undefined }, cloud]);
});

test('the panel and the worker switch language at once', async ({ deckhand }) => {
  const { panel } = deckhand;
  const polish = JSON.parse(readFileSync(join(DIST, 'locales/pl.json'), 'utf8'));
  await showView(panel, 'Settings');
  await expect(panel.getByText('The translations are model-made.')).toBeVisible();
  await panel.getByLabel('Language', { exact: true }).focus();
  await panel.getByLabel('Language', { exact: true }).selectOption('Polski');
  await expect(panel.locator('html')).toHaveAttribute('lang', 'pl');
  await expect(panel.locator('select:focus')).toHaveValue('pl');

  await deckhand.killWorker();
  await showView(panel, polish.shell.chat);
  await panel.getByRole('textbox', { name: polish.composer.message }).fill('undo');
  await panel.keyboard.press('Enter');
  await expect(panel.locator('[data-run-state]')).toContainText(polish.runner.nothingToUndo);
});
