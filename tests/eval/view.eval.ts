import '../support/node-20';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'gpt-tokenizer';
import { squash } from '../../src/lib/words';
import { viewOf } from '../../src/planner/page/view';
import { flag } from '../bench/measure';
import { loadEncoder } from '../support/encoder';
import { launchDeckhand } from '../support/launch';
import { pagesIn } from '../support/page-work';
import { startSites } from '../support/sites';
import { evalFlags } from './support/evaluation';
import { HELD_OUT_REQUESTS, VIEW_REQUESTS } from './view-requests';

const BUDGET = 1000;

/** Whether a view of 1,000 tokens holds the control that a request needs. It asks no chat model. */
export default async function view(args) {
  const folder = flag(args, 'pages');
  if (!folder) return console.log('Skipped: pass --pages with the folder of saved pages.');
  const encoder = (!evalFlags(args)['no-encoder'] && (await loadEncoder())) || { embed: async () => undefined };
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites });
  const askPages = await pagesIn(deckhand);
  const results = [];
  try {
    for (const [name, requests] of Object.entries(VIEW_REQUESTS)) {
      const page = await deckhand.open(
        sites.add(`http://${name}.test/`, readFileSync(join(folder, `${name}.html`), 'utf8')),
      );
      const index = await askPages(page.url(), 'index');
      const heldOut = HELD_OUT_REQUESTS[name] ?? [];
      for (const [task, target] of [...requests, ...heldOut]) {
        const targets = index.elements.filter((element) => squash(element.name) === squash(target));
        if (targets.length === 0) console.log(`${name} lists no control named "${target}", which counts as a miss.`);
        const { text, refs } = await viewOf(index, { task, budget: BUDGET }, encoder);
        const held = targets.some(({ ref }) => refs.includes(ref));
        results.push({ held, isHeldOut: heldOut.some(([other]) => other === task), tokens: encode(text).length });
        if (!held)
          console.log(`MISSED on ${name} (${refs.length} of ${index.elements.length} shown): ${task} → ${target}`);
      }
      await page.close();
    }
  } finally {
    await deckhand.close();
    sites.close();
  }
  const held = results.filter((result) => result.held).length;
  console.log(
    `Target in the view: ${held}/${results.length} (${((100 * held) / results.length).toFixed(1)}%; target ≥ 95%)`,
  );
  const unseen = results.filter(({ isHeldOut }) => isHeldOut);
  console.log(`Of those held out: ${unseen.filter((result) => result.held).length}/${unseen.length}`);
  console.log(`Largest view: ${Math.max(...results.map(({ tokens }) => tokens))} tokens (target ≤ ${BUDGET})`);
}
