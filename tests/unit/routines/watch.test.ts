import { expect, test } from 'vitest';
import { watchRequestIn } from '../../../src/features/routines/watch/words';

test.each([
  ['Tell me when the price drops below 30', { on: 'value', target: 'price', test: 'below', to: '30' }],
  ['let me know if stock reaches 10', { on: 'value', test: 'below', to: '10', not: true }],
  ['notify me when the status is Shipped', { on: 'value', test: 'is', to: 'Shipped' }],
  ['tell me when this list gets a new row', { on: 'rows', what: 'list' }],
  ["alert me when there's a new job here", { on: 'rows', what: 'job' }],
  ['tell me when "Sold out" disappears', { on: 'text', text: 'Sold out', not: true }],
  ['tell me when the delivery date changes', { on: 'change', target: 'delivery date' }],
])('“%s” is a watch', (words, test) => {
  expect(watchRequestIn(words).watch.test).toMatchObject(test);
});

test('a watch may say how often to look', () => {
  const { watch, when } = watchRequestIn('tell me when the price goes under $9.50, check every day at 9');
  expect([watch.test.to, when]).toEqual(['$9.50', 'every day at 9']);
});

test.each([
  'tell me when the shop is open',
  'tell me when the bridge was built',
  'tell me if the price is below 30',
  'tell me if there is a new version',
  'tell me when the train goes',
])('“%s” asks about now', (words) => {
  expect(watchRequestIn(words)).toBeUndefined();
});
