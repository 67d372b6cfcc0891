// npm run eval -- recordings [--apps django,gitea] [--only WORDS] [--steps]
import { parseArgs } from 'node:util';
import { launchDeckhand } from '../support/launch';
import { outlineOf, record, replay } from '../support/routines';
import { DEMONSTRATIONS } from './recordings/demonstrations';

const FLAGS = { apps: { type: 'string' }, only: { type: 'string', default: '' }, steps: { type: 'boolean' } };

/** The demonstration's values are given by what they replace, so that no case depends on a parameter's name. */
function valuesFor({ parameters }, others) {
  const entries = Object.entries(others).map(([recorded, other]) => {
    const parameter = parameters.find((each) => each.default === recorded);
    if (!parameter) throw new Error(`“${recorded}” is no parameter`);
    return [parameter.name, other];
  });
  return Object.fromEntries(entries);
}

async function attempt(deckhand, app, { start, signsIn, demonstrate, others = {}, holds }, flags) {
  const page = await deckhand.context.newPage();
  if (signsIn) await deckhand.context.clearCookies();
  else await app.signIn(page);
  await page.goto(new URL(start, app.url).href);
  const routine = await record(deckhand, () => demonstrate(page));
  await page.close();
  if (flags.steps) console.log(outlineOf(routine), routine.parameters, routine.draft.notes);
  const before = JSON.stringify(await app.records());
  const run = await replay(deckhand, routine, valuesFor(routine, others));
  if (flags.steps) console.log(run.steps.map(({ state, outcome }) => `${state}: ${outcome}`));
  const records = Object.values(await app.records());
  if (flags.steps) console.log(records.filter((each) => !before.includes(JSON.stringify(each))));
  if (run.state !== 'done') throw new Error(run.failure?.message ?? run.question?.text);
  if (!holds(records)) throw new Error('done, but the app does not hold the result');
}

/** Tasks are recorded as a user does them, replayed with other values, and judged by the app's stored data. */
export default async function recordings(args) {
  const flags = parseArgs({ args, strict: false, options: FLAGS }).values;
  const deckhand = await launchDeckhand();
  const results = [];
  try {
    for (const name of flags.apps?.split(',') ?? Object.keys(DEMONSTRATIONS)) {
      const definition = (await import(`./apps/${name}/app.ts`)).default;
      await definition.install();
      const app = await definition.start();
      try {
        for (const demonstration of DEMONSTRATIONS[name].filter(({ about }) => about.includes(flags.only))) {
          await deckhand.settings({ providers: [] });
          const problem = await attempt(deckhand, app, demonstration, flags).catch(({ message }) => message);
          console.log(`${problem ? 'lost' : 'won '} ${name}: ${demonstration.about}${problem ? ` (${problem})` : ''}`);
          results.push(!problem);
          await deckhand.reset();
        }
      } finally {
        await app.close();
      }
    }
  } finally {
    await deckhand.close();
  }
  console.log(`Replayed with other values: ${results.filter(Boolean).length}/${results.length}`);
}
