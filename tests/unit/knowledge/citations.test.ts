import { expect, test } from 'vitest';
import { cite } from '../../../src/features/knowledge/answers/citations';
import { declines, saysNotFound } from '../../../src/features/knowledge/answers/not-found';

const PASSAGES = [
  'The museum opens at nine, and dogs are welcome. Its director, Dr. Mira Holt, has led it for 12 years.',
  'Tickets cost $1,200.00 for a group of 40 visitors. The price list is sent as `text/csv`.',
].map((text, i) => ({ number: i + 1, title: 'Skerry Museum', heading: '', text }));

/** The answer, with each mark as the number that its passage has above. */
function marked(question, reply, trustsMarks = false) {
  const { text, citations } = cite(reply, question, PASSAGES, trustsMarks);
  const given = (n) => PASSAGES.find((passage) => passage.text === citations[n - 1].text).number;
  return text.replace(/ \[(\d)\](?!\()/g, (_, n) => ` <${given(n)}>`);
}

test.each([
  ['When does it open?', '[1] The museum opens at 9:00. [2]', 'The museum opens at 9:00. <1>'],
  ['What do tickets cost?', '1200 dollars', '1200 dollars <2>'],
  ['Who is in charge?', 'It is led by Dr. Mira Holt.', 'It is led by Dr. Mira Holt. <1>'],
  ['Are dogs welcome?', 'Yes, dogs are welcome.', 'Yes, dogs are welcome. <1>'],
  ['Which format has the price list?', 'It is `text/csv`.', 'It is `text/csv`. <2>'],
  [
    'Hours and price?',
    'It opens at nine and tickets cost $1,200.',
    'It opens at nine and tickets cost $1,200. <1> <2>',
  ],
  ['Tell me more', '1. Tickets cost $1,200.\n2. Penguins fly.', '1. Tickets cost $1,200. <2>\n2. Penguins fly.'],
  ['Make a table', '| Tickets | $1,200 |\n', '| Tickets | $1,200 <2> |'],
])('asked “%s”, the answer “%s” gets its source', (question, reply, expected) => {
  expect(marked(question, reply)).toBe(expected);
});

test.each([
  ['a figure', 'What do tickets cost?', 'Tickets cost $90 for a group of 40 visitors.'],
  ['a name', 'Who is the director?', 'The museum has been led for 12 years by Dr. Mira Stone.'],
  ['a unit', 'What does the director earn?', 'The director earns $12.'],
  ['a use for a figure', 'How many parking spaces has the garage?', 'The garage has 40 parking spaces.'],
  ['a subject for a bare figure', 'What is the average age of visitors?', '40.'],
  ['a deed', 'Who painted the roof?', 'The roof was painted by Mira Holt.'],
  ['a thing', 'What do dogs eat at the museum?', 'Dogs at the museum eat biscuits.'],
  ['a yes', 'Are cats welcome at the museum?', 'Yes, cats are welcome at the museum.'],
  ['a ban', 'Are dogs welcome?', 'No, dogs are not welcome.'],
  ['half of a sentence', 'When does it open?', 'It opens at nine and shuts at five.'],
])('an answer that invents %s gets no citation, whatever it marks', (_, question, reply) => {
  expect(cite(`${reply} [1] [2]`, question, PASSAGES, false)).toMatchObject({ text: reply, citations: [] });
});

test.each([
  ['Für 1.200 $ [2], ab neun Uhr [1].', 'Für 1.200 $ <2>, ab neun Uhr <1>.'],
  ['Both say so [1, 2, 7].', 'Both say so <1> <2>.'],
  ['A group has 40 visitors [1].', 'A group has 40 visitors <2>.'],
  ['A group has 55 visitors [2].', 'A group has 55 visitors.'],
  [
    'Use `rows[2]` or [1](https://a.example).\n```\nx[1]\n```',
    'Use `rows[2]` or [1](https://a.example).\n```\nx[1]\n```',
  ],
])('a large model’s marks in “%s” stand where their passages hold the figures', (reply, expected) => {
  expect(marked('What should I know?', reply, true)).toBe(expected);
});

test('citations are numbered in the order of reading, and a lead-in needs none', () => {
  const reply = 'Here is what matters:\n- Tickets cost $1,200.\n- Dogs are welcome.';
  expect(cite(reply, 'What should I know?', PASSAGES, false)).toMatchObject({
    text: 'Here is what matters:\n- Tickets cost $1,200. [1]\n- Dogs are welcome. [2]',
    citations: [
      { ...PASSAGES[1], number: 1 },
      { ...PASSAGES[0], number: 2 },
    ],
    isAllBorneOut: true,
  });
});

test('“not found” is held back as it streams, and a plain “No” is an answer', () => {
  const held = ['NOT', 'NOT_FOUND', '**Not found.**'];
  expect([...held, 'No.', 'Not before nine.'].filter(saysNotFound)).toEqual(held);
});

test('a model may say in its own words that the answer is missing', () => {
  const missing = ['The passages do not mention the price.', 'His age is not given in the provided text.'];
  const answers = ['The page does not give a day, but it is in May.', 'It is $5. The page does not say why.'];
  expect([...missing, ...answers].filter(declines)).toEqual(missing);
});

test.each([
  ['Dogs are not allowed in the garden.', 'Are dogs allowed in the garden?', 'Yes, dogs are allowed in the garden.'],
  ['The museum was founded in 1901.', 'Who founded the museum?', 'Smith founded the museum in 1901.'],
])('“%s” does not bear out this answer to “%s”', (text, question, reply) => {
  expect(cite(reply, question, [{ number: 1, title: '', heading: '', text }], false).citations).toEqual([]);
});
