import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../src/core/app/errors';
import { stepsOf } from '../../../src/features/routines/replay';
import { actionsOf, importFile } from './support';

const SEEDED = { seed: 7, numRuns: 150 };
const URL = 'https://shop.example/form';

const recorder = (...steps) => ({ title: 'Order', steps: [{ type: 'navigate', url: URL }, ...steps] });
const change = (selector, value) => ({ type: 'change', selectors: [[selector]], value });
const tabPilot = (...actions) => actions.map((action) => ({ action: { tabId: 7, ...action }, savedTabUrl: URL }));
const own = (routine) => ({ format: 'deckhand', version: 1, routines: [{ name: 'Mine', ...routine }] });
const typedValues = (routine) =>
  stepsOf(routine, {}).flatMap(({ input }) => input.fields?.map(({ value }) => value) ?? []);

describe('a DevTools Recorder file', () => {
  test('becomes steps with parameters, and names what it leaves out', () => {
    const name = [['aria/Full name'], ['#name']];
    const [routine] = importFile(
      recorder(
        { type: 'setViewport', width: 800, height: 600 },
        { type: 'click', selectors: name, offsetX: 1, offsetY: 1 },
        { type: 'change', selectors: name, value: 'A' },
        { type: 'keyUp', key: 'a' },
        { type: 'change', selectors: [...name, ['text/A']], value: 'Ada' },
        {
          type: 'keyDown',
          key: 'Enter',
          assertedEvents: [{ type: 'navigation', url: 'https://shop.example/orders/123' }],
        },
        { type: 'keyUp', key: 'Enter' },
        { type: 'waitForExpression', expression: 'true' },
      ),
    );
    expect(actionsOf(routine)).toEqual(['openTab', 'fillForm', 'pressKey']);
    expect(routine.parameters).toEqual([{ name: 'full_name', default: 'Ada' }]);
    expect(routine.steps[2].expect).toEqual({ url: 'https://shop.example/orders/*' });
    expect(routine.draft.notes).toEqual([
      expect.stringContaining('Step 2 (setViewport)'),
      expect.stringContaining('Step 9 (waitForExpression)'),
    ]);
  });

  test('keeps every value that it types, whatever the value holds', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1, maxLength: 6 }), (values) => {
        const [routine] = importFile(recorder(...values.map((value, index) => change(`#field${index}`, value))));
        expect(typedValues(routine)).toEqual(values);
      }),
      SEEDED,
    );
  });
});

describe('a TabPilot list', () => {
  test('finds its tab by address, and takes the file’s name', () => {
    const [routine] = importFile(
      tabPilot(
        { type: 'waitForSelector', selector: '#q', timeoutMs: 500 },
        { type: 'fillForm', selector: '#q', value: 'x' },
        { type: 'clickElement', selector: '.go', descriptor: { intent: 'search', label: 'Go', role: 'button' } },
        { type: 'scroll', direction: 'down', pixels: 300 },
        { type: 'waitMs', ms: 10 },
        { type: 'groupTabs', tabIds: [7], title: 'Shop' },
        { type: 'closeTab' },
      ),
      'Daily search.json',
    );
    expect(routine.name).toBe('Daily search');
    expect(actionsOf(routine)).toEqual([
      'usePage',
      'waitFor',
      'fillForm',
      'clickElement',
      'scroll',
      'waitMs',
      'groupTabs',
      'closeTab',
    ]);
    expect(JSON.stringify(routine)).not.toMatch(/tabId|"ids"/);
  });

  test('keeps every value that it types', () => {
    fc.assert(
      fc.property(fc.array(fc.string(), { minLength: 1, maxLength: 6 }), (values) => {
        const [routine] = importFile(tabPilot(...values.map((value) => ({ type: 'fillForm', selector: '#q', value }))));
        expect(typedValues(routine)).toEqual(values);
      }),
      SEEDED,
    );
  });
});

