import { resolve } from 'node:path';
import { build } from 'esbuild';
import { outcomeText } from '../../src/core/runs/run';
import { expect, test } from './fixtures';

/** For each library: a command, and what the library itself should hold afterwards. */
const CASES = {
  react: ['type Ada into Buyer; select L in Size; check Gift', { name: 'Ada', size: 'L', gift: true }],
  vue: ['fill City with Oslo and Arrival with 2031-03-05', { city: 'Oslo', day: '2031-03-05' }],
  prosemirror: ['type "Fair winds" into Essay', 'Fair winds'],
  quill: ['type "Dear crew,\nall is well" into Letter', 'Dear crew,\nall is well'],
  codemirror: ['type "if (a) {\n  b();\n}" into Source', 'if (a) {\n  b();\n}'],
  xterm: ['type "ls -A" into Terminal input; press Enter', 'ls -A\r'],
  grid: ['type Chain into Rope', ['Anchor', 'Chain']],
  shoelace: ['type Gull into Boat; check Insured; select Panama in Flag', ['Gull', true, 'pa']],
  reactSelect: ['select Lisbon in Port', 'Lisbon'],
  flatpickr: ['click Departure; click "March 14, 2031"', 14],
  sortable: ['drag Bow to Stern', ['Mast', 'Stern', 'Bow']],
};

let bundle;

test.beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [resolve(import.meta.dirname, '../support/libraries/widgets.js')],
    bundle: true,
    write: false,
    outdir: 'out',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  bundle = Object.fromEntries(outputFiles.map(({ path, text }) => [path.split('.').at(-1), text]));
});

for (const trustedInput of [true, false]) {
  test(`real libraries hold what ${trustedInput ? 'trusted' : 'synthetic'} input gave them`, async ({
    deckhand,
    sites,
  }) => {
    await deckhand.settings({ trustedInput });
    sites.add('http://kit.test/app.js', (_, response) =>
      response.setHeader('content-type', 'text/javascript').end(bundle.js),
    );
    const page = await deckhand.open(
      sites.add('http://kit.test/', `<style>${bundle.css}</style><body><script src="app.js"></script>`),
    );
    for (const [library, [command, expected]] of Object.entries(CASES)) {
      const run = await deckhand.run(command);
      const said = `${library}: ${outcomeText(run)} ${JSON.stringify(run.question) ?? ''}`;
      expect
        .soft([run.state, run.steps.filter((step) => step.unverified || step.parentId)], said)
        .toEqual(['done', []]);
      expect.soft((await page.evaluate('libraryState()'))[library], said).toEqual(expected);
    }
    for (const [library, text] of Object.entries({ prosemirror: 'Essay', quill: 'Letter' })) {
      const run = await deckhand.run([{ action: 'editText', input: { target: { text }, replace: '\nYours, Ada' } }]);
      const held = (await page.evaluate('libraryState()'))[library];
      expect.soft(held, outcomeText(run)).toEqual(`${CASES[library][1]}\nYours, Ada`);
    }
  });
}
