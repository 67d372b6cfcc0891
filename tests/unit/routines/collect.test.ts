import { expect, test } from 'vitest';
import { Keeper } from '../../../src/features/routines/collect/keeper';

function keeperFor(results) {
  const [stored, files] = [new Map(), new Map()];
  const routine = { id: 'r', name: 'Prices ../today', results };
  const keeper = new Keeper({
    store: { of: async () => [...stored.values()], put: async (harvest) => stored.set(harvest.id, harvest) },
    routineOf: async () => routine,
    saveFile: async (path, content) => files.set(path, content),
  });
  const keep = (id, ...rows) => keeper.keep({ columns: ['Name', 'Price'], rows }, { step: { id } });
  return { keep, files, routine, table: () => keeper.of(routine) };
}

test('with a key, each record is kept once with its latest values and its times', async () => {
  const { keep, table, files } = keeperFor({ key: 'name', file: 'json' });
  await keep('1', ['Lamp', '30'], ['Desk', '90']);
  expect(await keep('2', ['Lamp', '25'], ['Desk', '90'], ['Rug', '=1'])).toContain('1 new, 1 changed, 3 in all');
  const { columns, rows } = await table();
  const time = expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/);
  expect(columns).toEqual(['Name', 'Price', 'Collected', 'Changed']);
  expect(rows).toEqual([
    ['Lamp', '25', time, time],
    ['Desk', '90', time, ''],
    ['Rug', '=1', time, ''],
  ]);
  expect(JSON.parse(files.get('Deckhand/Prices-today.json'))).toHaveLength(3);
});

test('with no key every run adds its rows, a retry adds them once, and a key chosen later applies to all', async () => {
  const { keep, table, routine } = keeperFor();
  for (const id of ['1', '2', '2']) await keep(id, ['Lamp', '30']);
  expect((await table()).rows).toHaveLength(2);
  routine.results = { key: 'Name' };
  expect((await table()).rows).toHaveLength(1);
});

test('a key that the rows lack is named, and nothing is kept', async () => {
  const { keep, table } = keeperFor({ key: 'SKU' });
  await expect(keep('1', ['Lamp', '30'])).rejects.toThrow('no column “SKU”');
  expect((await table()).rows).toEqual([]);
});
