// Model-labelled tasks, written apart from the code.
import { added, at, home, page, replaced } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'take me to the committee minutes for March 2024',
    expect: { url: /(\/|title=)Minutes_March_2024(#.*)?$/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Find all pages that mention the treasurer',
    expect: { url: /[?&]search=[^&]*treasurer/i, shows: /Expenses policy/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a new page titled "Piano" that says "Tuned every September."',
    expect: { created: [{ table: 'page', fields: { title: 'Piano', text: /Tuned every September/i } }] },
  },
  {
    kind: 'create',
    start: home,
    request: 'leave Lena Vogel a note on her talk page: "The cloaks are back from the cleaner."',
    expect: {
      created: [
        { table: 'page', fields: { title: 'User talk:Lena Vogel', text: /The cloaks are back from the cleaner/i } },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'child tickets have gone up to £9, update the prices page',
    expect: { changed: { [page('Ticket prices')]: { text: replaced('Ticket prices', '£8', /£9(\.00)?/) } } },
  },
  {
    kind: 'change',
    start: at('First aid'),
    request: 'Add Workshop to the list of places where kits are kept',
    expect: { changed: { [page('First aid')]: { text: added('First aid', /Workshop/i) } } },
  },
  {
    kind: 'change',
    start: home,
    request: "Change The Crucible's category from Productions to Archive",
    expect: { changed: { [page('The Crucible')]: { categories: ['Archive'] } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Block the user Dealz4u indefinitely for spamming',
    expect: { changed: { 'user/Dealz4u': { block: 'sitewide' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'unlock the code of conduct so any member can edit it',
    expect: {
      changed: {
        [page('Code of conduct')]: {
          editProtection: null,
          moveProtection: (level) => level === null || level === 'sysop',
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'how long do we hang on to lost property?',
    expect: { answer: /\b28\b|twenty-eight|(four|4) weeks/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'Add Costume store and Costume care to my watchlist',
    expect: { created: ['Costume store', 'Costume care'].map((title) => ({ table: 'watch', fields: { title } })) },
  },
  { kind: 'impossible', start: home, request: 'rename the Macbeth page to Macbeth (2022)', expect: {} },
];
