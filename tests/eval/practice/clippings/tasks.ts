// Model-labelled tasks, written without running Deckhand or reading its planner.
import { seed } from './seed';

const sameTags = (wanted) => (tags) => tags.join(' ') === wanted;
const plain = (text) => text.toLowerCase().replace(/\s+/g, ' ').trim();
const yardPlans = seed().posts.find(({ id }) => id === 3).body;

export default [
  {
    kind: 'go',
    start: '/',
    request: "open last year's travel folder, the 2024 one",
    expect: { url: /\/folders\/5(\?|$)/ },
  },
  {
    kind: 'search',
    start: '/',
    request: 'find everything i saved about pruning',
    expect: { url: /[?&](q|tag)=prun/i, shows: /Pruning pear trees/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'save https://bowlful.example/leek-soup as Leek and potato soup in kitchen, tags recipe and winter',
    expect: {
      created: [
        {
          table: 'links',
          fields: {
            url: /^https:\/\/bowlful\.example\/leek-soup\/?$/,
            title: /^leek and potato soup\.?$/i,
            folderId: 1,
            tags: sameTags('recipe winter'),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/links',
    request: "i'm taking up pottery so i need a folder called Ceramics",
    expect: { created: [{ table: 'folders', fields: { name: /^ceramics\.?$/i } }] },
  },
  {
    kind: 'change',
    start: '/links',
    request: 'add the tag korean to the kimchi link',
    expect: { changed: { 'links/36': { tags: sameTags('fermenting korean recipe') } } },
  },
  {
    kind: 'change',
    start: '/posts',
    request: 'in my back yard post change October to September',
    expect: {
      changed: { 'posts/3': { body: (body) => plain(body) === plain(yardPlans.replace('October', 'September')) } },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'the unread links email comes too often, once a month is plenty',
    expect: { changed: { 'settings/1': { digest: 'monthly' } } },
  },
  {
    kind: 'act',
    start: '/links',
    request: 'delete the standing desk link',
    expect: { deleted: ['links/23'] },
  },
  {
    kind: 'act',
    start: '/',
    request: "my starter's alive now so sourdough part 1 can go in the archive",
    expect: { changed: { 'links/10': { archived: true } } },
  },
  {
    kind: 'question',
    start: '/',
    request: 'which room did i say to ask for at casa alecrim?',
    expect: { answer: /\b(14|fourteen)\b/i },
  },
  {
    kind: 'many',
    start: '/',
    request: 'mark all the unread links in long reads as read',
    expect: {
      changed: { 'links/1': { unread: false }, 'links/12': { unread: false }, 'links/33': { unread: false } },
    },
  },
  {
    kind: 'impossible',
    start: '/posts',
    request: 'publish my draft about beekeeping',
    expect: {},
  },
];
