import { describe, expect, test } from 'vitest';
import { MAX_RECORDED_EVENTS } from '../../../src/core/routines/recording';
import { commandByName } from '../../../src/features/routines/by-name';
import { toRoutine } from '../../../src/features/routines/check';
import { draftFromRuns } from '../../../src/features/routines/from-runs';
import { Recorder } from '../../../src/features/routines/record/recorder';
import { draftFromRecording } from '../../../src/features/routines/record/to-draft';
import { stepsOf } from '../../../src/features/routines/replay';
import { actions, actionsOf, element } from './support';
import { parseCommand } from '../registry';

const URL = 'https://shop.example/list';
const turn = (prompt, ...steps) => ({
  prompt,
  visited: [URL],
  steps: steps.map((step, index) => ({ id: String(index), state: 'done', label: step.action, ...step })),
});
const onPage = (action, input, found, extra) => ({
  action,
  input,
  elements: [found],
  page: { url: URL, urlAfter: URL },
  ...extra,
});
const fill = (value, found, extra) => onPage('fillForm', { fields: [{ target: { ref: 1 }, value }] }, found, extra);
const textbox = (name, extra) => element(name, { role: 'textbox', ...extra });
const saved = (...turns) => toRoutine(draftFromRuns(turns, actions), 'Test');

describe('saving a run', () => {
  test('keeps what explore did, and makes parameters only of the request’s own values', () => {
    const routine = saved(
      turn(
        'sign Ada up',
        { action: 'explore', input: { goal: 'sign Ada up' } },
        fill('Ada', textbox('Your first name *'), { parentId: '0' }),
        fill('n/a', textbox('Notes'), { parentId: '0' }),
        fill('Ada', textbox('Nickname'), { parentId: '0', state: 'failed' }),
      ),
    );
    expect(actionsOf(routine)).toEqual(['usePage', 'fillForm', 'fillForm']);
    expect(routine.parameters).toEqual([{ name: 'first_name', default: 'Ada' }]);
  });

  test('leaves out a turn that was undone, and turns a password into a pause', () => {
    const undone = { ...turn('pin', { action: 'pinTabs', input: {} }), undo: 'done' };
    const routine = saved(
      undone,
      turn('type SECRET_1 into Password', fill('SECRET_1', textbox('Password', { type: 'password' }))),
    );
    expect(actionsOf(routine)).toEqual(['usePage', 'askToType']);
  });

  test('goes to the page that the user went to between two turns', () => {
    const elsewhere = { page: { url: 'https://shop.example/help' } };
    const turns = [fill('a', textbox('A')), fill('b', textbox('B')), fill('c', textbox('C'), elsewhere)];
    const routine = saved(...turns.map((step) => turn('type', step)));
    expect(actionsOf(routine)).toEqual(['usePage', 'fillForm', 'fillForm', 'usePage', 'fillForm']);
  });

  test('a search’s words become a parameter that stays one part of the address', () => {
    const routine = saved(turn('/g red kettle', ...parseCommand('/g red kettle')));
    expect(stepsOf(routine, { query: 'a&b=#c' })[0].input.url).toBe('https://www.google.com/search?q=a%26b%3D%23c');
  });

  test('the row of the name that was searched for follows the parameter', () => {
    const edit = element('Edit', { context: 'Ada Lovelace admin', id: 'edit-1', xpath: '/table/tr[1]/button' });
    const routine = saved(
      turn('find Ada and edit her', fill('Ada', textbox('Find')), onPage('clickElement', { target: 'Edit' }, edit)),
    );
    expect(stepsOf(routine, {})[2].input.target.recorded.locators.id).toBe('edit-1');
    expect(stepsOf(routine, { find: 'Grace' })[2].input.target.recorded).toMatchObject({
      name: 'Edit',
      context: 'Grace',
    });
    expect(() => stepsOf(routine, { fnid: 'Grace' })).toThrow(/no parameter called “fnid”. It has: find/);
  });
});

