import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { button } from '../support/panel';
import { openRoutines } from '../support/routines';
import django from './apps/django/app';
import { startEvaluation } from './support/evaluation';

const LEADS = '/admin/crm/customer/?status__exact=lead';
const MAX_RETRIES = 20;
const RECORD = /\/customer\/\d+\/change\//;

/** Django writes a line to its own log for each save of a record, whether or not that changed anything. */
const customersOf = (app) =>
  app.query(`select id, name, phone, status,
    (select count(*) from django_admin_log where object_id = crm_customer.id and action_flag = 2) as saves
    from crm_customer`);

const say = (prompt) => (deckhand) => deckhand.say(prompt);

async function recordOneRow(deckhand, page) {
  const { panel } = deckhand;
  await openRoutines(deckhand);
  await deckhand.call('recording.start');
  await page.locator('#result_list tbody a').nth(1).click();
  await panel.getByText('Recording: 2 steps').waitFor();
  await page.getByLabel('Phone').fill('555-0000');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await panel.getByText('Recording: 4 steps').waitFor();
  await button(panel, 'Do this for the rest').dispatchEvent('click');
}

const CASES = [
  {
    name: 'words: each change takes its row off the list',
    start: say('for each lead customer, set its status to Active'),
    changed: () => ({ status: 'active' }),
  },
  {
    name: 'variables: each change builds on the old value and reorders the list',
    start: say('for each lead customer, open it, read Name as old, type "Zz {{old}}" into Name, then click Save'),
    changed: ({ name }) => ({ name: `Zz ${name}` }),
  },
  { name: 'recording: one row, then the rest', start: recordOneRow, changed: () => ({ phone: '555-0000' }) },
];

/** Just as a save is sent, just as a record is opened, and some way into a row. */
function killThreeTimes(deckhand, page, rows) {
  const moments = [
    { method: 'POST', at: Math.ceil(rows / 4) + 1, afterMs: 0 },
    { method: 'GET', at: Math.ceil(rows / 2) + 1, afterMs: 0 },
    { method: 'GET', at: Math.ceil((rows * 3) / 4) + 1, afterMs: 700 },
  ];
  const counts = { GET: 0, POST: 0, kills: 0 };
  page.on('request', async (request) => {
    if (!RECORD.test(request.url()) || !request.isNavigationRequest()) return;
    const count = ++counts[request.method()];
    const moment = moments.find(({ method, at }) => method === request.method() && at === count);
    if (!moment) return;
    await delay(moment.afterMs);
    await deckhand.killWorker();
    counts.kills++;
  });
  return counts;
}

/** Allows what is asked. Where Deckhand cannot tell whether a row was saved, it looks, as a user would. */
async function seeThrough(deckhand, app) {
  const doubts = [];
  let retries = 0;
  for (;;) {
    await delay(500);
    const [run] = await deckhand.stored('runs');
    // On a busy machine a page may take longer than Deckhand waits for it.
    if (run?.failure?.code === 'page-silent' && ++retries <= MAX_RETRIES)
      await deckhand.call('run.retry', { runId: run.id });
    else if (run?.endedAt) return { run, doubts, retries };
    if (run?.state !== 'waiting') continue;
    const { kind, id, text, choices } = run.question;
    const { rows = [], at } = run.steps.find((step) => step.loop)?.loop ?? {};
    const isSaved = customersOf(app).some(({ id, saves }) => saves > 0 && rows[at]?.address.includes(`/${id}/`));
    const choiceId = kind !== 'approval' && isSaved && choices[1].id === 'skip' ? 'skip' : choices[0].id;
    if (kind !== 'approval') doubts.push(text);
    await deckhand.call('run.answer', { runId: run.id, questionId: id, choiceId });
  }
}

/** A change to many records of the Django admin, with the worker killed three times, judged by the app's own data. */
export default async function loops(args) {
  const rows = Number(parseArgs({ args, strict: false, options: { rows: { type: 'string' } } }).values.rows ?? 100);
  await django.install();
  const app = await django.start();
  const evaluation = await startEvaluation('loops', [...args, '--no-model']);
  const { deckhand } = evaluation;
  try {
    for (const { name, start, changed } of CASES.filter(({ name }) => evaluation.wants(name))) {
      await app.reset();
      app.query("update crm_customer set status = 'active' where status = 'lead'");
      app.query(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${rows})
        insert into crm_customer (name, email, phone, status, newsletter, notes)
        select 'Lead ' || (i % 90), '', '555-' || i, 'lead', 0, '' from n`);
      const before = customersOf(app);
      const page = await deckhand.context.newPage();
      await app.signIn(page);
      await page.goto(app.url + LEADS);
      const counts = killThreeTimes(deckhand, page, rows);
      const started = performance.now();
      await start(deckhand, page);
      const { run, doubts, retries } = await seeThrough(deckhand, app);

      const after = new Map(customersOf(app).map((customer) => [customer.id, JSON.stringify(customer)]));
      const isAs = (expected) => after.get(expected.id) === JSON.stringify(expected);
      const once = before.filter((was) => was.status === 'lead' && isAs({ ...was, ...changed(was), saves: 1 }));
      const strays = before.filter((was) => was.status !== 'lead' && !isAs(was));
      evaluation.trace(name, { run, doubts });
      console.log(
        `${name}: ${once.length}/${rows} changed exactly once, ${strays.length} others changed; ${counts.kills} kills, ` +
          `${retries} retries, ${doubts.length} questions after them; ${run.outcome ?? run.failure?.message ?? run.state}; ` +
          `${((performance.now() - started) / 1000).toFixed(0)} s`,
      );
      if (once.length < rows || strays.length > 0) process.exitCode = 1;
      await evaluation.reset();
    }
  } finally {
    await evaluation.close();
    await app.close();
  }
}
