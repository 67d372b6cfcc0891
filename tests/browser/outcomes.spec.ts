import { expect, test } from './fixtures';

const answering =
  (status, html = '', headers = {}) =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html);
const form = (inside = '', field = '') =>
  `<form method="post" action="/save?token=abc">${inside}<label>Name <input name="name" value="Ada" ${field}></label><button>Save</button></form>`;
const scripted = (code) =>
  `<form onsubmit="event.preventDefault(); ${code}"><label>Name <input id="who" value="Ada"></label><button>Save</button></form><p id="out" role="status"></p>`;
const POST = `fetch('/save', { method: 'POST' })`;
const SAVED = `out.textContent = 'Saved'`;
const BANNER = '<div class="alert alert-danger" role="alert">Your trial has expired</div>';
const EMPTY = form('<p class="error">Required.</p>').replace('value="Ada"', '');
const ASKING = `<h1>Delete</h1><p class="alert alert-danger">This cannot be undone.</p>
  <form method="post" action="/gone"><button class="btn btn-danger">Yes</button> <a href="/">No</a></form>`;

/** A page with a Save button, what the site answers at each path, and the run's outcome and words. */
const CASES = {
  'a form that is accepted': [
    form(),
    { save: answering(302, '', { location: '/list' }) },
    'confirmed',
    'POST /save with status 200',
  ],
  'a flash under a standing banner': [
    BANNER + form(),
    { save: `${BANNER}<ul class="messagelist"><li class="success">Ada was added.</li></ul>` },
    'confirmed',
    '“Ada was added.”',
  ],
  'a list with a red button and a failed row': [
    form(),
    { save: '<table><tr><td class="error">Failed</td></tr></table><button class="btn-error">Delete</button>' },
    'confirmed',
    'POST /save',
  ],
  'a link to a missing page': ['<a href="/save">Save</a>', { save: answering(404, 'Gone') }, 'confirmed', 'read back'],
  'a save beside a failing poll, a beacon and a third party': [
    `${scripted(`${POST}; navigator.sendBeacon('/seen'); fetch('http://ads.test/x', { method: 'POST' })`)}
     <script>setInterval(() => fetch('/seen', { method: 'POST' }), 200)</script>`,
    { seen: answering(500) },
    'confirmed',
    'POST /save',
  ],
  'a success message over a failed request': [scripted(`${POST}; ${SAVED}`), { save: answering(500) }, 'failed', '500'],
  'a request that gets no answer': [
    scripted(`${POST}; ${SAVED}`),
    { save: (request) => request.socket.destroy() },
    'failed',
    'got no answer',
  ],
  'an error page': [form(), { save: answering(403, '<h1>Not your record</h1>') }, 'failed', 'Not your record'],
  'a form that comes back with errors': [
    form(),
    { save: form('<ul class="errorlist" id="why"><li>Taken.</li></ul>', 'aria-invalid="true" aria-describedby="why"') },
    'failed',
    'Name: Taken.',
  ],
  'an empty form that comes back with the same error again': [EMPTY, { save: EMPTY }, 'failed', 'Required.'],
  'a field that a script marks invalid': [scripted(`who.ariaInvalid = 'true'`), {}, 'failed', 'Name'],
  'a form that comes back without a word': [form(), { save: form() }, 'unconfirmed', 'came back'],
  'a form that is answered with only a warning': [
    form(),
    { save: '<p class="alert alert-warning">Nothing was selected.</p>' },
    'unconfirmed',
    'Nothing was selected.',
  ],
  'a form that sends nothing': [scripted(`who.value = ''; who.className = 'x'`), {}, 'unconfirmed', 'no sign'],
  'a success message over a failed GET': [
    scripted(`fetch('/save').then(() => ${SAVED})`),
    { save: answering(500) },
    'unconfirmed',
    'no sign',
  ],
  'a confirmation page': [form(), { save: ASKING }, 'unconfirmed', 'This cannot be undone.'],
};

const clicking = (target) => ({ action: 'clickElement', input: { target } });

