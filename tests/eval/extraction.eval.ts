// npm run eval -- extraction [--only whole|daily|questions] [--records 500]
import { readFileSync } from 'node:fs';
import { flag } from '../bench/measure';
import { launchDeckhand } from '../support/launch';
import { lastDownloadPath, runSchedule } from '../support/schedules';
import django from './apps/django/app';

const tableOf = (run) =>
  run.replies.find(({ card }) => card?.kind === 'dataset')?.card.data ?? { columns: [], rows: [] };
const stored = async (app, table) =>
  Object.entries(await app.records()).flatMap(([key, fields]) => (key.startsWith(`${table}/`) ? [fields] : []));

function addCustomers(app, from, count) {
  const rows = Array.from({ length: count }, (_, i) => from + i).map(
    (n) => `('${'AMZ'[n % 3]}ria Guest ${n}', 'guest${n}@example.org', '555-${n}', 'lead', 0, 'Locker ${n * 37}')`,
  );
  if (count > 0)
    app.execute(`insert into crm_customer (name, email, phone, status, newsletter, notes) values ${rows.join()}`);
}

/** Prints whether some columns of a table hold each stored customer exactly once. */
async function judge(what, app, { columns, rows }, fields) {
  const line = (values) => JSON.stringify(values.map((value) => value.replace(/^-$/, '').replace(/\s+/g, ' ').trim()));
  const places = fields.map((field) => columns.findIndex((name) => name.toLowerCase() === field));
  const got = rows.map((row) => line(places.map((x) => row[x] ?? ''))).sort();
  const wanted = (await stored(app, 'customer')).map((record) => line(fields.map((field) => record[field]))).sort();
  const right = wanted.filter((each) => got.includes(each)).length;
  console.log(
    `${what}: ${right} of ${wanted.length} records in ${got.length} rows: ${got.join() === wanted.join() ? 'met' : 'MISSED'}`,
  );
}

async function whole({ deckhand, app, page, args }) {
  addCustomers(app, 1000, Number(flag(args, 'records') ?? 500) - (await stored(app, 'customer')).length);
  await page.goto(`${app.url}/admin/crm/customer/`);
  const prompt = "extract the table with notes from each row's page from all pages";
  const run = await deckhand.call('run.complete', { prompt, chatId: deckhand.chatId });
  console.log(
    `${run.outcome ?? run.state} in ${Math.round((run.endedAt - run.createdAt) / 1000)} s: ${run.steps[0].outcome}`,
  );
  await judge('With a column from each page', app, tableOf(run), ['name', 'email', 'phone', 'notes']);
}

async function daily({ deckhand, app, page }) {
  await page.goto(`${app.url}/admin/crm/customer/`);
  await deckhand.run('extract the table from all pages then save as routine Customers');
  const [routine] = await deckhand.stored('routines');
  await deckhand.call('routines.save', { routine: { ...routine, results: { key: 'Name', file: 'json' } } });
  await deckhand.run(`/schedule Customers every day at ${(new Date().getHours() + 12) % 24}`);
  const [{ id }] = await deckhand.stored('schedules');
  for (const day of [0, 1, 2]) {
    addCustomers(app, 2000 + 100 * day, 7 * day);
    if (day > 0) app.execute(`update crm_customer set phone = '555-000${day}' where id = ${day}`);
    const { steps, failure } = await runSchedule(deckhand, id);
    console.log(`Day ${day + 1}: ${failure?.message ?? steps.find(({ action }) => action === 'extractData').outcome}`);
    await deckhand.killWorker();
    await deckhand.call('worker.ping');
  }
  const fields = ['name', 'email', 'phone'];
  await judge('Collected over three runs', app, tableOf(await deckhand.run('/results Customers')), fields);
  const records = JSON.parse(readFileSync(await lastDownloadPath(deckhand), 'utf8'));
  await judge(
    'The file in Downloads',
    app,
    { columns: Object.keys(records[0]), rows: records.map(Object.values) },
    fields,
  );
}

const sum = (records, field) => records.reduce((total, record) => total + record[field], 0);
const least = (records, worth) => records.toSorted((a, b) => (worth(a) < worth(b) ? -1 : 1))[0];
const having = (records, field, value) => records.filter((record) => record[field] === value);

/** Each with its list, and the answer as the stored records give it. Undefined: no table answers it. */
const QUESTIONS = [
  ['product', 'How many products are there?', (all) => all.length],
  ['product', 'Which product is the cheapest?', (all) => least(all, ({ price }) => price).name],
  [
    'product',
    'what is the most expensive lighting product',
    (all) => least(having(all, 'category', 'lighting'), ({ price }) => -price).name,
  ],
  ['product', 'How many products cost more than 100?', (all) => all.filter(({ price }) => price > 100).length],
  ['product', 'How many products are discontinued?', (all) => having(all, 'discontinued', 1).length],
  ['product', 'How many products were sold last week?', () => undefined],
  [
    'invoice',
    'What is the total amount of the overdue invoices?',
    (all) => sum(having(all, 'status', 'overdue'), 'amount').toFixed(2),
  ],
  ['invoice', 'Which invoice has the earliest due date?', (all) => least(all, ({ due }) => due).number],
  ['invoice', 'how many invoices are not paid?', (all) => all.length - having(all, 'status', 'paid').length],
  ['customer', 'How many customers are inactive?', (all) => having(all, 'status', 'inactive').length],
];

async function questions({ deckhand, app, page }) {
  let right = 0;
  for (const [list, question, answerOf] of QUESTIONS) {
    await page.goto(`${app.url}/admin/crm/${list}/`);
    const run = await deckhand.call('run.complete', { prompt: question, chatId: crypto.randomUUID() });
    const said =
      run.state === 'done' && run.replies[0].card?.kind !== 'citations'
        ? run.replies[0].text.replaceAll('\\', '')
        : undefined;
    const [got, wanted] = [said && /\*\*(.+?)\*\*/.exec(said)?.[1], answerOf(await stored(app, list))];
    const isRight = got === wanted || got?.replaceAll(',', '') === String(wanted);
    right += Number(isRight);
    console.log(
      `${isRight ? '✓' : `✗ (${wanted})`} ${question} ${run.outcome ?? run.state}: ${said ?? run.failure?.message ?? run.steps[0]?.action}`,
    );
  }
  console.log(`Questions, with no model: ${right} of ${QUESTIONS.length}`);
}

export default async function extraction(args) {
  await django.install();
  const app = await django.start();
  const deckhand = await launchDeckhand();
  try {
    for (const part of [questions, daily, whole].filter(({ name }) => (flag(args, 'only') ?? name).includes(name))) {
      const page = await deckhand.context.newPage();
      await app.signIn(page);
      await part({ deckhand, app, page, args });
      await Promise.all([deckhand.reset(), app.reset()]);
    }
  } finally {
    await deckhand.close();
    await app.close();
  }
}
