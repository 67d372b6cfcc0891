import { expect, test } from 'vitest';
import { parseCommand } from '../registry';

const OURS = ['remember', 'forget', 'listMemories', 'getPageContent', 'askPage', 'extractData'];

test.each([
  [
    'Please remember that I take tea, and open the window at night.',
    'remember',
    { text: 'I take tea, and open the window at night' },
  ],
  ['remember my desk is 4B', 'remember', { text: 'my desk is 4B' }],
  ['remember this: "bins go out on Friday"', 'remember', { text: 'bins go out on Friday' }],
  ["don't forget that I am left-handed", 'remember', { text: 'I am left-handed' }],
  ['Zapamiętaj, że lubię herbatę', 'remember', { text: 'lubię herbatę' }],
  ['forget my work address', 'forget', { about: 'my work address' }],
  ['forget everything about Rome', 'forget', { about: 'Rome' }],
  ['forget everything', 'forget', { all: true }],
  ['What do you know about me?', 'listMemories', {}],
  ['Summarise this page please', 'getPageContent', {}],
  ['tl;dr', 'getPageContent', {}],
  ['get the page content', 'getPageContent', {}],
  ["what's this page about?", 'getPageContent', {}],
  ['summarize the news tabs', 'getPageContent', { tab: { match: ['news'] } }],
  ['search this page for "refunds"', 'askPage', { question: 'refunds' }],
  ['extract the table from this page as CSV', 'extractData', { what: 'the table' }],
  ['scrape this page', 'extractData', {}],
  ['extract names and prices across all pages', 'extractData', { what: 'names and prices', pages: 1000 }],
  ['extract the table with links', 'extractData', { what: 'the table', links: true }],
  [
    'scrape the cards from all pages with image urls as csv',
    'extractData',
    { what: 'the cards', images: true, pages: 1000 },
  ],
  ["extract name and phone from each row's page", 'extractData', { fromRowPages: 'name and phone' }],
  [
    'get the table with notes from the page of each customer, from all pages',
    'extractData',
    { what: 'the table', fromRowPages: 'notes', pages: 1000 },
  ],
  ['give me all the invoices as a csv', 'extractData', { what: 'all the invoices', pages: 1000 }],
  ['give me the climate table as a csv', 'extractData', { what: 'the climate table' }],
  ['I need a spreadsheet of these listings', 'extractData', { what: 'these listings' }],
  ['extract the table from the next two pages', 'extractData', { what: 'the table', pages: 3 }],
  ['export the results from 4 pages to csv', 'extractData', { what: 'the results', pages: 4 }],
])('“%s” is %s', (words, action, input) => {
  expect(parseCommand(words)).toEqual([{ action, input }]);
});

test('they chain with other commands', () => {
  const actions = (words) => parseCommand(words).map(({ action }) => action);
  expect(actions('open example.com and summarize it')).toEqual(['openTab', 'getPageContent']);
  expect(actions('remember that I like tea, then close this tab')).toEqual(['remember', 'closeTab']);
});

test.each([
  'remember to close the tabs',
  'remember when we spoke?',
  'remember this page',
  'remember that',
  'remember me',
  'do you remember my address?',
  "don't forget to save",
  'forget it',
  'forget about that',
  'never forget my name',
  "don't summarize this page",
  'summarize this page in French',
  'summarize the plot of Hamlet',
  'summarize this page and email it to Bob',
  'read my email',
  'read the page aloud',
  'extract the rows where the price is under 20',
  'extract the table into my notes',
  'extract the table but not the totals',
  'how do I extract the table?',
  'give me a list of rivers as a csv',
  'put the total in the spreadsheet',
  'get me a table for two',
])('“%s” is none of them', (words) => {
  expect((parseCommand(words) ?? []).filter(({ action }) => OURS.includes(action))).toEqual([]);
});
