import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arrange, strips } from '../support/arrange';
import { launchDeckhand } from '../support/launch';
import { seededRandom } from '../support/random';
import { expect, test } from './fixtures';

const COUNTER = '<button onclick="this.after(\'+\')">Count</button>';

/**
 * Lets the worker make `allowed` of the writes that it waits for, and fails every later one. Writes of progress come
 * on a timer, so they are not counted. `moment` says where the worker is caught: `unheard` stores the last write but
 * never reports it, `next` fails any write after it, and `late` lets progress be stored up to the next counted one.
 */
function failJournal(deckhand, allowed, { moment = 'next', errorName = 'UnknownError' } = {}) {
  return deckhand.worker.evaluate(
    ([allowed, moment, errorName]) => {
      const { add, put } = IDBObjectStore.prototype;
      self.mendJournal = () => Object.assign(IDBObjectStore.prototype, { add, put });
      self.journalFailed = false;
      const seen = new Set([undefined]);
      for (const [name, write] of Object.entries({ add, put })) {
        IDBObjectStore.prototype[name] = function (row, ...rest) {
          if (!['runs', 'undo'].includes(this.name)) return write.call(this, row, ...rest);
          const acting = row.steps?.find(({ state }) => state === 'acting')?.id;
          const counts = name === 'add' || this.name === 'undo' || row.endedAt || !seen.has(acting);
          seen.add(acting);
          if (self.journalFailed || (allowed <= 0 && (counts || moment !== 'late'))) {
            self.journalFailed = true;
            throw new DOMException('Injected', errorName);
          }
          if (counts && --allowed === 0 && moment === 'unheard')
            this.transaction.oncomplete = () => (self.journalFailed = true);
          return write.call(this, row, ...rest);
        };
      }
    },
    [allowed, moment, errorName],
  );
}

test('a worker killed at any journal write finishes the run, with each act done once', async ({ deckhand, sites }) => {
  const random = seededRandom(12);
  const page = await deckhand.open(sites.add('http://count.test/', COUNTER));
  let questions = 0;
  let kills = 0;
  for (let allowed = 1; kills === allowed - 1; allowed++) {
    // The first write must be heard for the run to start, and the second is the one before the click.
    const moment = allowed <= 2 ? 'next' : ['unheard', 'next', 'late'][Math.floor(random() * 3)];
    await page.reload();
    await page.bringToFront();
    await failJournal(deckhand, allowed, { moment });
    const runId = await deckhand.call('run.start', {
      chatId: deckhand.chatId,
      prompt: 'click Count, then pin, then open http://new.test',
    });
    const hasFailed = () => deckhand.worker.evaluate(() => self.journalFailed);
    await expect
      .poll(async () => (await hasFailed()) || (await deckhand.stored('runs', runId)).state === 'done', {
        intervals: [20],
      })
      .toBe(true);
    if (await hasFailed()) kills++;
    await deckhand.killWorker();

    let run = await deckhand.settled(runId);
    if (run.state === 'waiting') {
      // The user looks at the page, as the question asks.
      expect(run.question.text).toMatch(/cannot tell whether it happened/);
      questions++;
      run = await deckhand.answer(run, (await page.locator('body').innerText()).includes('+') ? 'skip' : 'again');
    }
    expect([allowed, run.state, run.failure]).toEqual([allowed, 'done', undefined]);
    await expect(page.locator('body')).toHaveText('Count+');
    expect(await strips(deckhand), `killed after write ${allowed}`).toEqual(['*count new']);
    await deckhand.call('run.undo', { runId });
    expect(await strips(deckhand), `undone after write ${allowed}`).toEqual(['count']);
  }
  expect(kills).toBeGreaterThan(7);
  expect(questions).toBeGreaterThan(0);
});

test('with storage full nothing acts unrecorded, the panel says why, and Retry works once there is room', async ({
  deckhand,
  sites,
}) => {
  const page = await deckhand.open(sites.add('http://count.test/', COUNTER));
  await failJournal(deckhand, 1, { errorName: 'QuotaExceededError' });
  const turn = await deckhand.say('click Count');
  await expect(deckhand.panel.getByText(/no room left/)).toBeVisible();
  await deckhand.worker.evaluate(() => void self.mendJournal());
  await expect(turn).toHaveAttribute('data-run-state', 'failed');
  await expect(page.locator('body')).toHaveText('Count');
  await turn.getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('body')).toHaveText('Count+');
});

test('a tab closed, or a model gone, in mid-run ends the run with the reason', async ({
  deckhand,
  sites,
  useModel,
}) => {
  const other = await deckhand.open(sites.add('http://other.test/', COUNTER));
  const page = await deckhand.open(sites.add('http://count.test/', `${COUNTER}<button>Send</button>`));
  const asked = await deckhand.run('click Send then click Count');
  await page.close();
  expect((await deckhand.answer(asked, 'allow')).failure.message).toMatch(/closed/);
  await expect(other.locator('body')).toHaveText('Count');

  const model = await useModel(() => new Promise(() => model.close()));
  const input = { question: 'Why is the sky blue?', from: 'model' };
  const { state, failure } = await deckhand.run([{ action: 'answer', input }]);
  expect([state, failure.message]).toEqual(['failed', expect.stringContaining('scripted')]);
});

test('after a browser restart nothing resumes unasked, and chats, approvals and undo are still there', async ({
  sites,
}) => {
  const profile = mkdtempSync(join(tmpdir(), 'deckhand-restart-'));
  let deckhand = await launchDeckhand({ sites, profile });
  try {
    const { chatId } = deckhand;
    await arrange(deckhand, ['http://kept.test/']);
    await deckhand.open(sites.add('http://count.test/', '<button>Delete</button>'));
    await deckhand.answer(await deckhand.run('click Delete'), 'always');
    const closing = await deckhand.run('close kept.test');
    const runId = await deckhand.call('run.start', { chatId, prompt: 'wait 9 minutes then open http://late.test' });
    await deckhand.close();

    deckhand = await launchDeckhand({ sites, profile });
    expect(await deckhand.settled(runId)).toMatchObject({
      state: 'stopped',
      failure: { message: expect.stringContaining('restarted') },
    });
    expect(await deckhand.stored('runs')).toHaveLength(3);
    await deckhand.call('run.undo', { runId: closing.id });
    expect(await strips(deckhand)).toEqual(['kept']);
    await deckhand.open('http://count.test/');
    expect((await deckhand.run('click Delete')).state).toBe('done');
  } finally {
    await deckhand.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
