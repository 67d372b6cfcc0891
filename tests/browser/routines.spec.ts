import { readFile } from 'node:fs/promises';
import { FLOWS } from '../support/redesigns/flows';
import { REDESIGNS } from '../support/redesigns/render';
import { Trial } from '../support/redesigns/trial';
import { file, FORM, form, importRoutine, openRoutines, orders, recordedOrder } from '../support/routines';
import { expect, test } from './fixtures';

const finished = (turn) => expect(turn).toHaveAttribute('data-run-state', 'done');

test('a chat is saved, then replayed with other values by /run, by name and from the address bar', async ({
  deckhand,
  sites,
}) => {
  sites.add(FORM, form());
  const page = await deckhand.open(FORM);
  await deckhand.run('type "Ada" into Name then select Poland in Country');
  await deckhand.run('click Next');
  await page.waitForURL(/done/);
  expect((await deckhand.run('save as routine Order')).steps[0].outcome).toContain(
    '/run Order name=Ada country=Poland',
  );

  const replay = await deckhand.run('/run order name="Grace Hopper"');
  expect(replay).toMatchObject({ state: 'done', modelCalls: [] });
  await deckhand.run('run my order routine with country=France');
  await deckhand.worker.evaluate(() => chrome.omnibox.onInputEntered.dispatch('order name=Alan', 'currentTab'));
  await expect.poll(() => orders(sites)).toEqual(['Ada Poland', 'Grace Hopper Poland', 'Ada France', 'Alan Poland']);
  await expect(deckhand.panel.getByText('order name=Alan').first()).toBeVisible();
  expect((await deckhand.run('/run ordr')).failure.message).toContain('The nearest are: “Order”');
});

test('a saved turn is reviewed, edited, exported, deleted and brought back in the Routines view', async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  const press = (name) => panel.getByRole('button', { name, exact: true }).last().click();
  const steps = panel.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  sites.add(FORM, form());
  await deckhand.open(FORM);
  await finished(await deckhand.say('select Poland in Country then type "Ada" into Name then wait 1 ms'));
  // A tab in the background is drawn rarely, which makes each click slow.
  await panel.bringToFront();
  await press('Save as routine');
  await press('Keep routine');
  await panel.getByRole('textbox', { name: 'Name', exact: true }).fill('Order');
  await press('Remove step 4');
  await press('Move step 3 up');
  await panel.getByRole('textbox', { name: 'Add a step' }).fill('click Next');
  await press('Add');
  await expect(steps).toHaveText([/shop\.test/, /Name/, /Country/, /Next/]);

  await press('Run');
  await panel.getByRole('dialog').getByRole('textbox', { name: 'name' }).fill('Grace');
  await panel.keyboard.press('Enter');
  await finished(panel.locator('[data-run-state]', { hasText: 'Grace' }));
  await expect.poll(() => orders(sites)).toEqual(['Grace Poland']);
  await panel.bringToFront();
  await openRoutines(deckhand);
  await panel.locator('summary', { hasText: 'Done' }).click();
  await expect(panel.locator('details li')).toHaveText([/^Done/, /^Done.*Grace/, /^Done/, /^Done/]);

  const [download] = await Promise.all([panel.waitForEvent('download'), press('Export')]);
  await press('Delete');
  await expect(panel.getByText('No routines yet')).toBeVisible();
  await press('Undo');
  await expect(panel.getByRole('button', { name: 'Run Order', exact: true })).toBeVisible();
  await panel.getByLabel('Import routine').setInputFiles(file('order.json', await readFile(await download.path())));
  await press('Duplicate');
  await expect(panel.getByRole('heading', { name: 'Order 2 2' })).toBeVisible();
  await panel.getByLabel('Import routine').setInputFiles(file('bad.json', '[{"action": {"type": "openTab"}}]'));
  await expect(panel.getByRole('alert')).toContainText('Step 1, field “url”');
  await press('All routines');
  await panel.getByRole('searchbox', { name: 'Search routines' }).fill('2');
  await expect(panel.getByRole('button', { name: /^Run Order/ })).toHaveCount(2);
});

