// Model-labelled tasks, written without running Deckhand or reading its planner.
import { TERMS } from './seed';

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const refsIn = (text) => [...new Set(text.match(/BK-\d{4}/g))].sort().join(' ');
const confirmed = { status: 'Confirmed' };

export default [
  { kind: 'go', start: '/', request: "pull up marta kowalczyk's account", expect: { url: /\/customers\/15$/ } },
  {
    kind: 'search',
    start: '/bookings',
    request: 'show just the hires for van WP24 DYT',
    expect: { shows: (text) => refsIn(text) === 'BK-2410 BK-2424 BK-2438 BK-2452' },
  },
  {
    kind: 'create',
    start: '/',
    request: 'book YD71 RTO for dana whitlock, 6 to 9 april 2027, with the damage waiver',
    expect: {
      created: [
        {
          table: 'bookings',
          fields: {
            customerId: 9,
            vanId: 3,
            from: '2027-04-06',
            to: '2027-04-09',
            waiver: true,
            status: /^(Pending|Confirmed)$/,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/customers',
    request: 'add Imogen Sallow as a business customer, imogen@sallowflowers.example, 07700 900852',
    expect: {
      created: [
        {
          table: 'customers',
          fields: {
            name: /^imogen sallow$/i,
            email: /^imogen@sallowflowers\.example$/i,
            phone: /^07700 ?900 ?852$/,
            business: true,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/bookings',
    request: 'priya nandakumar rang, she wants to keep the van till 27 march on her pending booking',
    expect: { changed: { 'bookings/45': { to: '2027-03-27' } } },
  },
  {
    kind: 'change',
    start: '/vans',
    request: 'move KX22 LMP to the airport depot',
    expect: { changed: { 'vans/2': { depot: 'Airport' } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'in our hire terms put the cleaning fee up to £55',
    expect: {
      changed: {
        'settings/1': {
          terms: (terms) => squeezed(terms).replace('£55.00', '£55') === squeezed(TERMS.replace('£40', '£55')),
        },
      },
    },
  },
  {
    kind: 'act',
    start: '/',
    request: 'MT23 OVB just came back with 48210 on the clock',
    expect: { changed: { 'bookings/35': { status: 'Returned' }, 'vans/7': { mileage: 48210 } } },
  },
  {
    kind: 'act',
    start: '/customers',
    request: 'tom ashby was added by mistake, get rid of him',
    expect: { deleted: ['customers/19'] },
  },
  {
    kind: 'question',
    start: '/',
    request: "what's the phone number of the customer on BK-2412?",
    expect: { answer: /07700\s?900\s?150/ },
  },
  {
    kind: 'many',
    start: '/bookings',
    request: 'confirm all the pending northgate bookings',
    expect: {
      changed: {
        'bookings/42': confirmed,
        'bookings/47': confirmed,
        'bookings/53': confirmed,
        'bookings/56': confirmed,
      },
    },
  },
  { kind: 'impossible', start: '/bookings', request: "cancel harriet voss's booking", expect: {} },
];
