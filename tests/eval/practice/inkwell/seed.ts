const USERS = `Maren Oakes|Administrator;Idris Penhale|Editor;Tilly Marsh|Author;Callum Frayne|Author;Priya Nandra|Contributor
Owen Tregear|Contributor;Bea Lomax|Subscriber;Callum Fry|Subscriber;Hattie Vane|Subscriber;Old Intern|Subscriber;Noor Haddad|Editor`;

const CATEGORIES = 'Uncategorised,Walks,Gear,Food and Drink,News,Wildlife,Places to Stay,Competitions';

// Title, category, author, tags, and the status if it is not published.
const POSTS = `Welcome to the new site|5|1|;Gull Point circular|2|3|coast,easy;Choosing your first boots|3|4|boots
Flapjack that survives a rucksack|4|3|recipe;Where to see seals in winter|6|2|coast;A night at Harrow Bothy|7|4|
Three short walks from Aldwick station|2|3|easy;Waterproofs on a budget|3|4|rain;Path closure at Penmoor Quarry|5|1|
The best pub fires on the moor|4|2|pubs;Bluebell woods of Stavely|2|3|spring;Reading a map in fog|3|2|safety
Cuckoos are back|6|11|spring;Camping at Tern Bay|7|4|coast;Blackstone Ridge the hard way|2|4|hills
Summer meet-up 2024|5|1|;Resoling old boots|3|4|boots;Picnic pies|4|3|recipe;Adders: what to know|6|11|safety
The old tramway trail|2|2|easy;Head torches compared|3|4|;Summer meet-up 2025|5|1|;Hostels under thirty pounds|7|3|
Gull Point by moonlight|2|3|coast;Flask soups for cold days|4|3|recipe;Winter boots: five pairs tested|3|4|boots
Red deer rut diary|6|11|autumn;Two rivers walk|2|2|;Autumn fungi for beginners|6|5|autumn|pending
Walking with a toddler|2|6|easy|pending;Gift ideas for walkers|3|1||draft;Test post please ignore|1|2||draft
New footbridge at Mill Ford|5|2||draft;Spring photo contest|5|1||trash`;

// Post, name, text, and the status if it is not approved.
const COMMENTS = `2|Ruth Calder|Did this on Sunday, the views were superb.;3|Sam Okoro|Wish I had read this a year ago.
4|Lena Voss|Added ginger and it was even better.;5|Peter Quill|We counted fourteen on the rocks.;6|Ruth Calder|Is there water nearby?
8|Gavin Holt|Mine leaked after a month.;10|Ann Dury|You missed the Drovers!;11|Sam Okoro|Best in the first week of May.
12|Lena Voss|Very clear, thank you.;14|Jo Marlin|Showers were cold but what a view.;15|Gavin Holt|My knees have not forgiven you.
17|Ann Dury|Cost me forty pounds and worth it.;19|Peter Quill|Keep dogs on a lead in April.;20|Jo Marlin|Fine with a pushchair.
21|Prize Desk|You have won a cruise, claim today.|spam;22|Ruth Calder|Lovely to meet everybody.;23|Felix Amory|Are dogs allowed in any of these?
24|Nadia Crewe|Which car park did you start from?;25|Dennis Platt|The lentil one is a keeper.|pending;26|Loan Wizard|Fast cash loans, no checks, apply now.|pending
26|Marta Ilves|Do the second pair come in wide sizes?|pending;27|Dennis Platt|Heard them roaring all night.|pending
28|Hugh Benner|The stepping stones are under water this week.|pending;28|Dennis Platt|About four hours with a lunch stop.|pending
24|Rita Sole|Beautiful photographs.|pending`;

const PAGES = 'About us;Contact;Privacy Policy;Walk grades explained;Write for us;Links;Advertise|draft';

const rows = (text, make) =>
  text.split(/[;\n]/).map((line, index) => ({ id: index + 1, ...make(line.split('|'), index) }));
const day = (offset) => new Date(Date.UTC(2024, 0, 8 + offset)).toISOString().slice(0, 10);
const dotted = (name) => name.toLowerCase().replace(' ', '.');

export const seed = () => ({
  users: rows(USERS, ([name, role]) => {
    const [first, last] = name.split(' ');
    return {
      login: (first[0] + last).toLowerCase(),
      name,
      first,
      last,
      role,
      email: `${dotted(name)}@stilesteps.example`,
      url: '',
      bio: '',
    };
  }),
  categories: rows(CATEGORIES.replaceAll(',', ';'), ([name]) => ({
    name,
    slug: name.toLowerCase().replaceAll(' ', '-'),
    parent: 0,
    description: '',
  })),
  posts: rows(POSTS, ([title, category, author, tags, status = 'publish'], index) => ({
    title,
    content: `<p>${title}: our notes and photographs.</p>`,
    status,
    author: Number(author),
    comments: 'open',
    date: day(index * 19),
    categories: [Number(category)],
    tags: tags ? tags.split(',') : [],
    excerpt: '',
    sticky: false,
  })),
  pages: rows(PAGES, ([title, status = 'publish'], index) => ({
    title,
    content: `<p>${title}.</p>`,
    status,
    author: 1,
    comments: 'closed',
    date: day(index),
  })),
  comments: rows(COMMENTS, ([post, name, text, status = 'approved'], index) => ({
    post: Number(post),
    parent: 0,
    name,
    email: `${dotted(name)}@mail.example`,
    text,
    status,
    date: day(520 + index * 4),
  })),
  options: [
    {
      id: 1,
      blogname: 'Stile & Steps',
      tagline: 'Just another blog',
      admin_email: 'hello@stilesteps.example',
      can_register: false,
      default_role: 'Subscriber',
      week_start: 'Monday',
      per_page: 10,
      per_feed: 10,
      no_index: false,
      allow_comments: true,
      require_name: true,
      require_login: false,
      mail_comment: true,
      mail_held: true,
      moderate: true,
      max_links: 2,
    },
  ],
});
