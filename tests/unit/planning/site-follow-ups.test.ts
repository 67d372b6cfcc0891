import { expect, test } from 'vitest';
import { siteGoal } from '../../../src/core/pages/site-goal';
import { followUpOf } from '../../../src/planner/commands/follow-ups';
import { siteFollowUp } from '../../../src/planner/read/follow-ups';
import { deskFor, planOf } from './desk';

const WORDS = "change Ada Byron's phone to 555-0100";
const phone = (value) => [{ field: 'phone', value }];
const CHANGE = siteGoal({ kind: 'change', noun: 'member', name: 'Ada Byron', values: phone('555-0100') });

const after = (step) => [{ prompt: WORDS, state: 'done', steps: [step, { action: 'clickElement', parentId: '1' }] }];
const explored = (read, goal = WORDS) => after({ action: 'explore', input: { goal, read } });

async function goalAfter(history, request) {
  const { steps } = await planOf(request, { history });
  expect(steps.map(({ action }) => action)).toEqual(['explore']);
  return steps[0].input.read;
}

test.each([
  ['and Ben Carter too', { name: 'Ben Carter' }],
  ['same for Ben Carter', { name: 'Ben Carter' }],
  ["no, I meant Ada Lovelace's", { name: 'Ada Lovelace' }],
  ['no, I meant 555-0199', { values: phone('555-0199') }],
  ['do the same here', { name: '', isHere: true }],
])('after a change to a record, “%s” changes only %j, with no model', async (request, changed) => {
  expect(await goalAfter(explored(CHANGE), request)).toEqual({ ...CHANGE, ...changed });
});

test('a turn that no model read is followed up too', async () => {
  expect(await goalAfter(explored(), 'and Ben Carter too')).toMatchObject({
    name: 'Ben Carter',
    values: phone('555-0100'),
  });
});

test('after making a record, another name makes another', async () => {
  const made = siteGoal({ kind: 'create', noun: 'label', values: [{ field: 'name', value: 'Urgent' }] });
  expect(await goalAfter(explored(made, 'create a label called Urgent'), 'and Blocked too')).toEqual({
    ...made,
    values: [{ field: 'name', value: 'Blocked' }],
  });
});

test('after work on many rows, a name means that one record', async () => {
  const all = siteGoal({ kind: 'act', verb: 'delete', name: 'lapsed', many: true });
  expect(await goalAfter(explored(all), 'and Ben Carter too')).toMatchObject({ name: 'Ben Carter', many: false });
});

test.each([
  ['a whole sentence', 'no, I meant that you should look at the other list first', explored(CHANGE)],
  ['a follow-up to a question', 'and Ben Carter too', after({ action: 'answer', input: { question: 'who?' } })],
  ['a follow-up to nothing', 'and Ben Carter too', []],
])('%s repeats no write', async (_, request, history) => {
  expect(await siteFollowUp(followUpOf(request), deskFor(request, { history }))).toBeUndefined();
});

test('a follow-up with a verb of its own does not repeat the last deed', async () => {
  const history = explored(siteGoal({ kind: 'act', verb: 'delete', name: 'Ada Byron' }), 'delete Ada Byron');
  const { steps } = await planOf('and mute youtube too', { history });
  expect(steps.map(({ action }) => action)).toEqual(['muteTabs']);
});

test('a correction to another record says that the first change stays, and one to a value does not', async () => {
  const saidFor = async (request) => (await planOf(request, { history: explored(CHANGE) })).context.said;
  expect(await saidFor('no, I meant Ben Carter')).toHaveLength(1);
  expect(await saidFor('no, I meant 555-0199')).toEqual([]);
});
