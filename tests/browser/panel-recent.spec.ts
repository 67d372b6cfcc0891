import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chatOf, manyChats } from '../support/chats';
import { launchDeckhand } from '../support/launch';
import { button, chatRows, messageBox, openChat, savedBy, seed, showView } from '../support/panel';
import { expect, test } from './fixtures';

test('Recent lists, searches, renames, exports and deletes chats, and a second window agrees', async ({ deckhand }) => {
  const { panel, context, panelUrl } = deckhand;
  const turns = Array.from({ length: 25 }, (_, at) => ({
    prompt: `Question ${at}`,
    reply: at ? 'Yes.' : 'Use oak worktops.',
  }));
  await seed(deckhand, { chats: [...manyChats(44), chatOf('old', 'Kitchen', turns, 1e12)] });
  const opened = context.waitForEvent('page');
  await panel.evaluate((url) => chrome.windows.create({ url, focused: false }), panelUrl);
  const other = await opened;
  await showView(other, 'Recent');

  await showView(panel, 'Recent');
  await expect(chatRows(panel)).toHaveCount(20);
  await expect(chatRows(panel).nth(2)).toHaveText('Chat 22 messages · 3 hours ago');
  await expect(async () => {
    await chatRows(panel).last().scrollIntoViewIfNeeded();
    await panel.mouse.wheel(0, 200);
    expect(await chatRows(panel).count()).toBe(45);
  }).toPass({ intervals: [50] });

  await button(chatRows(panel).first(), 'Rename').click();
  await expect(panel.getByLabel('Chat title')).toBeFocused();
  await panel.keyboard.type('Renamed');
  await panel.keyboard.press('Enter');
  await expect(chatRows(other).first()).toContainText('Renamed');
  await button(chatRows(panel).first(), 'Delete').click();
  await expect(chatRows(other).first()).toContainText('Chat 1');
  await button(panel, 'Undo').click();
  await expect(chatRows(other).first()).toContainText('Renamed');

  await panel.getByRole('searchbox').fill('WORKTOP');
  await expect(chatRows(panel)).toHaveText([/Kitchen.*oak worktops.*50 messages/]);
  const saved = await savedBy(button(panel, 'Export as Markdown'));
  expect(saved.name).toBe('Kitchen.md');
  expect(saved.text).toMatch(/^# Kitchen[^]*Question 0[^]*oak worktops[^]*Question 24/);

  await panel.getByRole('button', { name: 'Kitchen' }).click();
  await expect(panel.getByText('Question 24')).toBeInViewport();
  await button(panel, 'Show earlier turns').evaluate((end) => end.scrollIntoView());
  await expect(panel.locator('[data-run-state]')).toHaveCount(25);
});

test('a run that ends after a switch lands in its own chat', async ({ deckhand, sites }) => {
  const { panel } = deckhand;
  const turns = panel.locator('[data-run-state]');
  const page = await deckhand.open(sites.add('http://a.test/', '<p>Loading</p>'));
  await panel.bringToFront();
  await expect(await deckhand.say('wait for "Ready" then list tabs')).toHaveAttribute('data-run-state', 'running');
  await button(panel, 'New chat').click();
  await expect(turns).toHaveCount(0);
  await expect(await deckhand.say('/help')).toHaveAttribute('data-run-state', 'done');
  await page.evaluate(() => document.body.append('Ready'));
  await expect.poll(async () => (await deckhand.stored('runs')).map(({ state }) => state)).toEqual(['done', 'done']);
  await expect(turns).toHaveCount(1);
  await openChat(panel, 'wait for');
  await expect(turns.getByRole('img', { name: 'Done' })).toHaveCount(2);
});

test('the chat, the theme and the text size are back after a browser restart, and an unsent file is gone', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'deckhand-restart-'));
  const before = await launchDeckhand({ profile });
  await expect(await before.say('/help')).toHaveAttribute('data-run-state', 'done');
  await showView(before.panel, 'Settings');
  await before.panel.getByRole('radio', { name: 'Plum' }).click();
  await before.panel.getByLabel('Text size').selectOption('Large');
  await showView(before.panel, 'Chat');
  await expect(await before.say('wait 50 seconds')).toHaveAttribute('data-run-state', 'running');
  await before.panel
    .locator('[type=file]')
    .setInputFiles({ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from('cv') });
  await button(before.panel, 'Remove cv.txt').waitFor();
  await before.close();

  const { panel, stored, close } = await launchDeckhand({ profile });
  await expect(panel.locator('[data-run-state]')).toHaveText([/close duplicates/, /The browser restarted/]);
  await expect(panel.locator('body')).toHaveCSS('background-color', 'rgb(26, 19, 34)');
  await expect(panel.locator('html')).toHaveCSS('font-size', '18.4px');
  await messageBox(panel).press('ArrowUp');
  await expect(messageBox(panel)).toHaveValue('wait 50 seconds');
  await expect.poll(() => stored('files')).toEqual([]);
  await close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
});
