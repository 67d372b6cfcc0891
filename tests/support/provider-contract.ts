import { expect } from '@playwright/test';

export const answer = (question) => [{ action: 'answer', input: { question } }];

/** The turn that the panel shows for a question that goes straight to the model. */
export async function ask(deckhand, question) {
  const runId = await deckhand.call('run.start', {
    chatId: deckhand.chatId,
    prompt: question,
    steps: answer(question),
  });
  return { runId, read: () => deckhand.stored('runs', runId) };
}

/** What every provider does through the built worker: a streamed answer, recorded with its model and its usage. */
export async function expectAnswer(deckhand, provider, text) {
  await deckhand.settings({ providers: [provider], cloudFallback: 'always' });
  const run = await deckhand.run(answer('Say something'), { prompt: 'Say something' });
  expect(run.state, JSON.stringify(run)).toBe('done');
  expect(run.replies.map((reply) => reply.text)).toEqual([expect.stringMatching(text)]);
  expect(run.modelCalls).toMatchObject([{ provider: provider.kind, skipped: [] }]);
  expect(Math.min(run.modelCalls[0].inputTokens, run.modelCalls[0].outputTokens)).toBeGreaterThan(0);
  return run.modelCalls[0];
}

/** Text shows before the reply has ended, and Stop ends the run there and keeps it. */
export async function expectStopInMidReply(deckhand, text) {
  const { runId, read } = await ask(deckhand, 'Go on and on');
  await expect.poll(async () => (await read()).replies[0]?.text ?? '', { intervals: [20] }).toMatch(text);
  await deckhand.call('run.stop', { runId });
  expect(await deckhand.settled(runId)).toMatchObject({ state: 'stopped', modelCalls: [] });
}
