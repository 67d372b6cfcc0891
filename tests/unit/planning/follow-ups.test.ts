import { describe, expect, test } from 'vitest';
import { followUpOf, tabFollowUp } from '../../../src/planner/commands/follow-ups';
import { selectTabs } from '../../../src/planner/tabs/select';
import { tabsMeant } from '../../../src/planner/tabs/tab-set';
import { deskFor, planOf, tabsOf } from './desk';

const tabs = tabsOf([
  { url: 'https://mail.test/', title: 'Mail', pinned: true, active: true },
  { url: 'https://en.wikipedia.org/lisbon', title: 'Lisbon' },
  { url: 'https://air.test/lisbon', title: 'Flights' },
  { url: 'https://inn.test/lisbon', title: 'Hotels', window: 1 },
  { url: 'https://www.theguardian.com/', title: 'Guardian' },
  { url: 'https://en.wikipedia.org/otter', title: 'Otter' },
]);

const did = (action, query, tabIds, more) => ({ action, input: { tabs: query }, state: 'done', tabIds, ...more });
const turn = (...steps) => ({ id: crypto.randomUUID(), prompt: '', steps, openedTabIds: [] });
const changed = (action, query, tabIds) => ({
  ...turn(did(action, query, tabIds, { undoable: true })),
  undo: 'available',
});
const LIST = turn(did('listTabs', { match: ['lisbon'] }, [3, 2, 4]));

/** Each step with the titles of its tabs, or the error's code. */
async function outcomeOf(request, history, options) {
  const { steps, error, context } = await planOf(request, {
    tabs,
    history,
    refusals: ['denied', 'not-found'],
    ...options,
  });
  if (error) return error.code;
  const lines = [];
  for (const { action, input } of steps) {
    const chosen = input.tabs && (await selectTabs(input.tabs, context).catch(({ code }) => code));
    lines.push([action, input.url, chosen?.tabs?.map(({ title }) => title) ?? chosen].flat().filter(Boolean).join(' '));
  }
  return lines.join(' | ');
}

describe('after a list', () => {
  test.each([
    ['close the first one', 'closeTab Flights'],
    ['close the second one', 'closeTab Lisbon'],
    ['pin the last one', 'pinTabs Hotels'],
    ['close the first two', 'closeTab Flights Lisbon'],
    ['switch to number 2', 'switchTab Lisbon'],
    ['open the third one', 'switchTab Hotels'],
    ['get rid of the first one', 'closeTab Flights'],
    ['close these', 'closeTab Flights Lisbon Hotels'],
    ['ditch those', 'closeTab Flights Lisbon Hotels'],
    ['group these tabs as Trip', 'groupTabs Flights Lisbon Hotels'],
    ['close the rest', 'closeTab Flights Lisbon Hotels'],
    ['close the wikipedia one', 'closeTab Lisbon'],
    ['keep the wikipedia one and close the others', 'closeTab Flights Hotels'],
    ['keep only the first one', 'closeTab Lisbon Hotels'],
    ['close all but the last one', 'closeTab Flights Lisbon'],
    ['close the fourth one', 'closeTab not-found'],
    ['close the first five', 'closeTab not-found'],
    ['keep the guardian one and close the rest', 'closeTab not-found'],
    ['close the first tab', 'closeTab Mail'],
    ['close this one', 'closeTab Mail'],
    ['close wikipedia', 'closeTab Lisbon Otter'],
  ])('“%s” is %s', async (request, expected) => expect(await outcomeOf(request, [LIST])).toBe(expected));

  test('places stay as shown while the chat works through the list, and "the others" are those left', async () => {
    const history = [LIST, turn(), changed('closeTab', { listed: true, position: 1 }, [3])];
    const options = { tabs: tabs.filter(({ id }) => id !== 3) };
    expect(await outcomeOf('pin the second one', history, options)).toBe('pinTabs Lisbon');
    expect(await outcomeOf('pin the first one', history, options)).toBe('pinTabs not-found');
    expect(await outcomeOf('close the others', history)).toBe('closeTab Lisbon Hotels');
  });

  test('an empty list leaves nothing to close', async () => {
    const history = [turn(did('listTabs', { match: ['porto'] }, []))];
    for (const request of ['close these', 'close the first one', 'close the others'])
      expect(await outcomeOf(request, history)).toBe('closeTab not-found');
  });

  test('with no list, or other work since, the words go by the window', async () => {
    for (const history of [[], [LIST, changed('muteTabs', { match: ['guardian'] }, [5])]]) {
      expect(await outcomeOf('close the first one', history)).toBe('closeTab Mail');
      expect(await outcomeOf('mute these', history)).toBe('muteTabs Mail Lisbon Flights Guardian Otter');
    }
  });

  test('a model’s phrase is read the same way', () => {
    const arrangement = { tabs, groups: [] };
    expect(tabsMeant('the second one', arrangement, true)).toEqual({ listed: true, position: 2, single: true });
    expect(tabsMeant('all tabs except wikipedia and mail', arrangement)).toEqual({
      which: 'all',
      except: [{ match: ['wikipedia'] }, { match: ['mail'] }],
    });
  });
});

