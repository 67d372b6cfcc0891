// Model-labelled tasks, written without running Deckhand or reading its planner.
import { seed } from './seed';

const brightwire = seed().jobs.filter((job) => job.contractorId === 2 && job.status === 'booked');
const notes = seed().properties[7].notes;
const flat = (text) => text.replace(/\s+/g, ' ').trim();

export default [
  { kind: 'go', start: '/', request: 'pull up 14b alder road', expect: { url: /\/properties\/2$/ } },
  {
    kind: 'search',
    start: '/',
    request: 'show just the urgent electrical jobs',
    expect: { url: /\/jobs\?(?=.*(trade|q)=electric)(?=.*priority=urgent)/i },
  },
  {
    kind: 'create',
    start: '/',
    request: 'new urgent plumbing job at 6 tanner mews: burst pipe under sink',
    expect: {
      created: [
        { table: 'jobs', fields: { title: /burst pipe/i, propertyId: 12, trade: 'plumbing', priority: 'urgent' } },
      ],
    },
  },
  {
    kind: 'create',
    start: '/tenants',
    request: 'Priya Anand is moving into 18 weir view, put her on the system. email is priya.anand@post.example',
    expect: {
      created: [
        {
          table: 'tenants',
          fields: { name: /^priya anand$/i, email: /^priya\.anand@post\.example$/i, propertyId: 13 },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/properties',
    request: 'put the rent on flat 5 heron court up to 915',
    expect: { changed: { 'properties/7': { rent: 915 } } },
  },
  {
    kind: 'change',
    start: '/properties',
    request: 'the key safe code at 3 kiln lane is 8830 now, fix it in the notes',
    expect: { changed: { 'properties/8': { notes: (value) => flat(value) === flat(notes.replace('4172', '8830')) } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'stop texting tenants when we book a visit',
    expect: { changed: { 'settings/1': { texts: false } } },
  },
  {
    kind: 'act',
    start: '/jobs',
    request: 'delete the garden gate job for orchard close',
    expect: { deleted: ['jobs/135'] },
  },
  {
    kind: 'act',
    start: '/',
    request: 'danielle hurst has handed in her notice, she leaves 30 june 2027',
    expect: { changed: { 'tenants/15': { leaving: '2027-06-30' } } },
  },
  {
    kind: 'question',
    start: '/jobs',
    request: "what's the phone number for whoever is doing the boiler at quarry hill?",
    expect: { answer: /01632\s?960\s?477/ },
  },
  {
    kind: 'many',
    start: '/jobs',
    request: "mark all of brightwire's booked jobs as done",
    expect: { changed: Object.fromEntries(brightwire.map(({ id }) => [`jobs/${id}`, { status: 'completed' }])) },
  },
  { kind: 'impossible', start: '/tenants', request: "refund kofi mensah's deposit", expect: {} },
];
