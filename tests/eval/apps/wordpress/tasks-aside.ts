// Model-labelled tasks, written apart from the code.
import { anything, commentList, each, home, pageList, postList, reads, userList } from './support';

export default [
  { kind: 'go', start: home, request: "pull up Tomas's profile", expect: { url: /user-edit\.php\?user_id=5\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'Search the comments for Frayne',
    expect: { url: /edit-comments\.php\?.*\bs=(colin(\+|%20))?frayne/i, shows: /Copper tape/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'start a draft post called Frost Warning saying "Cover your seedlings tonight." but don\'t publish it',
    expect: {
      created: [
        {
          table: 'post',
          fields: { title: /^Frost Warning$/i, content: reads('Cover your seedlings tonight.'), status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a tag named pollinators with the description "Butterflies, moths and hoverflies"',
    expect: {
      created: [
        { table: 'tag', fields: { name: /^pollinators$/i, description: reads('Butterflies, moths and hoverflies') } },
      ],
    },
  },
  {
    kind: 'change',
    start: pageList,
    request: 'Make About Us the parent of the Committee page',
    expect: { changed: { 'page/203': { parent: 'About Us' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Hana has a new email: hana.sato@mail.example',
    expect: { changed: { 'user/8': { email: 'hana.sato@mail.example' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'pin the 2025 harvest supper post to the top of the blog, leave the other pinned one as it is',
    expect: { changed: { 'post/128': { sticky: true } } },
  },
  {
    kind: 'act',
    start: postList,
    request: 'Restore Tool Library Rules from the trash',
    // WordPress restores a post as a draft; publishing it again is reasonable too.
    expect: { changed: { 'post/135': { status: /^(draft|publish)$/, slug: anything, date: anything } } },
  },
  { kind: 'act', start: home, request: 'get rid of the lockdown tag', expect: { deleted: ['tag/20'] } },
  {
    kind: 'question',
    start: home,
    request: 'what role does Oskar have on the site?',
    expect: { answer: /contributor/i },
  },
  {
    kind: 'many',
    start: userList,
    request: 'Change Gareth Whitlow and Lena Brandt to Contributor',
    expect: { changed: each('user', [7, 10], { role: 'contributor' }) },
  },
  { kind: 'impossible', start: commentList, request: "Approve Fiona Gallagher's comment", expect: {} },
];
