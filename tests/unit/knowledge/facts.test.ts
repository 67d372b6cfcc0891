import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { FactBook } from '../../../src/features/knowledge/memory/fact-book';
import { MemoryBook } from '../../../src/features/knowledge/memory/memory-book';
import { factsIn } from '../../../src/features/knowledge/memory/statements';
import { eraseDatabase } from '../../../src/store/db';
import { memoryStore } from '../../../src/store/memories';
import { fakeContext } from './support';

const HOME = '9 Elm Lane, York, YO1 7HH';
const WORK = '200 Aldersgate Street, London EC1A 4HD';
const book = new MemoryBook(memoryStore, { read: async () => ({ memoryLimit: 50 }) });
const facts = new FactBook(book);
const stored = async () => (await memoryStore.all()).map(({ text }) => text).sort();

/** As the first release kept them: whatever was said, as one text. */
const keepAsIs = (...texts) =>
  memoryStore.change(() => ({
    added: texts.map((text, i) => ({ id: `m${i}`, text, pinned: false, origin: 'told', createdAt: i, usedAt: i })),
    removed: [],
  }));

async function filled(request, labels, context = fakeContext()) {
  const fields = labels.map((label) => ({ label, section: '', hints: [], type: 'text', isEmpty: true }));
  const entries = await facts.entriesFor(await facts.namedIn(request), fields, context);
  return labels.map((_, at) => entries.find((entry) => entry.at === at)?.value ?? '');
}

beforeEach(eraseDatabase);

test.each([
  [
    `my home address is ${HOME} and my work address is ${WORK}`,
    [`My home address is ${HOME}`, `My work address is ${WORK}`],
  ],
  [
    'my name is Ada Byron, email is ada@a.example. I take the 8:15',
    ['I take the 8:15', 'My name is Ada Byron', 'email is ada@a.example'],
  ],
  ['I work at Marks and Spencer', ['I work at Marks and Spencer']],
  ['Tom and I are married', ['Tom and I are married']],
  ['my favourite film is The King and I', ['My favourite film is The King and I']],
])('“%s” is kept as %j', async (words, memories) => {
  await book.add(words, 'told');
  expect(await stored()).toEqual(memories);
});

test.each([
  [`I work at ${WORK}`, 'my office address', WORK],
  [`I work at Acme, ${WORK}`, 'my company', 'Acme'],
  [`My office is at ${WORK}`, 'my work postcode', 'EC1A 4HD'],
  ['I live at 9 Elm Lane in York', 'my city', 'York'],
  ['my address is 9 elm lane york yo1 7hh', 'my postcode', 'yo1 7hh'],
  ['My name is Ada King Byron', 'my surname', 'Byron'],
  ['My work e-mail is ada@work.example, but I seldom read it', 'my email', 'ada@work.example'],
  ['My mobile is 07700 900123', 'my phone number', '07700 900123'],
  ['Passport number: X1234567', 'my passport number', 'X1234567'],
  ['Meine Adresse ist Hauptstraße 3, 10115 Berlin', 'my home address', 'Hauptstraße 3, 10115 Berlin'],
  [`My home address is ${HOME} and my work address is ${WORK}`, 'my home address', HOME],
])('“%s” gives %s', async (memory, name, value) => {
  await keepAsIs(memory);
  expect(await facts.valueOf(name, fakeContext())).toBe(value);
});

test.each([
  [`My home address is ${HOME}`, 'my work address'],
  [`My work address is ${WORK}`, 'my address'],
  [`My sister's address is ${HOME}`, 'my address'],
  [`My old address is ${HOME}`, 'my address'],
  ['My work email is ada@work.example', 'my work address'],
  ['My email is ada@a.example', 'my work email'],
  ['I work at Acme', 'my work address'],
  ['My home address is outdated', 'my home address'],
])('“%s” does not stand in for %s, in a form or in a prompt', async (memory, name) => {
  await keepAsIs(memory);
  await expect(facts.valueOf(name, fakeContext())).rejects.toMatchObject({ code: 'not-remembered' });
  if (!memory.endsWith('outdated')) expect(await book.recall(`what is ${name}?`, fakeContext())).toEqual([]);
});