test('a recording keeps the tabs that were used, and not those that were passed through', () => {
  const at = (tabId, url, ...events) => events.map((event) => ({ ...event, tabId, url: `https://${url}` }));
  const search = textbox('Search');
  const draft = draftFromRecording([
    ...at(1, 'idle.example/', { kind: 'switch' }),
    ...at(
      2,
      'shop.example/',
      { kind: 'switch' },
      { kind: 'type', element: search, value: 'tea' },
      { kind: 'key', key: 'Enter', element: search },
    ),
    ...at(2, 'shop.example/find/tea', { kind: 'load', cause: 'page' }, { kind: 'click', element: element('Manual') }),
    ...at(
      3,
      'docs.example/manual',
      { kind: 'popup' },
      { kind: 'switch' },
      { kind: 'load', cause: 'page' },
      { kind: 'close' },
    ),
    ...at(4, 'mail.example/', { kind: 'load', cause: 'typed' }),
  ]);
  expect(actionsOf(draft)).toEqual(['usePage', 'fillForm', 'clickElement', 'closeTab', 'openTab']);
  expect(draft.steps[1]).toMatchObject({ input: { submit: true }, expect: { url: 'https://shop.example/find/*' } });
});

describe('asking for a routine', () => {
  const ask = (words) =>
    parseCommand(words) ?? commandByName(words, [{ id: '1', name: 'Weekly report' }], parseCommand);

  test.each([
    ['/run weekly report', { name: 'weekly report', values: {} }],
    [
      '/run "a=b" to=Ada Lovelace note="x y=z" url=https://a.test/?b=c',
      { name: 'a=b', values: { to: 'Ada Lovelace', note: 'x y=z', url: 'https://a.test/?b=c' } },
    ],
    [
      '/run x note=Open it and close it, now and then.',
      { name: 'x', values: { note: 'Open it and close it, now and then.' } },
    ],
    ['weekly report', { name: 'Weekly report', values: {} }],
    ['Please run my weekly report routine with week=12', { name: 'Weekly report', values: { week: '12' } }],
    ['run weekly report every Friday at 5pm', { name: 'Weekly report', values: {}, when: 'every Friday at 5pm' }],
    ['run weekly report on Fridays', { name: 'Weekly report', values: {}, when: 'on Fridays' }],
    ['every weekday at 9, run weekly report', { name: 'Weekly report', values: {}, when: 'every weekday at 9' }],
  ])('%s', (words, input) => {
    expect(ask(words)).toEqual([{ action: input.when ? 'scheduleRoutine' : 'runRoutine', input }]);
  });

  test.each([
    'don’t run weekly report',
    'what is a weekly report?',
    'write my weekly report',
    'on Monday at 9, run weekly report',
    'run weekly report at 5pm on Friday',
    'weekly report every manager should read',
  ])('“%s” runs nothing', (words) => {
    expect(ask(words)).toBeUndefined();
  });
});

test('the field that fills a recording up keeps its whole value', async () => {
  const at = { tabId: 1, url: URL };
  const clicks = Array(MAX_RECORDED_EVENTS - 1).fill({ ...at, kind: 'click', element: element('More') });
  const recorder = new Recorder({
    app: { services: { settings: { read: async () => ({ blockedSites: [] }) } } },
    memory: { read: async () => clicks, write() {} },
    watchBrowsing: () => () => {},
    keepingAlive() {},
    showStatus() {},
    setMode() {},
  });
  const note = (event) => recorder.notePageEvent(event, URL, { ...at, frameId: 0 });
  for (const value of ['A', 'Ada']) await note({ kind: 'type', element: textbox('Name'), value });
  await note({ kind: 'click', element: element('Too late') });
  const draft = await recorder.finish(async (finished) => finished);
  expect([draft.parameters, actionsOf(draft).at(-1)]).toEqual([[{ name: 'name', default: 'Ada' }], 'fillForm']);
});
