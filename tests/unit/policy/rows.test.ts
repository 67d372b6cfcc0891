import { expect, test } from 'vitest';
import { judge } from '../../../src/policy/judge';
import { isCoveredByRows } from '../../../src/policy/rows';

const PAGE = 'https://club.example.com/members';
const REQUEST = 'delete all lapsed members';

function questionAbout(intent, request = REQUEST, pageUrl = PAGE) {
  const facts = { settings: { blockedSites: [] }, request, pageUrl, firstPageUrl: pageUrl, typed: [], readings: [] };
  const verdicts = judge(intent, { ...facts, stepsAreUsersOwn: false });
  expect(verdicts).toMatchObject([{ kind: 'ask' }]);
  return verdicts[0];
}

const listing = (task = REQUEST) => questionAbout({ kind: 'rows', task, rows: ['Ben', 'Eva'] }, task);
function clicking(name, request, frameUrl = PAGE) {
  const element = { role: 'button', tag: 'button', name, locators: {}, state: {}, frameUrl };
  return questionAbout({ kind: 'activate', element }, request, frameUrl);
}

test('the approval lists the rows, and covers the deed that the request names', () => {
  expect(listing().details).toEqual(['Ben', 'Eva']);
  for (const name of ['Delete', 'Yes, delete it'])
    expect(isCoveredByRows(clicking(name), REQUEST, [listing().key])).toBe(true);
});

test('another deed is asked about for the first row, and then covered for that control alone', () => {
  const send = clicking('Send');
  expect(isCoveredByRows(send, REQUEST, [listing().key])).toBe(false);
  expect(isCoveredByRows(send, REQUEST, [listing().key, send.key])).toBe(true);
  expect(isCoveredByRows(clicking('Publish'), REQUEST, [listing().key, send.key])).toBe(false);
});

test('a payment is never covered, though the request names it and the last one was allowed', () => {
  const request = 'pay all open invoices';
  for (const name of ['Pay now', 'Pay $12.00', 'Transfer $900', 'Delete and pay $5']) {
    const pay = clicking(name, request);
    expect(isCoveredByRows(pay, request, [listing(request).key, pay.key]), name).toBe(false);
  }
});

test('nothing is covered before the rows are approved', () => {
  expect(isCoveredByRows(clicking('Delete'), REQUEST, [clicking('Delete').key])).toBe(false);
});

test.each(['https://other.test/', 'https://example.com.other.test/'])('nothing is covered on %s', (url) => {
  expect(isCoveredByRows(clicking('Delete', REQUEST, url), REQUEST, [listing().key])).toBe(false);
});

test('a second list of rows needs its own approval', () => {
  expect(isCoveredByRows(listing(), REQUEST, [listing().key])).toBe(false);
});
