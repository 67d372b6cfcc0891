import { isDeepStrictEqual } from 'node:util';
import { errandPage, ERRANDS } from '../support/errands';
import { startEvaluation, summarise } from './support/evaluation';

/** Everyday tasks on the project's own pages. The code was developed against them, so they guard; they do not predict. */
export default async function errands(args) {
  const evaluation = await startEvaluation('errands', args);
  const attempts = [];
  try {
    for (const [name, request, expected] of ERRANDS.filter(([name, request]) =>
      evaluation.wants(`${name} ${request}`),
    )) {
      const page = await evaluation.deckhand.open(evaluation.sites.add('http://errand.test/', errandPage(name)));
      const attempt = await evaluation.attempt(request);
      const log = await page.evaluate(() => window.log);
      const right = isDeepStrictEqual(log, expected) && (expected.length > 0 || attempt.run.state !== 'done');
      attempts.push({ ...attempt, log, right });
      evaluation.trace(request, attempts.at(-1));
      const { state, tier, steps, failure } = attempt.run;
      if (!right || (state !== 'done' && expected.length > 0)) {
        console.log(
          `${right ? 'right' : 'WRONG'} ${state} ${request}\n  ${tier}: ${steps.map(({ label }) => label).join(' | ')}\n  ${JSON.stringify(log)} ${failure?.message ?? ''}`,
        );
      }
      await evaluation.reset();
    }
  } finally {
    await evaluation.close();
  }
  summarise('Errands', attempts);
}
