import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asChecked, inInputFormat } from '../../../src/features/page/fields/formats';
import { theOption } from '../../../src/features/page/fields/options';
import { keyName, parseKey } from '../../../src/lib/keys';
import { isGenerated } from '../../../src/page/describe/locators';

const NOW = new Date(2031, 11, 31);

test.each([
  ['date', '2031-03-05', 'en-GB', '2031-03-05'],
  ['date', 'March 5th, 2031', 'en-GB', '2031-03-05'],
  ['date', '03/05/2031', 'en-US', '2031-03-05'],
  ['date', '03/05/2031', 'en-GB', '2031-05-03'],
  ['date', '25/12/2031', 'en-US', '2031-12-25'],
  ['date', '3.5.2031', 'en-US', '2031-05-03'],
  ['date', 'Tomorrow', 'en-US', '2032-01-01'],
  ['date', 'March', 'en-US', 'March'],
  ['time', '12:05 am', 'en-US', '00:05'],
  ['time', '3pm', 'en-US', '15:00'],
  ['time', '15pm', 'en-US', '15pm'],
  ['month', 'June 2031', 'en-US', '2031-06'],
  ['datetime-local', '5 March 2031 at 9:30', 'en-US', '2031-03-05T09:30'],
])('a %s written %j in %s becomes %j', (type, written, locale, expected) => {
  expect(inInputFormat(type, written, NOW, locale)).toBe(expected);
});

test('a checkbox takes yes and no, and nothing in between', () => {
  expect(['Yes', 'off', 'maybe'].map(asChecked)).toEqual([true, false, undefined]);
});

test('an option is chosen by its whole label before a part of one, and never by a guess', () => {
  const options = ['Equatorial Guinea', 'Guinea', 'South Africa', 'South Korea', 'Türkiye'].map((label) => ({ label }));
  const choose = (value) => theOption(options, value, 'Country').label;
  expect(['guinea', 'Korea', 'turkiye'].map(choose)).toEqual(['Guinea', 'South Korea', 'Türkiye']);
  expect(() => choose('South')).toThrow('South Africa, South Korea');
  expect(() => choose('Guin')).toThrow('has no option');
});

test('keys are read as people write them', () => {
  const names = ['return', 'page down', 'Ctrl + Shift + k', 'cmd-enter', 'shift tab', 'ctrl++', 'space bar', '?'];
  expect(names.map((name) => keyName(parseKey(name))).join(' ')).toBe(
    'Enter PageDown Control+Shift+K Meta+Enter Shift+Tab Control+Shift++ Space ?',
  );
  expect(['ctrl', 'ctrl+', 'banana', 'constructor+a'].map(parseKey)).toEqual(Array(4).fill(undefined));
});

test("a key's name reads back as the same key", () => {
  const keys = fc.constantFrom('a', 'Z', '1', '!', '+', '-', 'space', 'Enter', 'F5', 'left');
  const strokes = fc
    .tuple(fc.subarray(['alt', 'ctrl', 'shift']), keys)
    .map((parts) => parseKey(parts.flat().join('+')));
  fc.assert(
    fc.property(strokes, (stroke) => void expect(parseKey(keyName(stroke))).toEqual(stroke)),
    { seed: 1 },
  );
});

test('made-up ids and classes are told from chosen ones', () => {
  const madeUp = [
    'css-1x2y3z',
    ':r1:',
    'ember482',
    'Button_root__a8Xk2',
    'item-48213',
    'sc-bdVaJa',
    'react-select-2-input',
  ];
  expect(madeUp.filter((name) => !isGenerated(name))).toEqual([]);
  expect(['submit', 'nav-main', 'col-md-6', 'card__title', 'address2', 'firstName'].filter(isGenerated)).toEqual([]);
});
