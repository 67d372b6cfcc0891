const ACCOUNTS = [
  ['Everyday account', 'Default asset account', 1840],
  ['Joint account', 'Shared asset account', 4200],
  ['Rainy day savings', 'Savings account', 6500],
  ['Credit card', 'Credit card', 0],
  ['Wallet', 'Cash wallet', 160],
  ['Old student account', 'Default asset account', 0],
];

const CATEGORIES =
  'Groceries,Eating out,Rent,Utilities,Transport,Health,Household,Gifts,Subscriptions,Salary,Hobbies,Misc';

/** `day|description|amount|account|other party|category`. A plus sign makes a deposit, and a numbered party a transfer. */
const MONTHLY = `01|Rent MONTH|950|2|Alder Lettings|3
03|Weekly shop|61.4|2|Greenway Market|1
05|Electricity MONTH|74.2|2|Northern Power|4
08|Bus pass MONTH|58|1|City Transit|5
11|Weekly shop|48.75|2|Greenway Market|1
14|Music streaming|10.99|4|Tunebox|9
18|Weekly shop|55.1|2|Pricewise|1
25|Salary MONTH|+2480|1|Hollis & Webb|10
26|Monthly saving|200|1|3|`;

const SINGLE = `01-09|Winter boots|89|4|Stride Shoes|
01-16|Dentist check-up|62.5|1|Quay Dental|6
01-21|Pizza night|31.8|4|Forno Rosso|2
02-06|Boiler service|118|2|Warmline Heating|7
02-12|Flowers for Mum|28|1|Petal House|8
02-15|Train to Leeds|43.6|4|Valley Rail|5
02-20|Pottery class|75|1|Clay Works|11
02-22|Pub lunch|36.2|5|The Anchor|2
03-04|Flat white|3.6|5|Corner Cafe|
03-07|Prescription|9.9|1|Hill Pharmacy|6
03-10|Coffee and cake|7.8|5|Corner Cafe|
03-12|Vacuum cleaner|149|4|Homeware Depot|7
03-15|Sold old bike|+120|5|Marcus Bell|
03-17|Taxi home|18.4|4|Metro Cabs|2
03-19|Breakfast roll|5.2|5|Corner Cafe|
03-21|Cinema tickets|24|4|Regal Screen|11
03-23|Birthday present for Sam|35|1|Page & Quill|8
03-27|Parking fine|60|1|City Council|5`;

const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

function transaction(line, drift = 0) {
  const [day, description, amount, account, party, category] = line.split('|');
  const own = ACCOUNTS[account - 1][0];
  const type = (amount.startsWith('+') && 'deposit') || (Number(party) && 'transfer') || 'withdrawal';
  const other = type === 'transfer' ? ACCOUNTS[party - 1][0] : party;
  const side = (name) => ACCOUNTS.findIndex(([known]) => known === name) + 1 || name;
  return {
    type,
    date: `2025-${day}`,
    description,
    amount: Math.round((Number(amount) + (/^[14]$/.test(category) ? drift : 0)) * 100) / 100,
    source: side(type === 'deposit' ? other : own),
    destination: side(type === 'deposit' ? own : other),
    category: Number(category) || null,
    notes: '',
  };
}

/** A transaction's `source` and `destination` are each the id of an own account, or the name of another party. */
export function seed() {
  const monthly = ['January', 'February', 'March'].flatMap((month, at) =>
    MONTHLY.split('\n').map((line) => transaction(`0${at + 1}-${line.replace('MONTH', month)}`, at * 3.15)),
  );
  return {
    account: numbered(
      ACCOUNTS.map(([name, role, opening]) => ({ name, role, opening, number: '', active: true, notes: '' })),
    ),
    category: numbered(CATEGORIES.split(',').map((name) => ({ name, notes: '' }))),
    transaction: numbered([...monthly, ...SINGLE.split('\n').map((line) => transaction(line))]),
    piggy: numbered([
      { name: 'Summer holiday', target: 1500, saved: 620, date: '2030-07-01' },
      { name: 'New laptop', target: 1100, saved: 275, date: '' },
      { name: 'Christmas', target: 400, saved: 90, date: '2030-12-01' },
    ]),
  };
}
