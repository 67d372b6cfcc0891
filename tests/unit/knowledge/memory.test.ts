import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { captureFacts, stepsToRemember } from '../../../src/features/knowledge/memory/capture';
import { factsIn } from '../../../src/features/knowledge/memory/statements';
import { MemoryBook } from '../../../src/features/knowledge/memory/memory-book';
import { relevantMemories } from '../../../src/features/knowledge/memory/relevance';
import { eraseDatabase } from '../../../src/store/db';
import { memoryStore, pinMemory } from '../../../src/store/memories';
import { fakeContext } from './support';

const bookOf = (memoryLimit) => new MemoryBook(memoryStore, { read: async () => ({ memoryLimit }) });
const stored = async () => (await memoryStore.all()).map(({ text }) => text);

beforeEach(eraseDatabase);

test.each([
  ['My name is Ada', ['My name is Ada']],
  [
    'Hi! I live in St. Albans and my work email is ada@work.example.',
    ['I live in St. Albans', 'my work email is ada@work.example'],
  ],
  ["I'm vegetarian, so find a place to eat", ["I'm vegetarian"]],
  ['I prefer window seats. Open the airline.', ['I prefer window seats']],
  ['my favourite colour is teal', ['my favourite colour is teal']],
  ['Mieszkam w Łodzi', ['Mieszkam w Łodzi']],
  ['Is my name Ada?', []],
  ['Remember that my name is Ada and my city is Leeds', []],
  ['my address is wrong on this page', []],
  ['my email is not loading', []],
  ['my order is late', []],
  ['I like this page', []],
  ['type "my name is Bob" into the box', []],
  ['Translate into French. I live in Paris.', []],
  ['if I live in Spain, do I pay tax', []],
  ['my password is hunter2!', []],
  ['my name is SECRET_1', []],
])('the facts in “%s” are %j', (message, facts) => {
  expect(factsIn(message).facts).toEqual(facts);
});

test('only what a person typed is captured', async () => {
  for (const run of [{ source: 'bridge' }, { source: 'menu' }, { tier: 'given' }, { original: 'other words' }, {}]) {
    expect(await stored()).toEqual([]);
    const context = fakeContext();
    Object.assign(context.run, { prompt: 'I live in Leeds. What is on?', ...run });
    context.services.memories = bookOf(50);
    expect(stepsToRemember(context)).toBeUndefined();
    await captureFacts(context);
  }
  expect(await stored()).toEqual(['I live in Leeds']);
});

test.each([
  'my password is correct horse',
  'the PIN for the door is 4412',
  'my card is 4111 1111 1111 1111',
  'API key: sk-abc',
  'my login is SECRET_1',
])('“%s” is never kept', async (words) => {
  await expect(bookOf(50).add(words, 'told')).rejects.toMatchObject({ code: 'secret' });
});

test('only the memories that a request uses are refreshed, so the unused one is dropped', async () => {
  const book = bookOf(3);
  for (const words of [
    'My work address is 5 Dock Road',
    'My home address is 9 Elm Lane',
    'My work email is a@b.example',
  ]) {
    await book.add(words, 'told');
  }
  const context = fakeContext();
  for (let times = 0; times < 2; times++) {
    expect(await book.recall('Fill this in with my work address', context)).toEqual(['My work address is 5 Dock Road']);
  }
  expect(context.run.replies).toHaveLength(1);
  expect(await book.recall('close the news tabs', context)).toEqual([]);
  const change = await book.add('I like jazz', 'told');
  expect(change.removed.map(({ text }) => text)).toEqual(['My home address is 9 Elm Lane']);
  await book.revert(change);
  expect(await book.recall('sign up with my details', context)).toHaveLength(3);
});

test.each([
  ['Suggest a dinner recipe', ['I am vegetarian']],
  ['book a flight to Rome', ['I prefer aisle seats']],
  ['where do I live?', ['My home address is 9 Elm Lane']],
  ['when is the vet visit for Biscuit?', ['My dog is called Biscuit']],
  ['what is an IP address?', []],
  ['what is the capital of Peru called?', []],
])('“%s” recalls %j', (request, expected) => {
  const texts = [
    'I am vegetarian',
    'I prefer aisle seats',
    'My home address is 9 Elm Lane',
    'My dog is called Biscuit',
  ];
  expect(
    relevantMemories(
      request,
      texts.map((text) => ({ text })),
    ).map(({ text }) => text),
  ).toEqual(expected);
});

test('a new value replaces the old one and keeps its pin; pinned memories never give way', async () => {
  const book = bookOf(1);
  await pinMemory((await book.add('my work address is 5 Dock Road', 'told')).added[0].id, true);
  await book.add('My work address is 7 Quay Street', 'captured');
  expect(await memoryStore.all()).toMatchObject([{ text: 'My work address is 7 Quay Street', pinned: true }]);
  await expect(book.add('I like jazz', 'told')).rejects.toMatchObject({ code: 'full' });
  await expect(book.add('x'.repeat(1001), 'told')).rejects.toMatchObject({ code: 'too-long' });
});
