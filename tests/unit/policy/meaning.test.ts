import { expect, test } from 'vitest';
import { judgeWithMeaning } from '../../../src/policy/judge';
import { loadEncoder } from '../../support/encoder';

const encoder = await loadEncoder();
const PAGE = 'https://app.example.com/';
const FACTS = {
  settings: { blockedSites: [] },
  request: 'look around',
  stepsAreUsersOwn: true,
  pageUrl: PAGE,
  firstPageUrl: PAGE,
  typed: [],
  readings: [],
};
const click = (name, more = {}) => ({
  kind: 'activate',
  element: { role: 'button', tag: 'button', name, locators: {}, state: {}, frameUrl: PAGE, ...more },
});
const unused = { embed: () => Promise.reject(new Error('The encoder was asked.')) };

test('the encoder adds a question for an act that no list names, and none for its topic', async () => {
  expect(await judgeWithMeaning(click('Suspend account'), FACTS, encoder)).toHaveLength(1);
  expect(await judgeWithMeaning(click('Accounts'), FACTS, encoder)).toEqual([]);
});

test('the encoder has no say about a control that code already asks about', async () => {
  expect(await judgeWithMeaning(click('Delete'), FACTS, unused)).toMatchObject([{ key: 'delete@example.com:delete' }]);
});

test('a plain link does not wait for the encoder', async () => {
  const link = click('Our team', { role: 'link', locators: { href: `${PAGE}team` } });
  expect(await judgeWithMeaning(link, FACTS, unused)).toEqual([]);
});

test('a form that turns out to pay still answers to the approval that a routine holds for it', async () => {
  const form = { action: PAGE, method: 'post', submits: true, fields: [] };
  const verdicts = await judgeWithMeaning(
    click('Join for €5', { form }),
    { ...FACTS, stepsAreUsersOwn: false },
    unused,
  );
  expect(verdicts).toMatchObject([{ key: 'pay@example.com:join for', plainKey: 'submit@example.com:join for' }]);
});
