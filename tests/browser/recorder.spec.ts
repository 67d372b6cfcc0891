import { bookings, CREW, DESK, desk } from '../support/ferry-desk';
import { file, FORM, form, importRoutine, orders, outlineOf, record, recordedOrder, replay } from '../support/routines';
import { expect, test } from './fixtures';

test('a recording of scripted widgets replays with other values, and names the value that no step sets', async ({
  deckhand,
  sites,
}) => {
  sites.add(DESK, desk());
  sites.add('http://ferry.test/crew', CREW);
  const page = await deckhand.open(DESK);
  const type = async (field, words) => {
    await field.click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type(words);
  };
  const routine = await record(deckhand, async () => {
    await page.getByText('Crossings').hover();
    await page.getByText('Night sailing').click();
    await type(page.getByRole('combobox'), 'geno');
    await page.getByRole('option', { name: 'Genoa' }).click();
    await type(page.getByLabel('Phone'), '5550100');
    await type(page.locator('[name=locker]').first(), '481');
    await type(page.frameLocator('iframe').locator('body'), 'Two bikes');
    await type(page.getByLabel('Log'), '\n- fog at noon');
    const [crew] = await Promise.all([page.waitForEvent('popup'), page.getByText('Crew list').click()]);
    await crew.waitForLoadState();
    await expect(async () => {
      await crew.getByLabel('Name').fill('Ines');
      expect((await deckhand.stored('meta', 'recording')).value.steps).toBe(10);
    }).toPass();
    await Promise.all([
      crew.waitForEvent('close'),
      crew
        .getByText('Take')
        .click()
        .catch(() => {}),
    ]);
    await page.evaluate(() => (booking.deck.value = 'Upper'));
    await page.getByText('Book', { exact: true }).click();
    await page.waitForURL(/booked/);
  });
  expect(outlineOf(routine)).toEqual([
    'usePage',
    'hoverElement | Crossings',
    'clickElement | Night sailing',
    'selectOption | Port | {{port}}',
    'fillForm | Phone | {{phone}}',
    'fillForm | Locker | {{locker}}',
    'fillForm | Remarks | {{remarks}}',
    'editText | Log |  | \n- {{log}}',
    'clickElement | Crew list',
    'fillForm | Name | {{name}}',
    'clickElement | Take',
    'useOpener',
    'clickElement | Book',
  ]);
  expect(routine.draft.notes).toEqual([expect.stringContaining('“Deck” held “Upper”')]);

  sites.add(DESK, desk({ log: 'Monday\n- calm sea\n- a colleague’s line', port: 'Bergen' }));
  const values = { port: 'Tallinn', phone: '5550199', locker: '902', remarks: 'One dog', log: 'rain', name: 'Olu' };
  const run = await replay(deckhand, routine, values);
  expect(run.failure).toBeUndefined();
  expect(bookings(sites).at(-1)).toEqual({
    sailing: 'night',
    port: 'Tallinn',
    phone: '555-0199',
    locker: '902',
    remarks: 'One dog',
    log: 'Monday\r\n- calm sea\r\n- a colleague’s line\r\n- rain',
    skipper: 'Olu',
    deck: '',
  });
});

test('a recorded file is asked for, and an option must be the value', async ({ deckhand, sites }) => {
  const page = await deckhand.open(
    sites.add(
      DESK,
      `<label>Country <select><option>Chad<option>Mali<option>South Sudan</select></label>
      <input type="file" id="scan" aria-label="Passport" hidden><button onclick="scan.click()">Attach</button>`,
    ),
  );
  const routine = await record(deckhand, async () => {
    await page.getByLabel('Country').press('ArrowDown');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Attach').click()]);
    await chooser.setFiles(file('scan.txt', 'x'));
  });
  expect(outlineOf(routine)).toEqual(['usePage', 'selectOption | Country | {{country}}', 'askForFile | Passport']);

  await page.reload();
  const refused = await replay(deckhand, routine, { country: 'Sudan' });
  expect(refused.failure.message).toContain('has no option "Sudan". It has: South Sudan');
  await expect(page.getByLabel('Country')).toHaveValue('Chad');
  let run = await deckhand.answer(await replay(deckhand, routine), 'go-on');
  expect(run.question.text).toContain('“Passport” is still empty');
  await page.getByLabel('Passport').setInputFiles(file('other.txt', 'y'));
  run = await deckhand.answer(run, 'go-on');
  expect(run.state).toBe('done');
});

test('a recorded sign-in is asked for only while it is needed', async ({ deckhand, sites }) => {
  const LOGIN = 'http://shop.test/login';
  let isSignedIn = false;
  sites.add(FORM, form());
  sites.add(LOGIN, (request, response) => {
    if (request.method === 'POST') isSignedIn = true;
    if (isSignedIn) return response.writeHead(303, { location: request.method === 'POST' ? FORM : '/' }).end();
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<form method="post">
      <label>User <input name="u"></label><label>Password <input type="password" name="p"></label><button>Log in</button>`);
  });
  const page = await deckhand.open(LOGIN);
  const routine = await record(deckhand, async () => {
    await page.getByLabel('User').fill('ada');
    await page.getByLabel('Password').fill('tr0ub4dor');
    await page.getByText('Log in').click();
    await expect(async () => {
      await page.getByLabel('Name').fill('Ada');
      expect((await deckhand.stored('meta', 'recording')).value.steps).toBe(5);
    }).toPass();
    await page.getByText('Next').click();
  });

  const run = await replay(deckhand, routine, { name: 'Grace' });
  expect(run).toMatchObject({ state: 'done', outcome: 'confirmed' });
  expect(run.steps.filter(({ state }) => state === 'skipped')).toHaveLength(3);
  expect(orders(sites)).toEqual(['Ada France', 'Grace France']);
  const asOther = await deckhand.run([
    { action: 'runRoutine', input: { name: routine.name, values: { user: 'bob' } } },
  ]);
  expect(asOther.question.text).toContain('does not show “bob”');
  await deckhand.answer(asOther, 'deny');
  expect(orders(sites)).toHaveLength(2);
  isSignedIn = false;
  expect((await replay(deckhand, routine)).question.text).toContain('Type into “Password”');
});

test('the editor refuses an unknown parameter, and a renamed one takes its schedule and batch along', async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  sites.add(FORM, form());
  await importRoutine(deckhand, recordedOrder());
  const [{ id: routineId }] = await deckhand.stored('routines');
  await deckhand.call('schedules.add', { routineId, when: 'every 200 hours', values: { Name: 'Grace' } });
  const batchId = await deckhand.call('batch.create', { routineId, fileName: 'a.csv', content: 'name\nAlan' });

  await panel.getByRole('textbox', { name: 'Add a step' }).fill('type "{{nmae}}" into Name');
  await panel.keyboard.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('Step 5 uses {{nmae}}, which is no parameter');
  await panel.getByRole('textbox', { name: 'Parameter name' }).first().fill('customer');
  await panel.keyboard.press('Enter');
  await expect.poll(async () => (await deckhand.stored('schedules'))[0].values).toEqual({ customer: 'Grace' });
  await deckhand.call('batch.start', { batchId });
  await expect.poll(() => orders(sites), { timeout: 30_000 }).toEqual(['Alan Poland']);
});
