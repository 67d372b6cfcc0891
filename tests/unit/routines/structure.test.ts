import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { allSteps, formatVersionOf, routineSchema } from '../../../src/core/routines/routine';
import { siteGoal } from '../../../src/core/pages/site-goal';
import { commandWithStructure, loopFromReading } from '../../../src/features/routines/structure/requests';
import { compare } from '../../../src/features/routines/structure/values';
import { checkCalls } from '../../../src/features/routines/calls';
import { draftFromRuns } from '../../../src/features/routines/from-runs';
import { repeatedForRows } from '../../../src/features/routines/loops';
import { stepsOf, withVariables } from '../../../src/features/routines/replay';
import { placeBeside } from '../../../src/sidepanel/routines/step-tree';
import { actions, element, importFile } from './support';
import { parseCommand } from '../registry';

const read = (words) => commandWithStructure(words, parseCommand);
const click = (target) => ({ action: 'clickElement', input: { target } });
const change = (verb, ...values) => ({ action: 'changeRow', input: { verb, values } });
const loop = (input, ...steps) => ({ action: 'forEach', input, steps });
const ifShown = (steps) => ({ action: 'if', input: { condition: { on: 'text', text: 'x' } }, steps });

describe('plain words', () => {
  test.each([
    [
      'For each open issue, add the label triage',
      [loop({ noun: 'issue', which: 'open' }, change('add', { field: 'label', value: 'triage' }))],
    ],
    [
      'for every invoice whose amount is at least 100 except Ada, Grace and Alan, mark it as paid',
      [
        loop(
          { where: { target: 'amount', test: 'below', to: '100', not: true }, except: 'Ada, Grace and Alan' },
          change('mark', { value: 'paid' }),
        ),
      ],
    ],
    [
      'for each row on this page, open it, set Status to Done and click Save, and go on if one fails',
      [
        {
          ...loop({ thisPageOnly: true }, click({ within: '{{row}}' }), { action: 'fillForm' }, click('Save')),
          onError: 'continue',
        },
      ],
    ],
    [
      'for each task, if it shows "late, again", close it, otherwise click Keep; click Next',
      [
        loop(
          {},
          {
            input: { condition: { text: 'late, again', in: 'row' } },
            steps: [change('close')],
            otherwise: [click('Keep')],
          },
          click('Next'),
        ),
      ],
    ],
    [
      'read the total as sum then if {{sum}} is not below 30, run the routine Order',
      [
        { action: 'readValue', input: { target: 'total', as: 'sum' } },
        { input: { condition: { value: '{{sum}}', test: 'below', not: true } }, steps: [{ input: { name: 'Order' } }] },
      ],
    ],
  ])('%s', (words, steps) => expect(read(words)).toMatchObject(steps));

  test.each([
    'for each tab, close it',
    'for each issue without a label, close it',
    'for each issue that Ada opened, close it',
    'for each product, tell me whether it is worth buying',
    'for each row',
    'read this page as markdown',
    'if it is cheap, click Buy',
  ])('“%s” is left to the reader', (words) => expect(read(words)).toBeUndefined());

  test('a model’s reading gives the deed, and never turns it on another kind of record', () => {
    const planned = (goal) => [{ action: 'explore', input: { read: siteGoal(goal) } }];
    const values = [
      { field: 'owner', value: 'Ada' },
      { field: '', value: '100' },
    ];
    expect(
      loopFromReading('for each 100 series order, hand it over to Ada', planned({ kind: 'change', values })),
    ).toMatchObject([loop({ noun: 'order' }, change('', values[0]))]);
    expect(() =>
      loopFromReading(
        'for each customer, delete the invoice',
        planned({ kind: 'act', verb: 'delete', noun: 'invoice' }),
      ),
    ).toThrow(/cannot do “delete the invoice” to each row/);
  });
});

test.each([
  ['1 299,50 zł', 'above', '1000', true],
  ['$29.99', 'below', '30', true],
  ['$30.00', 'is', '30', true],
  ['007', 'is', '7', false],
  ['Łódź', 'is', 'lodz', true],
  ['Inactive', 'is', 'active', false],
  [' ', 'empty', '', true],
])('“%s” %s “%s”: %s', (value, test, to, holds) => expect(compare(value, { test, to })).toBe(holds));

test('a value with no number is an error, and is not taken for a low one', () => {
  expect(() => compare('Sold out', { test: 'below', to: '30' })).toThrow(/no number/);
});

test('values go in once, so that one which looks like a placeholder stays text', () => {
  const steps = [{ action: 'readValue', input: { target: 'Total', as: 'sum' } }, 'type "{{who}} {{sum}}" into Note'];
  const [routine] = importFile({ name: 'Note', parameters: [{ name: 'who' }], steps });
  const { template } = stepsOf(routine, { who: '{{sum}}' })[1];
  expect(withVariables(template, new Map([['sum', '{{who}}']])).input.fields[0].value).toBe('{{sum}} {{who}}');
  expect(() => withVariables(template, new Map())).toThrow(/\{\{sum\}\} has no value/);
});

