import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arrange, strips } from '../support/arrange';
import { launchDeckhand } from '../support/launch';
import { seededRandom } from '../support/random';
import { expect, test } from './fixtures';

const COUNTER = '<button onclick="this.after(\'+\')">Count</button>';

/**
 * Lets the worker make `allowed` writes to the journal and fails every later one. With `hold`, the last one allowed is
 * stored but never reported, so the worker is caught just after that write rather than just before the next.
 */
function failJournal(deckhand, allowed, { hold = false, errorName = 'UnknownError' } = {}) {
  return deckhand.worker.evaluate(
    ([allowed, hold, errorName]) => {
      const { add, put } = IDBObjectStore.prototype;
      self.mendJournal = () => Object.assign(IDBObjectStore.prototype, { add, put });
      self.journalFailed = false;
      for (const [name, write] of Object.entries({ add, put })) {
        IDBObjectStore.prototype[name] = function (...args) {
          if (!['runs', 'undo'].includes(this.name)) return write.apply(this, args);
          if (allowed-- <= 0) {
            self.journalFailed = true;
            throw new DOMException('Injected', errorName);
          }
          if (hold && allowed === 0) this.transaction.oncomplete = () => (self.journalFailed = true);
          return write.apply(this, args);
        };
      }
    },
    [allowed, hold, errorName],
  );
}

test('a worker killed at any journal write finishes the run, with each act done once', async ({ deckhand, sites }) => {
  const random = seededRandom(12);
  const page = await deckhand.open(sites.add('http://count.test/', COUNTER));
  let questions = 0;
  let kills = 0;
  for (let allowed = 1; kills === allowed - 1; allowed++) {
    await page.reload();
    await page.bringToFront();
    await failJournal(deckhand, allowed, { hold: allowed > 1 && random() < 0.5 });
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
  const { state, failure } = await deckhand.run([{ action: 'answer', input: { question: 'Why is the sky blue?' } }]);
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
