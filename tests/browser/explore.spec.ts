import { errandPage } from '../support/errands';
import { CONTROL_ERRANDS } from '../support/errands/controls';
import { asLarge } from '../support/scripted-plan';
import { expect, test } from './fixtures';

/** These need the encoder, which a build without the model hub lacks. */
const BY_MEANING = ['PORTAL', 'LINKS', 'ABSENT'];

const exploring = (goal) => [{ action: 'explore', input: { goal } }];
const explore = (deckhand, goal) => deckhand.run(exploring(goal), { prompt: goal });
const logOf = (page) => page.evaluate(() => window.log);
const open = ({ deckhand, sites }, name) => deckhand.open(sites.add('http://errand.test/', errandPage(name)));

async function allowing(deckhand, started) {
  let run = await started;
  while (run.question?.kind === 'approval') run = await deckhand.answer(run, 'allow');
  return run;
}

test('with no model, an everyday task is done on each kind of page', async ({ deckhand, sites }) => {
  test.slow();
  for (const [name, [[, request, expected]]] of Map.groupBy(
    CONTROL_ERRANDS.filter(([name]) => !BY_MEANING.includes(name)),
    ([name]) => name,
  )) {
    const page = await open({ deckhand, sites }, name);
    const run = await allowing(deckhand, deckhand.run(request));
    expect
      .soft({ request, state: run.state, log: await logOf(page) })
      .toEqual({ request, state: 'done', log: expected });
    await page.close();
  }
});

test('values are never invented, and a form is not sent against the user’s word', async ({ deckhand, sites }) => {
  const page = await open({ deckhand, sites }, 'SIGN_UP');
  expect((await explore(deckhand, 'Fill in this form')).failure.message).toContain(
    'First name, Last name, Email address',
  );

  const lacking = await explore(deckhand, 'Register with the email ada@example.org');
  expect(lacking.failure.message).toContain('did not give: First name, Last name.');

  const unsent = await explore(deckhand, "Sign me up as Ada Lovelace but don't submit");
  expect(unsent.steps[0].outcome).toContain('Left empty, since you gave no value: Telephone');
  await expect(page.getByLabel('Last name')).toHaveValue('Lovelace');
  expect(await logOf(page)).toEqual([]);
});

test('a vague or impossible task changes nothing, and twins in different rows are asked about', async ({
  deckhand,
  sites,
}) => {
  const page = await open({ deckhand, sites }, 'TABLE');
  for (const goal of ['Make it nicer', 'Delete Linus Torvalds', 'Click "Refund"', 'If the moon is full, click Edit']) {
    const run = await explore(deckhand, goal);
    expect([goal, run.state, run.steps.length]).toEqual([goal, 'failed', 1]);
  }
  const asking = await explore(deckhand, 'Click Edit in the Research row');
  expect(asking.question.choices.map(({ label }) => label)).toEqual([
    expect.stringContaining('Ada Byron'),
    expect.stringContaining('Alan Turing'),
    'None of these',
  ]);
  await deckhand.answer(asking, asking.question.choices[1].id);
  expect(await logOf(page)).toEqual(['edit Alan Turing']);
});

test('only the named row is changed, and a dialog that asks again is seen through', async ({ deckhand, sites }) => {
  const page = await open({ deckhand, sites }, 'MEMBERS');
  expect((await explore(deckhand, 'Promote Ben Carter')).failure.message).toContain(
    'no control or field for “promote”',
  );
  for (const goal of ['Make Ben Carter an editor', 'Remove Ben Ortiz from the team'])
    expect((await allowing(deckhand, explore(deckhand, goal))).state).toBe('done');
  expect(await logOf(page)).toEqual(['Ben Carter Editor', 'removed Ben Ortiz']);
});

