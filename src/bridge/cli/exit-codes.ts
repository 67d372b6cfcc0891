import type { ErrorCode } from '../../core/app/error-codes';

const BY_FAILURE: Partial<Record<ErrorCode, number>> = {
  usage: 2,
  empty: 2,
  denied: 3,
  'needs-answer': 3,
  'no-browser': 4,
  'profile-locked': 4,
  'not-paired': 4,
  'port-busy': 4,
  interrupt: 130,
};

export const exitCodeFor = (failureCode: ErrorCode): number => BY_FAILURE[failureCode] ?? 1;
