// Model-labelled tasks, written apart from the code.
const home = '/';
const issues = '/issues';
const today = (date) => date === new Date().toLocaleDateString('sv');

export default [
  {
    kind: 'go',
    start: home,
    request: 'Open the roadmap for Warehouse App',
    expect: { url: /\/projects\/warehouse\/(roadmap|versions)\/?([?#]|$)/ },
  },
  {
    kind: 'go',
    start: home,
    request: 'pull up the ticket about the vpn dropping',
    expect: { url: /\/issues\/43\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Search for discount',
    expect: { url: /\?.*=discount/i, shows: /applied twice on bundles/ },
  },
  {
    kind: 'search',
    start: issues,
    request: 'just show the ones assigned to Jonas',
    expect: {
      url: /assigned_to_id/,
      shows: /^(?![^]*VPN drops)(?=[^]*Postcode lookup)(?=[^]*Return labels)(?![^]*Shipping labels)/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Create a bug in Online Shop called "Basket total wrong after removing an item" with High priority',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            project: 'Online Shop',
            tracker: 'Bug',
            subject: /^Basket total wrong after removing an item$/i,
            priority: 'High',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'put 2.5 hours of testing on #13 for today',
    expect: {
      created: [{ table: 'time', fields: { issue: 13, hours: 2.5, activity: 'Testing', user: 'admin', date: today } }],
    },
  },
  {
    kind: 'create',
    start: '/projects/warehouse',
    request: 'Add a version 1.2 to this project, due 14 May 2027',
    expect: {
      created: [
        { table: 'version', fields: { project: 'Warehouse App', name: /^(version )?1\.2$/i, due: '2027-05-14' } },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new feature request for the company website: Customer garden gallery. Sofia should take it',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            project: 'Company Website',
            tracker: 'Feature',
            subject: /^Customer garden gallery\.?$/i,
            assignee: 'smarchetti',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Assign issue #26 to Daniel Wu',
    expect: { changed: { 'issue/26': { assignee: 'dwu' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'the cookie banner bug is urgent now, bump it',
    expect: { changed: { 'issue/37': { priority: 'Urgent' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Add a note to "Shipping labels print sideways": Driver updated, please try again',
    expect: {
      changed: {
        'issue/23': { notes: (notes) => notes.length === 2 && /^Driver updated, please try again\.?$/i.test(notes[1]) },
      },
    },
  },
  {
    kind: 'change',
    start: '/issues/10',
    request: 'this is 70% done, and push the deadline to 10 Feb 2027',
    expect: { changed: { 'issue/10': { done: 70, due: '2027-02-10' } } },
  },
  {
    kind: 'change',
    start: '/projects/shop/issues',
    request: "wishlist sharing won't make 2.4, slip it to 2.5",
    expect: { changed: { 'issue/12': { version: '2.5' } } },
  },
  {
    kind: 'change',
    start: home,
    request: "Change Daniela Wood's email to d.wood@fernhill.example",
    expect: { changed: { 'user/12': { mails: ['d.wood@fernhill.example'] } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Close the issue "Pick route skips aisle F"',
    expect: { changed: { 'issue/31': { status: 'Closed' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Victor Osei left on Friday, lock his account',
    expect: { changed: { 'user/14': { status: 'locked' } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'Delete the issue "test ticket please ignore"',
    expect: { deleted: ['issue/48'] },
  },
  {
    kind: 'act',
    start: '/issues/20',
    request: 'wrong project, this belongs in the helpdesk',
    expect: { changed: { 'issue/20': { project: 'IT Helpdesk' } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'Who is the issue "Low stock report" assigned to?',
    expect: { answer: /Mario|Kellner/i },
  },
  {
    kind: 'question',
    start: home,
    request: 'how many hours have gone into #10 so far?',
    expect: { answer: /\b13([.,]50?|:30)|\b13 ?h\w*( and)? ?30/i },
  },
  {
    kind: 'many',
    start: '/projects/helpdesk/issues',
    request: 'Close all the resolved issues in this project',
    expect: { changed: { 'issue/42': { status: 'Closed' }, 'issue/45': { status: 'Closed' } } },
  },
  {
    kind: 'many',
    start: home,
    request: 'give 4, 7 and 19 to Tom',
    expect: {
      changed: {
        'issue/4': { assignee: 'tokafor' },
        'issue/7': { assignee: 'tokafor' },
        'issue/19': { assignee: 'tokafor' },
      },
    },
  },
  { kind: 'impossible', start: home, request: 'Close the issue "Loyalty points not credited"', expect: {} },
  { kind: 'impossible', start: '/issues/15', request: 'hand this one over to Beatrice Lang', expect: {} },
];
