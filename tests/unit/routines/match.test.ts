import { describe, expect, test } from 'vitest';
import { withPeers } from '../../../src/core/pages/peers';
import { matchRecorded } from '../../../src/features/routines/heal/match';
import { importedTarget } from '../../../src/features/routines/import/selectors';
import { element } from './support';

/** Records the first element of `before`, and says what a replay finds in `after`. */
function refind(before, after) {
  const { found } = matchRecorded(withPeers(before[0], before), after);
  return found && `${found.how} ${after.indexOf(found.element)}`;
}
const buttons = (...names) => names.map((name) => element(name));
const rows = (...contexts) =>
  contexts.map((context, index) =>
    element('Delete', { context, id: `delete-${index}`, xpath: `/table/tr[${index + 1}]/button` }),
  );
const textbox = (name, locators) => element(name, { role: 'textbox', ...locators });

describe('a reworded label', () => {
  test.each([
    ['Sign in', 'Log in'],
    ['Save', 'Save changes'],
    ['Add to cart', 'Add to basket'],
    ['Add to favorites', 'Add to my favourites'],
  ])('“%s” heals to “%s”', (was, now) => {
    expect(refind(buttons(was, 'Help'), buttons('Help', now))).toBe('similar 1');
  });

  test.each([
    ['Save', 'Save draft'],
    ['Subscribe', 'Unsubscribe'],
    ['Delete', 'Delete all'],
    ['Export CSV', 'Export PDF'],
    ['Page 2', 'Page 3'],
    ['Sign in', 'Sign up'],
    ['Pay', 'Pay with points'],
    ['+', '-'],
  ])('“%s” never becomes “%s”', (was, now) => {
    expect(refind(buttons(was), buttons(now))).toBeUndefined();
  });

  test('a neighbour is not taken for the target once the target is gone', () => {
    expect(refind(buttons('Search', 'Search flights'), buttons('Search flights'))).toBeUndefined();
    expect(refind(buttons('Search'), buttons('Search flights'))).toBe('similar 0');
  });

  test('a new look-alike is not taken while the other ids show that nothing was renamed', () => {
    const before = [element('Export', { id: 'export' }), element('Help', { id: 'help' })];
    expect(refind(before, [element('Export log', { id: 'log' }), element('Help', { id: 'help' })])).toBeUndefined();
    expect(refind(before, [element('Export data', { id: 'a' }), element('Help', { id: 'b' })])).toBe('similar 0');
  });

  test('two heirs as good as each other are a tie', () => {
    expect(refind(buttons('Search'), buttons('Search flights', 'Search hotels'))).toBeUndefined();
  });

  test('a button’s id does not carry over to another button, but a field’s name does to a new label', () => {
    expect(refind([element('Save', { id: 'go' })], [element('Publish', { id: 'go' })])).toBeUndefined();
    expect(refind([textbox('Town', { fieldName: 'city' })], [textbox('Locality', { fieldName: 'city' })])).toBe(
      'similar 0',
    );
  });

  test('a counter in a label is no change at all', () => {
    expect(refind(buttons('Inbox (3)'), buttons('Inbox (12)'))).toBe('exact 0');
  });
});

describe('a row', () => {
  const before = rows('1041 Acme $20', '1042 Acme $20', '1043 Globex $5');

  test('is followed when rows move, though ids and paths stay put', () => {
    expect(refind(before, rows('1043 Globex $5', '1042 Acme $20', '1041 Acme $20'))).toBe('exact 2');
  });

  test('survives a new price or a new column', () => {
    expect(refind(before, rows('1042 Acme $20', '1041 Acme $25', '1043 Globex $5'))).toBe('similar 1');
    expect(refind(before, rows('1042 Acme $20 May', '1041 Acme $20 June', '1043 Globex $5 May'))).toBe('similar 1');
  });

  test('that is gone is never replaced by one like it, old, new or the only one left', () => {
    expect(refind(before, rows('1042 Acme $20', '1043 Globex $5'))).toBeUndefined();
    expect(refind(before, rows('1044 Acme $20', '1042 Acme $20', '1043 Globex $5'))).toBeUndefined();
    expect(refind(rows('Feed the cat', 'Shop'), rows('Feed the dog today', 'Shop today'))).toBeUndefined();
    expect(refind(rows('Ada Lovelace'), rows('Ada Byron'))).toBeUndefined();
  });
});

describe('an imported target', () => {
  test('follows its name when its selector has passed to another element', () => {
    const page = buttons('Delete account', 'Save');
    expect(matchRecorded(importedTarget('#b', 'Save').recorded, page, [page[0]]).found.element).toBe(page[1]);
    expect(matchRecorded(importedTarget('#b', 'Save').recorded, [page[0]], [page[0]]).found).toBeUndefined();
  });

  test('with only a selector needs that to find exactly one element', () => {
    const page = buttons('', 'Save');
    const { recorded } = importedTarget('button');
    expect(matchRecorded(recorded, page, [page[1]]).found).toMatchObject({ element: page[1], how: 'exact' });
    expect(matchRecorded(recorded, page, page).found).toBeUndefined();
  });
});
