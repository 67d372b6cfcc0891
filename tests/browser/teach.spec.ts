import { outcomeText } from '../../src/core/runs/run';
import { startClubApp } from '../support/club-app';
import { asLarge, planning } from '../support/scripted-plan';
import { expect, test as base } from './fixtures';

const test = base.extend({
  club: async ({}, use) => {
    const club = await startClubApp();
    await use(club);
    club.close();
  },
});

const phoneOf = (club, name) => club.data.members.find((member) => member.name === name).phone;

test('Show me turns a failed request into a routine that other words run, for a record on any page', async ({
  deckhand,
  club,
}) => {
  const { panel } = deckhand;
  club.hasSearch = false;
  const page = await deckhand.open(club.url);
  const failed = await deckhand.say('ring Ben Carter on 555-9999 in future');
  await failed.getByRole('button', { name: 'Show me' }).click();
  await expect(failed.getByRole('status')).toContainText('Recording');
  for (const name of ['Rules', 'Members', 'Ben Carter', 'Edit']) await page.getByRole('link', { name }).click();
  await page.getByLabel('Phone').fill('555-9999');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('status')).toBeVisible();
  await failed.getByRole('button', { name: 'Finish recording' }).click();
  await expect(panel.getByLabel('Runs when you say')).toHaveValue('ring {{name}} on {{phone}} in future');

  await panel.getByRole('tab', { name: 'Chat' }).click();
  const turn = await deckhand.say('Tomas Novak has a new number');
  await turn.getByRole('textbox', { name: 'phone' }).fill('555-0100');
  await turn.getByRole('button', { name: 'Continue' }).click();
  await turn.locator('[data-verdict]').waitFor();
  await expect(turn).toHaveAttribute('data-outcome', 'confirmed');
  await expect(turn).toContainText('name: “Tomas Novak”, phone: “555-0100”');
  expect(club.posts).toEqual(['/members/2', '/members/10']);
  expect(phoneOf(club, 'Tomas Novak')).toBe('555-0100');
});

/** A large model that changes a phone number, from wherever in the club it is. */
function changingPhone(name, phone) {
  const read = { verb: 'change', action: 'change', record: name, type: 'member', set: [['phone', phone]] };
  return planning([read], ({ last }) => {
    const ref = (label) => Number(new RegExp(`(\\d+)\\W+\\w+ "${label}"`).exec(last)?.[1] ?? 0);
    const next = ['Save', 'Edit', name, 'Members'].find(ref);
    const typing = next === 'Save' ? [{ do: 'type', ref: ref('Phone'), text: phone }] : [];
    return last.includes('was saved')
      ? { steps: [], status: 'done', note: '' }
      : { steps: [...typing, { do: 'click', ref: ref(next), text: '' }], status: 'continue', note: '' };
  });
}

test("a large model's run is learned without its values, followed with no model, and replaced once it fails", async ({
  deckhand,
  club,
  useModel,
}) => {
  const model = await useModel(changingPhone('Cleo Diaz', '555-7777'));
  await deckhand.settings({ providers: [asLarge(model.provider)] });
  await deckhand.open(club.url);
  expect((await deckhand.run("change Cleo Diaz's phone to 555-7777")).outcome).toBe('confirmed');
  await expect.poll(() => deckhand.stored('recipes')).toHaveLength(1);
  const [recipe] = await deckhand.stored('recipes');
  expect(JSON.stringify(recipe)).not.toMatch(/Cleo|Diaz|555-|Byron|Lapsed|spring/);

  await deckhand.settings({ providers: [] });
  const followed = await deckhand.run('Gus Reed has a new number, 555-0100, update it');
  expect([followed.outcome, followed.steps[0].action], followed.question?.text ?? outcomeText(followed)).toEqual([
    'confirmed',
    'followRecipe',
  ]);
  expect(phoneOf(club, 'Gus Reed')).toBe('555-0100');

  const steps = recipe.steps.with(2, { ...recipe.steps[2], input: { target: 'Amend', timeoutMs: 1 } });
  await deckhand.call('data.erase');
  await deckhand.call('backup.import', {
    text: JSON.stringify({ format: 'deckhand', version: 1, recipes: [{ ...recipe, steps }] }),
  });
  expect((await deckhand.run("change Ada Byron's phone to 555-0200")).outcome).toBe('confirmed');
  expect(club.posts).toEqual(['/members/3', '/members/9', '/members/1']);
  await expect.poll(async () => (await deckhand.stored('recipes')).map(({ id }) => id === recipe.id)).toEqual([false]);

  await deckhand.panel.getByRole('tab', { name: 'Routines' }).click();
  await deckhand.panel.getByRole('button', { name: 'Forget all on 127.0.0.1' }).click();
  await expect(deckhand.panel.getByText('Nothing has been learned yet.')).toBeVisible();
});
