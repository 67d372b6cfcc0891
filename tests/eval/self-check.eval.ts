// npm run eval -- self-check [--nano]
import { startEvaluation } from './support/evaluation';
import { runSelfCheck } from './support/self-check';

/** The check that Settings offers, on any model that an evaluation can use. */
export default async function selfCheckEval(args) {
  const evaluation = await startEvaluation('self-check', args);
  try {
    await runSelfCheck(evaluation.deckhand, evaluation.wants);
  } finally {
    await evaluation.close();
  }
}