describe('our own export', () => {
  test('comes back as it was, with no approvals', () => {
    fc.assert(
      fc.property(fc.array(fc.string(), { minLength: 1, maxLength: 4 }), (values) => {
        const [first] = importFile(recorder(...values.map((value, index) => change(`#field${index}`, value))));
        const steps = first.steps.map((step) => ({ ...step, asks: ['pay@shop.example:buy'] }));
        const [again] = importFile(own({ ...first, steps, approvals: ['pay@shop.example:buy'] }));
        expect(again.steps.map(({ id, ...step }) => step)).toEqual(first.steps.map(({ id, ...step }) => step));
        expect(again).toMatchObject({ parameters: first.parameters, approvals: [] });
      }),
      SEEDED,
    );
  });

  test('may hold commands and short forms', () => {
    const [routine] = importFile(own({ steps: ['open example.com', '<action>scroll:down</action>', 'click:3'] }));
    expect(actionsOf(routine)).toEqual(['openTab', 'scroll', 'clickElement']);
  });
});

test.each(
  [
    recorder(change('#password', 'hunter2!')),
    recorder(change('#number', '4242 4242 4242 4242')),
    tabPilot({ type: 'fillForm', selector: '#a', value: 'hunter2!', descriptor: { label: 'Password' } }),
    own({ steps: ['type "hunter2!" into Password'] }),
  ].map((file) => [file]),
)('a secret in a file becomes a pause and is not kept (%#)', (file) => {
  const [routine] = importFile(file);
  expect(actionsOf(routine)).toContain('askToType');
  expect(JSON.stringify(routine)).not.toMatch(/hunter2|4242 /);
});

test.each([
  ['', /empty/],
  ['{"steps": [', /not valid JSON/],
  ['42', /not a Deckhand routine/],
  [[], /no step/],
  [recorder({ type: 'click' }), /Step 2, field “selectors”: it is missing/],
  [recorder({ type: 'navigate', url: 'javascript:alert(1)' }), /Step 2, field “url”: it must be an http/],
  [tabPilot({ type: 'waitMs', ms: 1 }, { type: 'fillForm', selector: '#q' }), /Step 2, field “value”/],
  [tabPilot({ type: 'teleport' }), /Step 1, field “type”.*teleport/],
  [[{ action: { type: 'closeTab', tabId: 7 } }], /Step 1, field “savedTabUrl”/],
  [own({ steps: [{ action: 'waitMs', input: { ms: 'soon' } }] }), /Step 1, field “ms”/],
  [own({ steps: [{ action: 'saveRoutine' }] }), /cannot be part of a routine/],
  [{ ...own({}), version: 3 }, /newer Deckhand/],
  [tabPilot(...Array(501).fill({ type: 'waitMs', ms: 1 })), /501 steps; a routine can have 500/],
])('a bad file is refused with its cause (%#)', (file, message) => {
  expect(() => importFile(file)).toThrow(message);
});

test('whatever its fields hold, a file of any format is either imported or refused in words', () => {
  const types = [
    'click',
    'change',
    'navigate',
    'scroll',
    'keyDown',
    'waitForElement',
    'fillForm',
    'clickElement',
    'openTab',
    'groupTabs',
    'closeTab',
  ];
  const keys = [
    'url',
    'value',
    'selector',
    'selectors',
    'descriptor',
    'key',
    'target',
    'assertedEvents',
    'fields',
    'tabs',
    'title',
    'y',
  ];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(URL, '#a', [['#a']]));
  const step = fc.record({ type: fc.constantFrom(...types), fields: fc.dictionary(fc.constantFrom(...keys), value) });
  const shapes = [
    (steps) => recorder(...steps.map(({ type, fields }) => ({ ...fields, type }))),
    (steps) => tabPilot(...steps.map(({ type, fields }) => ({ ...fields, type }))),
    (steps) => own({ steps: steps.map(({ type, fields }) => ({ action: type, input: fields })) }),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...shapes), fc.array(step, { maxLength: 2 }), (shape, steps) => {
      let routines;
      try {
        routines = importFile(shape(steps));
      } catch (error) {
        return void expect(error).toBeInstanceOf(UserError);
      }
      expect(stepsOf(routines[0], {}).length).toBeGreaterThan(0);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('a file keeps a routine’s sentences and how it collects', () => {
  const kept = { wordings: [], results: { key: 'Name', file: 'csv' } };
  expect(importFile(own({ steps: ['scroll:down'], ...kept }))).toMatchObject([kept]);
});
