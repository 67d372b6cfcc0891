import { countRight, secondsOf, usualMs } from '../../../src/sidepanel/self-check/report';

/** Runs the self-check's tasks on the first provider, as Settings does, and prints a line for each. */
export async function runSelfCheck(deckhand, wants, onResult) {
  const results = [];
  for (const [index, request] of (await deckhand.call('selfCheck.list')).entries()) {
    if (!wants(request)) continue;
    const result = await deckhand.call('selfCheck.task', { index, consent: 'allow' });
    results.push(result);
    const { isRight, ending, calls, problem = '' } = result;
    const purposes = calls.map(({ purpose }) => purpose).join(', ');
    console.log(`${isRight ? 'right' : 'WRONG'}  ${request}  [${ending}; ${purposes}] ${isRight ? '' : problem}`);
    onResult?.(result);
  }
  console.log(`right ${countRight(results)}/${results.length}, median ${secondsOf(usualMs(results))} s a task`);
  return results;
}
