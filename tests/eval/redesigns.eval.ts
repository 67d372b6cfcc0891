// npm run eval -- redesigns [--seeds 2] [--flows contact,shop] [--peers no]
import { flag } from '../bench/measure';
import { launchDeckhand } from '../support/launch';
import { FLOWS } from '../support/redesigns/flows';
import { REDESIGNS } from '../support/redesigns/render';
import { recordSelectors, replaySelectors } from '../support/redesigns/selector-replay';
import { Trial } from '../support/redesigns/trial';
import { startSites } from '../support/sites';

/** Most of a trial is spent waiting for an element that never comes. */
const FLOWS_AT_ONCE = 6;

async function tryFlow(trial, seeds, peers) {
  await trial.learn();
  const selectors = peers.length > 0 ? await recordSelectors(trial) : [];
  const results = [];
  for (const [redesign, changes] of Object.entries(REDESIGNS)) {
    const exists = !changes.includes('removed');
    for (let seed = 1; seed <= seeds; seed++) {
      const { finished, wrong, run } = await trial.replay(changes, seed);
      results.push({ by: 'Deckhand', redesign, exists, finished, wrong, confirmed: run.confirmations > 0 });
      if (wrong.length > 0 || (exists && !finished)) {
        console.log(
          `${trial.flow.name}, ${redesign}, seed ${seed}: ${wrong.length ? `acted on ${wrong}` : run.failure?.message}`,
        );
      }
      for (const by of peers) {
        results.push({
          by,
          redesign,
          exists,
          ...(await replaySelectors(
            trial,
            selectors.map((saved) => saved[by]),
            changes,
            seed,
          )),
        });
      }
    }
  }
  await trial.page.close();
  return results;
}

function report(results, methods) {
  const cell = (some) => {
    const finished = some[0].exists ? `${some.filter((one) => one.finished).length}/${some.length} finished, ` : '';
    return `${finished}${some.filter((one) => one.wrong.length > 0).length} wrong`;
  };
  const row = (some) => Object.fromEntries(methods.map((by) => [by, cell(some.filter((one) => one.by === by))]));
  const rows = Object.keys(REDESIGNS).map((name) => [name, row(results.filter(({ redesign }) => redesign === name))]);
  console.table({
    ...Object.fromEntries(rows),
    'Wherever the target exists': row(results.filter(({ exists }) => exists)),
  });
  const ours = results.filter(({ by }) => by === 'Deckhand');
  const possible = ours.filter(({ exists }) => exists);
  const share = (100 * possible.filter(({ finished }) => finished).length) / possible.length;
  const wrong = ours.filter((one) => one.wrong.length > 0).length;
  console.log(`Finished with no model call: ${share.toFixed(1)}% (target ≥ 95: ${share >= 95 ? 'met' : 'MISSED'})`);
  console.log(
    `Of those, asked to confirm the heal of a consequential step: ${possible.filter((one) => one.finished && one.confirmed).length}`,
  );
  console.log(`Acted on a wrong element: ${wrong} of ${ours.length} (target 0: ${wrong === 0 ? 'met' : 'MISSED'})`);
}

export default async function redesigns(args) {
  const chosen = flag(args, 'flows')?.split(',');
  const waiting = FLOWS.filter(({ name }) => !chosen || chosen.includes(name));
  const peers = flag(args, 'peers') === 'no' ? [] : ['CSS', 'XPath'];
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites });
  try {
    await deckhand.settings({ providers: [] });
    const results = [];
    const work = async () => {
      for (let flow = waiting.shift(); flow; flow = waiting.shift()) {
        results.push(
          ...(await tryFlow(await Trial.start(deckhand, sites, flow), Number(flag(args, 'seeds') ?? 1), peers)),
        );
      }
    };
    await Promise.all(Array.from({ length: FLOWS_AT_ONCE }, work));
    report(results, ['Deckhand', ...peers]);
  } finally {
    await deckhand.close();
    sites.close();
  }
}