test('a recording replays the user’s typing, clicks and tabs, and pauses for the password that it never saw', async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  sites.add(
    FORM,
    form({
      extra:
        '<label>Password <input type="password" name="word"></label><label><input type="checkbox" name="gift"> Gift</label>',
    }),
  );
  const page = await deckhand.open(FORM);
  await openRoutines(deckhand);
  await panel.getByRole('button', { name: 'Record', exact: true }).click();
  await expect(panel.getByText('Recording: 1 step')).toBeVisible();
  await page.getByLabel('Name').click();
  await page.keyboard.type('Ada');
  await page.getByLabel('Country').press('ArrowDown');
  await page.getByText('Gift').click();
  await page.getByLabel('Password').fill('tr0ub4dor');
  await page.keyboard.press('Enter');
  await page.waitForURL(/done/);
  sites.add('http://news.test/', '<title>News</title>');
  await deckhand.open('http://news.test/');
  await expect(panel.getByText('Recording: 7 steps')).toBeVisible();
  await panel.getByRole('button', { name: 'Finish recording' }).click();
  await expect(panel.getByRole('heading', { name: 'Recording on shop.test' })).toBeVisible();
  expect(JSON.stringify(await deckhand.stored('routines'))).not.toContain('tr0ub4dor');

  await page.goto(FORM);
  let run = await deckhand.run('/run Recording on shop.test name=Grace');
  expect(run.question.text).toContain('Type into “Password” on shop.test');
  run = await deckhand.answer(run, 'go-on');
  expect(run.question.text).toContain('still empty');
  await page.getByLabel('Password').fill('other');
  expect((await deckhand.answer(run, 'go-on')).state).toBe('done');
  await expect.poll(() => orders(sites)).toEqual(['Ada Poland tr0ub4dor on', 'Grace Poland other on']);
  expect((await deckhand.tabs()).filter(({ title }) => title === 'News')).toHaveLength(2);
});

