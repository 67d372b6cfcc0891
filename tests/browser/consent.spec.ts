import { openai } from '../support/apis/openai';
import { startApi } from '../support/apis/serve';
import { button, showView } from '../support/panel';
import { expect, test } from './fixtures';

const ASKING = [{ action: 'answer', input: { question: 'good evening' } }];

test('consent to a cloud provider is listed under Safety, and can be taken back', async ({ deckhand }) => {
  const server = await startApi(openai, () => 'Good evening');
  await deckhand.settings({ providers: [server.provider] });
  expect((await deckhand.answer(await deckhand.run(ASKING), 'always')).state).toBe('done');
  expect((await deckhand.run(ASKING)).state).toBe('done');
  await showView(deckhand.panel, 'Settings');
  await deckhand.panel.getByRole('button', { name: `Ask again on 127.0.0.1:${server.port}` }).click();
  await expect(deckhand.panel.getByText('Nothing yet. What you answer')).toBeVisible();
  expect((await deckhand.run(ASKING)).question.kind).toBe('consent');
  server.close();
});

test('a model that Local-only keeps from a run is in the privacy log, and a command adds no line', async ({
  deckhand,
}) => {
  const providers = [{ kind: 'openai', baseUrl: 'http://cloud.test/v1', model: 'm', apiKey: 'k' }];
  await deckhand.settings({ providers, localOnly: true });
  await deckhand.run('open shop.test');
  await deckhand.run(ASKING);
  await showView(deckhand.panel, 'Settings');
  const lines = deckhand.panel.getByRole('list', { name: 'Privacy log' }).getByRole('listitem');
  await expect(lines).toHaveText([/cloud\.test.*Blocked/]);
});

test('a key stays with its server when the address is changed', async ({ deckhand }) => {
  const { panel } = deckhand;
  const providers = [{ kind: 'openai', baseUrl: 'http://cloud.test/v1', model: 'm', apiKey: 'secret' }];
  await deckhand.settings({ providers, obsidian: { url: 'http://vault.test', token: 'secret' } });
  await showView(panel, 'Settings');
  await panel.getByRole('button', { name: /^Edit/ }).click();
  const form = panel.getByRole('dialog');
  await form.locator('[type=url]').fill('http://cloud.test/v2');
  await expect(form.locator('[type=password]')).toHaveValue('secret');
  await form.locator('[type=url]').fill('http://other.test/v1');
  await button(form, 'Save').click();
  // Until then the page behind it takes no typing.
  await expect(form).toBeHidden();
  const vault = panel.getByLabel('Obsidian address');
  await vault.fill('http://other.test');
  await vault.press('Enter');
  await expect.poll(async () => JSON.stringify(await deckhand.stored('meta', 'settings'))).not.toContain('secret');
});
