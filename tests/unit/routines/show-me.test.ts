import { expect, test } from 'vitest';
import { describeStep } from '../../../src/features/routines/check';
import { actions, actionsOf } from './support';
import { editing, follows, opens, presses, pressesInRow, SITE, taught, types } from './teach-support';

const REQUEST = "change Tomas Novak's phone to 555-9999";
const labelsOf = ({ steps }) => steps.map((step) => describeStep(step, actions).label);

test('the record and the value become parameters, and every detour is dropped', () => {
  const routine = taught(REQUEST, [
    ['/', follows('Invoices')],
    ['/invoices', follows('Customers')],
    ['/customers', types('Search', 'Novak'), presses('Go')],
    ['/customers?q=Novak', opens('Adam Novak')],
    ['/customers/3', follows('Back')],
    ['/customers?q=Novak', opens('Tomas Novak')],
    ['/customers/63', follows('History')],
    ['/customers/63/history', follows('Back')],
    ['/customers/63', types('Phone', '555-9'), types('Notes', ''), types('Phone', '555-9999'), presses('Save')],
    ['/customers', opens('Tomas Novak')],
    ['/customers/63'],
  ]);
  expect(routine.wordings).toEqual(["change {{name}}'s phone to {{phone}}"]);
  expect(routine.parameters.map(({ name }) => name).sort()).toEqual(['name', 'phone']);
  expect(routine.steps[0].input.url).toBe(`${SITE}/customers`);
  expect(labelsOf(routine)[1]).toBe('Find “{{name}}” in the list, and open it');
  expect(actionsOf(routine)).toEqual(['usePage', 'explore', 'fillForm', 'fillForm', 'clickElement']);
  expect(routine.draft.notes).toEqual([]);
});

test("a row's own button is pressed in whichever row the request names", () => {
  const routine = taught('archive order A-17', [['/orders?page=3', pressesInRow('Archive', 'A-17 Lamp Archive')]]);
  expect(routine.steps[0].input.url).toBe(`${SITE}/orders`);
  expect(labelsOf(routine).slice(1)).toEqual(['Find “{{name}}” in the list, and press “Archive” in its row']);
});

test('the list keeps the part of its query that says which page it is, and loses its filter', () => {
  const routine = taught(REQUEST, [
    ['/app.php?do=admin', follows('People')],
    ['/app.php?do=admin&page=people', follows('Active')],
    ['/app.php?do=admin&page=people&state=active', opens('Tomas Novak')],
    ['/app.php?do=edit&id=63', types('Phone', '555-9999'), presses('Save')],
  ]);
  expect(routine.steps[0].input.url).toBe(`${SITE}/app.php?do=admin&page=people`);
});

test('a new record starts at its form, and a section that the request names is no record', () => {
  const routine = taught('add Wen Zhao to our customers', [
    ['/', opens('Customers')],
    ['/customers', follows('Add customer')],
    ['/customers/add', types('Name', 'Wen Zhao'), types('City', 'Leeds'), presses('Save')],
  ]);
  expect(routine.steps[0].input.url).toBe(`${SITE}/customers/add`);
  expect(routine.wordings).toEqual(['add {{name}} to our customers']);
  expect(routine.draft.notes).toEqual([expect.stringMatching(/did not give “Leeds”.*ask for city/)]);
});

test.each([
  ['another value', editing('Tomas Novak', types('Phone', '555-1111')), true, /does not contain “555-9999”/],
  ['another record', editing('Adam Novak', types('Phone', '555-9999')), true, /does not contain “Tomas Novak”/],
  ['no record', [['/customers/63', types('Phone', '555-9999'), presses('Save')]], true, /not contain “Tomas Novak”/],
  [
    'no saving',
    [
      ['/customers', opens('Tomas Novak')],
      ['/customers/63', types('Phone', '555-9999')],
    ],
    false,
    /sent nothing/,
  ],
])('a demonstration with %s gives a draft that says so, and that no request runs', (_, pages, hasSent, note) => {
  const routine = taught(REQUEST, pages, { hasSent });
  expect(routine.draft.notes[0]).toMatch(note);
  expect(routine.wordings).toEqual([]);
});

test('the user may go on from the record that the failed turn had opened', () => {
  const page = { url: `${SITE}/customers?p=2`, urlAfter: `${SITE}/customers/63` };
  const opened = { id: 'a', action: 'clickElement', state: 'done', input: { target: { ref: 1 } }, page };
  const steps = [{ ...opened, elements: [opens('Tomas Novak').element] }];
  const routine = taught(REQUEST, [['/customers/63', types('Phone', '555-9999'), presses('Save')]], { steps });
  expect(actionsOf(routine)).toEqual(['usePage', 'explore', 'fillForm', 'clickElement']);
  expect(routine.wordings).toEqual(["change {{name}}'s phone to {{phone}}"]);
});
