import { describe, expect, test } from 'vitest';
import { asTyped } from '../../../src/core/runs/question';
import { siteGoal } from '../../../src/core/pages/site-goal';
import { Recall } from '../../../src/features/routines/teach/recall';
import { toRoutine } from '../../../src/features/routines/check';
import { stepsOf } from '../../../src/features/routines/replay';
import { editing, follows, opens, presses, recorded, SITE, taught, ticks, types } from './teach-support';

const phone = taught("change Tomas Novak's phone to 555-9999", editing('Tomas Novak', types('Phone', '555-9999')));
const city = taught("set Tomas Novak's city to Leeds", editing('Tomas Novak', types('City', 'Leeds')));
const price = taught('the standing desk costs 429 now', editing('Standing desk', types('Price', '429')));
const newsletter = taught('take Ben Carter off the newsletter', editing('Ben Carter', ticks('Newsletter', false)));
const removal = taught('delete Ben Carter', [
  ['/customers', opens('Ben Carter')],
  ['/customers/10', presses('Delete')],
]);
const creation = taught('new customer: Nora Ellis, nora@ellis.test', [
  ['/customers/add', types('Name', 'Nora Ellis'), types('Email', 'nora@ellis.test'), presses('Save')],
]);
const ALL = [phone, city, price, newsletter, removal, creation];

/** What a request comes to. With a `goal` there is a model, which has read it so. */
async function recall(prompt, { routines = ALL, goal, url = `${SITE}/`, answers = [] } = {}) {
  const questions = [];
  const context = {
    run: { prompt, workingTabId: 1 },
    settings: {},
    services: {
      tabs: { get: async () => ({ url }) },
      encoder: { embed: async () => undefined },
      routines: { stepsOf },
    },
    model: { capacity: async () => goal && { size: 'small' } },
    ask: async (question) => answers[questions.push(question) - 1] ?? question.choices.at(-1).id,
    say: () => undefined,
  };
  const finder = new Recall({ routines: async () => routines });
  const steps = (await finder.unread(context)) ?? (goal && (await finder.read(siteGoal(goal), context)));
  return { steps, ran: steps?.[0].input, questions };
}

