export interface Customer {
  name: string;
  email: string;
  phone: string;
  city: string;
  plan: string;
}

export interface ShopData {
  customers: Record<string, Customer>;
  /** The status of each, by its number. */
  orders: Record<string, string>;
  preferences: { newsletter: boolean; receipts: boolean };
}

export const PLANS = ['Basic', 'Plus', 'Trade'];
const CITIES = ['Leeds', 'Bergen', 'Ghent', 'Turin', 'Graz'];
const NAMES = [
  'Amara Diallo',
  'Bruno Costa',
  'Clara Voss',
  'Dmitri Orlov',
  'Elif Kaya',
  'Felix Brandt',
  'Greta Lund',
  'Hugo Marchand',
  'Ingrid Berg',
  'Jonas Weber',
  'Kavya Rao',
  'Liam Doyle',
  'Mei Tanaka',
  'Nora Keane',
  'Omar Haddad',
];

/** A customer's id is the first name, in lower case. */
export function freshData(): ShopData {
  const customers = NAMES.map((name, at): [string, Customer] => {
    const id = name.split(' ')[0]!.toLowerCase();
    const contact = { email: `${id}${at + 20}@example.com`, phone: `555-01${at + 10}` };
    return [id, { name, ...contact, city: CITIES[at % CITIES.length]!, plan: PLANS[at % PLANS.length]! }];
  });
  return {
    customers: Object.fromEntries(customers),
    orders: { 1041: 'Shipped', 1042: 'Packed', 1043: 'Packed', 1044: 'Packed' },
    preferences: { newsletter: true, receipts: true },
  };
}

export const HELP = {
  Delivery:
    'Parcels leave the warehouse on Quay Street every weekday at four. Delivery is free for orders of 35 euros or more, and ' +
    'costs 4 euros below that. A parcel that is not collected comes back to us after nine days.',
  Returns:
    'A book may be sent back within 21 days of its arrival, provided that it is unmarked. The money goes back to the card ' +
    'that paid for it. Signed copies and books that were printed to order cannot be returned.',
  'Opening hours':
    'The shop opens at ten and closes at six from Tuesday to Saturday. It stays shut on Sundays and Mondays, and for ' +
    'stocktaking in the first week of January.',
};
