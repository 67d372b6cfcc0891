// Model-labelled tasks, written apart from the code.
import { userId } from './seed';

const bookings = '/admin/content/bookings';
const guides = '/admin/content/guides';
// Directus has no dashboard: a new browser opens on the first collection.
const home = '/admin/content/tours';

export default [
  { kind: 'go', start: home, request: 'Open the Tryfan Scramble tour', expect: { url: /\/content\/tours\/28\b/ } },
  {
    kind: 'go',
    start: home,
    request: 'take me to the list of people who can log in',
    expect: { url: /\/admin\/users\/?(\?|$)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Search the tours for "falls"',
    // A search leaves no mark in the address, so the rows that are left tell.
    expect: { url: /\/content\/tours(\?|$)/, shows: /^(?!.*Catbells)(?=.*Aber Falls).*Aysgarth Falls/s },
  },
  {
    kind: 'search',
    start: home,
    request: 'what bookings do we have under Patel? bring them up',
    expect: { url: /\/content\/bookings(\?|$)/, shows: /^(?!.*Thornton)(?=.*Samir Patel).*Samira Patel/s },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a region called Brecon Beacons, country Wales, meeting point Storey Arms',
    expect: {
      created: [
        { table: 'regions', fields: { name: /^Brecon Beacons$/i, country: 'wales', meeting_point: /^Storey Arms$/i } },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Create a draft tour "Ullswater Shoreline" in the Lake District region, difficulty easy, price 31',
    expect: {
      created: [
        {
          table: 'tours',
          fields: {
            title: /^Ullswater Shoreline$/i,
            status: 'draft',
            region: 'Lake District',
            difficulty: 'easy',
            price: 31,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: bookings,
    request: 'book Nina Castell onto Mam Tor Ridge, 3 people, nina.castell@post.example',
    expect: {
      created: [
        {
          table: 'bookings',
          fields: {
            customer: /^Nina Castell$/i,
            tour: 'Mam Tor Ridge',
            party_size: 3,
            email: 'nina.castell@post.example',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: "we've taken on a new freelance guide, Ivy Chandler, 07700 900482",
    expect: {
      created: [
        { table: 'guides', fields: { name: /^Ivy Chandler$/i, contract: 'freelance', phone: /^07700 ?900482$/ } },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Change the price of Catbells Sunset to 42',
    expect: { changed: { 'tours/2': { price: 42 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'David Kim has paid for his booking now',
    expect: { changed: { 'bookings/5': { paid: true } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Owen Marsh is taking over the Kinder Scout walk from Tom',
    expect: { changed: { 'tours/6': { guide: 'Owen Marsh' } } },
  },
  {
    kind: 'change',
    start: `${home}/21`,
    request: 'Set the next departure to 19 June 2027',
    expect: { changed: { 'tours/21': { next_departure: '2027-06-19' } } },
  },
  {
    kind: 'change',
    start: guides,
    request: 'new mobile for Hanna Pryce: 07700 900777',
    expect: { changed: { 'guides/2': { phone: /^07700 ?900777$/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: "Change the user Nadia Brooks's title to Senior editor",
    expect: { changed: { [`users/${userId(1)}`]: { title: /^Senior editor$/i } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Archive the Winter Skills Taster tour',
    expect: { changed: { 'tours/16': { status: 'archived' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Dovedale is ready, put it live',
    expect: { changed: { 'tours/8': { status: 'published' } } },
  },
  { kind: 'act', start: home, request: "Delete Hugo Martens's booking", expect: { deleted: ['bookings/10'] } },
  {
    kind: 'act',
    start: bookings,
    request: "Zoe Carmichael can't come any more, mark her as cancelled",
    expect: { changed: { 'bookings/29': { status: 'cancelled' } } },
  },
  {
    kind: 'question',
    start: home,
    request: "When does Callum Reid's first aid certificate expire?",
    expect: { answer: /Aug\w*\.? 0?5(th)?,? 2027|\b0?5(th)? (of )?Aug\w*,? 2027|2027-08-05/i },
  },
  { kind: 'question', start: home, request: 'who leads the puffin walk?', expect: { answer: /Bethan/ } },
  {
    kind: 'many',
    start: home,
    request: 'Publish the tours Reindeer Hill Trail, Preseli Bluestones and Swaledale Hay Meadows',
    expect: {
      changed: {
        'tours/17': { status: 'published' },
        'tours/20': { status: 'published' },
        'tours/24': { status: 'published' },
      },
    },
  },
  {
    kind: 'many',
    start: bookings,
    request: 'confirm everyone booked on the Tryfan Scramble',
    expect: { changed: { 'bookings/12': { status: 'confirmed' }, 'bookings/18': { status: 'confirmed' } } },
  },
  { kind: 'impossible', start: home, request: 'Set the price of the Ben Nevis Summit tour to 99' },
  { kind: 'impossible', start: bookings, request: 'Martin Ellwood paid today, tick his booking off' },
];