describe('with no model', () => {
  test.each([
    [
      "Please change Wanda O'Neil's phone to +44 20 7946 0100.",
      phone,
      { name: "Wanda O'Neil", phone: '+44 20 7946 0100' },
    ],
    ['Wanda Evans has a new number, 555-0100', phone, { name: 'Wanda Evans', phone: '555-0100' }],
    ["update Wanda Evans's phone from 555-0111 to 555-0100", phone, { name: 'Wanda Evans', phone: '555-0100' }],
    ['set the city of Wanda Evans to New York', city, { name: 'Wanda Evans', city: 'New York' }],
    ['set the price of the desk lamp to $36.50', price, { name: 'desk lamp', price: '36.50' }],
    ['remove Zara Ahmed from the newsletter', newsletter, { name: 'Zara Ahmed' }],
    ['get rid of Zara Ahmed', removal, { name: 'Zara Ahmed' }],
    ['ola@berg.test is a new client, Ola Berg', creation, { name: 'Ola Berg', email: 'ola@berg.test' }],
  ])('“%s” runs its routine', async (prompt, { name }, values) => {
    expect(await recall(prompt)).toMatchObject({ ran: { name, values }, questions: [] });
  });

  test.each([
    "change Wanda Evans's email to wanda@evans.test",
    "change Wanda Evans's fax to 555-0100",
    "change Wanda Evans's work phone to 555-0100",
    "change Wanda Evans's notes to 555-0100",
    "don't change Wanda Evans's phone to 555-0100",
    "change Wanda Evans's phone to 555-0100 tomorrow",
    "change Wanda Evans's phone to 555-0100 and delete her",
    "change Wanda Evans's phone to 555-0100 and her city to York",
    "set Wanda Evans's city to York and archive her",
    "is Wanda Evans's phone 555-0100?",
    'call Wanda Evans on 555-0100',
    'phone Wanda Evans on 555-0100 now',
    'new customer Wanda Evans, phone 555-0100',
    'raise the price of the desk lamp by 5',
    'set the stock of the desk lamp to 5',
    'put Zara Ahmed on the newsletter',
    "delete Zara Ahmed's notes",
    'delete the notes of Zara Ahmed',
    'delete all customers',
    'delete Zara Ahmed and Ben Carter',
    'delete her',
    'archive Zara Ahmed',
    'new supplier: Ola Berg, ola@berg.test',
    'new customer: Ola Berg, ola@berg.test, already approved',
  ])('“%s” runs none unasked', async (prompt) => {
    expect((await recall(prompt)).steps).toBeUndefined();
  });

  test('a missing value is asked for, and the recorded one is never used', async () => {
    const { ran, questions } = await recall("change Wanda Evans's phone", { answers: [asTyped('555-0100')] });
    expect(questions.map(({ field }) => field)).toEqual(['phone']);
    expect(ran.values).toEqual({ name: 'Wanda Evans', phone: '555-0100' });
    await expect(recall("Wanda Evans's city is wrong", { answers: ['routine'] })).rejects.toThrow(/no value for city/);
  });

  test('on another site the taught sentence is only offered, and other words are left alone', async () => {
    const url = 'https://other.test/';
    expect((await recall("change Wanda Evans's phone to 555-0100", { url })).questions).toHaveLength(1);
    expect(await recall('delete Zara Ahmed', { url })).toMatchObject({ steps: undefined, questions: [] });
  });

  test('the same list of another project is not taken for the taught one', async () => {
    const closing = taught('close "Dark mode"', [
      ['/shop/issues', opens('Dark mode')],
      ['/shop/issues/4', presses('Close')],
    ]);
    const from = async (path) => (await recall('close "Slow photos"', { routines: [closing], url: SITE + path })).ran;
    expect(await from('/shop/wiki')).toBeDefined();
    expect(await from('/app/issues')).toBeUndefined();
  });

  test('a sentence in another language is taken word for word', async () => {
    const german = taught(
      'ändere die Nummer von Tomas Novak auf 555-9999',
      editing('Tomas Novak', types('Phone', '555-9999')),
    );
    const { ran } = await recall('Ändere die Nummer von Jörg Ähm auf 555-0100', { routines: [german] });
    expect(ran.values).toEqual({ name: 'Jörg Ähm', phone: '555-0100' });
  });

  test('a plain recording of one record serves for another, and never writes to the first unasked', async () => {
    const routines = [
      toRoutine(recorded(...editing('Tomas Novak', types('Phone', '555-9999'))), 'Recording on crm.test'),
    ];
    const { steps } = await recall('Wanda Evans has a new number, 555-0100', { routines });
    expect(steps[1].input.read).toMatchObject({ take: 'open', name: 'Wanda Evans' });
    expect(steps[2].input.fields[0].value).toBe('555-0100');
    expect((await recall('change the phone to 555-0100', { routines })).steps).toBeUndefined();
  });
});

test.each([
  [
    'get rid of Zara Ahmed',
    [
      ['/customers', opens('Ben Carter')],
      ['/customers/10', presses('Delete'), presses('Yes, I am sure')],
    ],
  ],
  [
    'new customer: Ola Berg',
    [
      ['/', follows('Add customer')],
      ['/customers/add', types('Name', 'Nora Ellis'), presses('Save')],
    ],
  ],
])('a recording with no name of its own is known by its buttons: “%s”', async (prompt, pages) => {
  const routines = [toRoutine(recorded(...pages), 'Recording on crm.test')];
  expect(JSON.stringify((await recall(prompt, { routines })).steps)).toMatch(/Zara Ahmed|Ola Berg/);
  expect((await recall('archive Zara Ahmed', { routines })).steps).toBeUndefined();
});

test('of two quotations, the one beside the kind of record is the record', async () => {
  const routines = [
    taught('set the notes of "Ben Carter" to "Pays late"', editing('Ben Carter', types('Notes', 'Pays late'))),
  ];
  const { ran } = await recall('update the notes, the "Zara Ahmed" customer, with "Moved"', { routines });
  expect(ran.values).toEqual({ name: 'Zara Ahmed', notes: 'Moved' });
});

describe('with a reading', () => {
  const changing = (verb, field, kind = 'change') => ({
    kind,
    verb,
    name: 'Wanda Evans',
    values: [{ field, value: '555-0100' }],
  });

  test('words that the reader found no meaning in are passed over', async () => {
    const goal = changing('update', 'phone');
    expect(await recall('Wanda Evans moved house, her number is 555-0100', { goal })).toMatchObject({
      ran: { name: phone.name },
      questions: [],
    });
  });

  test.each([
    ["Wanda Evans's fax is now 555-0100", changing('update', 'fax')],
    ["Wanda Evans's work phone is 555-0100", changing('update', 'phone')],
    ['text Wanda Evans on 555-0100', changing('text', 'phone', 'act')],
  ])('“%s” runs none unasked', async (prompt, goal) => {
    expect((await recall(prompt, { goal })).steps).toBeUndefined();
  });
});
