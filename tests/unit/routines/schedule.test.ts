import { afterEach, expect, test, vi } from 'vitest';
import { Scheduler } from '../../../src/features/routines/schedule/scheduler';
import { nextTime, parseWhen } from '../../../src/features/routines/schedule/when';

afterEach(() => vi.useRealTimers());

test.each([
  ['every weekday at 9', ['0 9 * * 1-5']],
  ['Every day at 5:30 PM.', ['30 17 * * *']],
  ['daily at 12am', ['0 0 * * *']],
  ['at noon on Saturdays', ['0 12 * * 6']],
  ['Mondays, Wed and Friday at 8 and 20:15', ['0 8 * * 1,3,5', '15 20 * * 1,3,5']],
  ['every Friday to Monday at 7', ['0 7 * * 5,6,0,1']],
  ['every evening at 7', ['0 19 * * *']],
  ['every night at 11, 12, 0:30 and 01:15', ['0 23 * * *', '0 0 * * *', '30 0 * * *', '15 1 * * *']],
  ['every afternoon at 12 and 3', ['0 12 * * *', '0 15 * * *']],
  ['every weekday morning', ['0 9 * * 1-5']],
  ['every month on the last day at 18', ['0 18 L * *']],
  ['on the 1st of every month', ['0 9 1 * *']],
])('“%s” is understood', (words, patterns) => {
  expect(parseWhen(words)).toEqual({ patterns });
});

test.each([
  '',
  'every',
  'at 9',
  'tomorrow',
  'every day at 25',
  'every day at 13pm',
  'every 0 minutes',
  'every other Monday',
  'every day except Sunday',
  'every month on the 32nd',
])('“%s” is refused, not half understood', (words) => expect(parseWhen(words)).toBeUndefined());

test('a daily time holds across both changes of the clocks, with one run a day', () => {
  const runs = (words, from) => {
    let time = Date.parse(from);
    return [1, 2, 3].map(() =>
      new Date((time = nextTime(parseWhen(words), time, 'Europe/Warsaw'))).toISOString().slice(5, 16),
    );
  };
  expect(runs('every day at 9', '2027-03-27T00:00Z')).toEqual(['03-27T08:00', '03-28T07:00', '03-29T07:00']);
  // 2:30 does not exist on 28 March, and comes twice on 31 October.
  expect(runs('every day at 2:30', '2027-03-27T00:00Z')).toEqual(['03-27T01:30', '03-28T01:00', '03-29T00:30']);
  expect(runs('every day at 2:30', '2027-10-30T00:00Z').map((time) => time.slice(0, 5))).toEqual([
    '10-30',
    '10-31',
    '11-01',
  ]);
});

test('a schedule that missed many times runs once, with the routine’s approvals, and sets the next alarm', async () => {
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  const routine = { id: 'r', name: 'Report', steps: [], parameters: [], approvals: ['send@mail.test:send'] };
  const [rows, started, alarms] = [[], [], []];
  const scheduler = new Scheduler({
    app: {
      services: { routines: { find: async () => routine } },
      runner: { start: async (request) => ({ ended: started.push(request) }) },
    },
    store: {
      all: async () => rows,
      add: async (row) => rows.push(row),
      update: async (_, change) => Object.assign(rows[0], change),
    },
    wakeAt: async (time) => alarms.push(time / 3_600_000),
    lastTurn: async () => undefined,
  });
  await scheduler.add(routine, 'every 2 hours', {});
  vi.setSystemTime(9 * 3_600_000);
  await Promise.all([scheduler.check(), scheduler.check()]);
  await vi.waitFor(() =>
    expect(started).toMatchObject([{ source: 'schedule', background: true, approved: routine.approvals }]),
  );
  expect(alarms).toEqual([2, 11, 11]);
});

test('a schedule does not store a card number', async () => {
  const adding = new Scheduler({}).add({ parameters: [{ name: 'card' }] }, 'daily', { card: '4111 1111 1111 1111' });
  await expect(adding).rejects.toThrow('cannot keep a password or a card number');
});
