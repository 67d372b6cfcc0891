import { expect, test } from 'vitest';
import { completeByModel, isComplete, mayBeCompleted } from '../../../src/features/knowledge/table-questions/ask-model';
import { compute } from '../../../src/features/knowledge/table-questions/compute';
import { measureOf } from '../../../src/features/knowledge/table-questions/measures';
import { fieldsOf, readQuery } from '../../../src/features/knowledge/table-questions/query';

const [header, ...rows] = [
  ['Model', 'Maker', 'Price', 'Weight', 'Launched', 'Discontinued'],
  ['Steel kettle', 'Norda', '€1,200.50', '2.5 kg', '2019-03-01', 'No'],
  ['Glass kettle', 'Norda', '€35.00', '1 kg', '2024-11-20', 'Yes'],
  ['Toaster', 'Vell Home', '€19.90', '12 kg', '2021-06-15', 'No'],
  ['Blender', 'Vell Home', '€19.90', '3 kg', '2022-01-09', 'No'],
  ['Mixer', 'Arno', 'Sold out', '4 kg', '2020-02-02', 'Yes'],
  ['Total', '', '€1,275.30', '', '', ''],
];
const fields = fieldsOf(header.map((name, x) => ({ name, values: rows.map((row) => row[x]) })));
const read = (question) => readQuery(question, fields, 'Appliances');
const answer = (query) => compute(query, fields).answer.replace(/[\\*]/g, '');

test.each([
  ['How many appliances are there?', 'Rows in all: 5.'],
  ['how many are from Vell Home?', '2 of 5 rows.'],
  ['How many items are not from Norda or Arno?', '2 of 5 rows.'],
  ['how many are discontinued?', '2 of 5 rows.'],
  ['how many kettles are there?', '2 of 5 rows.'],
  ['How many cost less than 30 euros?', '2 of 5 rows.'],
  ['Which is the cheapest?', 'Lowest Price: Toaster (€19.90), Blender (€19.90).'],
  ['who is the maker of the most expensive appliance?', 'Highest Price: Steel kettle (Norda, €1,200.50).'],
  ['what is the cheapest Norda product?', 'Lowest Price: Glass kettle (€35.00).'],
  ['Which model has the highest weight?', 'Highest Weight: Toaster (12 kg).'],
  ['what are the two newest?', 'Latest Launched: Glass kettle (2024-11-20), Blender (2022-01-09).'],
  [
    'What is the total price?',
    'Total of Price: €1,275.30. Rows used: 4. Rows left out, as they have no value for Price: 1.',
  ],
  ['average weight of the appliances under €100', 'Average of Weight: 5.33 kg.'],
  ['which ones have a weight between 2 and 3 kg?', '2 of 5 rows: Steel kettle, Blender.'],
  ['which were launched before 2021?', '2 of 5 rows: Steel kettle, Mixer.'],
  ['which cost over €5,000?', 'None of the 5 rows.'],
])('“%s” is computed with no model', (question, expected) => {
  const query = read(question);
  expect(isComplete(query)).toBe(true);
  expect(answer(query)).toContain(expected);
});

test.each([
  'How many people work at Norda?',
  'how many are from Bosch?',
  'which is the cheapest in Spain?',
  'which is the cheapest in spain?',
  'What is the total price of the repairs in 2020?',
  'Who founded Norda?',
  'how many toasters are there?',
  'which kettle is recommended?',
  'which is the steel glass one?',
])('“%s” is left to the page’s text', (question) => {
  const query = read(question);
  expect(isComplete(query) || mayBeCompleted(query, question)).toBe(false);
});

test('a model names the column and the operation, and never sees the rows', async () => {
  const question = 'which appliance is the heaviest?';
  let shown;
  const json = async ({ prompt }) => ((shown = prompt.messages[0].content), { column: 'Weight', operation: 'highest' });
  expect(mayBeCompleted(read(question), question)).toBe(true);
  const query = await completeByModel(read(question), question, fields, '', {
    model: { capacity: async () => ({}), json },
  });
  expect(answer(query)).toContain('Toaster (12 kg)');
  expect(shown).not.toContain('12 kg');
});

test.each([
  [
    ['1.250', '1.5'],
    [1.25, 1.5],
  ],
  [
    ['1.234,50 €', '12 000 €'],
    [1234.5, 12_000],
  ],
  [
    ['−3.5 (25.7)', '(40)'],
    [-3.5, -40],
  ],
  [
    ['1.2M', '900k[2]'],
    [1_200_000, 900_000],
  ],
  [['05/03/2031', '06/03/2031'], undefined],
  [['Room 4', 'Room 5'], undefined],
])('the column %j holds %j', (values, numbers) => {
  expect(measureOf({ name: 'Figure', values })?.values).toEqual(numbers);
});

test.each([
  ['Order total', '30', 'Total of Price: 30.'],
  ['Total Recall', '5', 'Total of Price: 35.'],
])('a last row “%s” of %s is left out only as the sum of the others', (name, price, expected) => {
  const bill = fieldsOf([
    { name: 'Title', values: ['Alien', 'Brazil', name] },
    { name: 'Price', values: ['10', '20', price] },
  ]);
  const { answer: words } = compute(readQuery('what is the total price?', bill, ''), bill);
  expect(words.replace(/[\\*]/g, '')).toContain(expected);
});
