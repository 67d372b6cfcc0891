import { expect, test } from 'vitest';
import { inUnitOf } from '../../../src/planner/words/durations';

test.each([
  ['Timeout (seconds)', '5 minutes', '300'],
  ['Keep for 30 days', 'every 2 weeks', '14'],
  ['Length in hours', '90 min', '1.5'],
  ['Min price', '5 minutes', undefined],
  ['Hours and minutes', '90 minutes', undefined],
  ['Timeout (seconds)', '5 parcels', undefined],
])('under "%s", "%s" is %s', (label, value, written) => {
  expect(inUnitOf(label, value)).toBe(written);
});
