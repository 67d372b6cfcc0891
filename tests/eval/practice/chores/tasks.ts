// Model-labelled tasks, written without running Deckhand or reading its planner.
import { OPENING } from './seed';

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

export default [
  { kind: 'go', start: '/', request: 'pull up the stall packing list', expect: { url: /[?&]note=6\b/ } },
  {
    kind: 'search',
    start: '/',
    request: "show only wendell's tasks",
    expect: { url: /\/tasks\?.*assigneeId=6\b/, shows: /Plan the Thursday delivery route/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'add "order oat milk" to the harbour street board and give it to tomas',
    expect: {
      created: [
        { table: 'tasks', fields: { title: /^order oat milk\.?$/i, projectId: 1, assigneeId: 2, status: 'todo' } },
      ],
    },
  },
  {
    kind: 'create',
    start: '/projects',
    request: "we're starting a new project called Barista school, ines is running it",
    expect: { created: [{ table: 'projects', fields: { name: /^\s*barista school\.?\s*$/i, leadId: 3 } }] },
  },
  {
    kind: 'change',
    start: '/tasks',
    request: 'make the paper cups for spring market high priority',
    expect: { changed: { 'tasks/31': { priority: 'high' } } },
  },
  {
    kind: 'change',
    start: '/notes',
    request: 'milk comes at 7:15 now, not 6:30. fix the opening routine',
    expect: {
      changed: { 'notes/2': { body: (body) => squeezed(body) === squeezed(OPENING.replace('6:30', '7:15')) } },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'stop sending me the weekly email',
    expect: { changed: { 'settings/1': { digest: false } } },
  },
  {
    kind: 'act',
    start: '/tasks',
    request: 'marlow deli closed down so the samples task can go, delete it',
    expect: { deleted: ['tasks/22'] },
  },
  {
    kind: 'act',
    start: '/projects',
    request: 'archive winter market',
    expect: { changed: { 'projects/5': { archived: true } } },
  },
  {
    kind: 'question',
    start: '/',
    request: 'how much were we quoted to install the water filter?',
    expect: { answer: /\b385\b/ },
  },
  {
    kind: 'many',
    start: '/',
    request: "tick off all of ines's open tasks in web shop",
    expect: { changed: Object.fromEntries([12, 14, 16].map((id) => [`tasks/${id}`, { status: 'done' }])) },
  },
  { kind: 'impossible', start: '/tasks', request: "the dishwasher repair is dario's job now", expect: {} },
];
