// Model-labelled tasks, written without running Deckhand or reading its planner.
import { MARLOWE_NOTES } from './seed';
import { day } from './shared';

const plain = (text) => text.toLowerCase().replace(/\s|\.(?!\d)/g, '');
const cancelled = { status: 'Cancelled' };

export default [
  { kind: 'go', start: '/', request: "pull up rosalind mabey's luna", expect: { url: /#\/patients\/40$/ } },
  {
    kind: 'search',
    start: '/#/patients',
    request: 'just show the rabbits',
    expect: { shows: (text) => text.includes('Radish') && text.includes('Clover') && !text.includes('Biscuit') },
  },
  {
    kind: 'create',
    start: '/',
    request: 'register a new cat for Noor Rahimi: Fennel, female, 3.2kg',
    expect: {
      created: [
        { table: 'patients', fields: { name: /^fennel$/i, ownerId: 11, species: 'Cat', sex: 'Female', weight: 3.2 } },
      ],
    },
  },
  {
    kind: 'create',
    start: '/#/appointments',
    request: 'book waffles in for a dental tomorrow 2:30pm with marchetti',
    expect: {
      created: [
        {
          table: 'appointments',
          fields: {
            patientId: 36,
            date: (date) => date === day(1),
            time: '14:30',
            vet: 'Dr Marchetti',
            type: 'Dental',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/',
    request: "Maren Holt has a new number, it's 07700 900982",
    expect: { changed: { 'owners/5': { phone: /^07700 ?900 ?982$/ } } },
  },
  {
    kind: 'change',
    start: '/#/patients',
    request: "in marlowe's notes drop the meloxicam dose to 0.8 mg",
    expect: {
      changed: { 'patients/49': { notes: (notes) => plain(notes) === plain(MARLOWE_NOTES.replace('1.2', '0.8')) } },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'send the reminders 3 days ahead instead of 1',
    expect: { changed: { 'settings/1': { reminderDays: 3 } } },
  },
  { kind: 'act', start: '/#/owners', request: 'remove colleen ashby', expect: { deleted: ['owners/20'] } },
  {
    kind: 'act',
    start: '/',
    request: '40 of the amoxicillin 250s just got delivered',
    expect: { changed: { 'stock/2': { quantity: 58 } } },
  },
  {
    kind: 'question',
    start: '/',
    request: "what's the chip number for Samuel Oyelaran's Olive?",
    expect: { answer: /985141000326704/ },
  },
  {
    kind: 'many',
    start: '/#/appointments',
    request: "lindqvist is off tomorrow so cancel everything she's got that day",
    expect: { changed: Object.fromEntries([10, 12, 14, 16].map((id) => [`appointments/${id}`, cancelled])) },
  },
  { kind: 'impossible', start: '/#/patients', request: "set gizmo's weight to 7.4", expect: {} },
];
