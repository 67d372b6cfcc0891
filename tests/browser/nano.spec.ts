import { expect, test } from '@playwright/test';
import { echoModel } from '../support/echo-model';
import { launchDeckhand } from '../support/launch';
import { answer, ask, expectAnswer } from '../support/provider-contract';

const NANO = { kind: 'nano' };

let echo, deckhand;

/** Notes what the real API is asked, and lets a test step in with `self.before`. */
function watchPromptApi() {
  self.calls = [];
  for (const [owner, name] of [
    [LanguageModel, 'create'],
    ...['clone', 'destroy', 'promptStreaming'].map((name) => [LanguageModel.prototype, name]),
  ]) {
    const real = owner[name];
    owner[name] = function (...args) {
      self.calls.push(name);
      if (name === 'promptStreaming') self.before?.(args[1], this);
      const result = real.apply(this, args);
      if (name === 'create') result.then((session) => (self.latestBase = session));
      return result;
    };
  }
}

const takeCalls = () => deckhand.worker.evaluate(() => self.calls.splice(0));

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  echo = echoModel();
  deckhand = await launchDeckhand({ args: echo.args });
  await expect.poll(async () => (await deckhand.call('models.status')).state, { timeout: 60_000 }).toBe('ready');
  await deckhand.worker.evaluate(watchPromptApi);
});

test.afterEach(async () => {
  await deckhand.worker.evaluate(() => void (self.before = undefined));
  await deckhand.call('data.erase');
  await takeCalls();
});

test.afterAll(async () => {
  await deckhand?.close();
  echo.remove();
});

test('Nano streams from a clone of a warm session, which is made again if Chrome destroys it', async () => {
  await expectAnswer(deckhand, NANO, /Say something/);
  await takeCalls();
  await expectAnswer(deckhand, NANO, /Say something/);
  expect(await takeCalls()).toEqual(['clone', 'promptStreaming', 'destroy']);
  await deckhand.worker.evaluate(() => self.latestBase.destroy());
  await expectAnswer(deckhand, NANO, /Say something/);
});

test('a prompt beyond Nano’s quota is an overflow', async () => {
  const run = await deckhand.run(answer('word '.repeat(2000)));
  expect(await takeCalls()).toContain('promptStreaming');
  expect(run.failure.message).toContain('too long for its context window');
});

test('Stop aborts Nano’s call and frees its session', async () => {
  await deckhand.worker.evaluate(() => {
    // The echo is instant, so the real API is given the call only once Stop has been pressed.
    const real = LanguageModel.prototype.promptStreaming;
    LanguageModel.prototype.promptStreaming = async function* (input, options) {
      LanguageModel.prototype.promptStreaming = real;
      self.calls.push('held');
      await new Promise((resolve) => options.signal.addEventListener('abort', resolve));
      yield* real.call(this, input, options);
    };
  });
  const { runId } = await ask(deckhand, 'Go on');
  await expect.poll(takeCalls).toContain('held');
  await deckhand.call('run.stop', { runId });
  expect(await deckhand.settled(runId)).toMatchObject({ state: 'stopped', modelCalls: [] });
  await expect.poll(() => deckhand.worker.evaluate(() => self.calls)).toEqual(['promptStreaming', 'destroy']);
});

test('Nano is held to the schema, and told it in words once Chrome has rejected it', async () => {
  const constraintsDuringTest = async (spoil) => {
    await deckhand.worker.evaluate((spoil) => {
      self.constraints = [];
      self.before = (options) => {
        self.constraints.push(options.responseConstraint?.required ?? null);
        if (spoil && options.responseConstraint) options.responseConstraint = { type: 'nonsense' };
      };
    }, spoil);
    // Whether an echo happens to hold a valid reply is of no interest.
    await deckhand.call('models.test', NANO).catch(() => undefined);
    return deckhand.worker.evaluate(() => self.constraints);
  };
  expect(await constraintsDuringTest(false)).not.toContain(null);
  expect((await constraintsDuringTest(true)).slice(0, 2)).toEqual([['ok'], null]);
});

test('a closed question gets the likeliest reply, whether or not Chrome takes its schema', async () => {
  await deckhand.worker.evaluate(() => {
    self.samplings = [];
    self.before = (options, { topK, temperature }) => {
      self.samplings.push({ topK, temperature });
      if (options.responseConstraint) options.responseConstraint = { type: 'nonsense' };
    };
  });
  await deckhand.call('models.test', NANO).catch(() => undefined);
  const greedy = { topK: 1, temperature: 0 };
  expect((await deckhand.worker.evaluate(() => self.samplings)).slice(0, 2)).toEqual([greedy, greedy]);
});

test('Nano says which language it lacks, and is not put off by a foreign name', async () => {
  const replyTo = async (prompt) =>
    (await deckhand.run(answer(prompt), { prompt, chatId: prompt })).failure?.message ?? 'answered';
  expect(await replyTo('Zamknij wszystkie karty, których nie używam')).toContain('looks like Polish');
  expect(await replyTo('Закрой все вкладки, которые я не читаю')).toContain('does not know');
  for (const prompt of [
    'what is Łódź known for?',
    'hi',
    'tidy up',
    'open Łódź',
    'mute reddit tabs',
    'fill in Jan Kowalski, ul. Marszałkowska 12, Warszawa',
    'Schließe alle Tabs, die ich nicht brauche',
  ]) {
    expect(await replyTo(prompt), prompt).toBe('answered');
  }
});
