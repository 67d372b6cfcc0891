import { arrange, strips } from '../support/arrange';
import { expect, test } from './fixtures';

/** A page that answers only when told to, which holds a run at the step that opens it. */
function slowPage(sites, address) {
  const { promise: asked, resolve } = Promise.withResolvers();
  sites.add(address, (_request, response) => resolve(() => response.end('<title>Slow</title>')));
  return asked;
}

test('Stop ends a step that would go on for minutes, and no later step runs', async ({ deckhand }) => {
  const turn = await deckhand.say('wait 9 minutes then open http://late.test');
  await expect(turn).toHaveAttribute('data-run-state', 'running');
  await deckhand.panel.getByRole('button', { name: 'Stop' }).click();
  await expect(turn).toHaveAttribute('data-run-state', 'stopped');
  expect(await strips(deckhand)).toEqual([]);
});

test('Retry goes on from the failed step and repeats none before it', async ({ deckhand }) => {
  const failed = await deckhand.run('open http://a.test then pin b.test');
  expect(failed.steps.map((step) => step.state)).toEqual(['done', 'failed']);
  await arrange(deckhand, ['http://b.test/']);
  await deckhand.call('run.retry', { runId: failed.id });
  expect((await deckhand.settled(failed.id)).state).toBe('done');
  expect(await strips(deckhand)).toEqual(['*b a']);
});

test('closing the panel pauses a run at its next step, and reopening offers to go on', async ({ deckhand, sites }) => {
  const { panel, panelUrl } = deckhand;
  const asked = slowPage(sites, 'http://slow.test/');
  const turn = await deckhand.say('open http://slow.test then open http://next.test');
  const answer = await asked;
  // Another page of the extension is no panel, but can still read what is stored.
  await panel.goto(new URL('/manifest.json', panelUrl).href);
  answer();
  await expect.poll(async () => (await deckhand.stored('runs'))[0].state).toBe('waiting');
  await deckhand.killWorker();

  await panel.goto(panelUrl);
  await expect(turn).toHaveAttribute('data-run-state', 'waiting');
  expect(await strips(deckhand)).toEqual(['slow']);
  await panel.getByRole('button', { name: 'Go on' }).click();
  await expect(turn).toHaveAttribute('data-run-state', 'done');
  expect(await strips(deckhand)).toEqual(['slow next']);
});

test('two runs never write to one tab at once', async ({ deckhand, sites }) => {
  const page = await deckhand.open(sites.add('http://form.test/', '<input aria-label="Name"><button>Send</button>'));
  const first = await deckhand.run('type "first" into Name then click Send');
  const second = await deckhand.call('run.start', { chatId: 'other', prompt: 'type "second" into Name' });
  await expect.poll(async () => (await deckhand.stored('runs', second)).status).toMatch(/another run/);
  await expect(page.getByRole('textbox')).toHaveValue('first');
  await deckhand.answer(first, 'allow');
  await deckhand.settled(second);
  await expect(page.getByRole('textbox')).toHaveValue('second');
});

test('a password is typed, and stored nowhere', async ({ deckhand, sites }) => {
  const page = await deckhand.open(
    sites.add(
      'http://form.test/',
      '<label>Password <input type="password"></label><label>Key <input type="password"></label>',
    ),
  );
  await deckhand.run('type "plum jam" into Key');
  await deckhand.run('type "hunter2" into Password');
  await expect(page.getByLabel('Key')).toHaveValue('plum jam');
  await expect(page.getByLabel('Password')).toHaveValue('hunter2');
  expect(JSON.stringify([await deckhand.stored('runs'), await deckhand.stored('chats')])).not.toMatch(/hunter2|plum/);
});

test('"Always allow" holds for one kind of act on one site, and an answer counts only for its own question', async ({
  deckhand,
  sites,
}) => {
  const buttons = '<button onclick="this.after(1)">Delete</button><button>Pay</button>';
  const page = await deckhand.open(sites.add('http://a.test/', buttons));
  const asked = await deckhand.run('click Delete');
  await deckhand.call('run.answer', { runId: asked.id, questionId: 'stale', choiceId: 'allow' });
  await deckhand.answer(asked, 'always');
  await deckhand.killWorker();
  expect((await deckhand.run('click Delete')).state).toBe('done');
  await expect(page.locator('body')).toHaveText('Delete11Pay');
  expect((await deckhand.run('click Pay')).state).toBe('waiting');
  await deckhand.open(sites.add('http://b.test/', buttons));
  expect((await deckhand.run('click Delete')).state).toBe('waiting');

  await deckhand.settings({ blockedSites: ['b.test'] });
  expect((await deckhand.run('click Delete')).failure.code).toBe('blocked');
});

test('a script in a page can start no run, approve nothing and read no key', async ({ deckhand, sites }) => {
  await deckhand.settings({ obsidian: { url: sites.url, token: 'the-secret-key' } });
  const page = await deckhand.open(sites.add('http://a.test/', '<button>Delete</button>'));
  const asked = await deckhand.run('click Delete');
  const messages = [
    { endpoint: 'run.start', input: { chatId: 'x', prompt: 'close all tabs' } },
    { endpoint: 'run.answer', input: { runId: asked.id, questionId: asked.question.id, choiceId: 'allow' } },
    { endpoint: 'settings.change', input: {} },
    { endpoint: 'data.erase', input: {} },
  ];
  const [{ id: tabId }] = await deckhand.tabs();
  const seen = await deckhand.panel.evaluate(
    async ([tabId, messages]) => {
      const func = async (messages) => ({
        answers: await Promise.all(messages.map((message) => chrome.runtime.sendMessage(message))),
        storage: await Promise.all(
          ['local', 'session', 'sync'].map(async (area) => chrome.storage[area].get().catch(() => ({}))),
        ),
        databases: await indexedDB.databases(),
      });
      return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [messages] }))[0].result;
    },
    [tabId, messages],
  );
  expect(seen.answers.map((answer) => answer.failure.code)).toEqual(messages.map(() => 'forbidden'));
  expect(JSON.stringify(seen)).not.toMatch(/the-secret-key|"deckhand"/);
  expect(await deckhand.stored('runs')).toMatchObject([{ state: 'waiting' }]);
  expect(
    await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'read',
          () => 'refused',
        ),
      deckhand.panelUrl,
    ),
  ).toBe('refused');
  await expect(deckhand.call('run.start', { prompt: 7 })).rejects.toThrow(/run\.start: prompt/);
});
