// Model-labelled, and written without sight of the agent. Most tell a story in place of giving an order.
const home = '/issues/';
const users = '/issues/user';

// Assigning an issue also adds the assignee to its nosy list.
const givenTo = (assignee, watcher) => ({
  assignedto: assignee,
  nosy: (nosy) => [...new Set(nosy)].join() === [assignee, watcher].sort().join(),
});

export default [
  {
    kind: 'go',
    start: home,
    request: 'jump to that ticket where people get every push notification twice',
    expect: { url: /\/issue29\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'audit tomorrow, I need a list of the issues with the security keyword',
    expect: {
      url: /[?&]keyword=(8|security)(&|$)/i,
      shows:
        /^(?![^]*Map pins overlap)(?=[^]*Two-step sign-in for staff)(?=[^]*Old API keys)[^]*Staff sessions never time out/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'idea from a rider, stick it in as a wish with the maps keyword: Show drinking fountains along the route',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Show drinking fountains along the route\.?$/i, priority: 'wish', keywords: ['maps'] },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      'Bea Lorimer starts Monday and needs a user: blorimer, bea@spokes.example, phone 555-0207. skip the password',
    expect: {
      created: [
        {
          table: 'user',
          fields: {
            username: 'blorimer',
            realname: 'Bea Lorimer',
            address: 'bea@spokes.example',
            phone: '555-0207',
            roles: /^user$/i,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'hkimura wants to follow the one about invoices missing the company address, add her to the nosy list',
    expect: { changed: { 'issue/25': { nosy: (nosy) => [...new Set(nosy)].join() === 'esantos,hkimura,mokafor' } } },
  },
  {
    kind: 'change',
    start: users,
    request: 'mail to Dan Whitlock keeps bouncing, the right address is dan.w@spokes.example',
    expect: { changed: { 'user/6': { address: 'dan.w@spokes.example' } } },
  },
  {
    kind: 'act',
    start: home,
    request: '59 is a dupe of 48. put 48 as its superseder and resolve it',
    expect: { changed: { 'issue/59': { superseder: (ids) => ids.join() === '48', status: 'resolved' } } },
  },
  {
    kind: 'question',
    start: home,
    request: "there's a ticket about closed stations still being on the map, which station does it name?",
    expect: { answer: /Market Square/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'dwhitlock gets the cookie banner, contact form and careers page tickets, assign all 3',
    expect: {
      changed: {
        'issue/18': givenTo('dwhitlock', 'praman'),
        'issue/51': givenTo('dwhitlock', 'mokafor'),
        'issue/60': givenTo('dwhitlock', 'esantos'),
      },
    },
  },
  {
    kind: 'impossible',
    start: home,
    request: 'the screenshot attached to the depot dashboard issue shows a password, remove the file',
    expect: {},
  },
];