test('a routine of the first release keeps its steps and stays version 1, and a loop makes it version 2', () => {
  const written = readFileSync(new URL('../../fixtures/version-1/order-routine.json', import.meta.url), 'utf8');
  const [routine] = importFile(written);
  const withoutIds = (steps) => steps.map(({ id, ...step }) => step);
  expect(withoutIds(routine.steps)).toEqual(withoutIds(JSON.parse(written).routines[0].steps));
  expect(formatVersionOf([routine])).toBe(1);
  expect(formatVersionOf([routine, { steps: [loop({}, click('Save'))] }])).toBe(2);
});

describe('bad input', () => {
  const nested = (depth) => (depth === 0 ? [click('Save')] : [ifShown(nested(depth - 1))]);

  test('steps nest eight deep, and no file overflows the stack', () => {
    expect(allSteps(importFile({ name: 'Deep', steps: nested(8) })[0].steps)).toHaveLength(9);
    const endless = `{"name":"Deep","steps":${'[{"action":"if","steps":'.repeat(50_000)}[]${'}]'.repeat(50_000)}}`;
    for (const file of [{ name: 'Deep', steps: nested(9) }, endless])
      expect(() => importFile(file)).toThrow(/at most 8 deep/);
    expect(routineSchema.safeParse(JSON.parse(endless)).error.message).toMatch(/at most 8 deep/);
  });

  test.each([
    [{ name: 'A', steps: [loop({}, click('Save'), { action: 'teleport' })] }, 'a.json', /Step 3, field “action”/],
    [{ name: 'A', steps: [{ ...click('Save'), steps: ['click Next'] }] }, 'a.json', /cannot hold such steps/],
    [{ name: 'A', steps: [change('close')] }, 'a.json', /must stand inside/],
    ['name,country\nAda,Poland', 'rows.csv', /a CSV file, not a routine/],
    ['<!doctype html><title>Sign in</title>', 'a.json', /a web page/],
  ])('a file is refused with its cause (%#)', (file, name, message) =>
    expect(() => importFile(file, name)).toThrow(message),
  );

  test('a routine may not run itself by any way round, nor others without end', async () => {
    const calling = (name, next) => ({
      id: name,
      name,
      steps: [ifShown([{ action: 'runRoutine', input: { name: next } }])],
    });
    await expect(checkCalls(calling('A', 'B'), 0, async (name) => calling(name, 'A'))).rejects.toThrow(
      '“A” → “B” → “A”',
    );
    await expect(checkCalls(calling('A', 'B'), 0, async (name) => calling(name, `${name}+`))).rejects.toThrow(
      /at most 8/,
    );
    await expect(checkCalls(calling('A', '{{next}}'), 8)).rejects.toThrow(/at most 8/);
  });
});

test('a task for many rows is saved as a loop, and not as the clicks that it took', () => {
  const page = { url: 'https://desk.test/issues' };
  const goal = siteGoal({ kind: 'act', verb: 'close', noun: 'issue', name: 'stale', many: true });
  const steps = [
    { id: 'task', action: 'explore', input: { goal: 'close all stale issues', read: goal }, state: 'done', page },
    { id: 'click', parentId: 'task', ...click({ ref: 3 }), state: 'done', page },
  ];
  expect(draftFromRuns([{ prompt: 'close all stale issues', steps }], actions).steps).toMatchObject([
    loop({ url: page.url, noun: 'issue', which: 'stale' }, change('close')),
  ]);
});

test('a recording repeats from its row, and the way to the list is taken once', () => {
  const link = (name, context, path, page) => ({
    ...click({
      recorded: element(name, {
        role: 'link',
        tag: 'a',
        context,
        href: `https://desk.test/${path}`,
        xpath: '/html/tr[2]/a[1]',
      }),
    }),
    page: `https://desk.test/${page}*`,
  });
  const save = { ...click({ recorded: element('Save', { context: 'Ada' }) }), page: 'https://desk.test/people/ada*' };
  const steps = [link('People', 'People Add', 'people', ''), link('Ada', 'Ada London', 'people/ada', 'people'), save];
  expect(repeatedForRows(steps)).toMatchObject([
    steps[0],
    loop({}, click({ within: '{{row}}' }), { input: save.input, page: 'https://desk.test/people/*' }),
  ]);
  expect(() => repeatedForRows([save])).toThrow(/No step here acts on a row/);
});

test('a step moves up into a condition, through both its sides, and out above it', () => {
  const step = { id: 'moved', ...click('Save') };
  const steps = [{ id: 'if', ...ifShown([]) }, step];
  const above = (place) => placeBeside(steps, step, place, -1);
  const places = [above({ index: 1 })];
  while (places.at(-1)) places.push(above(places.at(-1)));
  expect(places.map((place) => place && (place.branch ?? place.index))).toEqual(['otherwise', 'steps', 0, undefined]);
});
