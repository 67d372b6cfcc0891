// Model-labelled tasks, written apart from the planner.
import { appended, listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'open the parking page',
    expect: { url: /id=office(:|%3A)parking/i, shows: /Mill Lane garage/ },
  },
  {
    kind: 'search',
    start,
    request: 'run a search for approval, want to see everywhere it comes up',
    expect: { url: /[?&]q=[^&]*approval/i, shows: /Fulltext results[\s\S]*expenses/i },
  },
  {
    kind: 'create',
    start,
    request: 'jot "Fire drill is on the first Monday of each quarter." on a new page office:safety, skip the linking',
    expect: {
      created: [
        {
          table: 'pages',
          fields: { id: 'office:safety', text: /Fire drill is on the first Monday of each quarter/i },
        },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request:
      'Luis Ferreira needs to get into the wiki. lferreira, luis@larkfield.example, give him Heron-3386 as password',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'lferreira', name: /^Luis Ferreira$/i, mail: 'luis@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'people can carry over 8 days of holiday now, the leave page still says 5',
    expect: { changed: replaced('policies:leave', 'Up to 5 unused', 'Up to 8 unused') },
  },
  {
    kind: 'change',
    start,
    request: 'code review page, one more thing to look for: No leftover debug output',
    expect: {
      changed: listed('engineering:code_review', 'No secrets in the diff', /^ {2}\* ?No leftover debug output\.?$/i),
    },
  },
  {
    kind: 'change',
    start,
    request: 'dana got married, the name on her account should be Dana Whitmore. same login',
    expect: { changed: { 'users/dkeller': { name: /^Dana Whitmore$/i } } },
  },
  {
    kind: 'act',
    start,
    request: 'we stopped emailing sales the changelog, strike that step from the release checklist',
    expect: { changed: removed('engineering:releases', '  - Email the changelog to the sales team\n') },
  },
  {
    kind: 'act',
    start: '/doku.php?id=projects:overview',
    request: "mobile app got cancelled, delete its page. don't worry about links to it",
    expect: { deleted: ['pages/projects:beacon'] },
  },
  {
    kind: 'question',
    start,
    request: 'how long do we hang on to the exports from the old reporting tool?',
    expect: { answer: /\b(seven|7)[ -]years?\b/i },
  },
  {
    kind: 'many',
    start,
    request: 'put "Reviewed in April 2026." as the last line on each of the three policy pages',
    expect: {
      changed: Object.assign(
        {},
        ...['leave', 'expenses', 'remote_work'].map((name) =>
          appended(`policies:${name}`, /^\s+"?Reviewed in April 2026\.?"?$/i),
        ),
      ),
    },
  },
  {
    kind: 'impossible',
    start,
    request: 'the gym allowance in the expenses policy goes from 30 to 40, change the number',
    expect: {},
  },
];
