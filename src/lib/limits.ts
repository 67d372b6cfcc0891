import type { z } from 'zod';
import { catalogue } from './text';

const text = catalogue('limits', {
  tooLong: 'That is longer than the {limit} characters allowed. Shorten it.',
  tooMany: 'The list holds at most {limit} entries. Remove one first.',
  tooHigh: 'Enter a number of at most {limit}.',
  tooLow: 'Enter a number of at least {limit}.',
  empty: 'That cannot be empty.',
  notWhole: 'Enter a whole number.',
});

export function firstIssue({ issues: [issue] }: z.ZodError): z.core.$ZodIssue {
  if (!issue) throw new Error('A schema refused a value and gave no reason.');
  return issue;
}

/** The limit that a typed value has passed, in the user's language, or a schema's own words. Else undefined. */
export function limitPassed(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === 'custom') return issue.message;
  if (issue.code === 'invalid_type') return issue.expected === 'int' ? text.notWhole() : undefined;
  if (issue.code === 'too_small') {
    const limit = String(issue.minimum);
    return issue.origin === 'string' || issue.origin === 'array'
      ? limit === '1'
        ? text.empty()
        : undefined
      : text.tooLow({ limit });
  }
  if (issue.code !== 'too_big') return undefined;
  const say = issue.origin === 'string' ? text.tooLong : issue.origin === 'array' ? text.tooMany : text.tooHigh;
  return say({ limit: String(issue.maximum) });
}