test.each([
  'my home address is outdated',
  'my home address is 10 minutes away',
  'my home address is no longer 9 Elm Lane',
  'my email is full of spam',
  'my phone is nearly dead',
  'my name is hard to spell',
  'my name is misspelled',
  'my shoe size is wrong',
])('“%s” is a remark: it is not noticed, and when told it replaces nothing', async (remark) => {
  const values = [
    `My home address is ${HOME}`,
    'My email is a@a.example',
    'My phone is 555 0100',
    'My name is Ada',
    'My shoe size is 39',
  ];
  await keepAsIs(...values);
  expect(factsIn(remark).facts).toEqual([]);
  expect((await book.add(remark, 'told')).removed).toEqual([]);
});

test('a new value replaces its part of an older memory of two facts, and can be taken back', async () => {
  const both = `My home address is ${HOME} and my work address is 5 Dock Road`;
  await keepAsIs(both);
  const change = await book.add(`I work at ${WORK}`, 'told');
  expect(await stored()).toEqual([`I work at ${WORK}`, `My home address is ${HOME}`]);
  expect((await book.find('my office address')).map(({ text }) => text)).toEqual([`I work at ${WORK}`]);
  await book.revert(change);
  expect(await stored()).toEqual([both]);
});

test.each([
  [
    'use my office address',
    ['Name', 'Street', 'Town or city', 'ZIP / Postal code', 'Notes'],
    ['', '200 Aldersgate Street', 'London', 'EC1A 4HD', ''],
  ],
  ['use my home address', ['Name', 'Email address', 'Address'], ['', '', HOME]],
  ['use my home address', ['Straße', 'PLZ', 'Ort'], ['9 Elm Lane', 'YO1 7HH', 'York']],
  ['use my home and work address', ['Work address', 'Home address'], [WORK, HOME]],
  ['use my name and email', ['First name', 'Last name', 'Company', 'E-mail'], ['Ada', 'Byron', '', 'ada@a.example']],
  [
    'use my details',
    ['Product name', 'Full name', 'Phone', 'Address', 'City', 'Manager’s email'],
    ['', 'Ada Byron', '', '9 Elm Lane', 'York', ''],
  ],
  ['use my work details', ['Name', 'Address', 'Email'], ['Ada Byron', WORK, '']],
  ['change my email to b@b.example', ['Email'], ['']],
  ['sign up with my email b@b.example', ['Email'], ['']],
  ['delete my home address', ['Address'], ['']],
])('“%s” fills %j', async (request, labels, values) => {
  await keepAsIs(`I live at ${HOME}`, `I work at ${WORK}`, 'My name is Ada Byron', 'My email is ada@a.example');
  expect(await filled(request, labels)).toEqual(values);
});

test('where a name may mean two facts, the user is asked once', async () => {
  await keepAsIs('My work email is ada@work.example', 'My personal email is ada@home.example');
  const questions = [];
  const ask = async (question) =>
    questions.push(question) && question.choices.find(({ label }) => /work/.test(label)).id;
  const context = { ...fakeContext(), ask };
  expect(await filled('use my email', ['Email'], context)).toEqual(['ada@work.example']);
  expect(await facts.valueOf('my email', context)).toBe('ada@work.example');
  expect(questions).toHaveLength(1);
});

test.each(['my username is taken', 'my name is spelled wrong'])('“%s” is not remembered unasked', (message) => {
  expect(factsIn(message).facts).toEqual([]);
});

test('a second Name is somebody else’s, also when the first is filled already', async () => {
  await keepAsIs('My name is Ada Byron');
  const fields = [false, true].map((isEmpty) => ({ label: 'Name', section: '', hints: [], type: 'text', isEmpty }));
  expect(await facts.entriesFor(['my details'], fields, fakeContext())).toEqual([]);
});
