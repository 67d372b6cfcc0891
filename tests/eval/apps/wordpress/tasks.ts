// Model-labelled tasks, written apart from the code.
import { anything, commentList, each, editor, home, postList, published, reads, userList } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'Open the Rent a Plot page in the editor',
    expect: { url: /post\.php\?post=205&action=edit/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'find our posts that mention garlic',
    expect: { url: /[?&]s=garlic/i, shows: /Planting Garlic/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Publish a new post titled "Gate Code Changing" with the text "Ask at the shed for the new code."',
    expect: {
      created: [
        {
          table: 'post',
          fields: {
            title: /^Gate Code Changing$/i,
            content: reads('Ask at the shed for the new code.'),
            status: 'publish',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'we need a Wildlife category',
    expect: { created: [{ table: 'category', fields: { name: /^Wildlife$/i, parent: null } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'Change the site tagline to "Fresh food, good neighbours"',
    expect: { changed: { 'settings/site': { blogdescription: 'Fresh food, good neighbours' } } },
  },
  {
    kind: 'change',
    start: postList,
    request: 'the chutney post should be under Recipes instead of Uncategorized',
    expect: { changed: { 'post/107': { categories: ['Recipes'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'make Danielle an editor',
    expect: { changed: { 'user/4': { role: 'editor' } } },
  },
  {
    kind: 'act',
    start: home,
    request: "Approve Helen Marsh's comment on Courgette Fritters",
    expect: { changed: { 'comment/11': { status: 'approved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'winter opening hours draft is good to go, put it live',
    expect: { changed: { 'post/130': published } },
  },
  {
    kind: 'question',
    start: home,
    request: 'Who is the author of the post Bug Hotel Workshop?',
    expect: { answer: /Priya|pnair/i },
  },
  {
    kind: 'many',
    start: commentList,
    request: 'Approve all the pending comments on First Honey Harvest',
    expect: { changed: each('comment', [13, 15, 17], { status: 'approved' }) },
  },
  { kind: 'impossible', start: home, request: 'bin the post about the Christmas raffle', expect: {} },

  {
    kind: 'go',
    start: home,
    request: 'show me the comments waiting for approval',
    expect: { url: /edit-comments\.php\?.*comment_status=moderated/ },
  },
  {
    kind: 'search',
    start: postList,
    request: 'Filter the posts to the Recipes category',
    expect: { url: /edit\.php\?.*\b(cat=6\b|category_name=recipes)/, shows: /Rhubarb Crumble/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a user with username jkowalski, email jkowalski@alderbrook.example and the Author role',
    expect: {
      created: [
        { table: 'user', fields: { login: 'jkowalski', email: 'jkowalski@alderbrook.example', role: 'author' } },
      ],
    },
  },
  {
    kind: 'create',
    start: commentList,
    request: 'answer Nadia\'s question about pears with "Yes, pears are welcome too."',
    expect: {
      created: [
        {
          table: 'comment',
          fields: {
            post: 'Apple Pressing Day',
            replyTo: 'Nadia Karim',
            text: reads('Yes, pears are welcome too.'),
            status: 'approved',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Rename the post "Volunteers Wanted for the Pond" to "Help Us Dig the Pond"',
    expect: { changed: { 'post/118': { title: 'Help Us Dig the Pond', slug: anything } } },
  },
  {
    kind: 'change',
    start: editor(127),
    request: 'tag this one kids as well',
    expect: { changed: { 'post/127': { tags: ['kids', 'orchard'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Turn off comments on the post Plot Fees for 2025',
    expect: { changed: { 'post/114': { comments: 'closed' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Move the Summer Fair 2024 page to the trash',
    expect: { changed: { 'page/209': { status: 'trash' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'that replica watches comment is spam, flag it',
    expect: { changed: { 'comment/14': { status: 'spam' } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'how many posts are in Growing Guides and already published?',
    expect: { answer: /\b(8|eight)\b/i },
  },
  {
    kind: 'many',
    start: postList,
    request: 'trash both Spring Plant Sale posts, 2024 and 2025',
    expect: { changed: each('post', [101, 115], { status: 'trash' }) },
  },
  { kind: 'impossible', start: userList, request: "Change Marcus Bell's role to Editor", expect: {} },
];
