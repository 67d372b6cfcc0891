import { expect, test } from 'vitest';
import { judgeWithMeaning } from '../../../src/policy/judge';
import { loadControlClassifier } from '../../support/encoder';

const classifier = await loadControlClassifier();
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
const unused = { weighControl: () => Promise.reject(new Error('The classifier was asked.')) };

test('the classifier adds a question for an act that no list names, and none for its topic', async () => {
  expect(await judgeWithMeaning(click('Suspend account'), FACTS, classifier)).toHaveLength(1);
  expect(await judgeWithMeaning(click('Accounts'), FACTS, classifier)).toEqual([]);
});

test('the classifier has no say about a control that code already asks about', async () => {
  expect(await judgeWithMeaning(click('Delete'), FACTS, unused)).toMatchObject([{ key: 'delete@example.com:delete' }]);
});

test('a plain link does not wait for the classifier', async () => {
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

test('a classifier that calls everything harmless takes no plain order, bill or confirmed loss off the list', async () => {
  const lax = { weighControl: async () => ({ harmless: 1, delete: 0 }) };
  const inBox = (line) => ({
    scene: { language: 'en', hints: [], box: { lines: [line], buttons: ['Cancel'], fields: [], isDialog: true } },
    dialog: line,
  });
  for (const intent of [
    click('Send'),
    click('Delete the album and its photos', { form: { action: PAGE, method: 'post', submits: true, fields: [] } }),
    click('Upgrade – $20/month'),
    click('Confirm', inBox('Total €49.00, charged to Visa 4242')),
    click('OK', inBox('This deletes the album permanently.')),
    click('OK', inBox('Are you sure?')),
    click('Trash', { role: 'link', locators: { href: `${PAGE}post.php?post=7&action=trash` } }),
  ])
    expect(await judgeWithMeaning(intent, FACTS, lax), intent.element.name).toHaveLength(1);
});

test('where the classifier cannot run, a name that merely holds an order asks', async () => {
  const wordy = click('Why you should delete old files');
  expect(await judgeWithMeaning(wordy, FACTS, { weighControl: async () => undefined })).toHaveLength(1);
});
