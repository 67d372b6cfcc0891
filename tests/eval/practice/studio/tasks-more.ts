// Model-labelled tasks, written apart from the code.
const same = (ids, fields) => Object.fromEntries(ids.map((id) => [`tickets/${id}`, fields]));
const creates = (table, fields) => ({ created: [{ table, fields }] });
const brewery = '/projects/brewery/tickets';
const museum = '/projects/museum/tickets';

export default [
  {
    kind: 'go',
    start: '/',
    request: 'take me to the fernleaf documents',
    expect: { url: /\/fernleaf\/documents(\?|#|$)/ },
  },
  {
    kind: 'search',
    start: museum,
    request: 'list the closed ones',
    expect: { url: /op_status=(closed|is&v_status=Closed)/, shows: /Stakeholder interviews[\s\S]*\(1-3\/3\)/ },
  },
  {
    kind: 'create',
    start: '/projects',
    request: 'brewery project needs a new ticket category called Merchandise',
    expect: creates('categories', { project_id: 1, name: /^merchandise$/i }),
  },
  {
    kind: 'create',
    start: '/',
    request: 'add Greta Lund to the museum website project as a freelancer',
    expect: creates('members', { project_id: 2, user_id: 8, roles: ['Freelancer'] }),
  },
  {
    kind: 'change',
    start: brewery,
    request: 'bump the stout can label to urgent',
    expect: { changed: same([9], { priority: 'Urgent' }) },
  },
  {
    kind: 'change',
    start: museum,
    request: 'events calendar is 70% done, and move it to Go-live',
    expect: { changed: same([38], { done_ratio: 70, version_id: 5 }) },
  },
  {
    kind: 'change',
    start: '/',
    request: 'set the estimate on the fernleaf photo shoot to 12 hours',
    expect: { changed: same([57], { estimated_hours: 12 }) },
  },
  {
    kind: 'act',
    start: '/tickets',
    request: 'comment on the plotter ticket: engineer booked for Tuesday',
    expect: creates('notes', { ticket_id: 63, text: /^engineer booked for tuesday\.?$/i }),
  },
  { kind: 'act', start: '/', request: 'get rid of the Good Friday news post', expect: { deleted: ['news/3'] } },
  {
    kind: 'question',
    start: brewery,
    request: 'who did logo concepts round 2?',
    expect: { answer: /\bKit\b|Marlowe/i },
  },
  {
    kind: 'many',
    start: museum,
    request: 'assign every open defect here to Daniel',
    expect: { changed: same([40, 41, 45], { assignee_id: 2 }) },
  },
  { kind: 'impossible', start: brewery, request: 'sync these due dates to my Outlook calendar', expect: {} },
];
