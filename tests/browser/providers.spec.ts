import { anthropic } from '../support/apis/anthropic';
import { gemini } from '../support/apis/gemini';
import { compatible, ollama, openai } from '../support/apis/openai';
import { ends, fails, KEY, MODEL, startApi } from '../support/apis/serve';
import { answer, ask, expectAnswer, expectStopInMidReply } from '../support/provider-contract';
import { test as base, expect } from './fixtures';

const test = base.extend({
  api: async ({}, use) => {
    const started = [];
    await use(async (dialect, script) => started[started.push(await startApi(dialect, script)) - 1]);
    for (const server of started) server.close();
  },
});

test('each API streams, stops, takes a schema and names a wrong key, in the built worker', async ({
  deckhand,
  api,
}) => {
  for (const dialect of [openai, anthropic, gemini, compatible]) {
    await test.step(dialect.kind, async () => {
      const replies = ['Zażółć, said the model.', ends('never', 'Once upon a time'), { ok: true }];
      const server = await api(dialect, () => replies.shift());
      const call = await expectAnswer(deckhand, server.provider, /^Zażółć, said the model\.$/);
      expect(call).toMatchObject({ inputTokens: 11, outputTokens: 7, onDevice: dialect === compatible });
      await expectStopInMidReply(deckhand, /Once upon/);
      await expect.poll(() => server.hangUps).toBe(1);
      expect(await deckhand.call('models.test', server.provider)).toMatchObject({ takesSchema: true });
      await expect(deckhand.call('models.test', { ...server.provider, apiKey: 'sk-wrong' })).rejects.toThrow('API key');
    });
  }
  expect(JSON.stringify([await deckhand.stored('runs'), await deckhand.stored('privacyLog')])).not.toContain(KEY);
});

test('Ollama is set up from Settings, with no change to its environment', async ({ deckhand, api }) => {
  const { panel } = deckhand;
  const server = await api(ollama, () => ({ ok: true }));
  await panel.getByRole('tab', { name: 'Settings' }).click();
  await panel.getByRole('button', { name: 'Add a model' }).click();
  const form = panel.getByRole('dialog');
  await form.getByLabel('Base URL').fill(server.provider.baseUrl);
  await form.getByRole('button', { name: 'Fetch the model list' }).click();
  await form.getByLabel('Choose from the list').selectOption(`${MODEL}:latest`);
  await form.getByRole('button', { name: 'Test connection' }).click();
  await expect(form.getByRole('alert')).toContainText('Choose one from its list');
  await form.getByLabel('Model', { exact: true }).fill(MODEL);
  await form.getByRole('button', { name: 'Test connection' }).click();
  await expect(form.getByRole('status')).toContainText('Its window is 2,048 tokens. It reads images.');
  await expect(form.getByRole('status')).toContainText('used as a small model');
  await form.getByText('Advanced').click();
  await form.getByLabel('Size').selectOption('Large');
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(panel.getByRole('listitem').filter({ hasText: MODEL }).first()).toContainText('used as a large model');
  await panel.getByRole('button', { name: `Try ${MODEL} earlier` }).click();
  await expect
    .poll(async () => (await deckhand.call('models.status')).providers.map(({ name, state }) => [name, state]))
    .toEqual([
      [MODEL, 'ready'],
      ['Gemini Nano', 'none'],
    ]);
});

test('a fallback to the cloud asks first, says why, and is in the privacy log', async ({ deckhand, api }) => {
  const local = await api(compatible, () => fails(500, 'Out of memory'));
  const cloud = await api(anthropic, () => 'From the cloud');
  await deckhand.settings({ providers: [local.provider, cloud.provider] });
  const waiting = await deckhand.run(answer('Why is the sky blue?'));
  expect(waiting.question.details.join()).toMatch(/Your request.*Out of memory/);
  expect(cloud.requests).toEqual([]);

  await deckhand.killWorker();
  const again = await deckhand.run(answer('Why is the sea blue?'), { chatId: 'another' });
  const run = await deckhand.answer(again, 'allow');
  expect(local.requests, 'the rest outlives the worker').toHaveLength(1);
  expect(run.modelCalls).toMatchObject([
    { onDevice: false, skipped: [{ reason: expect.stringContaining('Out of memory') }] },
  ]);
  await deckhand.panel.getByRole('tab', { name: 'Settings' }).click();
  const log = deckhand.panel.getByRole('list', { name: 'Privacy log' });
  await expect(log.getByRole('listitem')).toHaveText([new RegExp(`:${cloud.port}.*Model request.*sent`)]);
});

test('a server that is not running is named, for a question and for a plan', async ({ deckhand, api }) => {
  const server = await api(compatible);
  server.close();
  await deckhand.settings({ providers: [server.provider] });
  for (const words of ['Why is the sky blue?', 'Blank slate, if you would be so kind']) {
    expect((await deckhand.run(words)).failure.message).toContain(`Could not reach 127.0.0.1:${server.port}`);
  }
});

test('a slow local model is waited for, and the turn says so', async ({ deckhand, api }) => {
  let release;
  const server = await api(compatible, () => new Promise((resolve) => (release = resolve)));
  await deckhand.settings({ providers: [server.provider] });
  const { runId, read } = await ask(deckhand, 'Take your time');
  await expect.poll(async () => (await read()).status).toContain(`Waiting for ${MODEL}`);
  await expect.poll(() => server.requests).toHaveLength(1);
  release('At last');
  expect((await deckhand.settled(runId)).state).toBe('done');
});

test('Nano is downloaded from a click, with progress, and is then ready', async ({ deckhand }) => {
  const { panel, worker } = deckhand;
  await worker.evaluate(() => {
    self.real = LanguageModel;
    self.state = 'downloadable';
    self.LanguageModel = { availability: async () => self.state, create: async () => ({ destroy() {} }) };
  });
  try {
    await panel.reload();
    await panel.evaluate(() => {
      const create = ({ monitor }) => {
        const events = new EventTarget();
        monitor(events);
        events.dispatchEvent(Object.assign(new Event('downloadprogress'), { loaded: 0.4 }));
        return new Promise((resolve) => (self.finish = () => resolve({ destroy() {} })));
      };
      self.LanguageModel = { create };
    });
    await panel.getByRole('button', { name: 'Download Gemini Nano' }).click();
    await expect(panel.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '40');
    await worker.evaluate(() => (self.state = 'available'));
    await panel.evaluate(() => self.finish());
    await expect(panel.getByText('Gemini Nano is ready')).toBeVisible();
  } finally {
    await worker.evaluate(() => void (self.LanguageModel = self.real));
  }
});
