/**
 * Everyday topics. A title is seldom near a bare word such as "cooking", but it is nearer to one of that topic's
 * `samples` than to any other's. `names` are what people call the topic.
 */
export const TOPICS = {
  cooking: {
    names: 'cooking recipe food meal dinner kitchen',
    samples: ['easy dinner recipe', 'how to bake a cake or bread', 'chicken curry, soup and pasta dishes'],
  },
  travel: {
    names: 'travel trip holiday vacation travelling traveling',
    samples: [
      'cheap flights and train tickets',
      'hotels and places to stay',
      'things to do and see, city travel guide',
    ],
  },
  shopping: {
    names: 'shopping shop store purchase',
    samples: [
      'shopping cart and checkout',
      'buy online, price, deals and sale',
      'headphones, shoes and furniture for sale',
    ],
  },
  news: {
    names: 'news headline newspaper',
    samples: ['breaking news and world headlines', 'election results, government and parliament'],
  },
  code: {
    names: 'code coding programming dev development developer software',
    samples: [
      'pull request, issue and source code repository',
      'JavaScript and Python API documentation',
      'how to fix an error in a function, programming question',
      'Rust, React, CSS, SQL and Docker reference',
    ],
  },
  work: {
    names: 'work office',
    samples: [
      'project plan, roadmap and sprint board',
      'meeting notes and presentation slides',
      'quarterly report spreadsheet',
    ],
  },
  email: { names: 'email mail inbox mailbox', samples: ['email inbox'] },
  calendar: { names: 'calendar schedule agenda', samples: ['calendar, this week'] },
  chat: { names: 'chat messaging message', samples: ['chat messages and channels'] },
  social: { names: 'social', samples: ['social media feed, followers and posts'] },
  video: { names: 'video', samples: ['watch video, live stream'] },
  films: {
    names: 'film movie cinema tv',
    samples: ['movie review, cast and official trailer', 'TV series season and episodes', 'cinema showtimes'],
  },
  music: { names: 'music song', samples: ['music playlist, album and songs', 'song lyrics and chords'] },
  sport: {
    names: 'sport',
    samples: ['football league table and match scores', 'basketball, tennis and racing results'],
  },
  games: { names: 'game gaming', samples: ['video game walkthrough, PC and console gaming'] },
  money: {
    names: 'money finance financial banking',
    samples: ['bank account, savings and loans', 'income tax return', 'stock prices and investing'],
  },
  health: {
    names: 'health medical',
    samples: ['symptoms, causes and treatment', 'workout, fitness and diet plan', 'doctor appointment'],
  },
  housing: { names: 'housing property apartment flat', samples: ['apartments to rent and houses for sale'] },
  home: { names: 'diy', samples: ['home repair and DIY, paint and plumbing'] },
  garden: { names: 'garden gardening plant', samples: ['growing plants and vegetables in the garden'] },
  jobs: { names: 'job career', samples: ['job openings and salaries', 'resume and interview tips'] },
  learning: { names: 'learning study course school education', samples: ['online course, lecture and homework'] },
  science: { names: 'science', samples: ['scientific research paper', 'physics, biology and space'] },
  history: { names: 'history', samples: ['history of an empire, war and ancient times'] },
  books: { names: 'book', samples: ['novels, authors and book reviews'] },
  cars: { names: 'car', samples: ['new and used cars'] },
  pets: { names: 'pet animal', samples: ['dogs, cats and pet care'] },
  weather: { names: 'weather forecast', samples: ['weather forecast'] },
  gadgets: { names: 'gadget tech hardware electronics', samples: ['laptop, phone and computer hardware review'] },
} satisfies Record<string, { names: string; samples: string[] }>;

export type Topic = keyof typeof TOPICS;
