import { arrange, strips } from '../support/arrange';
import { chatOf } from '../support/chats';
import { button, messageBox, openChat, openSidePanel, seed, showView } from '../support/panel';
import { expect, test } from './fixtures';

const expectState = (turn, state) => expect(turn).toHaveAttribute('data-run-state', state);

test('in the real side panel, an example runs and Undo takes it back', async ({ deckhand }) => {
  await arrange(deckhand, ['http://a.test/', 'http://b.test/', ['http://a.test/', { active: true }]]);
  const sidePanel = await openSidePanel(deckhand);
  expect(await sidePanel.evaluate(() => chrome.tabs.getCurrent())).toBeUndefined();
  await expect(sidePanel.getByRole('heading', { name: 'Welcome to Deckhand' })).toBeVisible();

  await button(sidePanel, 'close duplicates').click();
  await expectState(sidePanel.locator('[data-run-state]'), 'done');
  expect((await deckhand.tabs()).length).toBe(2);
  await button(sidePanel, 'Undo').click();
  await expect(sidePanel.getByText('Undone: 1 tab is open again.')).toBeVisible();
  expect(await strips(deckhand)).toEqual(['a b a']);
  await sidePanel.close();
});

test('a turn can be stopped, retried and asked about, and outlives the worker', async ({ deckhand, sites }) => {
  const { panel } = deckhand;
  const waiting = await deckhand.say('wait 30 seconds');
  await expect(waiting.getByRole('img', { name: 'In progress' })).toBeVisible();
  await button(panel, 'Stop').click();
  await expectState(waiting, 'stopped');
  await button(waiting, 'Retry').click();
  await expectState(waiting, 'running');
  await button(panel, 'Stop').click();
  await expectState(waiting, 'stopped');

  await arrange(
    deckhand,
    Array.from({ length: 10 }, (_, at) => `http://a.test/${at}`),
  );
  const closing = await deckhand.say('close all a.test tabs');
  await expect(closing.getByRole('list', { name: 'Details' }).getByRole('listitem')).toHaveCount(10);
  await showView(panel, 'Recent');
  await expect(panel.getByRole('tab', { name: 'Chat', exact: true })).toHaveAccessibleDescription(
    /waiting for your answer/,
  );
  await openChat(panel, 'Waiting for you');
  // The second half of a double click, which was meant for an earlier question.
  await button(closing, 'Allow').evaluate((allow) => allow.dispatchEvent(new MouseEvent('click', { detail: 2 })));
  await button(closing, 'Deny').click();
  await expectState(closing, 'stopped');
  expect((await deckhand.tabs()).length).toBe(10);

  const page = await deckhand.open(sites.add('http://b.test/', '<p>Loading</p>'));
  await panel.bringToFront();
  const resumed = await deckhand.say('wait for "Ready" then list tabs');
  await expect(resumed.getByRole('img', { name: 'In progress' })).toBeVisible();
  await deckhand.killWorker();
  await page.evaluate(() => document.body.append('Ready'));
  await expect(resumed).toContainText('11 tabs');

  const unknown = await deckhand.say('bake a cake');
  await button(unknown, 'Set up a model').click();
  await expect(panel.getByRole('tab', { name: 'Settings' })).toHaveAttribute('aria-selected', 'true');
});

test('the message box works by keyboard and with an input method', async ({ deckhand }) => {
  const { panel, context } = deckhand;
  const box = messageBox(panel);
  const turns = panel.locator('[data-run-state]');
  const press = async (key, value) => {
    await panel.keyboard.press(key);
    await expect(box).toHaveValue(value);
  };
  await expect(box).toBeFocused();

  const session = await context.newCDPSession(panel);
  await session.send('Input.imeSetComposition', { text: 'たぶ', selectionStart: 2, selectionEnd: 2 });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text: 'タブ' });
  await press('Shift+Enter', 'タブ\n');
  await expect(turns).toHaveCount(0);

  await box.fill('/g');
  await expect(panel.getByRole('listbox').getByRole('option')).toHaveText([/Google/, /GitHub/]);
  await panel.keyboard.press('ArrowDown');
  await press('Enter', '/gh ');
  await expect(await deckhand.say('/help')).toContainText('close duplicates');
  await expectState(await deckhand.say('list tabs'), 'done');

  await press('ArrowUp', 'list tabs');
  await press('ArrowUp', '/help');
  await press('ArrowDown', 'list tabs');
  await press('ArrowDown', '');

  const tooLong = 'x'.repeat(20_001);
  await deckhand.say(tooLong);
  await expect(panel.getByRole('alert')).toContainText('the limit is 20000');
  await panel.reload();
  await expect(box).toHaveValue(tooLong);

  await panel.getByRole('tab', { name: 'Chat' }).press('ArrowLeft');
  await expect(panel.getByRole('tabpanel', { name: 'Settings' })).toBeVisible();
  await panel.keyboard.press('Home');
  await expect(panel.getByRole('tab', { name: 'Chat' })).toBeFocused();
});

test('replies are safe Markdown, secrets are dots and files travel with a message', async ({ deckhand, sites }) => {
  const { panel } = deckhand;
  const reply = [
    '**Bold** ![chart](http://spy.test/a.png) [run](javascript:alert(1)) <img src="http://spy.test/b.png">',
    '3. third',
    '```js\nif (a < b) go();\n```',
  ].join('\n\n');
  await seed(deckhand, { chats: [chatOf('a', 'Replies', [{ prompt: '<i>password</i> SECRET_1', reply }])] });
  await openChat(panel, 'Replies');
  const log = panel.getByRole('log');
  await expect(log.locator('strong')).toHaveText('Bold');
  await expect(log).toContainText('<i>password</i> ••••••');
  await expect(log.getByRole('link')).toHaveText(['chart']);
  await expect(log.locator('ol[start="3"]')).toHaveText('third');
  await expect(log.locator('img')).toHaveCount(0);
  expect(sites.requests.filter(({ url }) => url.includes('spy.test'))).toEqual([]);

  await button(log, 'Copy code').click();
  await expect(async () => {
    await messageBox(panel).clear();
    await messageBox(panel).press('ControlOrMeta+V');
    expect(await messageBox(panel).inputValue()).toBe('if (a < b) go();');
  }).toPass({ intervals: [50] });

  await panel.evaluate(() => navigator.clipboard.writeText('x'.repeat(100_001)));
  await messageBox(panel).press('ControlOrMeta+V');
  await expect(panel.getByRole('alert')).toContainText('100001 characters');
  await expect(messageBox(panel)).toHaveValue('if (a < b) go();');

  const [chooser] = await Promise.all([panel.waitForEvent('filechooser'), button(panel, 'Attach files').click()]);
  await chooser.setFiles(
    ['cv.txt', 'draft.txt'].map((name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(name) })),
  );
  await button(panel, 'Remove draft.txt').click();
  await expectState(await deckhand.say('list tabs'), 'done');
  await expect(log).toContainText('cv.txt');
  await expect.poll(async () => (await deckhand.stored('files')).map(({ name }) => name)).toEqual(['cv.txt']);
});
