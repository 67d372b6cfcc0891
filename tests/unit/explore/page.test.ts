import { expect, test } from 'vitest';
import { find, findRecords } from '../../../src/planner/page/find';
import { nameOf } from '../../../src/planner/page/names';
import { titleOf } from '../../../src/planner/page/records';
import { wordsAround } from '../../../src/planner/page/words-around';
import { labelledValues } from '../../../src/planner/page/values';
import { errandOf } from '../../../src/planner/read/fixed/errand';
import { instructionsOf } from '../../../src/planner/read/fixed/instructions';
import { fieldsOf } from '../../../src/planner/page/forms';
import { pairUp } from '../../../src/planner/pursue/in-sight/match-fields';
import { chipsNamedIn } from '../../../src/planner/widgets/options';
import { controlsForVerb } from '../../../src/planner/read/fixed/on-page';
import { subjectsOf } from '../../../src/planner/pursue/in-sight/subjects';
import { unusedWords } from '../../../src/planner/pursue/in-sight/unused';
import { checkWithout } from '../../../src/planner/pursue/in-sight/without';
import { button, node, pageOf, row } from '../../support/outlines';

const input = (name, type = 'text') => ({ ...node('input'), attributes: { type }, control: { role: 'textbox', name } });
const select = (name, ...options) => ({ ...node('select'), control: { role: 'combobox', name, state: { options } } });

const errand = (request) => errandOf(instructionsOf(request)[0]);
const firstLines = (rows) => rows.map(({ text }) => text.split('\n')[0]);

const BILLS = pageOf(
  node('h1', 'Bills'),
  node(
    'table',
    row('Gas', 'Acme', 'Paid', button('Download')),
    row('Water', 'Brook', 'Overdue', button('Download')),
    row('Desk lamp', 'Acme', 'Paid', button('Cancel order')),
  ),
);

test.each([
  ['all bills', ['Gas', 'Water', 'Desk lamp']],
  ['all paid bills', ['Gas', 'Desk lamp']],
  ['all disputed bills', []],
  ['all spam', []],
  ['all bills older than 3 days', []],
  ['the last red bill', []],
  ['all overdue bills from Acme', []],
  ['everything except Gas and Water', ['Desk lamp']],
  ['all bills that are not paid', ['Water']],
  ['all bills except Phone', []],
])('“%s” is %j', (phrase, expected) => {
  expect(firstLines(findRecords(BILLS, phrase).parts)).toEqual(expected);
});

test('a limit in time compares dates, and is no word to look for', () => {
  const page = pageOf(node('table', row('Old', '2030-12-31'), row('New', '2031-01-01')));
  expect(firstLines(findRecords(page, 'all posts from before 2031').parts)).toEqual(['Old']);
  expect(firstLines(findRecords(page, 'all posts after 2030').parts)).toEqual(['New']);
});

test('a row is the one meant only when it fits every word that tells rows apart', async () => {
  const rowsFor = async (request) =>
    firstLines(
      (await subjectsOf({ exploration: { page: BILLS, isNew: () => false, used: [] } }, errand(request))).rows,
    );
  expect(await rowsFor('Download the overdue bill')).toEqual(['Water']);
  expect(await rowsFor('Download the desk chair')).toEqual([]);
  expect(await rowsFor('Mark all as seen except Brook')).toEqual(['Gas', 'Desk lamp']);
  await expect(rowsFor('Add 2 desk lamps and a kettle')).rejects.toThrow('kettle');
  await expect(rowsFor('Download the bill not from Brook')).rejects.toMatchObject({ code: 'vague' });
  await expect(rowsFor('Download the overdue bill from Acme')).rejects.toMatchObject({ code: 'not-found' });
});

test('a button that destroys neither opens its row nor stands in for another verb', () => {
  const [lamp] = findRecords(BILLS, 'the last row').parts;
  expect(titleOf(lamp).text).toBe('Desk lamp');
  expect(controlsForVerb(BILLS.parts, errand('Order the desk lamp')).parts).toEqual([]);
  expect(controlsForVerb(BILLS.parts, errand('Cancel the desk lamp')).parts.map(nameOf)).toEqual(['Cancel order']);
});

test('things are taken in the order that a phrase asks for', () => {
  const page = pageOf(...['10', '2', '7'].map(button));
  expect(find(page, 'the buttons in descending order').parts.map(nameOf)).toEqual(['10', '7', '2']);
  expect(find(page, 'the smallest number').parts.map(nameOf)).toEqual(['2']);
});

