import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe as describePhrase } from '../../../src/planner/page/description';
import { errandOf } from '../../../src/planner/read/fixed/errand';
import { factsOf } from '../../../src/planner/words/facts';
import { instructionsOf } from '../../../src/planner/read/fixed/instructions';
import { seal, sealQuotes, unseal } from '../../../src/planner/words/sealed';

const clauses = (request) => instructionsOf(request).map(({ act, object }) => `${act}: ${unseal(object, '"')}`);

test.each([
  ['Please tick Ham and Eggs, then hit Order.', ['choose: Ham and Eggs', 'click: Order']],
  ['Type "stop. Then click Pay" into Note', ['enter: "stop. Then click Pay" into Note']],
  ['In the Billing section, click Edit', ['click: Edit in the Billing section']],
  ['Use the slider to pick 4 and save', ['choose: 4 using the slider', 'errand: ']],
  ['After typing 5 in Age, click Next', ['enter: 5 in Age', 'click: Next']],
  ['Get out of the menu by pressing Back', ['click: Back']],
  ['Turn alerts off, and mark Walk dog as done', ['untick: alerts', 'choose: Walk dog']],
  ['Drop the invoice on Archive', ['drag: the invoice onto Archive']],
  ['Turn the volume up to 70', ['set: the volume to 70']],
  ['Turn the volume down by ten', ['adjust: the volume down by ten']],
  ['Cross off the eggs', ['choose: the eggs']],
  ['Stop sending me offers', ['untick: offers']],
  ['Tick Gift and continue', ['choose: Gift', 'errand: ']],
  ['Choose Red, Save, Blue', ['choose: Red, Save, Blue']],
  ['Add the salad without dressing', ['errand: the salad without dressing']],
  ['Order the book by Tolkien', ['errand: the book by Tolkien']],
  ['Order the results by price', ['sort: the results by price']],
  ['Write to Dr. Who without sending it', ['enter: to Dr. Who', 'refrain: sending it']],
])('“%s” is cut into its clauses', (request, expected) => {
  expect(clauses(request)).toEqual(expected);
});

test('a condition governs its own sentence, and "otherwise" the opposite', () => {
  const conditions = instructionsOf(
    'If the total is under 20, tick Gift and click Pay, otherwise click Back. Press Done',
  ).map(({ condition }) => condition?.expected);
  expect(conditions).toEqual([true, true, false, undefined]);
});

test.each([
  ['the second Delete button', { nth: 2, name: 'Delete', kind: 'button' }],
  ['Edit in the row with the highest total', { name: 'Edit', place: 'the row with the highest total' }],
  ['the button in the dialog labelled "Keep"', { name: 'Keep', kind: 'button', place: 'the dialog' }],
  ['all hotels under $90', { count: 'all', name: 'hotels', bound: { measure: 'price', above: false, limit: 90 } }],
  ['the cheapest room', { name: 'room', extreme: { measure: 'price', most: false } }],
  [
    'a city beginning with "Po" and ending in "o"',
    {
      tests: [
        { how: 'starts', text: 'Po' },
        { how: 'ends', text: 'o' },
      ],
    },
  ],
])('“%s” is taken apart', (phrase, expected) => {
  expect(describePhrase(sealQuotes(phrase))).toMatchObject(expected);
});

test('values are found by their shape, with the words that say what they are for', () => {
  const facts = factsOf('fly from New York to Rio de Janeiro on March 3, 2031 at 9 am, phone +44 20 7946 0000');
  expect(facts.filter(({ loose }) => !loose).map(({ before, value, shape }) => [before.at(-1), value, shape])).toEqual([
    ['from', 'New York', 'text'],
    ['to', 'Rio de Janeiro', 'text'],
    ['on', 'March 3, 2031', 'date'],
    ['at', '9 am', 'time'],
    ['phone', '+44 20 7946 0000', 'phone'],
  ]);
});

test.each([
  'Share the note from Ana with Bo',
  'Give Bo the note Ana wrote',
  "Bo needs Ana's note",
  'Have the note by Ana passed to Bo',
])('in “%s” the note is Ana’s and goes to Bo', (request) => {
  const { subjects, recipient } = errandOf(instructionsOf(request)[0]);
  expect([subjects[0].value, recipient?.value]).toEqual(['Ana', 'Bo']);
});

test('a sealed value comes back as it was, and any request can be read', () => {
  const words = fc.array(
    fc.constantFrom(...'click type the of in and then if , . " \' ( [ $ 3rd all from to : Ada'.split(' ')),
  );
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), words, (value, request) => {
      expect(unseal(seal(value))).toBe(value);
      for (const instruction of instructionsOf(`${request.join(' ')} ${value}`))
        expect(errandOf(instruction).words).toBeTypeOf('string');
    }),
    { seed: 1, numRuns: 200 },
  );
});
