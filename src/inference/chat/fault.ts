import type { EngineFault } from '../../core/app/error-codes';
import { messageOf, UserError } from '../../core/app/errors';

/** Checked in order against the error, then against the runtime's last warnings. */
const CAUSES: [code: EngineFault, RegExp][] = [
  ['overflow', /exceeds? .*context|context size/i],
  ['schema', /grammar|schema/i],
  [
    'memory',
    /out of memory|\bOOM\b|bad_alloc|(failed|unable) to allocate|allocation failed|(enlarge|allocate) memory/i,
  ],
  ['gpu', /device.{0,20}lost|lost.{0,20}device/i],
];

/** llama.cpp often aborts with no word of why, having logged the reason just before. */
export function toFault(error: unknown, warnings: string[], otherwise: 'load' | 'crash'): UserError {
  const causeIn = (words: string): EngineFault | undefined => CAUSES.find(([, pattern]) => pattern.test(words))?.[0];
  const logged = warnings.map(causeIn).findLast((cause) => cause === 'memory' || cause === 'gpu');
  const loadError = warnings
    .find((line) => /error loading model/.test(line))
    ?.replace(/.*error loading model:?\s*/, '');
  return new UserError(loadError ?? messageOf(error), causeIn(messageOf(error)) ?? logged ?? otherwise);
}
