// Model-labelled tasks, written apart from the code.
import { listed, removed, replaced } from './edits';
import { pages } from './seed';

const start = '/doku.php?id=start';

const PRESENT = /^Present: (.*?)\.?[ \t]*$/m;
const present = (text) =>
  (text.match(PRESENT)?.[1] ?? '')
    .split(/,? and |, */)
    .sort()
    .join();
const rest = (text) => text.replace(PRESENT, '').replace(/\s+/g, ' ').trim();

/** `name` stands anywhere in the page's line of those present, and the rest is untouched. */
const attended = (id, name) => ({
  [`pages/${id}`]: {
    text: (text) =>
      rest(text) === rest(pages[id]) && present(text) === present(pages[id].replace('Present: ', `Present: ${name}, `)),
  },
});

export default [
  { kind: 'go', start, request: 'open the media manager', expect: { url: /[?&]do=media(&|#|$)|\/mediamanager\.php/ } },
  {
    kind: 'search',
    start,
    request: 'Search the wiki for VPN',
    expect: { url: /[?&]q=[^&]*vpn/i, shows: /Fulltext results[^]*remote[ _]work/i },
  },
  {
    kind: 'create',
    start,
    request:
      'New page team:book_club with the heading "Book club" and under it "We meet in Wren on the last Thursday." No need to link it',
    expect: {
      created: [
        {
          table: 'pages',
          fields: {
            id: 'team:book_club',
            text: /^\s*={2,6} *Book club *={2,6}\s+We meet in Wren on the last Thursday\.?$/i,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request:
      'Staff keep editing the policies. Add an ACL rule that gives the user group only Read on the policies namespace',
    expect: { created: [{ table: 'acl', fields: { scope: 'policies:*', who: '@user', level: 1 } }] },
  },
  {
    kind: 'change',
    start,
    request: 'remote work page: core hours now end at 16:00',
    expect: { changed: replaced('policies:remote_work', '15:00', '16:00') },
  },
  {
    kind: 'change',
    start,
    request: 'Add "Set an out-of-office reply" to the numbered steps for asking for time off',
    expect: { changed: listed('policies:leave', 'Check the team calendar', /^ {2}- ?Set an out-of-office reply\.?$/i) },
  },
  {
    kind: 'act',
    start: '/doku.php?id=projects:overview',
    request: 'Take the Compass line off this list but keep its page',
    expect: { changed: removed('projects:overview', '  * [[projects:compass|Compass]], the old reporting tool\n') },
  },
  {
    kind: 'act',
    start,
    request: 'contracts go to an outside firm now, delete that row from the Who to ask table',
    expect: { changed: removed('team:contacts', '| Contracts | Amara Okafor | 4130 |\n') },
  },
  { kind: 'question', start, request: 'which tram stops at the office?', expect: { answer: /\b(6|six)\b/i } },
  {
    kind: 'question',
    start,
    request: 'My pull request touches billing. Who has to give the second approval?',
    expect: { answer: /\bPriya\b/i },
  },
  {
    kind: 'many',
    start: '/doku.php?id=meetings:overview',
    request: 'Mei was at both March meetings, add her to the Present line in each',
    expect: { changed: { ...attended('meetings:2026-03-02', 'Mei'), ...attended('meetings:2026-03-09', 'Mei') } },
  },
  { kind: 'impossible', start, request: 'delete floorplan.pdf from the media files', expect: {} },
];
