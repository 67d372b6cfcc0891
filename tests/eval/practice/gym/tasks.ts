// Model-labelled tasks, written without running Deckhand or reading its planner.
import { seed } from './seed';

const { members, invoices } = seed();
const squeeze = (text) => text.replace(/\s+/g, ' ').trim();

function isTwentiethOfNextMonth(value) {
  const now = new Date();
  return value === new Date(Date.UTC(now.getFullYear(), now.getMonth() + 1, 20)).toISOString().slice(0, 10);
}

export default [
  { kind: 'go', start: '/', request: 'pull up the thursday spin class', expect: { url: /\/classes\/7(\?|#|$)/ } },
  {
    kind: 'search',
    start: '/',
    request: 'list only the members who are frozen',
    expect: {
      url: /\/members(\?|#|$)/,
      shows: (text) => members.every(({ name, status }) => text.includes(name) === (status === 'Frozen')),
    },
  },
  {
    kind: 'create',
    start: '/',
    request: 'sign up Tessa Okonkwo as a student, tessa.okonkwo@post.example',
    expect: {
      created: [
        {
          table: 'members',
          fields: { name: /^tessa okonkwo$/i, email: /^tessa\.okonkwo@post\.example$/i, plan: 'Student' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/invoices',
    request: 'bill hugo marchetti £18 for a replacement key fob',
    expect: {
      created: [{ table: 'invoices', fields: { memberId: 24, amount: 18, description: /key ?fob/i, status: 'Open' } }],
    },
  },
  {
    kind: 'change',
    start: '/classes',
    request: 'marta is taking over wednesday pilates from ayesha',
    expect: { changed: { 'classes/5': { coachId: 1 } } },
  },
  {
    kind: 'change',
    start: '/members',
    request: "in daniel osei's notes change the locker number to 32",
    expect: {
      changed: {
        'members/12': {
          notes: (notes) => squeeze(notes) === squeeze(members[11].notes.replace('locker 14', 'locker 32')),
        },
      },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'turn off the birthday emails',
    expect: { changed: { 'settings/1': { birthdayMail: false } } },
  },
  {
    kind: 'act',
    start: '/members',
    request: 'Joanna Whitlock broke her ankle, pause her membership till the 20th of next month',
    expect: { changed: { 'members/28': { status: 'Frozen', frozenUntil: isTwentiethOfNextMonth } } },
  },
  {
    kind: 'act',
    start: '/',
    request: "ben carver can't make boxing any more so take him off it",
    expect: { deleted: ['enrolments/1'] },
  },
  {
    kind: 'question',
    start: '/',
    request: "what's the phone number of whoever coaches masters swim?",
    expect: { answer: /07700\s?900\s?089/ },
  },
  {
    kind: 'many',
    start: '/invoices',
    request: 'send a reminder for every overdue invoice',
    expect: {
      changed: Object.fromEntries(
        invoices.filter(({ status }) => status === 'Overdue').map(({ id }) => [`invoices/${id}`, { reminders: 1 }]),
      ),
    },
  },
  { kind: 'impossible', start: '/classes', request: 'move aqua aerobics to 7pm', expect: {} },
];
