import { expect, test } from 'vitest';
import { shifted } from '../../../src/planner/words/shifts';

test.each([
  ['59', '5', 'raise the price by 5', '64'],
  ['3.20', '0.5', 'cut the fare by £0.5', '2.70'],
  ['80.00', '10%', 'reduce it by 10%', '72.00'],
  ['15', '10', 'put the rent up by 10 percent', '16.50'],
  ['330', '12', 'add 12 to the stock of rope', '342'],
  ['330', '30', 'take 30 off the stock', '300'],
])('%s and %s make, for “%s”, %s', (figure, value, request, expected) => {
  expect(shifted(figure, value, request)).toBe(expected);
});

test.each([
  ['59', '5', 'raise the price to 5'],
  ['59', '5', 'raise the price to 5 by 5.30'],
  ['59', '5', 'replace 59 by 5'],
  ['59', '5', 'set the note to "up by 5"'],
  ['A-59', '5', 'raise it by 5'],
])('%s is not moved by %s for “%s”', (figure, value, request) => {
  expect(shifted(figure, value, request)).toBeUndefined();
});
