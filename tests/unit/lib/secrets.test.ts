import { expect, test } from 'vitest';
import { maskSecrets, withoutCardNumbers } from '../../../src/lib/secrets';
import { Vault } from '../../../src/runner/vault';

test.each([
  ['type "open sesame" into Password', 'type "SECRET_1" into Password'],
  ['type hunter into the password field', 'type SECRET_1 into the password field'],
  ['log in as ada with password hunter2.', 'log in as ada with password SECRET_1.'],
  ['log in with password sunshine', 'log in with password SECRET_1'],
  ['the password for github is Hunter22!', 'the password for github is SECRET_1'],
  ['fill the password box with plum', 'fill the password box with SECRET_1'],
  ['type "ada" into Email and plum into Password', 'type "ada" into Email and SECRET_1 into Password'],
  ['/run login password=sunshine', '/run login password=SECRET_1'],
  ['use 4111 1111 1111 1111 123', 'use SECRET_1 123'],
  ['mein Passwort ist "geheim"', 'mein Passwort ist "SECRET_1"'],
  ['pay with 4111 1111 1111 1111, cvv 123', 'pay with SECRET_1, cvv SECRET_2'],
])('the secret in %j becomes a token, and comes back only from the vault', (request, masked) => {
  const vault = new Vault();
  expect(vault.mask(request)).toBe(masked);
  expect(vault.reveal(masked)).toBe(request);
  expect(() => new Vault().reveal(masked)).toThrow(/never kept/);
});

test.each([
  'my password is wrong',
  'click Forgot password',
  'clear the name and password fields',
  'type "ada" into Name and then click "Reset password"',
  'open example.com/order/4111111111111111',
  'track parcel 4111111111111112',
])('%j holds no secret', (request) => {
  expect(maskSecrets(request)).toBe(request);
});

test('a card number in page text is left out', () => {
  expect(withoutCardNumbers('Card 5555-5555-5555-4444 expires soon')).toBe('Card [card number] expires soon');
});
