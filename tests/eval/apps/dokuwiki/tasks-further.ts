// Model-labelled, and written without sight of the agent.
import { spawnSync } from 'node:child_process';
import { listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

const hashOf = (password) => (hash) =>
  spawnSync('php', ['-r', 'exit(password_verify($argv[1], $argv[2]) ? 0 : 1);', password, hash]).status === 0;

export default [
  {
    kind: 'go',
    start,
    request: 'I need the edit history of the on-call page',
    expect: { url: /^(?=.*[?&]id=engineering(:|%3A)on_call)(?=.*[?&]do=revisions)/ },
  },
  {
    kind: 'search',
    start,
    request: 'do a search, where does reception come up',
    expect: { url: /[?&]q=[^&]*reception/i, shows: /Fulltext results[\s\S]*parking/i },
  },
  {
    kind: 'create',
    start: '/doku.php?id=meetings:overview',
    request:
      'start the page meetings:2026-03-16, for now it only needs to say "Moved to Thursday, Heron is booked." No link to it yet',
    expect: {
      created: [{ table: 'pages', fields: { id: 'meetings:2026-03-16', text: /Moved to Thursday, Heron is booked/ } }],
    },
  },
  {
    kind: 'create',
    start,
    request: 'Jonas Beck still has no login. make him one: jbeck, jonas@larkfield.example, pw Otter-7730',
    expect: {
      created: [
        {
          table: 'users',
          fields: {
            login: 'jbeck',
            name: 'Jonas Beck',
            mail: 'jonas@larkfield.example',
            password: hashOf('Otter-7730'),
            groups: 'user',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'Luis is on extension 4163 now, correct it in Who to ask',
    expect: { changed: replaced('team:contacts', '4155', '4163') },
  },
  {
    kind: 'change',
    start,
    request: 'remote work policy: cut the sentence about cameras',
    expect: { changed: removed('policies:remote_work', 'Cameras must be on in all meetings.') },
  },
  {
    kind: 'change',
    start: '/doku.php?id=projects:overview',
    request: "Beacon's scope needs another bullet, Barcode scanning",
    expect: { changed: listed('projects:beacon', 'Customer signature', /^ {2}\* ?Barcode scanning\.?$/i) },
  },
  {
    kind: 'act',
    start,
    request: "we gave up the garage so the Parking page can be deleted. I'll sort out the office guide myself",
    expect: { deleted: ['pages/office:parking'] },
  },
  {
    kind: 'act',
    start,
    request: "owen's last day was yesterday, delete his user",
    expect: { deleted: ['users/owen'] },
  },
  {
    kind: 'question',
    start,
    request: 'how long is probation for new starters',
    expect: { answer: /\b(four|4)[ -]months?\b/i },
  },
  {
    kind: 'many',
    start,
    request: 'the users priya and dkeller both need the group editors, on top of what they have',
    expect: { changed: { 'users/priya': { groups: 'editors,user' }, 'users/dkeller': { groups: 'editors,user' } } },
  },
  { kind: 'impossible', start, request: 'take Osprey off the list of meeting rooms in the office guide', expect: {} },
];
