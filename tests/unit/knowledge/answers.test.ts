import { expect, test } from 'vitest';
import { askPages } from '../../../src/features/knowledge/answers/ask-pages';
import { NO_MATERIAL } from '../../../src/features/knowledge/answers/attachments';
import { converse } from '../../../src/features/knowledge/answers/converse';
import { isQuestion, wantsASummary } from '../../../src/features/knowledge/answers/wording';
import { keySentences } from '../../../src/features/knowledge/summary/key-sentences';
import { summarisePages } from '../../../src/features/knowledge/summary/summarise';
import { block, fakeContext, pageOf, tokensIn } from './support';

const turn = (i, visited = []) => ({
  prompt: `Question ${i}`,
  steps: [],
  replies: [{ text: `Reply ${i}. `.repeat(20) }],
  visited,
});

test('an order with a question mark is not a question', () => {
  const messages = [
    'when does it open',
    'Wie spät ist es',
    '几点开门？',
    'can you close the banner?',
    'fill in the form',
  ];
  expect(messages.map(isQuestion)).toEqual([true, true, true, false, false]);
});

test('a question needs no mark, and its question word need not come first', () => {
  const messages = [
    'whos in charge',
    'il y a combien de quais',
    'wofür ist der Hafen',
    'write a poem about what we saw',
  ];
  expect(messages.map(isQuestion)).toEqual([true, true, true, false]);
});

test('a summary is of the page unless the request names something else', () => {
  const ofThePage = [
    'summarize in three bullets',
    'summarize the article in French',
    'key takeaways?',
    'Résume cette page',
    'Fasse den Artikel kurz zusammen',
    'Кратко об этой странице',
  ];
  const others = [
    'summarize the plot of Hamlet',
    'summarize: it rained',
    'a summary of our chat',
    'is my resume good?',
    'Was kostet das zusammen?',
    'Объясни кратко, что такое налог',
  ];
  expect([...ofThePage, ...others].filter(wantsASummary)).toEqual(ofThePage);
});

test('a model gets the latest turns that fit its window, and the sites that they quote are declared', async () => {
  const turns = Array.from({ length: 200 }, (_, i) => turn(i, i === 199 ? ['https://bank.example/'] : []));
  const kept = [];
  for (const window of [1000, 6000]) {
    const context = fakeContext(
      () => 'Fine.',
      () => window,
    );
    await converse('And now?', NO_MATERIAL, { turns, memories: ['I live in Leeds'], intent: 'a trip' }, context);
    const [{ prompt, holds, sources }] = context.asked;
    expect(tokensIn(prompt)).toBeLessThan(window);
    expect(tokensIn(prompt)).toBeGreaterThan(window * 0.7);
    expect(prompt.messages.at(-3).content).toBe('Question 199');
    expect(prompt.messages.at(-1).content).toMatch(/a trip[^]*Leeds[^]*And now/);
    expect([holds, sources]).toEqual([['history', 'memories'], ['https://bank.example/']]);
    kept.push(prompt.messages.length);
  }
  expect(kept[1]).toBeGreaterThan(kept[0] * 4);
});

test('a text-only model is not sent a picture', async () => {
  const context = fakeContext(() => 'A cat.');
  context.model.capacity = async (needs) => (needs?.vision ? undefined : { inputTokens: 2000, size: 'small' });
  const asking = converse(
    'What is this?',
    { images: ['data:image/png;base64,'], sources: [] },
    { turns: [], memories: [] },
    context,
  );
  await expect(asking).rejects.toMatchObject({ code: 'no-vision' });
  expect(context.asked).toEqual([]);
});

test('a comparison hears from every page, and an answer that no passage backs says so', async () => {
  const pages = [1, 2, 3, 4, 5].map((n) =>
    pageOf([block(`The price is ${n}00.`, 'Price'), block('The price of other things.', 'Other')], {
      tabId: n,
      url: `https://s${n}.example/`,
    }),
  );
  const context = fakeContext(() => 'Penguins are cheapest.');
  await askPages('Compare the price', pages, { turns: [], memories: [] }, context);
  for (const n of [1, 2, 3, 4, 5]) expect(context.asked[0].prompt.messages[0].content).toContain(`${n}00`);
  expect(context.asked[0].sources).toEqual(pages.map(({ url }) => url));
  expect(context.run.replies[0].text).toContain('could not be checked');
});

test('a summary covers a long page whole, even when the window shrinks and the model is wordy', async () => {
  const blocks = Array.from({ length: 400 }, (_, i) =>
    block(`Fact <${i}> is stated in this paragraph at some length.`),
  );
  const context = fakeContext(
    (asked) => (asked.includes('one part') ? 'A wordy note. '.repeat(200) : 'The summary.'),
    (call) => (call < 2 ? 2000 : 700),
  );
  await summarisePages([pageOf(blocks)], context);
  const read = context.asked.map(({ prompt }) => prompt.messages[0].content).join('');
  expect(read.match(/<\d+>/g)).toEqual(blocks.map((_, i) => `<${i}>`));
  expect(context.asked.filter(({ prompt, window }) => tokensIn(prompt) > window)).toEqual([]);
  expect(context.run.replies.map(({ text }) => text)).toEqual(['**A page**\n\nThe summary.']);
  const percents = context.statuses.map((status) => Number(/\d+/.exec(status)));
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect(percents.at(-1)).toBeGreaterThan(80);
});

test('key sentences come from the start to the end of a page', () => {
  const blocks = Array.from({ length: 120 }, (_, i) =>
    block(`Paragraph ${i} tells of the harbour and of its herring fleet.`),
  );
  const numbers = keySentences(blocks).map((sentence) => Number(/\d+/.exec(sentence)));
  expect([numbers.length, numbers[0]]).toEqual([7, 0]);
  expect(numbers.at(-1)).toBeGreaterThanOrEqual(100);
});

test.each([
  'Feb. 23, 2015 -- Allergies to peanuts have been on the rise.',
  'Die Fähre fährt ab dem 8. April wieder täglich.',
  'Le port a rouvert le 5 janv. 2015 après les travaux.',
  'See Fig. 2, by Dr. Holt, for the tides.',
])('a key sentence does not start in the middle of “%s”', (sentence) => {
  expect(keySentences([block(`${sentence} It rained. 20 Danes stayed in.`)])).toEqual([
    sentence,
    'It rained.',
    '20 Danes stayed in.',
  ]);
});
