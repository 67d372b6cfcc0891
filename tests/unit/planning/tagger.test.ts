import { expect, test } from 'vitest';
import { goalsTagged } from '../../../src/planner/read/tagged/goals';
import { asTagged, markedRequests, parseMarked, textOf } from '../../eval/tagger/marked-requests';
import { scoreTagger } from '../../eval/tagger/score';
import { loadTagger } from '../../support/encoder';

function goalsOf(line, isHere = false) {
  const request = parseMarked(line);
  return goalsTagged(asTagged(request), textOf(request), isHere);
}

test('a value goes to the field that stands by it, or else to the likeliest', () => {
  const [{ noun, values }] = goalsOf(
    'create - - | new [t bookings]: [v:name Sam], [v:quantity 3] [f nights], [f room] [v:number 12], [on breakfast]',
  );
  expect(noun).toBe('booking');
  expect(values).toEqual([
    { field: 'name', value: 'Sam' },
    { field: 'nights', value: '3' },
    { field: 'room', value: '12' },
    { field: 'breakfast', value: 'yes', implied: true },
  ]);
});

test('the values of a field that holds several are one series', () => {
  const [{ values }] = goalsOf('change add card | give [r gate] the [v:label red] and [v:label old] [f tags]');
  expect(values).toEqual([{ field: 'tags', value: 'red, old' }]);
});

test('two people for two fields stay apart', () => {
  const [{ values }] = goalsOf('change set card | [r gate]: [f owner] [v:assignee Kim], [f reviewer] [v:assignee Ola]');
  expect(values.map(({ field }) => field)).toEqual(['owner', 'reviewer']);
});

test('a code in two pieces is one value, and a first day has the month of the last', () => {
  const [{ values }] = goalsOf('create - loan | lend [v:number AB12] [v:number CD], [v:start 3] to [v:end 8 May]');
  expect(values.map(({ value }) => value)).toEqual(['AB12 CD', '3 May', '8 May']);
});

test('a name keeps its namespace', () => {
  const [{ values }] = goalsOf('create - page | create [t club]:[v:name rota]');
  expect(values).toEqual([{ field: 'name', value: 'club:rota' }]);
});

test('a quotation that was cut in two is one value', () => {
  const [{ values }] = goalsOf('create - card | add "[v:title Buy rope] and [v:description pegs]"');
  expect(values).toEqual([{ field: 'title', value: 'Buy rope and pegs' }]);
});

test.each([
  ['act close card | [a close] [r gate latch] and [r boiler]', 'gate latch, boiler', false],
  ['act close card | [a close] [r gate] that [r squeaks]', 'gate that squeaks', false],
  ['act close card | [a close] [r Kim] [t card] about [r damp]', 'Kim', false],
  ['act* close card | [r gate], [r boiler] are all done, [a close] them', 'gate, boiler', false],
  ['act close card | [a close] both [r gate] [t cards]', 'gate', true],
  ['act* close card | [a close] the [r late] [t cards] of [q Kim]', 'late Kim', true],
])('%s is about “%s”', (line, name, many) => {
  expect(goalsOf(line)).toMatchObject([{ name, many }]);
});

test('a second deed is for the record that the first has named', () => {
  const goals = goalsOf('create - event | put up [v:title Quiz night] and [then:publish make it live]');
  expect(goals[1]).toMatchObject({ kind: 'act', verb: 'publish', name: 'Quiz night', isHere: false });
});

test('records that each have their own value are a goal each', () => {
  const goals = goalsOf('change set product | the [r mug] is [v:price 6] and the [r jug] [v:price 24]');
  expect(goals.map(({ name, values }) => [name, values.map(({ value }) => value)])).toEqual([
    ['mug', ['6']],
    ['jug', ['24']],
  ]);
});

test('a second deed that is ruled out is not done', () => {
  expect(goalsOf('create - post | add [v:title Quiz] but dont [then:publish post it]')).toHaveLength(1);
  expect(goalsOf('act comment card | [a say] [v:comment we did not see it] and [then:close close it]')).toHaveLength(2);
});

test.each([
  'change set product | [r mug] is [v:price 6] or [v:price 24]',
  'other - - | good morning',
  'change set card | update [r gate]',
  'edit replace note | in [r rules], [old 9] is [new 10] and [old 5] is [new 6]',
])('“%s” gives no goal', (line) => {
  expect(goalsOf(line)).toEqual([]);
});

test('the shipped tagger reads marked requests that it was not trained on', async () => {
  const sample = markedRequests().heldOut.filter((_, i) => i % 6 === 0);
  const results = await scoreTagger(await loadTagger(), sample);
  const shareThat = (key) => results.filter((each) => each[key]).length / results.length;
  expect(shareThat('isKind')).toBeGreaterThan(0.88);
  expect(shareThat('isRight')).toBeGreaterThan(0.6);
});

test.each(['?', '\u200b x', '😀 '.repeat(130), 'x'.repeat(400), 'ſ İ ß'])(
  'odd words are read too: %#',
  async (words) => {
    const { marks, sureness } = await (await loadTagger())(words);
    expect(marks.every(({ start, end }) => start < end && end <= words.length)).toBe(true);
    expect(sureness.whole).toBeGreaterThan(0);
  },
);
