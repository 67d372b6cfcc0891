import { expect, test } from './fixtures';

const NEXT = `<button onclick="document.title = 'clicked'">Next</button>`;
const STEPS = [
  { action: 'clickElement', input: { target: 'Start' } },
  { action: 'waitFor', input: { target: 'Next' } },
  { action: 'clickElement', input: { target: 'Next' } },
];

/** Starts a run that clicks Start, then waits for Next. `move` is called while it waits. */
async function runWhile({ deckhand, sites }, move, onStart = '', steps = STEPS) {
  sites.add('http://other.test/', NEXT);
  sites.add('http://www.shop.test/', NEXT);
  const html = `<button onclick="this.textContent = 'Begun'; ${onStart}">Start</button><a href="http://other.test/">Away</a>`;
  const page = await deckhand.open(sites.add('http://shop.test/', html));
  const runId = await deckhand.call('run.start', { chatId: deckhand.chatId, prompt: 'Steps', steps });
  await expect.poll(async () => (await deckhand.stored('runs', runId)).steps[0].state).toBe('done');
  await move(page);
  return { run: await deckhand.settled(runId), page };
}

for (const [way, move] of Object.entries({
  'the address bar': (page) => page.goto('http://other.test/'),
  'a link': (page) => page.getByRole('link').click(),
})) {
  test(`a run stops when the user takes its tab to another site by ${way}`, async ({ deckhand, sites }) => {
    const { run, page } = await runWhile({ deckhand, sites }, move);
    expect(run).toMatchObject({ state: 'stopped', failure: { code: 'tab-left' } });
    expect(await page.title()).toBe('');
  });
}

test('a run goes on when the user stays on the site', async ({ deckhand, sites }) => {
  const { run } = await runWhile({ deckhand, sites }, (page) => page.goto('http://www.shop.test/'));
  expect(run.state).toBe('done');
});

test('a routine goes on when a click leads, late, to the site of its next step', async ({ deckhand, sites }) => {
  const leave = `setTimeout(() => (location.href = 'http://other.test/'), 1000)`;
  const { run } = await runWhile({ deckhand, sites }, () => {}, leave, [
    STEPS[0],
    { ...STEPS[2], onPage: 'http://other.test/*' },
  ]);
  expect(run.state).toBe('done');
});