const TABLE_FORM = [select('Party', '1 person', '4 people'), select('Time', '6:00 PM', '7:00 PM'), input('Name')];

test.each([
  ['Book a table for four at 7pm', TABLE_FORM, { Party: '4 people', Time: '7:00 PM' }],
  ['Book for 4 people at 11pm', TABLE_FORM, { Party: '4 people' }],
  [
    'Stay from 3 May 2031 to 7 May 2031',
    [input('Arrival', 'date'), input('Departure', 'date')],
    { Arrival: '3 May 2031', Departure: '7 May 2031' },
  ],
  ['Add "Stamps" to my list', [input('What needs to be done?')], { 'What needs to be done?': 'Stamps' }],
  ['Add a task to call the bank', [input('New task')], { 'New task': 'call the bank' }],
  ['Change my bio to fond of the sea', [input('Name'), input('Bio')], { Bio: 'fond of the sea' }],
  ['Transfer $25', [input('Amount', 'number'), input('Memo')], { Amount: '25' }],
  [
    'Ship it to 14 Elm Street, Dayton, 45402 soon',
    [input('Street'), input('City'), input('ZIP')],
    { Street: '14 Elm Street', City: 'Dayton', ZIP: '45402' },
  ],
])('“%s” puts each value in its field, and no other word anywhere', async (request, fields, expected) => {
  const pairings = await pairUp(errand(request).facts, fieldsOf(pageOf(...fields)), { embed: async () => undefined });
  expect(Object.fromEntries(pairings.map(({ field, value }) => [nameOf(field), value]))).toEqual(expected);
});

test.each([
  ['Download the overdue water bill', []],
  ['Please download the second one in the table', []],
  ['Download the water bill as a spreadsheet', ['spreadsheet']],
  ['Download the water and gas bills', ['gas']],
])('after the water row’s Download, “%s” leaves %j unused', (request, expected) => {
  const clicked = BILLS.parts.filter(({ tag }) => tag === 'button')[1];
  expect(unusedWords(instructionsOf(request)[0], [wordsAround(BILLS, clicked)])).toEqual(expected);
});

test.each([
  ['Add it in navy, size M', ['M', 'Navy']],
  ['Add a medium one', []],
  ['Add it in sand or navy', []],
])('“%s” names the chips %j', (request, expected) => {
  const page = pageOf(node('div', ...['S', 'M', 'L'].map(button)), node('div', ...['Sand', 'Navy'].map(button)));
  expect(chipsNamedIn(page, request).map(nameOf)).toEqual(expected);
});

test('a "without" that the page does not offer stops the task', async () => {
  const exploration = { look: async () => pageOf(button('Add'), button('Continue without an account')) };
  const check = (request) => checkWithout(exploration, instructionsOf(request));
  for (const request of ['Add the salad without dressing', 'Without onions, add it', 'Add it. Then pay, without a tip'])
    await expect(check(request)).rejects.toThrow(/offers no “without/i);
  await check('Continue without an account');
  await check('Type "tea without milk" into Note');
});

test('a name that a sentence mentions in passing is neither its row nor a label', () => {
  const mention = (word) => node('p', 'We heard from ', { ...node('b', word), inline: true }, ' today');
  const page = pageOf(mention('Bo'), node('table', row('Al', '1', button('Like')), row('Bo', '2', button('Like'))));
  expect(find(page, 'Like for Bo').parts.map((part) => part.control.ref)).toEqual([2]);
  expect(labelledValues(page.parts, 'Bo')[0].value).toBe('2');
});

test('file sizes are compared with their units', () => {
  const page = pageOf(node('table', row('a-1.zip', '900 MB'), row('a-2.zip', '2 GB'), row('a-3.zip', '950 KB')));
  expect(firstLines(findRecords(page, 'the biggest file').parts)).toEqual(['a-2.zip']);
});

test('a plural means every row that fits, and a place that the page lacks means none', async () => {
  const task = { exploration: { page: BILLS, used: [] } };
  expect(firstLines((await subjectsOf(task, errand('Download the paid bills'))).rows)).toEqual(['Gas', 'Desk lamp']);
  await expect(subjectsOf(task, errand('Cancel the Desk lamp from Zenith'))).rejects.toThrow('Zenith');
});
