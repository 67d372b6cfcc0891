export const TODAY = '2024-05-20';
export const ME = 1;
export const ROLES = ['Subscriber', 'Contributor', 'Author', 'Editor', 'Administrator'];
export const slugOf = (name) =>
  name
    .toLowerCase()
    .replace(/'/g, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

const USERS = [
  'Nora Quill|Administrator',
  'Daniel Okoro|Editor',
  'Danielle Okafor|Author',
  'Priya Raman|Author',
  'Tom Hallett|Contributor',
  'Tom Haller|Contributor',
  'Megan Frost|Subscriber',
];
const CATEGORIES = ['Uncategorized', 'News', 'Council', 'Sport', 'Culture', 'Food & Drink', 'Transport'];
const TAGS = ['harbour', 'ferry', 'budget', 'schools', 'rowing', 'festival', 'festivals', 'reviews'];

// Title, category, author, tags, status
const POSTS = [
  'Welcome to the new Courier|1|1|',
  'Ferry timetable changes for winter|7|2|ferry',
  'Council sets its budget for 2024|3|2|budget',
  'Rowers take silver at county regatta|4|4|rowing',
  'Review: The Salt House|6|3|reviews',
  'Harbour wall repairs begin|2|2|harbour',
  'Primary school opens new library|2|3|schools',
  'Lantern parade draws record crowd|5|3|festival',
  'Rovers sign a new keeper|4|5|',
  'Parking charges to rise in April|3|2|budget',
  'Five bakeries worth the queue|6|4|reviews',
  'Lifeboat crew honoured for night rescue|2|6|harbour',
  'Bus route 14 saved after petition|7|4|',
  'Folk festival names first acts|5|3|festival',
  'Harbour wall repairs delayed|2|2|harbour',
  'Allotment waiting list hits 200|3|5|',
  'Ferry fares frozen until autumn|7|4|ferry,budget',
  'Review: The Salt Cellar|6|3|reviews',
  'Swimming club turns fifty|4|6|',
  'Night market returns to Quay Street|6|4|harbour',
  'Rovers promoted on final day|4|5|',
  'Museum puts wreck finds on show|5|3|',
  'Ferry timetable changes for summer|7|2|ferry',
  'Cycle lane plan goes to vote|3|2|',
  'Open studios weekend: a guide|5|3|festivals|Pending',
  'Open water swim sells out|4|6||Pending',
  'Best beer gardens by the sea|6|4||Draft',
  'Interview with the new harbourmaster|2|1|harbour|Draft',
];
const MARKET =
  'The night market is back on Quay Street every Friday in June, with more than forty stalls.\n\nTrading starts at 6pm and ends at 10pm. Entry is free, and the Mill Lane car park stays open late.\n\nStallholders can still apply at the town hall.';
const PAGES = {
  About: 'The Wrenport Courier is an independent paper, owned by its readers since 1987.',
  Contact: 'Write to newsdesk@courier.example or call in at 4 Chandlers Row.',
  Advertise: 'Our rate card is available from ads@courier.example.',
  'Privacy Policy': 'We keep the name and address that you give with a comment, and share them with nobody.',
  'Comment Policy': 'Be civil and stay on the subject. First comments are held for moderation.',
};
// Author, post, status, text
const COMMENTS = [
  'Alan Birch|3|Approved|Nothing for the potholes again.',
  'Helen Marsh|8|Approved|A lovely evening, thanks to all the volunteers.',
  'Gary Stubbs|10|Approved|This will empty the high street.',
  'CoinRocket|1|Spam|Triple your savings at coinrocket.example',
  'Ivy Lomax|13|Approved|Such a relief for those of us without cars.',
  'Gary Stubbs|15|Approved|Late and over budget, as ever.',
  'Alan Birch|21|Approved|Forty years I have waited for this.',
  'Gareth Stubbs|21|Approved|What a second half!',
  'Gary Stubbs|24|Pending|Nobody asked for this lane.',
  'Helen Marsh|23|Pending|Will the early boat still run on Sundays?',
  'Helena March|22|Pending|My grandfather dived on that wreck.',
  'Gary Stubbs|23|Pending|It never runs on time anyway.',
  'Best Watch Deals|20|Pending|Great post! Cheap watches at watchdeals.example',
  'Ivy Lomax|20|Pending|Is there step-free access?',
];

const rows = (list, make) => list.map((item, at) => ({ id: at + 1, ...make(item.split('|'), at) }));
const day = (ago) => new Date(Date.parse(TODAY) - ago * 864e5).toISOString().slice(0, 10);
const term = ([name]) => ({ name, slug: slugOf(name), description: '' });

export const seed = () => ({
  posts: rows(POSTS, ([title, category, author, tags, status = 'Published'], at) => ({
    title,
    slug: slugOf(title),
    body: title.startsWith('Night market')
      ? MARKET
      : `${title}. Our reporter has been finding out what it means for Wrenport.\n\nThe full story is in this week's print edition.`,
    excerpt: '',
    status,
    date: day((POSTS.length - at) * 4),
    author: Number(author),
    category: Number(category),
    tags: tags ? tags.split(',') : [],
    featured: at === 20,
    discussion: true,
  })),
  pages: rows(Object.keys(PAGES), ([title], at) => ({
    title,
    slug: slugOf(title),
    body: PAGES[title],
    status: 'Published',
    date: day(200 - at),
    author: ME,
    discussion: false,
  })),
  comments: rows(COMMENTS, ([name, post, status, text], at) => ({
    name,
    email: `${slugOf(name)}@mail.example`,
    post: Number(post),
    status,
    text,
    date: day(COMMENTS.length - at),
  })),
  categories: rows(CATEGORIES, term),
  tags: rows(TAGS, term),
  users: rows(USERS, ([name, role]) => ({
    username: slugOf(name).replace('-', '.'),
    name,
    email: `${slugOf(name).replace('-', '.')}@courier.example`,
    role,
    bio: '',
  })),
  settings: [
    {
      id: 1,
      title: 'The Wrenport Courier',
      tagline: 'News from the harbour and beyond',
      email: 'admin@courier.example',
      timezone: 'Europe/London',
      perPage: 10,
      registration: false,
      moderation: true,
      closeAfter: 30,
    },
  ],
});
