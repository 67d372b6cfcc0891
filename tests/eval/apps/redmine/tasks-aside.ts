// Model-labelled tasks, written apart from the code.
const home = '/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'take me to the onboarding page in the helpdesk wiki',
    expect: { url: /\/projects\/helpdesk\/wiki\/Onboarding\/?([?#]|$)/i },
  },
  {
    kind: 'search',
    start: home,
    request: 'find anything about labels',
    expect: { url: /\?.*=label/i, shows: /missing the order number/ },
  },
  {
    kind: 'create',
    start: home,
    request:
      'Create a Support issue in IT Helpdesk with the subject "Card reader at till 2 is offline" and assign it to Mario Kellner',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            project: 'IT Helpdesk',
            tracker: 'Support',
            subject: /^Card reader at till 2 is offline$/i,
            assignee: 'mkellner',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/projects/warehouse',
    request: 'post some news here, title "Stocktake on Monday", saying "No picking before 11."',
    expect: {
      created: [
        {
          table: 'news',
          fields: {
            project: 'Warehouse App',
            title: /^Stocktake on Monday$/i,
            description: /^No picking before 11\.?$/i,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Set the status of #33 to In Progress',
    expect: { changed: { 'issue/33': { status: 'In Progress' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'reckon pallet tracking is about 12 hours of work, put that in as the estimate',
    expect: { changed: { 'issue/29': { estimate: 12 } } },
  },
  {
    kind: 'change',
    start: '/projects/website/roadmap',
    request: 'Change the due date of the Spring Relaunch version to 2 April 2027',
    expect: { changed: { 'version/6': { due: '2027-04-02' } } },
  },
  {
    kind: 'act',
    start: home,
    request: "we're not doing the night shift dark theme, reject it",
    expect: { changed: { 'issue/32': { status: 'Rejected' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Delete the news item "Network maintenance on Saturday"',
    expect: { deleted: ['news/3'] },
  },
  {
    kind: 'question',
    start: home,
    request: "when's the domain renewal ticket due?",
    expect: { answer: /01\/29\/2027|2027-01-29|29\/01\/2027|Jan\w*\.? 29|29(th)?( of)? Jan/i },
  },
  {
    kind: 'many',
    start: '/projects/helpdesk/issues',
    request: 'Assign all the unassigned Low priority issues in this project to Daniel Wu',
    expect: { changed: { 'issue/47': { assignee: 'dwu' }, 'issue/50': { assignee: 'dwu' } } },
  },
  { kind: 'impossible', start: home, request: 'archive the Christmas Market project', expect: {} },
];
