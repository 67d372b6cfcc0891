import { readFileSync } from 'node:fs';
import { numberedPages, partsOf } from '../support/lists';
import { lastDownloadPath, runSchedule } from '../support/schedules';
import { expect, test } from './fixtures';

test('a saved extraction of two pages collects each record once, and writes them to Downloads unattended', async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  const parts = partsOf(3);
  await deckhand.open(sites.add('http://parts.test/list', numberedPages(parts, 2)));
  await deckhand.run('extract the table from all pages then save as routine Parts');
  const [routine] = await deckhand.stored('routines');
  expect(routine.steps.map(({ action }) => action)).toEqual(['usePage', 'extractData']);
  await deckhand.call('routines.save', { routine: { ...routine, results: { key: 'Part', file: 'csv' } } });
  await deckhand.run('/schedule Parts every 20 hours');
  const [{ id }] = await deckhand.stored('schedules');

  await runSchedule(deckhand, id);
  parts.unshift(['=Part 0', '5']);
  expect((await runSchedule(deckhand, id)).steps.find(({ action }) => action === 'extractData').outcome).toContain(
    '1 new, 4 in all',
  );
  expect(readFileSync(await lastDownloadPath(deckhand), 'utf8')).toMatch(
    /^\ufeffPart,Stock,Collected\r\n(Part \d,\d+,[\d: -]+\r\n){3}'=Part 0,5,/,
  );
  await panel.getByRole('tab', { name: 'Routines' }).click();
  await panel.getByRole('button', { name: /^Parts/ }).click();
  await expect(panel.getByText('Rows collected: 4')).toBeVisible();
});

test('a watch notifies when its condition comes about, and at no other time', async ({ deckhand, sites }) => {
  const priceIs = (price) => sites.add('http://shop.test/lamp', `<h1>Lamp</h1><p>€${price}</p><p>Ships in 2 days.</p>`);
  const notified = () =>
    deckhand.panel.evaluate(async () => {
      const ids = Object.keys(await chrome.notifications.getAll());
      for (const each of ids) await chrome.notifications.clear(each);
      return ids.length;
    });
  await deckhand.open(priceIs('35.00'));
  expect((await deckhand.run('tell me when the price drops below 30')).steps[0].outcome).toContain('Now: €35.00');
  const [{ id }] = await deckhand.stored('schedules');
  const told = [];
  for (const price of ['29.90', '28.00']) {
    priceIs(price);
    told.push([(await runSchedule(deckhand, id)).evidence, await notified()]);
  }
  expect(told).toEqual([
    ['Now: €29.90.', 1],
    ['Now: €28.00.', 0],
  ]);
});
