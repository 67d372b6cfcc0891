import { expect, test } from 'vitest';
import { isOnSite } from '../../../src/lib/address';

test('a listed site covers its subdomains and its name with a final dot, and no look-alike', () => {
  const addresses = [
    'https://bank.test/',
    'https://my.bank.test./pay',
    'https://notbank.test/',
    'https://bank.test.example/',
  ];
  expect(addresses.map((url) => isOnSite(url, 'www.bank.test'))).toEqual([true, true, false, false]);
});
