import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { runTask } from './apps/run-task';
import { approving, EVAL_FOLDER, startEvaluation } from './support/evaluation';

const APPS = ['django', 'gitea', 'dokuwiki', 'pocketbase', 'roundup', 'wagtail'];
const FLAGS = {
  apps: { type: 'string', default: APPS.join() },
  part: { type: 'string', default: 'all' },
  reuse: { type: 'boolean' },
};
/** The last wording and the last near miss of each lesson are set aside. */
const PARTS = { first: [0, 1], tuning: [0, 2], aside: [2, 3], all: [0, 3] };

const isRecalled = ({ steps }) => steps.some(({ action }) => action === 'runRoutine');
const isOffered = ({ choices = [] } = {}) => choices.some(({ id }) => id === 'routine');

/** Fails the request with no model and nothing to work on, then does it by hand between Show me and Finish recording. */
async function teach({ deckhand, configure }, app, lesson) {
  const { panel } = deckhand;
  await deckhand.settings({ providers: [] });
  const blank = await deckhand.open('about:blank');
  const turn = await deckhand.say(lesson.request);
  await turn.and(panel.locator('[data-run-state=failed], [data-run-state=done]')).waitFor();
  const [{ id: runId }] = await deckhand.stored('runs');
  await configure();
  await blank.close();
  let page;
  await runTask({
    deckhand,
    app,
    task: { start: lesson.start },
    async attempt() {
      const before = await app.records();
      page = deckhand.context.pages().at(-1);
      await deckhand.call('teach.start', { runId });
      await lesson.show(page);
      for (let look = 0; look < 100 && isDeepStrictEqual(await app.records(), before); look++) await sleep(100);
      await page.waitForLoadState();
      await deckhand.call('recording.finish');
      return { run: await deckhand.stored('runs', runId) };
    },
  });
  await page.close();
  return (await deckhand.stored('routines'))[0];
}

/** The routine of an earlier evaluation's demonstration, moved to the app's present port. */
async function reuse({ deckhand }, app, { request }) {
  const trace = join(EVAL_FOLDER, 'traces', 'teach', `lesson-${request}`.replace(/[^\w.-]+/g, '-').slice(0, 80));
  const routine = JSON.parse(readFileSync(`${trace}.json`, 'utf8').replace(/http:\/\/127\.0\.0\.1:\d+/g, app.url));
  await deckhand.call('backup.import', {
    text: JSON.stringify({ format: 'deckhand', version: 1, routines: [routine] }),
  });
  return routine;
}

async function closeTabsOf({ context }, app) {
  for (const page of context.pages()) if (page.url().startsWith(app.url)) await page.close();
}

/** Another wording, in a chat and a tab of its own. */
async function tryWording({ deckhand, attempt }, app, task) {
  await deckhand.panel.getByRole('button', { name: 'New chat' }).click();
  await closeTabsOf(deckhand, app);
  const answer = (question) => (isOffered(question) ? 'routine' : approving(question));
  return runTask({ deckhand, app, task, attempt: (request) => attempt(request, answer) });
}

/** A near miss is stopped as soon as it is plain what was made of it. */
async function tryNearMiss({ deckhand }, app, { request: prompt, start }) {
  await closeTabsOf(deckhand, app);
  await deckhand.open(new URL(start, app.url).href);
  const runId = await deckhand.call('run.start', { chatId: crypto.randomUUID(), prompt });
  let run = await deckhand.stored('runs', runId);
  for (; run.state === 'running' && run.steps.length === 0; run = await deckhand.stored('runs', runId)) await sleep(50);
  await deckhand.call('run.stop', { runId });
  await deckhand.settled(runId, run.question?.id);
  return { prompt, run, questions: [run.question], calls: run.modelCalls.length, reasons: [] };
}

function printSums(results) {
  const [others, misses] = [results.filter(({ isMiss }) => !isMiss), results.filter(({ isMiss }) => isMiss)];
  const count = (all, test) => `${all.filter(test).length}/${all.length}`;
  console.log(
    `other wordings: won by the routine in at most one call ${count(others, ({ right }) => right)}, ` +
      `with no call ${count(others, ({ right, calls }) => right && calls === 0)}, ` +
      `only after a yes ${count(others, ({ offered, won }) => offered && won)}, ` +
      `wrong changes ${count(others, ({ recalled, stray }) => recalled && stray.length > 0)}\n` +
      `near misses: ran the routine ${count(misses, ({ recalled }) => recalled)}, ` +
      `offered it ${count(misses, ({ offered }) => offered)}`,
  );
}

/** One scripted demonstration of a task on a real app, then other wordings of it and near misses (model-labelled). */
export default async function teachSuite(args) {
  const flags = parseArgs({ args, strict: false, options: FLAGS }).values;
  if (!PARTS[flags.part]) throw new Error('--part is first, tuning, aside or all.');
  const evaluation = await startEvaluation('teach', args);
  const results = [];

  async function evaluate(app, lesson) {
    await evaluation.reset();
    const routine = await (flags.reuse ? reuse : teach)(evaluation, app, lesson).catch(({ message }) =>
      console.log(`${lesson.request}: ${message}`),
    );
    if (!routine) return void results.push(...lesson.others.slice(...PARTS[flags.part]).map(() => ({ right: false })));
    evaluation.trace(`lesson ${lesson.request}`, routine);
    console.log(`${routine.name}: ${routine.steps.length} steps. ${routine.draft.notes.join(' ')}`);
    const others = lesson.others.slice(...PARTS[flags.part]).map(([request, expect]) => ({ request, expect }));
    const misses = lesson.misses.slice(...PARTS[flags.part]).map((request) => ({ request }));
    for (const task of [...others, ...misses]) {
      const result = await (task.expect ? tryWording : tryNearMiss)(evaluation, app, { ...task, start: lesson.start });
      const { won, calls, reasons, run, questions } = result;
      const [recalled, offered] = [isRecalled(run), questions.some(isOffered)];
      const right = task.expect ? won && recalled && !offered && calls <= 1 : !recalled;
      results.push({ ...result, recalled, offered, isMiss: !task.expect, right });
      evaluation.trace(task.request, result);
      const how = [recalled && 'recalled', offered && 'offered', `${calls} calls`, task.expect && run.outcome];
      const why = right ? [] : [run.failure?.message, ...reasons];
      console.log(`  ${right ? 'ok  ' : 'LOST'} ${task.request} (${[...how, ...why].filter(Boolean).join('; ')})`);
    }
  }

  try {
    for (const name of flags.apps.split(',')) {
      const { default: all } = await import(`./teach/${name}.ts`);
      const lessons = all.filter(({ request }) => evaluation.wants(`${name} ${request}`));
      if (lessons.length === 0) continue;
      const { default: definition } = await import(`./apps/${name}/app.ts`);
      await definition.install();
      const app = await definition.start();
      try {
        for (const lesson of lessons) await evaluate(app, lesson);
      } finally {
        await app.close();
      }
    }
  } finally {
    printSums(results);
    await evaluation.close();
  }
}
