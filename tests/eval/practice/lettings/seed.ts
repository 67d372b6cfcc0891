const PROPERTIES = [
  ['14 Alder Road', 'house', 3, 1250, 'Miriam Oakes'],
  ['14B Alder Road', 'flat', 1, 725, 'Miriam Oakes'],
  ['41 Alder Rise', 'house', 4, 1600, 'Tobias Renn'],
  ['7 Cooper’s Yard', 'flat', 2, 895, 'Sunita Rao'],
  ['22 Fennel Street', 'house', 2, 975, 'Gareth Pike'],
  ['Flat 2, Heron Court', 'flat', 2, 850, 'Lucan Estates'],
  ['Flat 5, Heron Court', 'flat', 2, 870, 'Lucan Estates'],
  ['3 Kiln Lane', 'bungalow', 2, 1050, 'Edith Marsh'],
  ['58 Marlpit Avenue', 'house', 3, 1180, 'Tobias Renn'],
  ['9 Orchard Close', 'bungalow', 3, 1225, 'Gareth Pike'],
  ['31 Quarry Hill', 'house', 3, 1100, 'Sunita Rao'],
  ['6 Tanner Mews', 'flat', 1, 695, 'Edith Marsh'],
  ['18 Weir View', 'house', 2, 990, 'Lucan Estates'],
  ['2 Yew Tree Walk', 'flat', 1, 710, 'Miriam Oakes'],
];
const TENANTS = (
  'Amara Nwosu,Colin Treadwell,Daniel Hurst,Elsa Lindgren,Farid Karimi,Grace Pellow,Hana Sato,Ivor Bassett,' +
  'Joanna Wilk,Kofi Mensah,Leila Haddad,Martin Crewe,Nina Treadwell,Owen Pryce,Danielle Hurst,Rosa Almeida,' +
  'Sam Whitlock,Tessa Boyle'
).split(',');
const CONTRACTORS = [
  ['Tapwell Plumbing', 'plumbing', 4],
  ['Brightwire Electrical', 'electrical', 5],
  ['Emberline Heating', 'heating', 4],
  ['Ember & Sons Gas', 'heating', 3],
  ['Dovetail Joinery', 'joinery', 5],
  ['Ridgeway Roofcare', 'roofing', 3],
];
const FAULTS = [
  ['Dripping bath tap', 1, 'Drips all night, even when turned off hard.'],
  ['Sockets tripping the fuse box', 2, 'Happens whenever two appliances are on.'],
  ['Radiator not warming up', 3, 'The tenant has already tried bleeding it.'],
  ['Back door sticking', 5, 'The door has swollen and is hard to lock.'],
  ['Gutter overflowing', 6, 'Water runs down the front wall in heavy rain.'],
  ['Toilet keeps running', 1, 'The cistern never stops filling.'],
  ['Hall light flickering', 2, 'A new bulb made no difference.'],
  ['Thermostat unresponsive', 4, 'The display is blank with fresh batteries.'],
  ['Loose stair rail', 5, 'The top bracket is coming away from the wall.'],
  ['Slipped roof tile', 6, 'Visible from the garden. No leak so far.'],
  ['Extractor fan dead', 2, 'The bathroom fan does not start with the light.'],
];
const NOTES = {
  8: 'Key safe is by the side gate, code 4172. The stopcock is under the kitchen sink.\nPark on the road, as the drive is shared with number 5.',
};
const mail = (name, joint) => name.toLowerCase().replace(/[^a-z]+/g, joint);

function jobs() {
  const rows = Array.from({ length: 52 }, (_, at) => {
    const [title, contractor, details] = FAULTS[at % FAULTS.length];
    const status = at < 27 ? 'completed' : at % 3 === 2 ? 'new' : 'booked';
    return {
      title,
      details,
      status,
      propertyId: ((at * 5) % 12) + 1,
      trade: CONTRACTORS[Number(contractor) - 1][1],
      priority: ['routine', 'urgent', 'routine', 'low', 'routine'][at % 5],
      contractorId: status === 'new' ? null : contractor,
      visit: status === 'new' ? '' : new Date(Date.UTC(2026, 0, 5 + at)).toISOString().slice(0, 10),
    };
  });
  const fresh = { status: 'new', priority: 'routine', contractorId: null, visit: '' };
  const boiler = { ...fresh, title: 'Boiler losing pressure', trade: 'heating', details: 'Needs topping up daily.' };
  const gate = { ...fresh, title: 'Garden gate off its hinges', trade: 'joinery', details: 'Blown off in the wind.' };
  rows.splice(30, 0, { ...boiler, propertyId: 11, status: 'booked', contractorId: 4, visit: '2026-03-02' });
  rows.splice(34, 0, { ...gate, propertyId: 10 });
  rows.push(
    { ...gate, propertyId: 5 },
    { ...boiler, propertyId: 4, status: 'booked', contractorId: 3, visit: '2026-03-04' },
  );
  return rows.map((row, at) => ({ id: 101 + at, ...row }));
}

export const seed = () => ({
  properties: PROPERTIES.map(([address, type, bedrooms, rent, landlord], at) => ({
    id: at + 1,
    address,
    type,
    bedrooms,
    rent,
    landlord,
    pets: at % 4 === 0,
    notes: NOTES[at + 1] ?? `Office keys are on hook ${at + 11}. Give the tenant a day’s warning before any visit.`,
  })),
  tenants: TENANTS.map((name, at) => ({
    id: at + 1,
    name,
    email: `${mail(name, '.')}@post.example`,
    phone: `07700 900${210 + at * 13}`,
    propertyId: (at % 12) + 1,
    leaving: at === 11 ? '2027-02-28' : '',
  })),
  contractors: CONTRACTORS.map(([name, trade, rating], at) => ({
    id: at + 1,
    name,
    trade,
    rating,
    phone: `01632 960${114 + at * 121}`,
    email: `office@${mail(name, '')}.example`,
  })),
  jobs: jobs(),
  settings: [
    {
      id: 1,
      agency: 'Wren & Gable',
      email: 'office@wrengable.example',
      limit: 250,
      texts: true,
      copies: false,
      digest: 'weekly',
    },
  ],
});
