import { button } from '../support/panel';
import { importRoutine, openRoutines } from '../support/routines';
import { taskList, TASKS } from '../support/task-list';
import { expect, test } from './fixtures';

test('a loop in plain words takes each row once while rows vanish and the worker dies, and is saved as a loop', async ({
  deckhand,
  sites,
}) => {
  const onWrite = ({ name }) => (name === 'Bake' ? deckhand.killWorker() : undefined);
  const writes = taskList(sites, ['Bake', 'Bake bread', 'Clean'], { onWrite });
  await deckhand.open(`${TASKS}?page=1`);
  const asked = await deckhand.run('for each task except Clean, click Finish');
  expect(asked.question ?? asked).toMatchObject({ details: ['Bake', 'Bake bread'] });
  const run = await deckhand.answer(asked, 'allow');
  expect(run).toMatchObject({ state: 'done', modelCalls: [], steps: [{ outcome: 'Rows done: 2 of 2.' }] });
  expect(writes).toEqual(['Bake: finished', 'Bake bread: finished']);

  await deckhand.run('save as routine Finish');
  const [{ steps }] = await deckhand.stored('routines');
  expect(steps).toMatchObject([{ action: 'forEach', input: { except: 'Clean' }, steps: [{ action: 'clickElement' }] }]);
});

test('a routine reads, branches, runs another and goes on past a refused row, which fails the run', async ({
  deckhand,
  sites,
}) => {
  const writes = taskList(sites, ['Bake', 'Clean', 'Dust'], { onWrite: ({ name }) => name !== 'Clean' });
  const note = { name: 'Note', parameters: [{ name: 'words' }], steps: ['type "{{words}}" into Note', 'click Save'] };
  await deckhand.call('routines.import', { fileName: 'note.json', content: JSON.stringify(note) });
  const open = { action: 'clickElement', input: { target: '{{row}}' } };
  const steps = [
    { action: 'readValue', input: { target: 'Hours', as: 'hours' } },
    {
      action: 'if',
      input: { condition: { on: 'value', value: '{{hours}}', test: 'above', to: '1' } },
      steps: [open, { action: 'runRoutine', input: { name: 'Note', values: { words: '{{hours}} h' } } }],
      otherwise: ['click Finish'],
    },
  ];
  await importRoutine(deckhand, {
    name: 'Order',
    steps: [{ action: 'forEach', input: { url: TASKS }, onError: 'continue', steps }],
  });
  const otherwise = deckhand.panel.getByRole('list', { name: 'Otherwise, in step 3' }).getByRole('listitem');
  await expect(otherwise).toHaveText([/6\..*Finish/]);

  const run = await deckhand.answer(await deckhand.run('/run Order'), 'allow');
  expect(run.failure?.message ?? run.question?.text).toMatch(/^Only 2 of 3 rows were done. Failed: “Clean”.*423/);
  expect(writes).toEqual(['Bake: finished', 'Dust: 3 h']);
});

test('a recording of one row is done for the rest, though each save reorders the list', async ({ deckhand, sites }) => {
  const { panel } = deckhand;
  const writes = taskList(sites, ['Bake', 'Clean', 'Dust']);
  const page = await deckhand.open(TASKS);
  await openRoutines(deckhand);
  await deckhand.call('recording.start');
  await page.getByRole('link', { name: 'Clean' }).click();
  await expect(panel.getByText('Recording: 2 steps')).toBeAttached();
  await page.getByLabel('Note').fill('soon');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(panel.getByText('Recording: 4 steps')).toBeAttached();
  await panel.bringToFront();
  await button(panel, 'Do this for the rest').click();
  await button(panel, 'Allow').dispatchEvent('click');
  const [{ id, question }] = await deckhand.stored('runs');
  expect(await deckhand.settled(id, question?.id)).toMatchObject({ outcome: 'confirmed' });
  expect(writes).toEqual(['Clean: soon', 'Bake: soon', 'Dust: soon']);
});

test('a row is not taken for its namesake', async ({ deckhand, sites }) => {
  const row = (state) => `<tr><td>Acme<td>Rent<td>${state}<td><button onclick="paid('${state}')">Remind</button>`;
  const html = `<title>Bills</title><h1>Bills</h1><script>paid = (state) => (document.title = state)</script>
    <table><thead><tr><th>Name<th>For<th>State<th>Do<tbody>${row('Settled')}${row('Overdue')}</table>`;
  const page = await deckhand.open(sites.add('http://bills.test/', html));
  let run = await deckhand.run('for each overdue bill, click Remind');
  while (run.question?.kind === 'approval') run = await deckhand.answer(run, 'allow');
  expect(await page.title(), run.failure?.message).toBe('Overdue');
});
