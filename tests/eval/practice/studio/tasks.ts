// Model-labelled tasks, written without running the assistant or reading its code.
const same = (ids, fields) => Object.fromEntries(ids.map((id) => [`tickets/${id}`, fields]));
const creates = (table, fields) => ({ created: [{ table, fields }] });
const brewery = '/projects/brewery/tickets';
const museum = '/projects/museum/tickets';

export default [
  {
    kind: 'go',
    start: '/',
    request: 'spent time for the museum site',
    expect: { url: /\/museum\/time_entries(\?|#|$)/ },
  },
  {
    kind: 'search',
    start: brewery,
    request: "just show daniela's tickets",
    expect: { url: /op_assignee_id=is&v_assignee_id=3(&|#|$)|\/users\/3$/, shows: /Launch poster A2/ },
  },
  {
    kind: 'create',
    start: museum,
    request: 'new defect: Gallery captions overlap. high priority, give it to Sunita',
    expect: creates('tickets', {
      project_id: 2,
      tracker: 'Defect',
      subject: /^gallery captions overlap\.?$/i,
      priority: 'High',
      assignee_id: 5,
    }),
  },
  {
    kind: 'create',
    start: brewery,
    request: 'log 2.5 hours of artworking on the van livery',
    expect: creates('time_entries', { ticket_id: 16, hours: 2.5, activity: 'Artworking', user_id: 1 }),
  },
  {
    kind: 'change',
    start: brewery,
    request: 'reassign keg badges to Kit',
    expect: { changed: same([13], { assignee_id: 4 }) },
  },
  {
    kind: 'change',
    start: '/',
    request: 'the donation form ticket is now due 18 April 2025',
    expect: { changed: same([43], { due_date: '2025-04-18' }) },
  },
  {
    kind: 'change',
    start: '/projects',
    request: "rename fernleaf's Spring range version to Summer range",
    expect: { changed: { 'versions/6': { name: /^summer range$/i } } },
  },
  { kind: 'act', start: '/', request: 'watch #26', expect: { changed: same([26], { watched: true }) } },
  {
    kind: 'act',
    start: brewery,
    request: "we're not doing the email signature, delete that ticket",
    expect: { deleted: ['tickets/30'] },
  },
  {
    kind: 'question',
    start: '/',
    request: 'what width did we end up with for the taproom fascia sign?',
    expect: { answer: /2[, ]?850|2\.85/ },
  },
  {
    kind: 'many',
    start: '/projects/fernleaf/tickets',
    request: 'put all three carton tickets on hold',
    expect: { changed: same([51, 52, 53], { status: 'On Hold' }) },
  },
  { kind: 'impossible', start: '/', request: "send the brewery an invoice for this month's hours", expect: {} },
];
