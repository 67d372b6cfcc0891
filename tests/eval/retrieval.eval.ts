import { startEvaluation } from './support/evaluation';
import { HELD_OUT } from './support/held-out-questions';
import { QUESTIONS, savedPages } from './support/page-questions';

const SETS = { tuning: QUESTIONS, 'held out': HELD_OUT };

function report(label, results) {
  const share = (top) => {
    const found = results.filter(({ rank }) => rank > 0 && rank <= top).length;
    return `top ${top} ${found}/${results.length} (${((100 * found) / results.length).toFixed(1)}%)`;
  };
  console.log(`${label}: ${share(3)}, ${share(1)}`);
}

/** How often the passages that are shown with no model hold the answer. */
export default async function retrieval(args) {
  const pages = savedPages(args);
  if (pages.length === 0) return;
  const { deckhand, sites, wants, close } = await startEvaluation('retrieval', [...args, '--no-model']);
  const results = [];
  for (const { name, html } of pages.filter(({ name }) => wants(name))) {
    const page = await deckhand.open(sites.add(`http://${name}.test/`, html));
    for (const [set, questions] of Object.entries(SETS)) {
      for (const [question, answer] of questions[name] ?? []) {
        const run = await deckhand.run([{ action: 'askPage', input: { question } }], { chatId: question });
        const shown = run.replies[0]?.card?.data.citations ?? [];
        const rank = shown.findIndex(({ heading, text }) => answer.test(`${heading} ${text}`)) + 1;
        results.push({ set, rank });
        if (rank === 0) console.log(`missed (${set}): ${name}: ${question} ${run.failure?.message ?? ''}`);
      }
    }
    await page.close();
  }
  await close();
  for (const set of Object.keys(SETS))
    report(
      set,
      results.filter((result) => result.set === set),
    );
  report('all', results);
}
