/**
 * Everyday topics. A title is seldom near a bare word such as "cooking", but it is nearer to one of that topic's
 * `samples` than to any other's. `names` are what people call the topic.
 */
export const TOPICS = {
  cooking: {
    names: 'cooking cook recipe food meal dinner kitchen',
    samples: [
      'easy dinner recipe',
      'how to bake a cake or bread',
      'chicken curry, soup and pasta dishes',
      'restaurant menu and takeaway',
    ],
  },
  travel: {
    names: 'travel trip holiday vacation travelling traveling',
    samples: [
      'cheap flights and airlines',
      'hotels and places to stay',
      'things to do and see, city travel guide',
      'train tickets, rail and visas for tourists',
    ],
  },
  shopping: {
    names: 'shopping shop store purchase buying',
    samples: [
      'your shopping cart or basket',
      'buy online, price, deals and sale',
      'shoes, jackets and clothing sizes',
      'wireless headphones, chairs and appliances for sale',
    ],
  },
  news: {
    names: 'news headline newspaper politics',
    samples: [
      'breaking news and world headlines',
      'election results, government and parliament',
      'lawmakers vote on a new law',
      'dozens killed as storm, fire or war hits',
    ],
  },
  code: {
    names: 'code coding programming dev development developer software',
    samples: [
      'pull request, issue and source code repository',
      'git branch and merge',
      'JavaScript and TypeScript API documentation',
      'Python library module reference',
      'how to fix an error in a function, programming question',
      'async functions, threads and arrays',
      'React components and CSS',
      'Rust, SQL, Linux and Docker',
    ],
  },
  work: {
    names: 'work office',
    samples: [
      'project plan, roadmap and sprint board',
      'team meeting notes and presentation slides',
      'quarterly goals, report and budget spreadsheet',
    ],
  },
  email: { names: 'email mail inbox mailbox', samples: ['unread messages in the mail inbox'] },
  calendar: { names: 'calendar schedule agenda', samples: ['calendar of appointments and events'] },
  chat: { names: 'chat messaging message', samples: ['chat messages and channels'] },
  social: { names: 'social', samples: ['social media feed, followers and posts'] },
  video: { names: 'video', samples: ['watch video, live stream'] },
  films: {
    names: 'film movie cinema tv',
    samples: [
      'movie review, cast and official trailer',
      'TV series season and episodes',
      'cinema showtimes',
      'Oscar-winning film (2019)',
    ],
  },
  music: { names: 'music song', samples: ['music playlist, album and songs', 'song lyrics and chords'] },
  sport: {
    names: 'sport',
    samples: ['football league table and match scores', 'basketball, tennis and racing results'],
  },
  games: { names: 'game gaming', samples: ['video game walkthrough, PC and console gaming'] },
  money: {
    names: 'money finance financial banking',
    samples: [
      'bank account, savings and loans',
      'filing an income tax return',
      'stock prices and investing',
      'invoices and bills',
    ],
  },
  health: {
    names: 'health medical',
    samples: ['symptoms, causes and treatment', 'exercises, workout and diet plan', 'doctor appointment, pain relief'],
  },
  housing: { names: 'housing property apartment flat house', samples: ['apartments to rent and houses for sale'] },
  home: { names: 'diy', samples: ['home repair and DIY, paint and plumbing'] },
  garden: { names: 'garden gardening plant', samples: ['growing plants and vegetables in the garden'] },
  jobs: { names: 'job career', samples: ['job openings and salaries', 'resume and interview tips'] },
  learning: { names: 'learning study course school education', samples: ['online course, lecture and homework'] },
  science: { names: 'science', samples: ['scientific research paper', 'physics, biology and space'] },
  history: { names: 'history', samples: ['history of an empire, war and ancient times'] },
  books: { names: 'book', samples: ['novels, authors and book reviews'] },
  cars: { names: 'car', samples: ['new and used cars'] },
  pets: { names: 'pet animal', samples: ['dogs, puppies, cats and pet care'] },
  weather: { names: 'weather forecast', samples: ['weather forecast'] },
  gadgets: { names: 'gadget tech hardware electronics', samples: ['laptop, phone and computer hardware review'] },
} satisfies Record<string, { names: string; samples: string[] }>;

export type Topic = keyof typeof TOPICS;
