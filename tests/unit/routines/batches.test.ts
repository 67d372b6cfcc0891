import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readDate } from '../../../src/lib/dates';
import { BatchRunner } from '../../../src/features/routines/batch/batch-runner';
import { batches, batchRows, batchStore, removeBatch, rowsOf } from '../../../src/store/batches';
import { eraseDatabase } from '../../../src/store/db';

const sendStep = (state, more = {}) => ({ action: 'clickElement', input: {}, state, ...more });
/** How a run ends, by the row's name. */
const ENDINGS = {
  refused: { state: 'failed', failure: { code: 'refused', message: 'Out of stock' }, steps: [sendStep('failed')] },
  late: {
    state: 'failed',
    failure: { code: 'not-found', message: 'No Close button' },
    steps: [sendStep('done', { evidence: 'Saved' }), sendStep('failed')],
  },
  dropped: { state: 'failed', failure: { code: 'no-answer', message: 'No answer' }, steps: [sendStep('failed')] },
  hanging: { state: 'stopped', steps: [sendStep('acting')] },
};

async function batchOf(content, parameters = [{ name: 'name' }]) {
  const routine = { id: 'r', name: 'Order', parameters, steps: [], approvals: [] };
  const requests = [];
  let release;
  const start = async (request) => {
    const { values } = request.steps[0].input;
    requests.push({ ...values, dates: request.dates });
    const run = { state: 'done', steps: [], replies: [], ...ENDINGS[values.name] };
    const ended = new Promise((resolve) => (release = () => resolve({ run })));
    if (values.name !== 'hanging') release();
    return { id: 'run', ended };
  };
  const app = {
    services: { routines: { find: async () => routine } },
    actions: { get: () => ({ effect: 'page' }) },
    runner: { start, stop: async () => release() },
  };
  const runner = new BatchRunner(app, batchStore);
  const id = await runner.create(routine, 'rows.csv', content);
  return {
    id,
    runner,
    requests,
    states: async () => (await rowsOf(id).toArray()).map(({ state }) => state).join(' '),
    /** Resolves with the names that were sent. */
    async run(selection?) {
      const before = requests.length;
      await runner.start(id, selection);
      await vi.waitUntil(async () => (await batches.get(id)).state !== 'running', { interval: 1, timeout: 10_000 });
      return requests.slice(before).map(({ name }) => name);
    },
  };
}

beforeEach(eraseDatabase);

describe('no row is sent twice unasked', () => {
  test('Retry failed rows leaves one that may have been sent, until it is asked for', async () => {
    const { run } = await batchOf('name\nAda\nrefused\nlate\ndropped');
    await run();
    expect(await run({ retryFailed: true })).toEqual(['refused']);
    expect(await run({ retryFailed: true, evenIfSent: true })).toEqual(['refused', 'late', 'dropped']);
  });

  test('the row in flight is failed after a stop, a removal and Undo', async () => {
    const { id, runner, requests, run, states } = await batchOf('name\nhanging\nBo');
    await runner.start(id);
    await vi.waitUntil(() => requests.length > 0, { interval: 1 });
    await runner.stop(id, true);
    const putBack = await removeBatch(id);
    expect(await states()).toBe('');
    await putBack();
    expect(await run({ retryFailed: true })).toEqual(['Bo']);
    expect(await states()).toBe('failed done');
  });

  test('a row that is still stored as running is not run again', async () => {
    const { id, run } = await batchOf('name\nAda\nBo');
    await batchRows.update([id, 0], { state: 'running' });
    expect(await run()).toEqual(['Bo']);
  });
});

test('one row is run or marked as done on its own, and the counts follow', async () => {
  const { id, runner, run, states } = await batchOf('name\nAda\nrefused\nCy');
  expect(await run({ only: 1 })).toEqual(['refused']);
  expect(await batches.get(id)).toMatchObject({ state: 'stopped', failed: 1 });
  await runner.mark(id, [1], 'done');
  expect(await run({ retryFailed: true })).toEqual(['Ada', 'Cy']);
  expect(await states()).toBe('done done done');
  expect(await batches.get(id)).toMatchObject({ state: 'done', succeeded: 3, failed: 0 });
});

