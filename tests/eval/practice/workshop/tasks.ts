// Model-labelled tasks, written without running Deckhand or reading its planner.
const finished = (value) => [30, 100].includes(value);

function priyasOpenTickets(url) {
  const { pathname, searchParams: query } = new URL(url, 'http://127.0.0.1');
  return (
    pathname === '/projects/storefront/tickets' &&
    query.get('assignee') === 'Priya Venn' &&
    (query.get('status') ?? 'open') === 'open' &&
    ['type', 'priority', 'milestone', 'subject'].every((name) => !query.get(name))
  );
}

export default [
  {
    kind: 'go',
    start: '/',
    request: 'open the courier app roadmap',
    expect: { url: /\/projects\/courier-app\/roadmap(\?|#|$)/ },
  },
  {
    kind: 'search',
    start: '/projects/storefront/tickets',
    request: "just show priya's open tickets",
    expect: { url: priyasOpenTickets },
  },
  {
    kind: 'create',
    start: '/',
    request: 'log a bug in courier app: App crashes on logout. high priority, give it to tomas',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            project: 2,
            type: 'Defect',
            subject: /^app crashes on logout\.?$/i,
            status: 'New',
            priority: 'High',
            assignee: 'Tomas Berrick',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/projects/storefront/tickets',
    request: 'add a 3.3 milestone due 14 june 2019',
    expect: {
      created: [{ table: 'milestones', fields: { project: 1, name: '3.3', due: '2019-06-14', status: 'open' } }],
    },
  },
  {
    kind: 'change',
    start: '/projects/storefront/tickets',
    request: 'give the voucher field ticket to daniel',
    expect: { changed: { 'tickets/7': { assignee: 'Daniel Whitley' } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'bump #25 to urgent',
    expect: { changed: { 'tickets/25': { priority: 'Urgent' } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'the release checklist in the storefront wiki says we deploy on thursdays, make it tuesdays',
    expect: {
      changed: {
        'pages/2': {
          text: /^= Before =\s+Freeze the branch 2 days before the release\. Run the smoke tests on staging and ask support to read the notes\.\s+= On the day =\s+We deploy on [Tt]uesdays at 10:00\. Watch the error log for 30 minutes, then close the milestone\.$/,
        },
      },
    },
  },
  {
    kind: 'act',
    start: '/tickets',
    request: 'close the spare handsets ticket',
    expect: { changed: { 'tickets/40': { status: 'Closed', done: finished } } },
  },
  {
    kind: 'act',
    start: '/projects/infra/tickets',
    request: 'leave a note on the nightly backup ticket: ran fine last night',
    expect: { created: [{ table: 'notes', fields: { ticket: 50, text: /^ran fine last night\.?$/i } }] },
  },
  {
    kind: 'question',
    start: '/',
    request: 'who did we order the replacement disk for db2 from?',
    expect: { answer: /hollin/i },
  },
  {
    kind: 'many',
    start: '/projects/courier-app/tickets',
    request: 'move all the open Pilot tickets to Rollout',
    expect: { changed: Object.fromEntries([40, 43, 46].map((id) => [`tickets/${id}`, { milestone: 6 }])) },
  },
  { kind: 'impossible', start: '/', request: 'add marta quill as a member of the infrastructure project', expect: {} },
];
