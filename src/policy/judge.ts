import type { Intent } from '../core/intent';
import type { Facts, Verdict } from './facts';

export function judge(_intent: Intent, _facts: Facts): Verdict {
  return { kind: 'allow' };
}