describe('dates', () => {
  const due = [{ name: 'due' }];
  const daysIn = (requests) => requests.map(({ due, dates }) => dates[due].day);

  test.each([
    ['05/03/2031\n25/03/2031', ['2031-03-05', '2031-03-25']],
    ['05/03/2031\n03/25/2031', ['2031-05-03', '2031-03-25']],
    ['05.03.31\n06.03.31', ['2031-03-05', '2031-03-06']],
  ])('the column %j has one order', async (cells, days) => {
    const { run, requests } = await batchOf(`due\n${cells}`, due);
    await run();
    expect(daysIn(requests)).toEqual(days);
    expect(requests.map(({ due }) => due).join('\n')).toBe(cells);
  });

  test('a column that leaves the order open does not start until the user has said', async () => {
    const { id, run, requests } = await batchOf('due\n05/05/2031\n05/03/2031', due);
    await expect(run()).rejects.toThrow('day or the month first');
    expect((await batches.get(id)).dateOrders).toEqual({ due: { undecided: '05/03/2031' } });
    await batches.update(id, { dateOrders: { due: 'mdy' } });
    await run();
    expect(daysIn(requests)).toEqual(['2031-05-05', '2031-05-03']);
  });

  test('a column in both orders is refused', () =>
    expect(batchOf('due\n25/03/2031\n03/25/2031', due)).rejects.toThrow(/\(25\/03\/2031\).*\(03\/25\/2031\)/));

  test("a date takes the form of its parameter's default", async () => {
    const { run, requests } = await batchOf('due\n5-Mar-31\n2031-03-06 00:00:00\nsoon', [
      { name: 'due', default: '24.12.2030' },
    ]);
    await run();
    expect(requests.map(({ due }) => due)).toEqual(['05.03.2031', '06.03.2031', 'soon']);
  });

  test.each([
    '5-Mar-31',
    '05. Mär. 2031',
    '5 marca 2031',
    'Wednesday, March 5, 2031',
    '2031-03-05 00:00:00',
    '2031/3/5',
    '2031-03-05T14:30',
  ])('%s is read', (cell) => expect(readDate(cell)?.day).toBe('2031-03-05'));

  test.each(['31/02/2031', '5 jui 2031', '12 Main 2031', 'due 2031-03-05', '1.2.3'])('%s is no date', (cell) =>
    expect(readDate(cell, 'dmy')).toBeUndefined(),
  );
});

describe('the preview', () => {
  const lastRowOf = async (rows) => {
    const { id } = await batchOf(`name;amount;city\n${rows}`, [{ name: 'name' }, { name: 'amount' }]);
    return rowsOf(id).last();
  };

  test.each([
    'Ada;100;Ulm\nBo;23;Kiel\nSumme;123;',
    'Ada;1.000,50 €;Ulm\nBo;2,25 €;Kiel\n合計;1.002,75 €;',
    'Ada;$1,000.50;Ulm\nBo;$2;Kiel\n;$1,002.50;',
    'Ada;7;Ulm\nTotal;7;',
  ])('leaves out the totals of %j', async (rows) =>
    expect(await lastRowOf(rows)).toMatchObject({ state: 'skipped', warning: expect.stringContaining('totals') }),
  );

  test.each(['Ada;100;Ulm\nBo;23;Kiel\nИтого;61,5;', 'Ada;100;Ulm\nBo;23;Kiel\nCy;123;Bonn'])(
    'only warns of the last row of %j, which may be a record',
    async (rows) =>
      expect(await lastRowOf(rows)).toMatchObject({ state: 'pending', warning: expect.stringContaining('totals') }),
  );

  test.each(['Ada;1;Ulm\nBo;2;Kiel\nCy;3;Bonn', 'Ada;5;\nBo;6;Kiel\nCy;7;', 'Ada;2.5E+03;Ulm'])(
    'has nothing to say of %j',
    async (rows) => expect((await lastRowOf(rows)).warning).toBeUndefined(),
  );

  test('leaves out a date that Excel saved as its count of days', async () => {
    const { states } = await batchOf('due,zip\n47912,1\n2031-03-05,47912', [
      { name: 'due', default: '2030-12-24' },
      { name: 'zip' },
    ]);
    expect(await states()).toBe('skipped pending');
  });

  test('leaves out a number that Excel has rounded, unless the user wants it', async () => {
    const { id, runner, run } = await batchOf('name\n4.91511E+12\nBo');
    expect(await run()).toEqual(['Bo']);
    await runner.mark(id, [0], 'pending');
    expect(await run()).toEqual(['4.91511E+12']);
  });
});
