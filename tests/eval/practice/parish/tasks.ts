// Model-labelled tasks, written without running Deckhand or reading its planner.
import { seed } from './seed';

const plain = (text) => text.toLowerCase().replace(/[.\s]/g, '');
const confirmed = { status: 'Confirmed' };

export default [
  {
    kind: 'go',
    start: '/',
    request: 'bring up the enquiry about the coach',
    expect: { url: /\/enquiries\/7$/ },
  },
  {
    kind: 'search',
    start: '/',
    request: 'look for yoga in the bookings',
    expect: { url: /\/bookings/, shows: (text) => /Gentle yoga/.test(text) && !/Short mat bowls/.test(text) },
  },
  {
    kind: 'create',
    start: '/',
    request: 'add Harriet Lowndes from Ashcombe Beekeepers to contacts, harriet@hives.example',
    expect: {
      created: [
        {
          table: 'contacts',
          fields: { name: /^harriet lowndes$/i, group: /^ashcombe beekeepers$/i, email: /^harriet@hives\.example$/i },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/bookings',
    request: 'Olive Inskip wants the garden room on 17 April 2027, 2pm to 4pm, for a craft afternoon. put it in',
    expect: {
      created: [
        {
          table: 'bookings',
          fields: {
            title: /craft afternoon/i,
            contactId: 37,
            roomId: 2,
            date: '2027-04-17',
            start: '14:00',
            end: '16:00',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/contacts',
    request: "tom wexford's got a new number, 07700 900988",
    expect: { changed: { 'contacts/9': { phone: /^07700 ?900 ?988$/ } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'move the railway history evening to the main hall',
    expect: { changed: { 'bookings/7': { roomId: 1 } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'in our hire conditions change the music cutoff from 11pm to 10pm',
    expect: {
      changed: {
        'settings/1': { terms: (text) => plain(text) === plain(seed().settings[0].terms.replace('11pm', '10pm')) },
      },
    },
  },
  {
    kind: 'act',
    start: '/bookings',
    request: 'the quiz night money came in this morning',
    expect: { changed: { 'bookings/5': { paid: true } } },
  },
  {
    kind: 'act',
    start: '/',
    request: 'remove Stewart Yelling from the address book',
    expect: { deleted: ['contacts/18'] },
  },
  {
    kind: 'question',
    start: '/',
    request: "what's the phone number of whoever booked the ruby wedding tea?",
    expect: { answer: /07700 ?900 ?304/ },
  },
  {
    kind: 'many',
    start: '/bookings',
    request: "confirm all of Janet Pell's provisional bookings",
    expect: { changed: { 'bookings/4': confirmed, 'bookings/9': confirmed, 'bookings/12': confirmed } },
  },
  {
    kind: 'impossible',
    start: '/bookings',
    request: 'cancel the salsa class',
    expect: {},
  },
];
