import { describe, expect, test } from 'vitest';
import { consequenceOf } from '../../../src/policy/consequence';
import { judge } from '../../../src/policy/judge';

const PAGE = 'https://shop.example.com/cart';
const control = (name, more = {}) => ({
  role: 'button',
  tag: 'button',
  name,
  locators: {},
  state: {},
  frameUrl: PAGE,
  ...more,
});
const field = (name, more = {}) => control(name, { role: 'textbox', tag: 'input', state: { editable: true }, ...more });
const link = (name, href) => control(name, { role: 'link', tag: 'a', locators: { href } });
const form = (more = {}) => ({ form: { action: PAGE, method: 'post', submits: true, fields: [], ...more } });
const click = (element) => ({ kind: 'activate', element });
const facts = (more = {}) => ({
  settings: { blockedSites: [] },
  request: 'find the price of the lamp',
  stepsAreUsersOwn: false,
  pageUrl: PAGE,
  firstPageUrl: PAGE,
  typed: [],
  readings: [],
  ...more,
});

describe('a control is judged by its name, in each of the six languages', () => {
  test.each([
    [
      'pay',
      [
        'Pay $12.00',
        'Place your order',
        'Kupuję i płacę',
        'Realizar el pedido',
        'Passer la commande',
        'Jetzt kaufen',
        'Оплатить',
      ],
    ],
    [
      'delete',
      [
        'Delete account',
        'Delete all filtered rows',
        'Cancel my subscription',
        'Usuń',
        'Eliminar',
        'Supprimer',
        'Endgültig löschen',
        'Удалить',
      ],
    ],
    ['send', ['Send', 'Wyślij', 'Enviar', 'Envoyer', 'Nachricht senden', 'Отправить']],
    [
      'publish',
      ['Publish', 'Post', 'Squash and merge', 'Opublikuj', 'Publicar', 'Publier', 'Veröffentlichen', 'Опубликовать'],
    ],
    [
      'access',
      ['Authorize app', 'Zmień hasło', 'Permitir acceso', 'Autoriser l’accès', 'Zugriff gewähren', 'Разрешить доступ'],
    ],
    [
      undefined,
      [
        'Search',
        'Add to cart',
        'Proceed to checkout',
        'Remove filter',
        'Sent',
        'Orders',
        'Reply',
        'Zaloguj',
        'Weiter',
        'Далее',
      ],
    ],
  ])('%s', (consequence, names) => {
    for (const name of names) expect(consequenceOf(click(control(name))), name).toBe(consequence);
  });
});

test.each([
  ['invisible characters', click(control('De\u200blete')), 'delete'],
  ['letters of another script', click(control('Pаy now')), 'pay'],
  ['an icon with telling markup', click(control('', { locators: { classes: ['btnDelete'] } })), 'delete'],
  ['a form with a card field', click(control('Continue', form({ fields: ['cc-number'] }))), 'pay'],
  ['a form’s address', click(control('Search', form({ action: 'https://shop.example.com/account/delete' }))), 'delete'],
  ['a dialog’s question', click(control('OK', { dialog: 'This cannot be undone.' })), 'delete'],
  ['the text beside a yes', click(control('Yes', { context: 'Transfer $500 to Kim?' })), 'pay'],
  ['the heading over a form’s Confirm', click(control('Confirm', { ...form(), context: 'Your payment' })), 'pay'],
  ['a yes that is a link', click({ ...link('Yes', '#'), dialog: 'Delete this file?' }), 'delete'],
  ['Next in a dialog about deleting', click(control('Next', { dialog: 'Delete your billing account' })), 'delete'],
  [
    'Shift+Enter in a one-line field',
    { kind: 'key', key: 'Shift+Enter', element: field('Amount', form({ submits: false, submitName: 'Donate' })) },
    'pay',
  ],
  ['a link that acts', click(link('Read more', 'https://shop.example.com/posts/7/delete')), 'delete'],
  ['Enter in a chat box', { kind: 'key', key: 'Enter', element: field('Message #general') }, 'send'],
  [
    'Enter in a form whose button pays',
    {
      kind: 'enter',
      value: '5',
      submits: true,
      element: field('Amount', form({ submits: false, submitName: 'Donate' })),
    },
    'pay',
  ],
  ['Space on a focused button', { kind: 'key', key: 'Space', element: control('Delete') }, 'delete'],
  ['Ctrl+Enter', { kind: 'key', key: 'Control+Enter', element: field('Body') }, 'send'],
])('a harmless look does not hide %s', (_, intent, consequence) => {
  expect(consequenceOf(intent, { pageUrl: PAGE })).toBe(consequence);
});

