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

export const PLANS = ['Basic', 'Plus', 'Trade'] as const;
const CUSTOMERS = [
  ['Amara Diallo', 'Leeds', 'Basic'],
  ['Bruno Costa', 'Bergen', 'Plus'],
  ['Clara Voss', 'Ghent', 'Trade'],
  ['Dmitri Orlov', 'Turin', 'Basic'],
  ['Elif Kaya', 'Graz', 'Plus'],
  ['Felix Brandt', 'Leeds', 'Trade'],
  ['Greta Lund', 'Bergen', 'Basic'],
  ['Hugo Marchand', 'Ghent', 'Plus'],
  ['Ingrid Berg', 'Turin', 'Trade'],
  ['Jonas Weber', 'Graz', 'Basic'],
  ['Kavya Rao', 'Leeds', 'Plus'],
  ['Liam Doyle', 'Bergen', 'Trade'],
  ['Mei Tanaka', 'Ghent', 'Basic'],
  ['Nora Keane', 'Turin', 'Plus'],
  ['Omar Haddad', 'Graz', 'Trade'],
] as const;

/** A customer's id is the first name, in lower case. */
export function freshData(): ShopData {
  const customers = CUSTOMERS.map(([name, city, plan], at): [string, Customer] => {
    const id = name.replace(/ .*/, '').toLowerCase();
    const contact = { email: `${id}${at + 20}@example.com`, phone: `555-01${at + 10}` };
    return [id, { name, ...contact, city, plan }];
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
