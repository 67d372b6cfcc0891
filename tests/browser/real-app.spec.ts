import { join } from 'node:path';
import django from '../eval/apps/django/app';
import tasks from '../eval/apps/django/tasks';
import { runTask } from '../eval/apps/run-task';
import { startRecordedModel } from '../eval/support/recorded-model';
import { expect, test } from './fixtures';

// After a change to a prompt: npm run eval -- apps --apps django --part tuning --no-tagger --replies tests/browser/real-app.replies.json
const REPLIES = join(import.meta.dirname, 'real-app.replies.json');
const sample = ['change', 'create', 'act', 'search', 'question', 'impossible'].map((kind) =>
  tasks.find((task) => task.kind === kind),
);

let app;
let model;

test.beforeAll(async () => {
  // The first run installs Django.
  test.setTimeout(240_000);
  await django.install();
  [app, model] = await Promise.all([django.start(), startRecordedModel(REPLIES)]);
});

test.afterAll(async () => {
  model?.close();
  await app?.close();
});

for (const task of sample) {
  test(`Django admin, with SmolLM3-3B's recorded replies: ${task.request}`, async ({ deckhand }) => {
    await deckhand.settings({ providers: [model.provider], cloudFallback: 'always', quickReading: false });
    const attempt = async (prompt) => {
      await (await deckhand.say(prompt)).waitFor();
      const [{ id }] = await deckhand.stored('runs');
      let run = await deckhand.settled(id);
      while (run.question?.kind === 'approval') run = await deckhand.answer(run, 'allow');
      return { run };
    };

    const { run, won, reasons, stray } = await runTask({ deckhand, app, task, attempt });

    expect(model.unrecorded).toEqual([]);
    expect({ won, reasons, stray }).toEqual({ won: true, reasons: [], stray: [] });
    expect(run.outcome === 'confirmed').toBe(task.kind !== 'impossible');
  });
}
