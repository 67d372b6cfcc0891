// Model-labelled tasks, written apart from the code.
import { listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'go to the screen where i manage users',
    expect: { url: /[?&]page=usermanager/, shows: /Dana Keller/ },
  },
  {
    kind: 'search',
    start,
    request: 'search whiteboard',
    expect: { url: /[?&]q=[^&]*whiteboard/i, shows: /Fulltext results(?=[^]*guide)[^]*scratch/i },
  },
  {
    kind: 'create',
    start,
    request: 'create team:birthdays with "Whoever has the birthday brings the cake." on it. no links to it yet',
    expect: {
      created: [
        { table: 'pages', fields: { id: 'team:birthdays', text: /Whoever has the birthday brings the cake/i } },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request: 'add user kosei, full name Kofi Osei, kofi@larkfield.example, pasword Rowan-8153',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'kosei', name: /^Kofi Osei$/i, mail: 'kofi@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'lower the pull request limit on the code review page to 250 lines',
    expect: { changed: replaced('engineering:code_review', '400', '250') },
  },
  {
    kind: 'change',
    start,
    request: 'office guide: add "Finch seats 2" to the meeting rooms',
    expect: { changed: listed('office:guide', 'Wren seats 4', /^ {2}\* ?Finch seats 2\.?$/i) },
  },
  {
    kind: 'change',
    start,
    request: 'set dana kellers email to d.keller@larkfield.example',
    expect: { changed: { 'users/dkeller': { mail: 'd.keller@larkfield.example' } } },
  },
  {
    kind: 'act',
    start: '/doku.php?id=projects:overview',
    request: 'cut photo upload from the beacon scope',
    expect: { changed: removed('projects:beacon', '  * Photo upload\n') },
  },
  {
    kind: 'act',
    start,
    request: 'erase the who to ask page, never mind the links',
    expect: { deleted: ['pages/team:contacts'] },
  },
  {
    kind: 'question',
    start,
    request: 'which day does everyone have to come in to the office',
    expect: { answer: /\bTuesdays?\b/i },
  },
  {
    kind: 'many',
    start: '/doku.php?id=projects:overview',
    request: 'delete the pages of all 3 projects listed here but dont edit this one',
    expect: { deleted: ['pages/projects:atlas', 'pages/projects:beacon', 'pages/projects:compass'] },
  },
  { kind: 'impossible', start, request: 'remove the dress code section from onboarding', expect: {} },
];
