import { button, messageBox } from '../support/panel';
import { startScriptedModel } from '../support/scripted-model';
import { asLarge, planning } from '../support/scripted-plan';
import { expect, test } from './fixtures';

test('a rewrite is shown, undone in one step, and run unasked only if it lost nothing', async ({
  deckhand,
  useModel,
}) => {
  const { panel } = deckhand;
  const box = messageBox(panel);
  const turns = panel.locator('[data-run-state]');
  const model = await useModel(() => 'list tabs');

  await box.fill('wot tabs do i hav');
  await button(panel, 'Rephrase').click();
  await expect(box).toHaveValue('list tabs');
  await expect(panel.getByText(/scripted · on device · \d+ tokens/)).toBeVisible();
  await panel.keyboard.press('ControlOrMeta+Z');
  await expect(box).toHaveValue('wot tabs do i hav');
  await button(panel, 'Rephrase').click();
  await expect(box).toHaveValue('list tabs');
  await panel.keyboard.press('Enter');
  await expect(turns).toHaveAttribute('data-run-state', 'done');
  await expect(panel.getByRole('log')).toContainText('Rephrased from: wot tabs do i hav');

  await expect(await deckhand.say('show my tabs')).toHaveAttribute('data-run-state', 'done');
  await button(panel, 'Rephrase & Run').last().click();
  await expect(turns.nth(2)).toHaveAttribute('data-run-state', 'done');
  await expect(panel.getByRole('log')).toContainText('Rephrased from: show my tabs');

  await expect(await deckhand.say('wait 5 ms')).toHaveAttribute('data-run-state', 'done');
  await button(panel, 'Rephrase & Run').last().click();
  await expect(panel.getByRole('alert')).toContainText('The rewrite lost or added “5”');
  await expect(box).toHaveValue('list tabs');
  await expect(turns).toHaveCount(4);

  await deckhand.settings({ providers: [{ ...model.provider, model: 'scripted:cloud' }] });
  const askedBefore = model.requests.length;
  await box.fill('private words');
  await button(panel, 'Rephrase').click();
  await button(panel, 'Deny').click();
  await expect(panel.getByRole('alert')).toBeVisible();
  await expect(box).toHaveValue('private words');
  expect(model.requests.length).toBe(askedBefore);
});

test('a turn names its model and why it fell back, and a failed one offers the next', async ({
  deckhand,
  useModel,
  sites,
}) => {
  const plan = planning([{ action: 'switchTab', tabs: 'the zebra tab' }]);
  const first = await useModel(plan);
  const second = await startScriptedModel(plan);
  await deckhand.settings({
    providers: [
      { kind: 'openai', model: 'keyless' },
      asLarge(first.provider),
      { ...second.provider, model: 'other-70b' },
    ],
  });

  const turn = await deckhand.say('I would love to be looking at the zebra thing');
  await expect(turn).toHaveAttribute('data-run-state', 'failed');
  await expect(turn).toContainText(/scripted-70b · on device · \d+ tokens/);
  await expect(turn).toContainText('Passed over keyless: It has no API key.');
  await deckhand.open(sites.add('http://zebra.test/', '<title>Zebra</title>'));
  await button(turn, 'Try with other-70b').click();
  await expect(turn).toHaveAttribute('data-run-state', 'done');
  await expect(turn).toContainText('other-70b · on device');
  second.close();
});
