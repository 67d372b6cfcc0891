import { expect, test } from 'vitest';
import { selectTabs } from '../../../src/planner/tabs/select';
import { deskFor, tabsOf } from './desk';

const tabs = tabsOf([
  { url: 'https://mail.google.com/', title: 'Inbox', active: true },
  { url: 'https://blog.test/', title: 'Why I left Gmail' },
  { url: 'https://x.com/home', title: 'Home' },
  { url: 'https://news.test/', title: 'News', window: 1 },
]);
const titlesOf = async (query) =>
  (await selectTabs(query, deskFor('', { tabs }), { mayBeEmpty: true })).tabs.map(({ title }) => title);

test('a well-known site is found by the name that people use, ahead of pages that mention it', async () => {
  expect(await titlesOf({ match: ['gmail', 'twitter'] })).toEqual(['Inbox', 'Home']);
});

test('the first tab has no previous one to close, though switching goes round', async () => {
  expect(await titlesOf({ which: 'previous', single: true })).toEqual([]);
  expect(await titlesOf({ which: 'previous' })).toEqual(['Home']);
});
