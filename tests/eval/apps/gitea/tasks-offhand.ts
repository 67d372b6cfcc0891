// Model-labelled tasks, written apart from the planner.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'need the webshop ticket on translating to welsh',
    expect: { url: /\/sam\/webshop\/issues\/27(?!\d)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: 'hide everything but the ones tagged as questions',
    expect: {
      url: /\/sam\/webshop\/issues\?(.*&)?labels=3(&|$)/,
      shows: /^(?![^]*Add gift vouchers)(?=[^]*Do we need a cookie banner)[^]*Should we deliver to Oakfield/,
    },
  },
  {
    kind: 'create',
    start: issues,
    request: 'write up "Cake toppers missing from the menu" for priya and mark it urgent',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            repo: 'webshop',
            title: /^Cake toppers missing from the menu\.?$/i,
            labels: ['urgent'],
            assignees: ['priya'],
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'the handbook needs a label called training, colour #2a9d8f',
    expect: { created: [{ table: 'label', fields: { repo: 'handbook', name: /^training$/i, color: /^#2a9d8f$/i } }] },
  },
  {
    kind: 'change',
    start: issues,
    request: 'tack "Bread is fine." onto the end of what i wrote in the wrong vat rate issue, edit it, no new comment',
    expect: {
      changed: { 'issue/webshop#18': { body: /^Cakes show 20% where it should be 0%\.\s*"?Bread is fine\.?"?\s*$/i } },
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'repeat orders has to be done by 2 june 2031, set the deadline on it',
    expect: { changed: { 'issue/webshop#9': { due: '2031-06-02' } } },
  },
  {
    kind: 'change',
    start: home,
    request: "delivery app's dark mode ticket should be called Night mode for drivers",
    expect: { changed: { 'issue/delivery-app#4': { title: /^Night mode for drivers\.?$/i } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'the delivery app pilot is over, close the milestone. leave its ticket as it is',
    expect: { changed: { 'milestone/3': { closed: 1 } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'opening hours on the site are wrong again, we had a closed ticket for that. open it back up',
    expect: { changed: { 'issue/webshop#15': { closed: 0 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'which release is the postcode bug in the webshop lined up for? the milestone i mean',
    expect: { answer: /Spring launch/i },
  },
  {
    kind: 'many',
    start: issues,
    request: 'slap urgent on everything in spring launch that does not have it yet',
    expect: {
      changed: {
        'issue/webshop#6': { labels: ['enhancement', 'urgent'] },
        'issue/webshop#11': { labels: ['bug', 'urgent'] },
        'issue/webshop#28': { labels: ['bug', 'urgent'] },
      },
    },
  },
  { kind: 'impossible', start: home, request: "we're done with my wholesale-portal repo, archive it", expect: {} },
];
