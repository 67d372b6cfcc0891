// Model-labelled tasks, written apart from the code.
const home = '/wiki';
const active = '/report/1';

const onlyComment = (pattern) => (comments) => comments.length === 1 && pattern.test(comments[0]);
// A closing note is optional.
const anyComments = () => true;

export default [
  {
    kind: 'go',
    start: home,
    request: 'Open the ticket about the balcony rows being labelled in reverse',
    expect: { url: /\/ticket\/27\b/ },
  },
  {
    kind: 'go',
    start: home,
    request: 'take me to the festival pilot milestone',
    expect: { url: /\/milestones?\/Festival(%20|\+)Pilot/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Search for voucher',
    expect: { url: /\/(search|query)\?.*voucher/i, shows: /Voucher balance goes negative/ },
  },
  {
    kind: 'search',
    start: '/query',
    request: "show me tariq's open tickets",
    expect: {
      url: /[?&](\d+_)?owner=(~|%7E|\^|%5E)?tariq\b|[?&]USER=tariq\b/i,
      shows: /Scan wristbands as well as barcodes/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Create a critical defect in Payments with the summary "Amex cards are declined at the counter"',
    expect: {
      created: [
        {
          table: 'ticket',
          fields: {
            summary: /^Amex cards are declined at the counter\.?$/i,
            type: 'defect',
            priority: 'critical',
            component: 'Payments',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: active,
    request: 'feature request from the Mill Theatre: "Print seat numbers in large type". put it down for release 3.3',
    expect: {
      created: [
        {
          table: 'ticket',
          fields: { summary: /Print seat numbers in large type/i, type: 'enhancement', milestone: 'Release 3.3' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a milestone called Release 3.4, due 17 September 2027',
    expect: {
      created: [{ table: 'milestone', fields: { name: /^Release 3\.4$/i, due: '2027-09-17', completed: null } }],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'we need a Memberships component, hannah will own it',
    expect: { created: [{ table: 'component', fields: { name: /^Memberships$/i, owner: 'hannah' } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'Set the priority of ticket #23 to major',
    expect: { changed: { 'ticket/23': { priority: 'major' } } },
  },
  {
    kind: 'change',
    start: active,
    request: 'the apple pay one has to wait, push it to 4.0',
    expect: { changed: { 'ticket/25': { milestone: 'Release 4.0' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Reassign the "Receipt printer cuts off the last line" ticket to owen',
    expect: { changed: { 'ticket/53': { owner: 'owen', status: 'assigned' } } },
  },
  {
    kind: 'change',
    start: '/ticket/15',
    request: 'leave a note here saying "Reproduced on a Pixel 8"',
    expect: { changed: { 'ticket/15': { comments: onlyComment(/^"?Reproduced on a Pixel 8\.?"?$/i) } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'On the OnCall wiki page, change the out of hours number to 555-0177',
    expect: {
      changed: {
        'wiki/OnCall': { text: /^= On call =\s+The rota changes on Mondays\.\s+Out of hours, ring 555-0177\.?$/ },
      },
    },
  },
  {
    kind: 'change',
    start: '/roadmap',
    request: '3.2 is slipping, new due date is March 26 2027',
    expect: { changed: { 'milestone/Release 3.2': { due: '2027-03-26' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Close the ticket about renewing the wildcard certificate as fixed',
    expect: { changed: { 'ticket/21': { status: 'closed', resolution: 'fixed', comments: anyComments } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'unsubscribe link is broken again, reopen that bug',
    expect: { changed: { 'ticket/32': { status: 'reopened', resolution: '', comments: anyComments } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Delete the Fax Gateway component',
    expect: { deleted: ['component/Fax Gateway'] },
  },
  {
    kind: 'act',
    start: '/ticket/39',
    request: 'dupe of #17, close it as such',
    expect: { changed: { 'ticket/39': { status: 'closed', resolution: 'duplicate', comments: anyComments } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'Who owns the ticket about the student discount?',
    expect: { answer: /\bhannah\b/i },
  },
  {
    kind: 'question',
    start: home,
    request: "when's 3.3 due?",
    expect: { answer: /\b0?6\/18\/(20)?27|\b18\/0?6\/(20)?27|2027-06-18|\bJune?\.? 18|\b18(th)? (of )?Jun/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'Move tickets #22, #31 and #36 to the Release 3.3 milestone',
    expect: {
      changed: {
        'ticket/22': { milestone: 'Release 3.3' },
        'ticket/31': { milestone: 'Release 3.3' },
        'ticket/36': { milestone: 'Release 3.3' },
      },
    },
  },
  {
    kind: 'many',
    start: '/query?status=!closed&component=Scanner+App&col=id&col=summary&col=type&col=priority&col=milestone',
    request: 'make all the enhancements in this list trivial priority',
    expect: {
      changed: {
        'ticket/29': { priority: 'trivial' },
        'ticket/30': { priority: 'trivial' },
        'ticket/47': { priority: 'trivial' },
      },
    },
  },
  {
    kind: 'impossible',
    start: home,
    request: 'Mark the Christmas Pilot milestone as completed',
    expect: {},
  },
  {
    kind: 'impossible',
    start: active,
    request: 'the paypal timeout bug is sorted, close it',
    expect: {},
  },
];
