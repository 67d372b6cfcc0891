import { encode } from 'gpt-tokenizer';
import { expect, test } from 'vitest';
import { groundElement } from '../../../src/planner/page/ground';
import { viewOf } from '../../../src/planner/page/view';

const noEncoder = { embed: async () => undefined };
const listed = (rows) =>
  rows.map(([role, name, more], i) => ({
    ref: i + 1,
    role,
    name,
    tag: 'div',
    locators: {},
    state: {},
    visible: true,
    inViewport: true,
    ...more,
  }));

const ELEMENTS = listed([
  ['link', 'Sign in'],
  ['link', 'Sign up'],
  ['button', 'Delete', { context: 'Ada Byron' }],
  ['button', 'Delete', { context: 'Alan Turing' }],
  ['textbox', 'Search'],
  ['button', 'Search'],
  ['textbox', '', { locators: { fieldName: 'postalCode' } }],
  ['link', 'Second chance'],
  ['textbox', 'Town'],
  ['textbox', 'County'],
]);

function grounding({ encoder = noEncoder, model = { capacity: async () => undefined }, answer } = {}) {
  const asked = [];
  const pages = {
    index: async () => ({ elements: ELEMENTS }),
    outline: async () => [],
    byRef: async () => undefined,
  };
  const ask = async (question) => (asked.push(question), answer);
  const context = { services: { pages, encoder }, model, ask };
  return {
    asked,
    ground: async (target, use = 'click') => (await groundElement({ id: 1, url: '' }, target, use, context)).ref,
  };
}

test.each([
  ['sign-in', 'click', 1],
  ['the Search button', 'click', 6],
  ['Search', 'type', 5],
  ['the postal code field', 'type', 7],
  ['the last Delete button', 'click', 4],
  ['Delete next to Ada', 'click', 3],
  ['Delete Alan', 'click', 4],
  [{ text: 'Delete', within: 'Turing' }, 'click', 4],
  ['Second chance', 'click', 8],
  ['link 2', 'click', 2],
  ['link 3', 'click', 8],

  ['remove for Ada', 'click', 3],
  ['Sign out', 'click', undefined],
])('%j for a %s is element %s', async (target, use, ref) => {
  expect(
    await grounding()
      .ground(target, use)
      .catch(() => undefined),
  ).toBe(ref);
});

test('twins are asked about by their rows, and no match lists the nearest', async () => {
  const { ground, asked } = grounding({ answer: '4' });
  expect(await ground('Delete')).toBe(4);
  expect(asked[0].choices[0].label).toContain('Ada Byron');
  await expect(ground('Sign the petition')).rejects.toMatchObject({
    code: 'not-found',
    message: expect.stringContaining('“Sign in”'),
  });
});

test('a model is asked only to settle a close race, and only among the close names', async () => {
  const encoderWith = (likeness) => ({
    embed: async (texts) => texts.map((text, i) => Float32Array.of(i === 0 ? 1 : (likeness[text] ?? 0))),
  });
  const prompts = [];
  const model = {
    capacity: async () => ({}),
    json: async ({ prompt }) => (prompts.push(prompt.messages[0].content), { control: 'County' }),
  };
  expect(await grounding({ encoder: encoderWith({ Town: 0.7, County: 0.4 }), model }).ground('city', 'type')).toBe(9);
  await expect(grounding({ encoder: encoderWith({ Town: 0.2 }), model }).ground('salary', 'type')).rejects.toThrow(
    'Nothing',
  );
  await expect(grounding({ encoder: encoderWith({ 'Sign in': 0.8 }), model }).ground('Logout')).rejects.toThrow(
    'Nothing',
  );
  await expect(grounding({ encoder: encoderWith({ Delete: 0.6 }), model }).ground('Edit')).rejects.toThrow('Nothing');
  expect(prompts).toEqual([]);
  expect(await grounding({ encoder: encoderWith({ Town: 0.6, County: 0.58 }), model }).ground('region', 'type')).toBe(
    10,
  );
  expect(prompts).toEqual(['Controls: "Town", "County"\nWanted: region']);
});

test.each([
  [0.55, undefined],
  [0.65, 9],
])('letter case does not change how like a name has to be: %s', async (likeness, ref) => {
  const encoder = {
    embed: async (texts) => texts.map((text, i) => Float32Array.of(i === 0 ? 1 : text === 'Town' ? likeness : 0)),
  };
  for (const target of ['City', 'city', 'CITY'])
    expect(
      await grounding({ encoder })
        .ground(target, 'type')
        .catch(() => undefined),
    ).toBe(ref);
});

test('a role and a position pick among twins, and a position past the end says how many there are', async () => {
  const { ground } = grounding();
  expect(await ground({ text: 'Search', role: 'textbox' })).toBe(5);
  expect(await ground({ role: 'button', nth: 2 })).toBe(4);
  expect(await ground({ recorded: { name: 'Sign up' } })).toBe(2);
  await expect(ground('the fifth Delete button')).rejects.toThrow('Only 2 elements');
});

test('a view keeps to its budget, counts what it leaves out, and can be searched and paged', async () => {
  const links = Array.from({ length: 500 }, (_, i) => ['link', `Story number ${i}`]);
  const secret = ['textbox', 'Password', { state: { secret: true, filled: true } }];
  const index = {
    title: 'News',
    url: 'http://news.test/',
    elements: listed([...links, ['link', 'Cancel my subscription'], secret]),
  };
  const view = await viewOf(index, { task: 'cancel the subscription', budget: 300 }, noEncoder);
  expect(encode(view.text).length).toBeLessThanOrEqual(300);
  expect(view.text).toContain('[501] link "Cancel my subscription"');
  expect(view.text).toContain(`${502 - view.refs.length} more not shown`);

  const next = await viewOf(index, { task: 'cancel the subscription', budget: 300, skip: view.next }, noEncoder);
  expect(next.refs.filter((ref) => view.refs.includes(ref))).toEqual([]);
  const found = await viewOf(index, { search: 'password', budget: 300, refPrefix: 'e' }, noEncoder);
  expect(found.text.split('\n').slice(1, -1)).toEqual(['[e502] textbox "Password" filled']);
});
