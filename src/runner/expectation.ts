import type { ErrorCode } from '../core/app/error-codes';
import type { RunContext } from '../core/actions/action';
import { matchesPattern } from '../lib/address';
import { delay } from '../lib/async';
import { UserError } from '../core/app/errors';
import type { Expectation } from '../core/actions/step';
import { wordsOf } from '../lib/words';
import { text } from './text';

const WAIT_LIMIT_MS = 8000;
const POLL_MS = 100;

async function shortfall(expected: Expectation, context: RunContext): Promise<string | undefined> {
  const tab = await context.tab();
  if (expected.url && !matchesPattern(tab.url, expected.url)) {
    return text.expectedAddress({ expected: expected.url, actual: tab.url });
  }
  if (!expected.text) return undefined;
  const shown = wordsOf(await context.services.pages.text(tab.id, context.signal)).join(' ');
  return shown.includes(wordsOf(expected.text).join(' ')) ? undefined : text.expectedText({ expected: expected.text });
}

async function awaitNo(
  findProblem: () => Promise<string | undefined>,
  code: ErrorCode,
  signal: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + WAIT_LIMIT_MS;
  for (let problem = await findProblem(); problem; problem = await findProblem()) {
    if (Date.now() > deadline) throw new UserError(problem, code);
    await delay(POLL_MS, signal);
  }
}

export function awaitExpectation(expected: Expectation, context: RunContext): Promise<void> {
  return awaitNo(() => shortfall(expected, context), 'unexpected-result', context.signal);
}

export function awaitPage(pattern: string, context: RunContext): Promise<void> {
  const findProblem = async (): Promise<string | undefined> => {
    const { url } = await context.tab();
    return matchesPattern(url, pattern) ? undefined : text.wrongPage({ expected: pattern, actual: url });
  };
  return awaitNo(findProblem, 'wrong-page', context.signal);
}
