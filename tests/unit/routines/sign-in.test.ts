import { expect, test } from 'vitest';
import { signInAmong } from '../../../src/features/routines/heal/sign-in';
import { element } from './support';

const on =
  (onPage) =>
  (action, name, details = {}) => {
    const target = { recorded: element(name, { role: action === 'clickElement' ? 'button' : 'textbox', ...details }) };
    return { action, onPage, input: action === 'fillForm' ? { fields: [{ target, value: 'x' }] } : { target } };
  };
const [home, door, users] = ['home', 'door', 'users'].map((path) => on(`https://a.test/${path}*`));
const secret = { type: 'password' };
const work = home('clickElement', 'Orders');

test.each([
  ['one page', [door('fillForm', 'Name'), door('askToType', 'Password', secret), door('clickElement', 'Sign in')]],
  [
    'a link to it, in any language',
    [
      home('clickElement', 'Kirjaudu', { href: 'https://a.test/door' }),
      door('fillForm', 'Nimi'),
      door('askToType', 'Salasana', { ...secret, autocomplete: 'current-password' }),
      door('pressKey', 'Salasana', secret),
    ],
  ],
  [
    'three pages, with a code',
    [
      door('fillForm', 'Email'),
      door('clickElement', 'Next'),
      door('askToType', 'Password', secret),
      door('clickElement', 'Log in'),
      door('askToType', 'Code'),
      door('clickElement', 'Verify'),
    ],
  ],
])('a sign-in is told from what follows it: %s', (_, steps) => {
  expect(signInAmong([...steps, work])).toEqual(steps);
});

test.each([
  ['a new user', [users('fillForm', 'Name'), users('askToType', 'Password', secret), users('clickElement', 'Save')]],
  [
    'a new password',
    [
      users('askToType', 'Old', { ...secret, autocomplete: 'current-password' }),
      users('askToType', 'New', secret),
      users('clickElement', 'Save'),
    ],
  ],
  [
    'work that comes before one',
    [
      home('fillForm', 'Coupon'),
      home('clickElement', 'Redeem'),
      door('askToType', 'Password', secret),
      door('clickElement', 'Sign in'),
    ],
  ],
])('%s is no sign-in', (_, steps) => {
  expect(signInAmong([...steps, work])).toEqual([]);
});
