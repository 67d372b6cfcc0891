import AxeBuilder from '@axe-core/playwright';
import { outcomeText } from '../../src/core/runs/run';
import { expect, test } from './fixtures';

const ask = (question) => [{ action: 'answer', input: { question } }];
const memoriesOf = async (deckhand) =>
  (await deckhand.stored('memories')).sort((a, b) => b.usedAt - a.usedAt).map(({ text }) => text);

test('memories are told, noticed, used only where they bear on a request, and forgotten', async ({
  deckhand,
  useModel,
}) => {
  await deckhand.settings({ matchByMeaning: false });
  await deckhand.run('remember that my work address is 5 Dock Road');
  await deckhand.run('My home address is 9 Elm Lane');
  const secret = await deckhand.run('remember that my password is hunter2!');
  expect(secret.failure.code).toBe('secret');
  expect(await memoriesOf(deckhand)).toEqual(['My home address is 9 Elm Lane', 'My work address is 5 Dock Road']);

  const turn = await deckhand.say('I am allergic to peanuts. What is my work address?');
  await expect(turn).toContainText('Remembered: “I am allergic to peanuts”');
  await expect(turn).toContainText('5 Dock Road');
  await turn.getByRole('button', { name: 'Undo' }).click();
  await expect
    .poll(() => memoriesOf(deckhand))
    .toEqual(['My work address is 5 Dock Road', 'My home address is 9 Elm Lane']);

  expect(outcomeText(await deckhand.run('What did we discuss about peanuts?', { chatId: 'later' }))).toContain(
    'allergic',
  );
  const model = await useModel(() => 'Take the 12 bus.');
  const answered = await deckhand.run(ask('How do I get to my home address?'), { chatId: 'new' });
  expect(model.requests[0].text).toContain('9 Elm Lane');
  expect(model.requests[0].text).not.toContain('Dock Road');
  expect(answered.replies[0].card).toMatchObject({
    kind: 'memories-used',
    data: [{ text: 'My home address is 9 Elm Lane' }],
  });

  await deckhand.run('forget my home address');
  expect(await memoriesOf(deckhand)).toEqual(['My work address is 5 Dock Road']);
  await deckhand.run('undo');
  expect(await memoriesOf(deckhand)).toHaveLength(2);
  const asked = await deckhand.run('forget everything');
  await deckhand.answer(asked, 'allow');
  expect(await memoriesOf(deckhand)).toEqual([]);
});

test('the Memory view adds, pins, touches, edits and deletes, and a full list drops the least used', async ({
  deckhand,
}) => {
  const { panel } = deckhand;
  await panel.getByRole('tab', { name: 'Memory' }).click();
  const rows = panel.getByRole('list', { name: 'Memories' }).getByRole('listitem');
  const press = (words, name) => rows.filter({ hasText: words }).getByRole('button', { name }).click();
  async function enter(name, words) {
    await panel.getByLabel(name).fill(words);
    await panel.getByLabel(name).press('Enter');
  }
  await enter('Memories to keep', '3');
  for (const words of ['Tea', 'Jazz', 'Sailing']) {
    await enter('New memory', words);
    await expect(rows.first()).toContainText(words);
  }
  await press('Tea', 'Pin');
  await press('Jazz', 'Touch');
  await expect(rows).toHaveText([/Jazz/, /Sailing/, /Tea/]);
  await enter('New memory', 'Chess');
  await expect(rows).toHaveText([/Chess/, /Jazz/, /Tea/]);

  await press('Jazz', 'Edit');
  await enter('Memory text', '<b>Blues</b>');
  await press('Chess', 'Delete');
  await expect(rows).toHaveText([/<b>Blues<\/b>/, /Tea/]);
  await panel.getByRole('button', { name: 'Undo' }).last().click();
  await expect(rows).toHaveCount(3);
  await enter('New memory', 'My card is 4111 1111 1111 1111');
  await expect(panel.getByRole('alert')).toContainText('does not remember');
  expect((await new AxeBuilder({ page: panel }).analyze()).violations).toEqual([]);
});

const FORM = `<form method="post">${['Name', 'Email', 'Street', 'City', 'Postcode']
  .map((name) => `<p><label>${name} <input name="${name}"></label>`)
  .join('')}<button>Save</button></form>`;
const valuesOn = (page) => page.locator('input').evaluateAll((inputs) => inputs.map(({ value }) => value));

test('a fact fills the fields that ask for it, and one that is not stored is asked for', async ({
  deckhand,
  sites,
}) => {
  const told = await deckhand.run(
    'remember that my name is Ada Byron and my home address is 9 Elm Lane, York, YO1 7HH',
  );
  expect(outcomeText(told)).toMatch(/“My name is Ada Byron”.*“My home address is 9 Elm/);
  const page = await deckhand.open(sites.add('http://form.test/', FORM));
  const asking = await deckhand.run('use my office address here');
  expect(asking.failure.message).toContain('your office address');
  expect(await valuesOn(page)).toEqual(['', '', '', '', '']);

  const answered = await deckhand.run('200 Aldersgate Street, London EC1A 4HD');
  expect(await valuesOn(page), outcomeText(answered)).toEqual(['', '', '200 Aldersgate Street', 'London', 'EC1A 4HD']);
  expect(answered.outcome).toBe('confirmed');
  const run = await deckhand.run('Fill in the form with my home address and the email ada@a.example');
  expect(await valuesOn(page), outcomeText(run)).toEqual(['', 'ada@a.example', '9 Elm Lane', 'York', 'YO1 7HH']);
});

test('what a model copies from memory gives way to the fact that the request names', async ({ deckhand, sites }) => {
  await deckhand.run(
    'remember that my home address is 9 Elm Lane, York, YO1 7HH and I work at 5 Dock Road, Leeds, LS1 4AB',
  );
  const page = await deckhand.open(sites.add('http://form.test/', FORM));
  const values = [
    { field: 'name', value: '5 Dock Road' },
    { field: 'address', value: '9 Elm Lane, York, YO1 7HH' },
  ];
  const read = { kind: 'create', noun: 'address', isHere: true, unsent: true, values };
  const run = await deckhand.run([{ action: 'explore', input: { goal: 'register with my work address', read } }]);
  expect(await valuesOn(page), outcomeText(run)).toEqual(['', '', '5 Dock Road', 'Leeds', 'LS1 4AB']);
});
