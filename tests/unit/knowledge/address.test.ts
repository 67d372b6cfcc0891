import { expect, test } from 'vitest';
import { piecesOfAddress } from '../../../src/lib/postal-address';

test.each([
  ['5 Dock Road, Leeds, LS1 4AB', { street: '5 Dock Road', city: 'Leeds', postcode: 'LS1 4AB' }],
  ['12 Main St, Springfield 12345', { street: '12 Main St', city: 'Springfield', postcode: '12345' }],
  [
    'Hauptstraße 3, 10115 Berlin, Germany',
    { street: 'Hauptstraße 3', city: 'Berlin', postcode: '10115', country: 'Germany' },
  ],
  ['1 Oak Ave, Austin, Texas 73301', { street: '1 Oak Ave', city: 'Austin', region: 'Texas', postcode: '73301' }],
  [
    '1600 Pine St, Suite 4, Denver, CO 80202, USA',
    { street: '1600 Pine St', unit: 'Suite 4', city: 'Denver', region: 'CO', postcode: '80202', country: 'USA' },
  ],
])('%s comes apart into a form’s fields', (address, pieces) => {
  expect(piecesOfAddress(address)).toEqual(pieces);
});
