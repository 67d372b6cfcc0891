import type { Verdict } from './facts';
import { ACTS } from './lexicon';

type Question = Extract<Verdict, { kind: 'ask' }>;

/**
 * Whether the approval of a list of rows answers a question too. It does for the deed that the request names, and for
 * a control that was allowed for an earlier row. A payment is asked about each time.
 */
export function isCoveredByRows({ key, standing }: Question, request: string, given: string[]): boolean {
  const [kind = '', place = ''] = key.split('@');
  const isListed = given.some(
    (each) => each.startsWith('rows@') && place.startsWith(`${each.slice(5).split(' ')[0]}:`),
  );
  if (!isListed || kind === 'pay' || kind === 'rows') return false;
  const isNamed = standing !== undefined && Object.hasOwn(ACTS, kind) && ACTS[kind as keyof typeof ACTS].isIn(request);
  return isNamed || given.includes(key);
}
