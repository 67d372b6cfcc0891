// Model-labelled tasks, written apart from the code.
import { userId } from './seed';

const bookings = '/admin/content/bookings';
const home = '/admin/content/tours';

export default [
  {
    kind: 'go',
    start: home,
    request: "pull up Alison Thornton's booking",
    expect: { url: /\/content\/bookings\/2\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Find the tours with Edge in the title',
    expect: { url: /\/content\/tours(\?|$)/, shows: /^(?!.*Catbells)(?=.*Striding Edge).*Stanage Edge/s },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a seasonal guide named Rhys Morgan with home region Snowdonia and email rhys.morgan@fernway.example',
    expect: {
      created: [
        {
          table: 'guides',
          fields: {
            name: /^Rhys Morgan$/i,
            contract: 'seasonal',
            home_region: 'Snowdonia',
            email: 'rhys.morgan@fernway.example',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new walk: Glen Feshie Pinewoods, 14 km, moderate, £46',
    expect: {
      created: [
        {
          table: 'tours',
          fields: { title: /^Glen Feshie Pinewoods$/i, distance_km: 14, difficulty: 'moderate', price: 46 },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'dogs are allowed on Ingleton Waterfalls now, update it',
    expect: { changed: { 'tours/23': { dog_friendly: true } } },
  },
  {
    kind: 'change',
    start: `${bookings}/9`,
    request: 'Change the walk date to 24 May 2027 and the party size to 6',
    expect: { changed: { 'bookings/9': { walk_date: '2027-05-24', party_size: 6 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Set the difficulty of the Langdale Pikes tour to Moderate',
    expect: { changed: { 'tours/25': { difficulty: 'moderate' } } },
  },
  { kind: 'act', start: home, request: 'Delete the tour called "Test tour"', expect: { deleted: ['tours/31'] } },
  {
    kind: 'act',
    start: home,
    request: "Felix Grant's internship is over, suspend his login",
    expect: { changed: { [`users/${userId(3)}`]: { status: 'suspended' } } },
  },
  {
    kind: 'question',
    start: bookings,
    request: "how big is Umar Siddiqui's group?",
    expect: { answer: /\b(7|seven)\b/i },
  },
  {
    kind: 'many',
    start: bookings,
    request: 'Delete all the cancelled bookings',
    expect: { deleted: ['bookings/10', 'bookings/19'] },
  },
  { kind: 'impossible', start: home, request: "take the Hadrian's Wall walk off the site" },
];
