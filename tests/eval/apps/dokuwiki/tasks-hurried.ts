// Model-labelled against seed.ts, and written without sight of the agent.
import { removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'let me read our code review rules',
    expect: { url: /id=engineering(:|%3A)code_review/i, shows: /Keep a pull request under 400 lines/ },
  },
  {
    kind: 'search',
    start,
    request: 'search for jonas, I want to see every page he turns up on',
    expect: { url: /[?&]q=[^&]*jonas/i, shows: /Fulltext results[\s\S]*compass/i },
  },
  {
    kind: 'create',
    start,
    request: 'could you write "Guests use the Larkfield-Visitor network." on a new page, office:wifi',
    expect: {
      created: [{ table: 'pages', fields: { id: 'office:wifi', text: /Guests use the Larkfield-Visitor network/ } }],
    },
  },
  {
    kind: 'create',
    start,
    request: 'get Mei Tanaka a login pls. user mtanaka, password Cedar-5512, her mail is mei@larkfield.example',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'mtanaka', name: 'Mei Tanaka', mail: 'mei@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'Wren got two more chairs and seats 6 now, update the office guide',
    expect: { changed: replaced('office:guide', 'Wren seats 4', 'Wren seats 6') },
  },
  {
    kind: 'change',
    start,
    request: 'on-call rota: make Owen Pryce the week 2 backup instead of Sofia',
    expect: {
      changed: replaced('engineering:on_call', '| 2 | Jonas Beck | Sofia Marin |', '| 2 | Jonas Beck | Owen Pryce |'),
    },
  },
  {
    kind: 'change',
    start,
    request: "switch the email on sofia's account to s.marin@larkfield.example",
    expect: { changed: { 'users/sofia': { mail: 's.marin@larkfield.example' } } },
  },
  {
    kind: 'act',
    start: '/doku.php?id=meetings:overview',
    request: 'the 2 March notes were never meant to be on here. trash that page, the link can stay',
    expect: { deleted: ['pages/meetings:2026-03-02'] },
  },
  {
    kind: 'act',
    start: '/doku.php?id=meetings:overview',
    request: "caterer's booked, so remove that action from the 9 March meeting",
    expect: { changed: removed('meetings:2026-03-09', '  * Luis books the caterer\n') },
  },
  {
    kind: 'question',
    start,
    request: "where's the summer party being held again?",
    expect: { answer: /Boat ?house/i },
  },
  {
    kind: 'many',
    start: '/doku.php?id=projects:overview',
    request: 'the budgets are in pounds, not euros. swap the word on each project page that gives one',
    expect: {
      changed: { ...replaced('projects:atlas', 'euros', 'pounds'), ...replaced('projects:beacon', 'euros', 'pounds') },
    },
  },
  {
    kind: 'impossible',
    start,
    request: 'Tomasz Wrona forgot his wiki password, reset it to Birch-9034',
    expect: {},
  },
];
