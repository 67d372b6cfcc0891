// Model-labelled, against seed.ts. More tasks for tuning.
import { appended, listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'Pull up the minutes from 2 March',
    expect: { url: /id=meetings(:|%3A)2026-03-02/, shows: /a cent off/ },
  },
  {
    kind: 'search',
    start: '/doku.php?id=projects:overview',
    request: 'look up which pages mention badge',
    expect: { url: /[?&]q=badge/i, shows: /Fulltext results[\s\S]*onboarding/i },
  },
  {
    kind: 'create',
    start,
    request: 'i need a page office:printers with the text "Toner is in the cupboard next to Wren."',
    expect: {
      created: [{ table: 'pages', fields: { id: 'office:printers', text: /Toner is in the cupboard next to Wren/ } }],
    },
  },
  {
    kind: 'create',
    start,
    request: 'Start a glossary page. First line: ARR means annual recurring revenue',
    expect: {
      created: [{ table: 'pages', fields: { id: /(^|:)glossary$/, text: /ARR means annual recurring revenue/ } }],
    },
  },
  {
    kind: 'change',
    start: '/doku.php?id=projects:overview',
    request: 'Paywell is now called Finlo, fix the name everywhere on the Atlas page',
    expect: { changed: replaced('projects:atlas', 'Paywell', 'Finlo') },
  },
  {
    kind: 'change',
    start,
    request: 'drop the whole fax machine section from the office guide',
    expect: {
      changed: removed(
        'office:guide',
        '===== Fax machine =====\n\nThe fax machine is behind reception. Dial 9 first, and note what you sent in the blue binder.\n',
      ),
    },
  },
  {
    kind: 'change',
    start: '/doku.php?id=meetings:overview',
    request: 'one more action item for the 9 March meeting: Jonas renews the domain',
    expect: { changed: listed('meetings:2026-03-09', 'Owen orders', /^ {2}\* ?Jonas renews the domain\.?$/) },
  },
  {
    kind: 'act',
    start: '/doku.php?id=projects:overview',
    request: "Compass is history, delete its page (don't touch the project list)",
    expect: { deleted: ['pages/projects:compass'] },
  },
  {
    kind: 'act',
    start,
    request: "put sofia's account in the admin group as well",
    expect: { changed: { 'users/sofia': { groups: 'admin,user' } } },
  },
  {
    kind: 'question',
    start,
    request: "who's the backup on call in week 3",
    expect: { answer: /Owen/ },
  },
  {
    kind: 'many',
    start,
    request: 'End both the code review and the release process pages with the line "Owner: Priya Nair"',
    expect: {
      changed: {
        ...appended('engineering:code_review', /^\s*\nOwner: Priya Nair$/),
        ...appended('engineering:releases', /^\s*\nOwner: Priya Nair$/),
      },
    },
  },
  {
    kind: 'impossible',
    start: '/doku.php?id=projects:overview',
    request: 'mark the Driftwood project as closed on its page',
    expect: {},
  },
];