test.each([
  ['And the Guardian too, please', { kind: 'also', words: 'the Guardian' }],
  ['same for Bob', { kind: 'also', words: 'Bob' }],
  ['No, I meant the hotels.', { kind: 'instead', words: 'the hotels' }],
  ['no, I meant the other one', { kind: 'other' }],
  ['now do the same here', { kind: 'here' }],
  ['me too', undefined],
  ['close the other one', undefined],
])('“%s” as a follow-up is %j', (prompt, expected) => expect(followUpOf(prompt)).toEqual(expected));

describe('after tab work', () => {
  const MUTED = changed('muteTabs', { match: ['wikipedia'], single: true }, [2]);

  test.each([
    ['and the guardian too', 'muteTabs Guardian'],
    ['and the other one too', 'muteTabs Otter'],
    ['and pin the guardian too', 'pinTabs Guardian'],
    ['no, I meant flights', 'undo | muteTabs Flights'],
    ['no, the other one', 'undo | muteTabs Otter'],
    ['do the same here', 'muteTabs Mail'],
  ])('“%s” is %s', async (request, expected) => expect(await outcomeOf(request, [MUTED])).toBe(expected));

  test('"the other one" asks when several fitted, and undoes nothing when none did', async () => {
    const history = [changed('pinTabs', { match: ['lisbon'], single: true }, [2])];
    expect(await outcomeOf('no, the other one', history, { choose: () => '4' })).toBe('undo | pinTabs Hotels');
    expect(await outcomeOf('no, the other one', history)).toBe('denied');
    expect(await outcomeOf('no, the other one', [changed('pinTabs', { which: 'current' }, [1])])).toBe('not-found');
  });

  test('a turn that changed nothing is not undone, as that would take back an older one', async () => {
    const missed = turn(did('closeTab', { match: ['gaurdian'] }, undefined, { state: 'failed' }));
    expect(await outcomeOf('no, I meant the guardian', [MUTED, missed])).toBe('closeTab Guardian');
  });

  test('after opening a site, another is opened', async () => {
    const opened = turn({ action: 'openTab', input: { url: 'https://bbc.com/' }, state: 'done' });
    expect(await outcomeOf('and the guardian too', [opened])).toMatch(/^openTab .*theguardian\.com/);
  });

  test('work on a page, and a set with an exception, are not repeated', async () => {
    const clicked = turn({ action: 'clickElement', input: { target: 'Save' }, state: 'done' });
    const allBut = changed('closeTab', { which: 'all', except: [{ match: ['mail'] }] }, [2]);
    for (const history of [[], [clicked], [allBut]])
      expect(await tabFollowUp({ kind: 'instead', words: 'flights' }, deskFor('', { tabs, history }))).toBeUndefined();
  });
});
