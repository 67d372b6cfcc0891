import { refOf } from '../support/bridge';
import { expect, test } from './bridge-fixtures';

test('a paired agent gets only shared tabs and its own, and has to ask in the panel', async ({
  deckhand,
  workspace,
  sites,
}) => {
  const { panel } = deckhand;
  const shop = await deckhand.open(
    sites.add('http://shop.test/', `<title>Shop</title><button onclick="this.textContent = 'Paid'">Pay now</button>`),
  );
  await deckhand.open('http://mail.test/?title=Inbox');
  const [agent, other] = await Promise.all([workspace.mcp(['--attach']), workspace.mcp(['--attach'])]);
  expect(await agent.refusal('start')).toContain('deckhand pair');

  const code = (await workspace.cli(['pair'])).stdout.trim();
  await deckhand.settings({
    codingAgents: { endpoint: workspace.endpoint, token: 'not the code' },
    privateSites: ['bank.test'],
  });
  await panel.bringToFront();
  await panel.getByRole('tab', { name: 'Settings' }).click();
  const lend = panel.getByRole('switch', { name: 'Lend this browser' });
  await lend.click();
  expect(await agent.refusal('start')).toContain('another pairing code');
  await expect(panel.getByText('An agent tried to connect with another pairing code')).toBeVisible();

  await lend.click();
  await expect(lend).not.toBeChecked();
  await panel.getByLabel('Pairing code').fill(code);
  await panel.getByLabel('Pairing code').press('Enter');
  await expect.poll(async () => (await deckhand.stored('meta', 'settings')).value.codingAgents.token).toBe(code);
  await lend.click();
  expect(await agent.act('start')).toContain('No tab is shared yet');
  await panel.getByRole('switch', { name: 'Shop' }).click();
  await expect.poll(() => agent.act('pages')).toBe('page_id: p1 "Shop" http://shop.test/ (current)');

  await other.act('open', { url: 'http://docs.test/' });
  const { text: listed } = await agent.call('browser_task', { prompt: 'list tabs' });
  expect(listed).toContain('Shop');
  expect(listed).not.toMatch(/Inbox|docs\.test/);
  expect(await other.refusal('open', { url: 'http://bank.test/?title=Balance' })).toMatch(/^bank\.test is a private/);

  const pay = { ref: refOf(await agent.act('snapshot'), 'Pay now') };
  const denied = agent.refusal('click', pay);
  await panel.getByRole('button', { name: 'Deny' }).click();
  expect(await denied).toContain('The user said no');
  await expect(shop.getByRole('button')).toHaveText('Pay now');

  const evaluated = agent.act('evaluate', { code: 'document.title + "!"' });
  await expect(panel.getByText('document.title + "!"')).toBeVisible();
  await expect.poll(() => panel.evaluate(() => chrome.action.getBadgeText({}))).toBe('?');
  await panel.getByRole('button', { name: 'Allow', exact: true }).click();
  expect(await evaluated).toBe('Shop!');

  const cutShort = agent.refusal('wait', { wait: 25_000 });
  await expect.poll(async () => (await deckhand.stored('runs')).some(({ state }) => state === 'running')).toBe(true);
  await panel.getByRole('tab', { name: 'Settings' }).click();
  await panel.getByRole('switch', { name: 'Shop' }).click();
  expect(await cutShort).toMatch(/stopped/i);
  await expect.poll(() => agent.act('pages')).toBe('No page is open.');
  const waiting = other.refusal('evaluate', { code: 'document.title = "Changed"' });
  await expect(panel.getByRole('button', { name: 'Deny' })).toBeVisible();
  await deckhand.call('lending.set', { on: false });
  expect(await waiting).toContain('connection was lost');
  expect((await deckhand.tabs()).map(({ title }) => title)).toEqual(['Shop', 'Inbox', 'docs.test/', 'Balance']);
});
