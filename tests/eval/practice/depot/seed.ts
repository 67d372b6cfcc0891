import { TABLES } from './schema';

const PEOPLE = `Alan Thorley|Thorley Groundworks;Priya Nand|Nand Interiors;Martin Kerr|Kerr & Sons Roofing;Martina Kerr;
Owen Blakemore|Blakemore Paving;Sofia Lindo;Derek Ashby|Ashby Landscapes;Derek Ashbury;Hana Voss|Voss Events;
Callum Reece;Ines Farrow|Farrow Decorating;Tobias Wren;Nadia Holt|Holt Property Care;Gareth Pugh;
Lena Okoro|Okoro Builders;Simon Tapley;Ruth Calder|Calder Farms;Imran Sayle;Beth Garland;Victor Maune|Maune Drainage;
Polly Strand;Ewan Tulloch|Tulloch Fencing;Carys Bellamy;Joel Whitlock|Whitlock Plastering;Tessa Rudd;Yusuf Denholm`;

const FLEET = [
  [
    'EX',
    'Excavators',
    'Mini digger 0.8t:85,Mini digger 1.5t:105,Mini digger 3t:140,Tracked barrow:60,Skip dumper 1t:70',
  ],
  ['AC', 'Access', 'Scaffold tower 4m:38,Scaffold tower 6m:49,Podium steps:14,Roof ladder:12,Scissor lift 8m:115'],
  ['CO', 'Concreting', 'Cement mixer 110v:16,Cement mixer petrol:19,Wacker plate:28,Poker vibrator:22,Power float:45'],
  ['PW', 'Power', 'Generator 3kVA:26,Generator 6kVA:39,Transformer 3kVA:8,Lighting tower:55,Air compressor:33'],
  ['GA', 'Garden', 'Rotavator:42,Turf cutter:48,Wood chipper:95,Stump grinder:88,Log splitter:40'],
  ['HT', 'Heating', 'Space heater:24,Cabinet heater:11,Infrared heater:15,Patio heater:18'],
  ['FL', 'Flooring', 'Floor sander:34,Edging sander:21,Tile cutter:25,Carpet cleaner:20'],
];

const day = (offset) => new Date(Date.UTC(2024, 2, 1 + offset)).toISOString().slice(0, 10);

function customer(entry, index) {
  const [name, company = null] = entry.trim().split('|');
  return {
    full_name: name,
    company,
    email: `${name.toLowerCase().replace(' ', '.')}@post.example`,
    phone: `01632 960${110 + index * 17}`,
    account_type: company ? 'trade' : 'cash',
    credit_limit: company ? 1000 + (index % 4) * 500 : null,
    on_stop: index === 10,
    notes:
      {
        4: 'Needs a PO on every contract. Deliver to the rear yard, gate code 4471. No drops before 8am.',
        6: 'Collects in own trailer.',
        10: 'January invoice unpaid.',
      }[index] ?? null,
  };
}

const equipment = () =>
  FLEET.flatMap(([prefix, , items], group) =>
    items.split(',').map((item, index) => {
      const [name, rate] = item.split(':');
      return {
        asset_tag: `${prefix}-${101 + index}`,
        name,
        category_id: group + 1,
        depot_id: ((group + index) % 3) + 1,
        daily_rate: Number(rate),
        weekly_rate: Number(rate) * 3,
        serial_no: `SN${48213 + group * 3907 + index * 611}`,
        is_active: name !== 'Power float',
        description: 'Checked before every hire. Return clean or a cleaning charge applies.',
      };
    }),
  );

function hire(_, index) {
  const late = [25, 28, 31].includes(index);
  return {
    contract_no: `H-${2401 + index}`,
    customer_id: ((index * 7) % 25) + 1,
    equipment_id: ((index * 5) % 33) + 1,
    start_date: day(index),
    due_date: day(index + (index < 32 ? 5 : 14)),
    status: late ? 'overdue' : index < 32 ? 'returned' : index < 40 ? 'out' : 'reserved',
    deposit: 50 + (index % 4) * 25,
    po_number: index % 3 ? null : `PO${7310 + index * 13}`,
    notes: late ? 'Left a voicemail.' : null,
  };
}

const service = (_, index) => ({
  equipment_id: ((index * 4) % 33) + 1,
  serviced_on: day(index * 3 - 40),
  job_type: ['inspection', 'repair', 'pat_test'][index % 3],
  cost: 20 + ((index * 37) % 140),
  engineer: index % 2 ? 'Stan Birch' : 'Mo Tennant',
  remarks: index % 3 === 1 ? 'Worn parts replaced.' : 'Passed.',
});

export function seed() {
  const rows = {
    category: FLEET.map(([, name], index) => ({ name, deposit_pct: index < 2 ? 30 : 20 })),
    customer: PEOPLE.split(';').map(customer),
    depot: ['Northgate', 'Mill Lane', 'Millbrook'].map((name, index) => ({
      name,
      address: `Unit ${index + 2}, ${name} Estate, Harwick Vale`,
      phone: `01632 96090${index}`,
    })),
    equipment: equipment(),
    hire: Array.from({ length: 45 }, hire),
    service_log: Array.from({ length: 22 }, service),
    schema_migrations: ['0001_initial', '0002_service_log'].map((version, index) => ({
      version,
      applied_on: day(index * 30 - 300),
    })),
  };
  return Object.fromEntries(
    Object.keys(TABLES).map((table) => [table, rows[table].map((row, index) => ({ id: index + 1, ...row }))]),
  );
}
