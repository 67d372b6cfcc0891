import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printSums, printTask } from './apps/report';
import { runTask } from './apps/run-task';
import { EVAL_FOLDER, startEvaluation } from './support/evaluation';

const TUNED_ON = [
  'more',
  'further',
  'oblique',
  'hurried',
  'brisk',
  'everyday',
  'casual',
  'offhand',
  'terse',
  'plain',
  'direct',
  'busy',
  'loose',
];
const PARTS = {
  tuning: ['tasks', ...TUNED_ON.map((part) => `tasks-${part}`)],
  ...Object.fromEntries([...TUNED_ON, 'aside'].map((part) => [part, [`tasks-${part}`]])),
};
const ALL_PARTS = ['tuning', 'aside'];

const FLAGS = {
  apps: { type: 'string' },
  part: { type: 'string', default: 'all' },
  quiet: { type: 'boolean' },
  reveal: { type: 'boolean' },
};

const pathOf = (...parts) => join(import.meta.dirname, ...parts);
const load = async (suite, name, file) => (await import(pathOf(suite, name, `${file}.ts`))).default;

/** Fresh apps run only when named: they predict unseen sites only as long as nobody has tuned on them. */
async function chosenApps(suite, list) {
  const known = readdirSync(pathOf(suite)).filter((name) => existsSync(pathOf(suite, name, 'app.ts')));
  const names = list?.split(',') ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`No app is called "${unknown}". There are: ${known.join(', ')}.`);
  const definitions = await Promise.all(names.map((name) => load(suite, name, 'app')));
  return definitions.filter(({ fresh }) => list || !fresh);
}

async function tasksOf(suite, name, parts) {
  const numbered = async (part) => {
    // There are tasks set aside only until they have been run and read.
    const files = PARTS[part].filter((file) => existsSync(pathOf(suite, name, `${file}.ts`)));
    const tasks = (await Promise.all(files.map((file) => load(suite, name, file)))).flat();
    return tasks.map((task, index) => ({ ...task, part, number: index + 1 }));
  };
  return (await Promise.all(parts.map(numbered))).flat();
}

/** Held-out traces lie apart and are named by number, so that a listing gives no request away. */
function writeTrace(suite, { name, fresh }, { part, number, request }, result) {
  const apart = (fresh && 'fresh') || (part === 'aside' && 'aside') || '';
  const folder = join(EVAL_FOLDER, 'traces', suite, apart);
  const title = apart ? `${part}-${number}` : `${number}-${request.replace(/\W+/g, '-').slice(0, 60)}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}-${title}.json`), JSON.stringify(result, null, 1));
}

/** Runs the tasks of the sites in the folder `suite`, and judges each by the site's own stored data. */
export async function runSites(suite, args) {
  const flags = parseArgs({ args, strict: false, options: FLAGS }).values;
  const parts = flags.part === 'all' ? ALL_PARTS : Object.keys(PARTS).filter((part) => part === flags.part);
  if (parts.length === 0) throw new Error(`--part is ${Object.keys(PARTS).join(', ')} or all.`);
  const definitions = await chosenApps(suite, flags.apps);
  const evaluation = await startEvaluation(suite, args);
  const results = [];

  async function evaluate(definition) {
    const { name } = definition;
    const tasks = (await tasksOf(suite, name, parts)).filter(({ kind, request }) =>
      evaluation.wants(`${name} ${kind} ${request}`),
    );
    if (tasks.length === 0) return;
    await definition.install();
    const app = await definition.start();
    try {
      for (const task of tasks) {
        await evaluation.reset();
        const judged = await runTask({ deckhand: evaluation.deckhand, app, task, attempt: evaluation.attempt });
        const result = { app: name, part: task.part, kind: task.kind, ...judged };
        results.push(result);
        writeTrace(suite, definition, task, result);
        if (!flags.quiet && (task.part !== 'aside' || flags.reveal)) printTask(result);
      }
    } finally {
      await app.close();
    }
  }

  try {
    for (const definition of definitions) await evaluate(definition);
  } finally {
    // Also after an error: a long run's finished tasks are still worth reading.
    printSums(results);
    await evaluation.close();
  }
}

/** Model-labelled tasks on real web apps. */
export default (args) => runSites('apps', args);