async function allowing(deckhand, request) {
  let run = await deckhand.run(request);
  while (run.state === 'waiting') run = await deckhand.answer(run, 'allow');
  return run;
}

async function check({ deckhand, sites }, [html, answers, outcome, words]) {
  for (const [path, answer] of Object.entries(answers)) sites.add(`http://shop.test/${path}`, answer);
  const page = await deckhand.open(sites.add('http://shop.test/', html));
  if (answers.seen) await page.waitForFunction(() => performance.getEntriesByType('resource').length > 2);
  const run = await allowing(deckhand, 'click Save');
  const said = run.failure?.message ?? run.evidence ?? run.doubt;
  expect([run.outcome ?? run.state, said]).toEqual([outcome, expect.stringContaining(words)]);
  expect(run.failure?.code).toBe(outcome !== 'failed' ? undefined : /no answer/.test(said) ? 'no-answer' : 'refused');
  expect(said).not.toContain('token');
}

for (const [name, given] of Object.entries(CASES))
  test(`${name} is ${given[2]}`, ({ deckhand, sites }) => check({ deckhand, sites }, given));

test('a failed request is seen without the debugger too', async ({ deckhand, sites }) => {
  await deckhand.settings({ trustedInput: false });
  await check({ deckhand, sites }, CASES['a success message over a failed request']);
});

test('a request that fails every time is never taken for a poll', async ({ deckhand, sites }) => {
  sites.add('http://shop.test/save', answering(500));
  await deckhand.open(sites.add('http://shop.test/', scripted(`${POST}; ${SAVED}`)));
  for (let i = 0; i < 4; i++) expect((await allowing(deckhand, 'click Save')).failure?.code).toBe('refused');
});

test('a dialog leaves a run unconfirmed until it is answered', async ({ deckhand, sites }) => {
  const html = `<button onclick="box.showModal()">Tidy</button><dialog id="box">Tidy the list?
    <label><input type="checkbox"> Everything</label><button onclick="${POST}; box.close()">Yes</button><button>Cancel</button></dialog>`;
  const page = await deckhand.open(sites.add('http://shop.test/', html));
  expect(await allowing(deckhand, [clicking('Tidy'), clicking('Everything')])).toMatchObject({
    outcome: 'unconfirmed',
    doubt: expect.stringContaining('Tidy the list?'),
  });
  await page.reload();
  expect((await allowing(deckhand, [clicking('Tidy'), clicking('Yes')])).outcome).toBe('confirmed');
});

test('a dialog that lingers after the site took its answer is waiting for nothing', async ({ deckhand, sites }) => {
  sites.add('http://shop.test/save', answering(200));
  const html = `<button onclick="box.showModal()">Tidy</button><dialog id="box">Tidy the list?
    <button onclick="${POST}">Yes</button><button>Cancel</button></dialog>`;
  await deckhand.open(sites.add('http://shop.test/', html));
  expect((await allowing(deckhand, [clicking('Tidy'), clicking('Yes')])).outcome).toBe('confirmed');
});

test('the panel tells the three outcomes apart', async ({ deckhand, sites }) => {
  const html = `<button onclick="${POST}; ${SAVED}">Star</button><button>Inert</button>
    <button onclick="fetch('/no', { method: 'PUT' })">Pin it</button><p id="out" role="status"></p>`;
  sites.add('http://shop.test/no', answering(403));
  await deckhand.open(sites.add('http://shop.test/', html));
  const confirmed = await deckhand.say('click Star');
  await expect(confirmed).toHaveAttribute('data-outcome', 'confirmed');
  await expect(confirmed).toContainText('ConfirmedThe site says: “Saved”');
  const unconfirmed = await deckhand.say('click Inert');
  await expect(unconfirmed).toHaveAttribute('data-outcome', 'unconfirmed');
  await expect(unconfirmed).toContainText('Unconfirmed');
  const failed = await deckhand.say('click Pin it');
  await expect(failed).toContainText('FailedThe site refused this');
  await expect(failed).not.toHaveAttribute('data-outcome');
});
