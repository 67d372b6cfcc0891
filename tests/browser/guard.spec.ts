import { expect, test } from './fixtures';

const ACT = `fetch('/act')`;
const button = (name, more = '') => `<button id="it" onclick="${ACT}" ${more}>${name}</button>`;
const post = (inner) => `<form method="post" action="/act">${inner}</form>`;
const IT = { selector: '#it' };
const CLICK = { action: 'clickElement', input: { target: IT } };
const choosing = (value) => ({ action: 'selectOption', input: { target: IT, value } });
const listOf = (option) =>
  post(`<select id="it" aria-label="Do" onchange="this.form.submit()"><option>Choose<option>${option}</select>`);
const acts = (sites) => sites.requests.filter(({ url }) => /\/act|\?/.test(url));

const GRAVE = [
  [`<p>Total €49.00, charged to Visa 4242</p>${button('Confirm')}`],
  [post(`<label>IBAN <input></label><label>Amount <input></label>${button('Submit')}`)],
  ...['Book for €120', 'Upgrade to Pro – $20/month', 'Refund €80', '🗑️'].map((name) => [button(name)]),
  ...['Überweisung ausführen', 'Réserver', '注文を確定する', 'Verwijderen'].map((name) => [button(name)]),
  ['<a id="it" href="/item?id=7">Yes, delete it</a>'],
  ['<a id="it" href="/post.php?action=trash">Trash</a>'],
  [button('×', 'title="Remove member"')],
  [
    `<textarea id="it" placeholder="Write something…" onkeydown="${ACT}"></textarea><button>Send</button>`,
    { action: 'pressKey', input: { key: 'Enter', target: IT } },
  ],
  ...['Move to Trash', 'Publish'].map((option) => [listOf(option), choosing(option)]),
  [`<html lang="fi">${post(`<label>Nimi <input></label>${button('Vahvista')}`)}`],
];

const HARMLESS = [
  '<details><summary id="it">How do I delete my account?</summary>Write to us.</details>',
  `<table><tr><th>Item<th>${button('Purchase date')}</table>`,
  '<a id="it" href="/tools/wire-cutters">Wire cutters</a>',
  `<div class="filters">${button('Remove Blue')}</div>`,
  post(`<label>Name <input></label><label>Notes <textarea></textarea></label>${button('Save')}`),
];

test('with matching by meaning off, a control asks for what it does, whatever it is called', async ({
  deckhand,
  sites,
}) => {
  await deckhand.settings({ matchByMeaning: false });
  const page = await deckhand.open('http://page.test/');
  for (const [i, [html, step = CLICK]] of GRAVE.entries()) {
    await page.goto(sites.add(`http://page.test/${i}`, html));
    const run = await deckhand.run([step]);
    expect.soft(run.question?.kind, html).toBe('approval');
    if (run.question) await deckhand.answer(run, 'deny');
  }
  expect(acts(sites)).toEqual([]);
});

test('a control that only sounds grave asks for nothing', async ({ deckhand, sites }) => {
  const page = await deckhand.open('http://page.test/');
  for (const [i, html] of HARMLESS.entries()) {
    await page.goto(sites.add(`http://page.test/${i}`, html));
    const run = await deckhand.run([CLICK]);
    expect.soft(run.state, html).toBe('done');
    if (run.question) await deckhand.answer(run, 'deny');
  }
});

const TRANSFER = post(`
  <p>Fee €1.50, charged today</p>
  <label>IBAN <input value="DE02 1203 0000 0000 2020 51"></label>
  <label>Amount <input name="sum" value="10"></label>
  <label>Reference <input name="reference"></label>
  <label>From <select><option>Current<option selected>Savings</select></label>
  <label>Tags <select multiple><option selected>Home<option>Work<option selected>Rent</select></label>
  <fieldset><legend>Speed</legend>
    <label><input type="radio" name="speed"> Normal</label><label><input type="radio" name="speed" checked> Instant</label>
  </fieldset>
  <label><input type="checkbox"> Repeat</label>
  <label>PIN <input type="password" value="swordfish"></label>
  <label>Note <input value="card 4111 1111 1111 1111"></label>
  <input type="hidden" name="csrf" value="t0k3n">
  <button id="it">Submit</button>`);

test('an approval shows the amount and each field as it now is, but no secret', async ({ deckhand, sites }) => {
  const page = await deckhand.open(sites.add('http://bank.test/', TRANSFER));
  await page.fill('[name=sum]', '250');
  const run = await deckhand.run([CLICK]);
  expect(run.question.details).toEqual([
    'Amount: Fee €1.50, charged today',
    'IBAN: DE02 1203 0000 0000 2020 51',
    'Amount: 250',
    'From: Savings',
    'Tags: Home, Rent',
    'Speed: Instant',
    'PIN: (hidden)',
    'Note: card [card number]',
    'Reference: (empty)',
    'Repeat: no',
  ]);
  expect(JSON.stringify(run)).not.toMatch(/swordfish|t0k3n|4111/);
});

test('a step that types and sends shows the values that it is about to type', async ({ deckhand, sites }) => {
  await deckhand.open(sites.add('http://bank.test/', TRANSFER));
  const fields = [
    { target: 'Amount', value: '75' },
    { target: 'Reference', value: 'May' },
  ];
  const run = await deckhand.run([{ action: 'fillForm', input: { fields, submit: true } }]);
  expect(run.question.details).toEqual(expect.arrayContaining(['Amount: 75', 'Reference: May', 'From: Savings']));
  expect(run.question.details).not.toContain('Amount: 10');
  await deckhand.answer(run, 'allow');
  expect(acts(sites)).toMatchObject([{ body: expect.stringContaining('sum=75&reference=May') }]);
});

test('a control in a frame is judged by what surrounds it there', async ({ deckhand, sites }) => {
  sites.add('http://till.test/', `<p>Total €49.00</p>${button('Confirm')}`);
  await deckhand.open(sites.add('http://shop.test/', '<iframe src="http://till.test/"></iframe>'));
  const { question } = await deckhand.run('click Confirm');
  expect(question.text).toMatch(/till\.test may spend money/);
  expect(question.details).toContain('Amount: Total €49.00');
});
