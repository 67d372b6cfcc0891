const BY_FAILURE: Record<string, number> = {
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

export const exitCodeFor = (failureCode: string): number => BY_FAILURE[failureCode] ?? 1;