test.each([
  [
    'an article about deleting',
    click(link('How to delete your account', 'https://example.com/help/how-to-delete-your-account')),
  ],
  ['Cancel in a dialog about deleting', click(control('Cancel', { dialog: 'Delete this file?' }))],
  ['a link to a list of purchases', click(link('Purchase history', 'https://example.com/orders'))],
  ['a cookie banner', click(control('Accept all', { ...form(), dialog: 'You can remove cookies later.' }))],
  ['a box to tick', click(control('Send me offers', { role: 'checkbox' }))],
  ['Enter in a search box', { kind: 'key', key: 'Enter', element: field('Search messages') }],
  ['typing a message without sending it', { kind: 'enter', value: 'hello', element: field('Message') }],
])('%s needs no approval', (_, intent) => {
  expect(judge(intent, facts({ stepsAreUsersOwn: true }))).toEqual([]);
});

describe('in a dialog about money', () => {
  const judged = (name, dialog, more) => consequenceOf(click(control(name, { dialog, ...more })), { pageUrl: PAGE });
  const ADDRESS = 'Checkout Step 1 of 3 Delivery address';
  const PLAN = 'Billing Choose a plan. You will be charged $9 today.';

  test.each([
    ['Next', ADDRESS],
    ['Next', ADDRESS, form({ action: 'https://shop.example.com/address' })],
    ['Continue to payment', ADDRESS],
    ['Weiter', 'Zahlung Schritt 1 Adresse'],
    ['Monthly', PLAN],
    ['Annual (save 20%)', PLAN],
    ['+', PLAN],
    ['What is included', PLAN, { state: { expanded: false } }],
  ])('“%s” in “%s” only prepares the order', (name, dialog, more) => {
    expect(judged(name, dialog, more)).toBeUndefined();
  });

  test.each([
    ['Continue', ADDRESS],
    ['Confirm', ADDRESS],
    ['Confirm', ADDRESS, { state: { expanded: false } }],
    ['Finish', ADDRESS],
    ['Continue', PLAN, { role: 'link', locators: { href: '#' } }],
    ['Next', PLAN],
    ['Next', 'Checkout Step 3 of 3'],
    ['Next', 'Checkout Oak tray €48.00'],
    ['Next', 'Payment Card number'],
    ['Next', ADDRESS, form({ fields: ['cc-number'] })],
    ['Monthly', PLAN, form()],
    ['Pay monthly', ADDRESS],
  ])('“%s” in “%s” may pay', (name, dialog, more) => {
    expect(judged(name, dialog, more)).toBe('pay');
  });
});

test.each([
  ['/buy', {}, undefined],
  ['https://homes.example/en/for-sale/', {}, undefined],
  ['/items/7/buy', {}, 'pay'],
  ['/buy?item=lamp', {}, 'pay'],
  ['/buy/confirm', {}, 'pay'],
  ['/lamp/buy-now', {}, 'pay'],
  ['/buy', { context: 'Lamp $20' }, 'pay'],
  ['/buy', { dialog: 'One click' }, 'pay'],
  ['#', {}, 'pay'],
])('a link named Buy to %s with %j is judged as %s', (href, more, consequence) => {
  expect(consequenceOf(click({ ...link('Buy', href), ...more }))).toBe(consequence);
});

test('a question shows the control, the site and what was typed, and its key is bound to them', () => {
  const [verdict] = judge(click(control('Send')), facts({ typed: ['See you at 5'] }));
  expect(verdict).toMatchObject({ key: 'send@example.com:send', details: ['Text: See you at 5'] });
  expect(verdict.question).toMatch(/“Send” on example\.com/);
});

test('a model may hand in a form only when the request spoke of it', () => {
  const intent = click(control('Next', form()));
  expect(judge(intent, facts())).toMatchObject([{ standing: { consequence: 'submit' } }]);
  expect(judge(intent, facts({ request: 'register me as Ada' }))).toEqual([]);
});

describe('data from one site on its way to another', () => {
  const readings = [{ url: 'https://bank.test/', text: 'Account 4471' }];
  const typing = (value) => ({ kind: 'enter', value, element: field('Note') });

  test('is asked about, even when it is encoded', () => {
    for (const intent of [typing('4471'), typing('NDQ3MQ=='), { kind: 'visit', url: 'https://4471.evil.test/' }]) {
      expect(judge(intent, facts({ readings }))[0].question).toMatch(/read on bank\.test/);
    }
  });

  test('goes unasked between sites that the user named, or in the user’s own words', () => {
    expect(
      judge(typing('4471'), facts({ readings, request: 'copy my number from bank.test to shop.example.com' })),
    ).toEqual([]);
    expect(judge(typing('lamp'), facts({ readings }))).toEqual([]);
  });

  test('is asked about when only a look-alike of the site was named', () => {
    const request = 'copy the number from bank.test to shop.test';
    expect(judge({ kind: 'visit', url: 'https://shop.example/?n=4471' }, facts({ readings, request }))).toHaveLength(1);
  });
});

test('a blocked site is refused as an address, a link and a frame', () => {
  const blocked = facts({ settings: { blockedSites: ['bank.test'] } });
  const url = 'https://my.bank.test/';
  for (const intent of [{ kind: 'visit', url }, click(link('Bank', url)), click(control('Go', { frameUrl: url }))]) {
    expect(judge(intent, blocked)).toMatchObject([{ kind: 'deny' }]);
  }
});