test.describe('when the page has changed', () => {
  test('replays survive redesigns, and stop short of a look-alike when the target is gone', async ({
    deckhand,
    sites,
  }) => {
    await deckhand.settings({ providers: [] });
    const cases = {
      search: 'all of those at once',
      members: 'all of those at once',
      invoices: 'removed, renamed, and a look-alike added',
    };
    const outcomes = Object.entries(cases).map(async ([name, redesign]) => {
      const trial = await Trial.start(
        deckhand,
        sites,
        FLOWS.find((flow) => flow.name === name),
      );
      await trial.learn();
      const { finished, wrong, run } = await trial.replay(REDESIGNS[redesign], 1);
      return { finished, wrong, confirmations: run.confirmations };
    });
    expect(await Promise.all(outcomes)).toEqual([
      { finished: true, wrong: [], confirmations: 0 },
      { finished: true, wrong: [], confirmations: 1 },
      { finished: false, wrong: [], confirmations: 0 },
    ]);
  });

  test('a model picks what similarity cannot, the user points at the rest, and only verified heals are kept', async ({
    deckhand,
    sites,
    useModel,
  }) => {
    sites.add(FORM, form());
    const page = await deckhand.open(FORM);
    await deckhand.run('type "Ada" into Name then click Next then save as routine Order');
    await page.waitForURL(/done/);
    // Shortens the wait for an element that is not coming.
    const [routine] = await deckhand.stored('routines');
    for (const step of routine.steps) step.input.timeoutMs = 200;
    await deckhand.call('routines.save', { routine });
    const names = async () =>
      JSON.stringify((await deckhand.stored('routines'))[0].steps).match(
        /(?<="recorded":{"role":"\w+","name":")[^"]+/g,
      );

    const model = await useModel(({ last }) => ({ choice: last.includes('Old: textbox') ? '1' : 'none' }));
    sites.add(
      FORM,
      form({ name: 'Customer', button: 'Onward' })
        .replace('id="name" name="name"', 'name="who"')
        .replace('id="next"', ''),
    );
    await page.goto(FORM);
    let run = await deckhand.answer(await deckhand.run('/run Order'), 'none');
    expect(run).toMatchObject({ state: 'failed', failure: { code: 'not-found' } });
    expect(model.requests).toHaveLength(2);
    expect(await names()).toEqual(['Customer', 'Next']);

    await page.getByLabel('Customer').fill('Kept');
    await deckhand.call('run.retry', { runId: run.id });
    run = await deckhand.settled(run.id);
    await deckhand.call('run.answer', { runId: run.id, questionId: run.question.id, choiceId: 'point' });
    await expect(async () => {
      await page.mouse.move(0, 0);
      await page.getByRole('button', { name: 'Onward' }).hover();
      await expect(page.locator('html > [data-deckhand][style*=outline]')).toBeVisible({ timeout: 300 });
    }).toPass();
    await page.getByRole('button', { name: 'Onward' }).click();
    expect((await deckhand.settled(run.id, run.question.id)).state).toBe('done');
    await expect.poll(() => orders(sites)).toEqual(['Ada France', 'Kept France']);
    expect(await names()).toEqual(['Customer', 'Onward']);
  });
});

test('a CSV runs row by row in background tabs, asks once, stops, resumes and gives its results', async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  sites.add(FORM, form({ button: 'Send' }));
  await importRoutine(deckhand, recordedOrder('Send'));
  await panel
    .getByLabel('Choose CSV file')
    .setInputFiles(file('people.csv', 'Name;Country\nZoë;Poland\n=1+1;France\nBo;Narnia\nCy;France\n'));
  await press('Start');
  await expect(panel.getByRole('button', { name: 'Allow for every row' })).toBeVisible();
  await press('Stop after this row');
  await expect(panel.getByRole('button', { name: 'Stop now' })).toBeVisible();
  await press('Allow for every row');
  await expect(panel.getByRole('button', { name: 'Resume' })).toBeVisible();
  expect(orders(sites)).toEqual(['Zoë Poland']);
  await deckhand.killWorker();
  await press('Resume');
  await expect(panel.getByRole('progressbar', { name: '4 of 4 rows, 1 failed' })).toBeVisible({ timeout: 60_000 });
  expect(orders(sites)).toEqual(['Zoë Poland', '=1+1 France', 'Cy France']);
  expect(await deckhand.tabs()).toEqual([]);
  const [download] = await Promise.all([panel.waitForEvent('download'), press('Download results')]);
  const lines = (await readFile(await download.path(), 'utf8')).split('\r\n');
  expect(lines.map((line) => line.split(',', 3).join())).toEqual([
    '\ufeffName,Country,status',
    'Zoë,Poland,done',
    "'=1+1,France,done",
    'Bo,Narnia,failed',
    'Cy,France,done',
    '',
  ]);
});

