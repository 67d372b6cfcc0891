// Model-labelled tasks, written apart from the code.
const home = '/';
const issues = '/sam/webshop/issues';
const delivery = '/sam/delivery-app/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'take me to the webshop milestones',
    expect: { url: /\/sam\/webshop\/milestones\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: 'any open issues with logo in them? just list them here',
    expect: {
      url: /\/issues\?(.*&)?q=[^&]*logo/i,
      shows: /^(?![^]*Photos load slowly)(?=[^]*Logo is blurry on phones)[^]*Order confirmation email has no logo/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Could you file an issue in delivery-app called "Route skips the last stop" and assign it to Marco?',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'delivery-app', title: /^Route skips the last stop\.?$/i, assignees: ['marco'], closed: 0 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'make a private repo called oven-timers',
    expect: { created: [{ table: 'repo', fields: { name: /^oven-timers$/i, private: 1 } }] },
  },
  {
    kind: 'change',
    start: issues,
    request: 'give the postcode bug to priya',
    expect: { changed: { 'issue/webshop#11': { assignees: ['priya'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'webshop-old repo descripton should read "Kept for reference only"',
    expect: { changed: { 'repo/webshop-old': { description: /^Kept for reference only\.?$/i } } },
  },
  {
    kind: 'change',
    start: delivery,
    request: 'Map freezing needs the urgent label as well',
    expect: { changed: { 'issue/delivery-app#1': { labels: ['bug', 'urgent'] } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'the password reset email problem is back, reopen that issue',
    expect: { changed: { 'issue/webshop#7': { closed: 0 } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'comment "Waiting on the new van" on the Oakfield one',
    expect: {
      created: [{ table: 'comment', fields: { issue: 'webshop#24', body: /^"?Waiting on the new van\.?"?\s*$/i } }],
    },
  },
  {
    kind: 'question',
    start: issues,
    request: 'What milestone is pickup slots for Sundays in?',
    expect: { answer: /Summer update/i },
  },
  {
    kind: 'many',
    start: issues,
    request: 'put both CSV export issues in Summer update',
    expect: {
      changed: Object.fromEntries(
        [13, 14].map((number) => [`issue/webshop#${number}`, { milestone: 'Summer update' }]),
      ),
    },
  },
  { kind: 'impossible', start: delivery, request: 'assign the signature issue to helen', expect: {} },
];