test('a refusal by the page, and a click with no effect, are not reported as success', async ({ deckhand, sites }) => {
  const html = `<label>Coupon <input></label><button onclick="complaint.innerText = 'That coupon is not valid'">Apply</button>
    <p id=complaint role=alert></p><button>Polish</button>`;
  await deckhand.open(sites.add('http://shop.test/', html));
  const refused = await allowing(deckhand, explore(deckhand, 'Apply the coupon SPRING24'));
  expect(refused.failure.message).toContain('The page refused the form: “That coupon is not valid”');
  const [step] = (await explore(deckhand, 'Click Polish')).steps;
  expect(step).toMatchObject({
    unverified: true,
    outcome: expect.stringContaining('Not verified: the page showed no change'),
  });
});

test('the user is handed a login, and the task then goes on', async ({ deckhand, sites }) => {
  sites.add('http://bank.test/home', '<a href="/statements">Statements</a>');
  const page = await deckhand.open(
    sites.add('http://bank.test/', '<form action=/home><input type=password aria-label=Password></form>'),
  );
  const waiting = await explore(deckhand, 'Open "Statements"');
  expect(waiting.question).toMatchObject({ kind: 'handover', text: expect.stringContaining('sign in') });
  await page.getByLabel('Password').press('Enter');
  await page.waitForURL('**/home*');
  expect((await deckhand.answer(waiting, 'continue')).state).toBe('done');
  await expect(page).toHaveURL('http://bank.test/statements');
});

test('a value is carried between named tabs, and an unnamed site is asked about', async ({ deckhand, sites }) => {
  await deckhand.open(sites.add('http://store.test/', '<title>Receipt</title><dl><dt>Order number<dd>A-1042</dl>'));
  sites.add('http://elsewhere.test/', '<button onclick="document.title = \'clicked\'">Join</button>');
  const claim = await deckhand.open(
    sites.add(
      'http://claims.test/',
      '<title>Claim</title><label>Order <input></label><a href="http://elsewhere.test/" target=_blank>Partner</a>',
    ),
  );
  const goal = 'Copy the order number from the receipt tab and paste it into Order in the claim tab';
  expect((await allowing(deckhand, deckhand.run(goal))).state).toBe('done');
  await expect(claim.getByLabel('Order')).toHaveValue('A-1042');

  const leaving = await explore(deckhand, 'Click Partner, then click Join');
  expect(leaving.question.text).toContain('elsewhere.test');
  expect((await deckhand.answer(leaving, 'allow')).steps[0].outcome).toContain('say “close them”');
  await allowing(deckhand, deckhand.run('close them'));
  expect((await deckhand.tabs()).map(({ title }) => title)).toEqual(['Receipt', 'Claim']);
});

test('a large model takes several steps a call, hears of failures, and is stopped in a loop', async ({
  deckhand,
  sites,
  useModel,
}) => {
  const page = await open({ deckhand, sites }, 'SIGN_UP');
  const move = (verb, name, prompt, text = '') => ({
    do: verb,
    ref: Number(new RegExp(`\\[(\\d+)\\] \\w+ "${name}`).exec(prompt)[1]),
    text,
  });
  const model = await useModel(({ last }) => {
    if (last.includes('Goal: Spin')) return { steps: [move('hover', 'Clear', last)], status: 'continue', note: '' };
    if (last.includes('failed')) return { steps: [], status: 'done', note: 'Atlantis is *not* offered.' };
    const steps = [
      move('type', 'First', last, 'Ada'),
      move('check', 'Basic', last),
      move('select', 'Country', last, 'Atlantis'),
    ];
    return { steps, status: 'done', note: 'All set.' };
  });
  await deckhand.settings({ providers: [asLarge(model.provider)] });

  const run = await explore(deckhand, 'Start my application');
  expect(run.replies.map(({ text }) => text)).toEqual(['Atlantis is \\*not\\* offered.']);
  expect(model.requests).toHaveLength(2);
  await expect(page.getByLabel('First name')).toHaveValue('Ada');
  await expect(page.getByLabel('Basic')).toBeChecked();

  expect((await explore(deckhand, 'Spin')).failure.code).toBe('loop');
});