test('a missed schedule catches up once after a restart, keeps out of the way, and does only what was approved', async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  sites.add(FORM, form({ button: 'Send' }));
  await importRoutine(deckhand, recordedOrder('Send'));
  await deckhand.open('http://work.test/');
  // Half a day away, so that it cannot fall due by itself during the test.
  await deckhand.run(`run Order every weekday at ${(new Date().getHours() + 12) % 24} name=Grace`);
  const [schedule] = await deckhand.stored('schedules');
  const turns = async () =>
    (await deckhand.stored('runs'))
      .filter(({ source }) => source === 'schedule')
      .sort((a, b) => a.createdAt - b.createdAt);
  const tabs = async () => (await deckhand.tabs()).map(({ url, active }) => `${new URL(url).host}${active ? '*' : ''}`);
  async function missAWeek() {
    await panel.evaluate(
      async (row) => {
        const db = await new Promise(
          (resolve) => (indexedDB.open('deckhand').onsuccess = ({ target }) => resolve(target.result)),
        );
        await new Promise(
          (resolve) => (db.transaction('schedules', 'readwrite').objectStore('schedules').put(row).onsuccess = resolve),
        );
        db.close();
        await chrome.alarms.clearAll();
      },
      { ...schedule, settledUntil: Date.now() - 7 * 86_400_000 },
    );
    await deckhand.killWorker();
    await deckhand.call('worker.ping');
  }

  await missAWeek();
  await expect
    .poll(() => panel.evaluate(() => chrome.notifications.getAll()))
    .toEqual({ [`chat:schedule-${schedule.id}`]: true });
  const [first, ...others] = await turns();
  expect([first.failure.code, others, orders(sites), await tabs()]).toEqual([
    'needs-user',
    [],
    [],
    ['work.test*', 'shop.test'],
  ]);
  expect((await panel.evaluate(() => chrome.alarms.get('schedules'))).scheduledTime).toBe(schedule.nextAt);

  await panel.bringToFront();
  await deckhand.call('run.retry', { runId: first.id });
  await deckhand.answer(await deckhand.settled(first.id), 'allow');
  // A run's tabs are closed after its end is stored, and the worker is about to be stopped again.
  await expect.poll(tabs).toEqual(['work.test']);
  await panel.getByRole('button', { name: /Asks for approval/ }).click();
  await panel.getByRole('switch', { name: 'Allow when unattended' }).click();
  await expect(panel.getByText('a scheduled run will stop there')).toBeHidden();
  await missAWeek();
  await expect.poll(async () => (await turns()).map(({ state }) => state)).toEqual(['done', 'done']);
  expect(orders(sites)).toEqual(['Grace Poland', 'Grace Poland']);
  await expect.poll(tabs).toEqual(['work.test']);
});

test('a TabPilot list finds its tab by address, not by its stale id', async ({ deckhand, sites }) => {
  sites.add(FORM, form());
  await deckhand.open(FORM);
  await deckhand.open('http://other.test/');
  const actions = [
    { type: 'waitForSelector', selector: '#name', timeoutMs: 2000 },
    { type: 'fillForm', selector: '#name', value: 'Ada' },
    { type: 'clickElement', selector: '#stale', descriptor: { intent: 'go on', label: 'Next', role: 'button' } },
  ];
  await importRoutine(
    deckhand,
    actions.map((action) => ({ action: { ...action, tabId: 7 }, savedTabUrl: FORM })),
  );
  expect((await deckhand.run('/run Order')).state).toBe('done');
  await expect.poll(() => orders(sites)).toEqual(['Ada France']);
  expect(await deckhand.tabs()).toHaveLength(2);
});

test("a batch asks once for the order of its dates, and fails a row with the site's words", async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  const fields = '<label>Due <input type="date" name="due"></label><button>Next</button>';
  sites.add(FORM, `<title>Order</title><form method="post" action="/book">${fields}</form>`);
  sites.add('http://shop.test/book', (_, response) => response.writeHead(422).end('That day is full'));
  const steps = [
    { action: 'openTab', input: { url: FORM } },
    { action: 'fillForm', input: { fields: [{ target: 'Due', value: '{{due}}' }] } },
    { action: 'clickElement', input: { target: 'Next' } },
  ];
  const routines = [{ name: 'Order', parameters: [{ name: 'due' }], steps }];
  await importRoutine(deckhand, { format: 'deckhand', version: 1, routines });
  await panel.getByLabel('Choose CSV file').setInputFiles(file('days.csv', 'due\n05/03/2031'));
  await press('March 5, 2031');
  await press('Start');
  await expect(panel.getByRole('list', { name: 'Result of each row' })).toContainText(/Failed.*That day is full/, {
    timeout: 60_000,
  });
  expect(sites.requests.flatMap(({ body }) => body || [])).toEqual(['due=2031-03-05']);
  await press('Mark as done');
  await press('Remove days.csv and its results');
  await press('Undo');
  await expect(panel.getByRole('progressbar', { name: '1 of 1 rows, 0 failed' })).toBeVisible();
});
