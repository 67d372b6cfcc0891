import { parseArgs } from 'node:util';
import { outcomeText } from '../../src/core/runs/run';
import { ANSWER_QUESTIONS } from './support/answer-questions';
import { startEvaluation, summarise } from './support/evaluation';
import { savedPages } from './support/page-questions';

const DECLINES = ['nothing-found', 'not-found'];
const READS = ['answer', 'askPage', 'explore'];

/** Opens a saved page, or signs in to an app and opens one of its pages. */
function pageOpener({ deckhand, sites }, saved) {
  const apps = new Map();
  async function started(name) {
    const { default: definition } = await import(`./apps/${name}/app.ts`);
    await definition.install();
    const app = await definition.start();
    const door = await deckhand.context.newPage();
    await app.signIn(door);
    await door.close();
    return app;
  }
  return {
    async open(page) {
      const [name, path] = page.split(' ');
      if (!path) return deckhand.open(sites.add(`http://${name}.test/`, saved.find((one) => one.name === name).html));
      if (!apps.has(name)) apps.set(name, await started(name));
      return deckhand.open(apps.get(name).url + path);
    },
    close: () => Promise.all([...apps.values()].map((app) => app.close())),
  };
}

function judged({ answer }, { run }) {
  const paragraphs = run.replies.flatMap(({ text }) => text.replaceAll('\\', '').split('\n\n'));
  const quotes = paragraphs.filter((one) => one.startsWith('>'));
  const cited = run.replies.flatMap(({ card }) => card?.data.citations ?? []).map(({ text }) => text);
  const citations = cited.length > 0 ? cited : quotes;
  const words = paragraphs.filter((one) => !quotes.includes(one)).join(' ');
  return {
    right: answer
      ? run.state === 'done' && answer.test(words.replace(/ \[\d+\]/g, ''))
      : DECLINES.includes(run.failure?.code),
    firstHolds: answer?.test(citations[0] ?? '') ?? false,
    citations: citations.length,
    beside: citations.filter((one) => !answer?.test(one)).length,
    isTask: run.steps.some(
      ({ action, parentId, input }) =>
        !parentId && (!READS.includes(action) || (input.goal && input.read?.kind !== 'ask')),
    ),
  };
}

/** Each question is typed into a new chat. Those set aside are reported only in sum. */
export default async function answers(args) {
  const saved = savedPages(args);
  if (saved.length === 0) return;
  const { part } = parseArgs({ args, strict: false, options: { part: { type: 'string' } } }).values;
  const evaluation = await startEvaluation('answers', args);
  const { deckhand, flags, wants, attempt, trace } = evaluation;
  const pages = pageOpener(evaluation, saved);
  const results = [];
  try {
    for (const one of ANSWER_QUESTIONS.filter(
      (one) => (part ?? one.part) === one.part && wants(`${one.page} ${one.question}`),
    )) {
      const page = await pages.open(one.page);
      const attempted = await attempt(one.question);
      const result = { ...one, ...attempted, ...judged(one, attempted) };
      results.push(result);
      trace(one.part === 'aside' ? `aside-${ANSWER_QUESTIONS.indexOf(one)}` : `${one.page}-${one.question}`, result);
      const said = outcomeText(result.run).replace(/\s+/g, ' ').slice(0, 200);
      if (one.part === 'tuning') console.log(`${result.right ? 'right' : 'WRONG'}: ${one.question} → ${said}`);
      await page.close();
      await deckhand.panel.getByRole('button', { name: 'New chat' }).click();
    }
  } finally {
    await pages.close();
    await evaluation.close();
  }
  for (const name of new Set(results.map((one) => one.part)))
    report(
      name,
      results.filter((one) => one.part === name),
      flags,
    );
}

function report(part, results, flags) {
  const total = (key, among = results) => among.reduce((sum, result) => sum + Number(result[key]), 0);
  const answerable = results.filter(({ answer }) => answer);
  const tokens = answerable.map((result) => result.tokens).sort((a, b) => a - b);
  summarise(`${part}, answerable`, answerable);
  summarise(
    `${part}, unanswerable`,
    results.filter(({ answer }) => !answer),
  );
  console.log(
    `${part}: the first citation holds the answer for ${total('firstHolds', answerable)}/${answerable.length}`,
  );
  if (!flags['no-model'])
    console.log(`${part}: ${total('beside')}/${total('citations')} citations are beside the point`);
  console.log(
    `${part}: ${total('isTask')} taken for a task; the median answer took ${tokens[tokens.length >> 1]} tokens in all`,
  );
}
