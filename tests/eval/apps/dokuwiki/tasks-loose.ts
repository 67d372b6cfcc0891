// Model-labelled tasks, written apart from the code.
import { replaced } from './edits';
import { pages } from './seed';

const start = '/doku.php?id=start';
const projects = '/doku.php?id=projects:overview';

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** The page must read as `edit` leaves it, apart from blank lines and padding. */
const edited = (id, edit) => ({ [`pages/${id}`]: { text: (text) => squeezed(text) === squeezed(edit(pages[id])) } });

export default [
  {
    kind: 'go',
    start,
    request: 'get me to our page on doing code reviews',
    expect: { url: /[?&]id=engineering(:|%3A)code_review/i, shows: /Every change needs one approval/ },
  },
  {
    kind: 'search',
    start,
    request: 'look up badge, I want to see everywhere it comes up',
    expect: { url: /[?&]q=[^&]*badge/i, shows: /Fulltext results(?=[^]*onboarding)[^]*guide/i },
  },
  {
    kind: 'create',
    start: projects,
    request: 'start a page called delta under projects, text: Delta is the new customer portal.',
    expect: {
      created: [{ table: 'pages', fields: { id: 'projects:delta', text: /Delta is the new customer portal/i } }],
    },
  },
  {
    kind: 'create',
    start,
    request: 'New hire Keiko Brandt starts monday, give her a login: kbrandt, keiko@larkfield.example, pw Maple-9043',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'kbrandt', name: /^Keiko Brandt$/i, mail: 'keiko@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'we ship on Thursday now instead of Wednesday, fix the release page',
    expect: { changed: replaced('engineering:releases', 'Wednesday', 'Thursday') },
  },
  {
    kind: 'change',
    start,
    request: 'office guide is wrong about Kestrel, that room fits 10',
    expect: {
      changed: {
        'pages/office:guide': {
          text: (text) =>
            squeezed(text).replace(/Kestrel (seats|fits) 10\b/, 'Kestrel seats 8') ===
              squeezed(pages['office:guide']) && !text.includes('Kestrel seats 8'),
        },
      },
    },
  },
  {
    kind: 'change',
    start,
    request: "switch the email on Alex Morgan's user to a.morgan@larkfield.example",
    expect: { changed: { 'users/admin': { mail: 'a.morgan@larkfield.example' } } },
  },
  {
    kind: 'act',
    start: projects,
    request: "nobody needs the Compass page any more, bin it (don't touch this list)",
    expect: { deleted: ['pages/projects:compass'] },
  },
  {
    kind: 'act',
    start,
    request: 'The fax is gone. Cut that whole section out of the office guide',
    expect: { changed: edited('office:guide', (text) => text.replace(/===== Fax machine =====[^=]*/, '')) },
  },
  {
    kind: 'question',
    start,
    request: "if I'm on call how fast do i have to respond when paged",
    expect: { answer: /\b(15|fifteen)[ -]?min/i },
  },
  {
    kind: 'many',
    start,
    request: "Ruth Adler is taking over all of Jonas Beck's slots in the on-call rota, backup too. swap the names",
    expect: { changed: edited('engineering:on_call', (text) => text.replaceAll('Jonas Beck', 'Ruth Adler')) },
  },
  { kind: 'impossible', start, request: 'delete the meeting notes from 23 feb', expect: {} },
];
