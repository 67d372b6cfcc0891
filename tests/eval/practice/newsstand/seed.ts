import { blank } from './forms';
import { FEED, INTEGRATIONS } from './specs';

// Title, category, author and four headlines, newest first. The last headline of each feed has been read.
const FEEDS = `Kernel Panic Weekly|2|Ilse Brandt|Scheduler rewrite lands in 7.2|Why your backups are not backups|A tour of tiny init systems|Filesystems for old laptops
The Homelab Log|2|Dev Raman|Cooling a cupboard server|Offsite backups on a budget|My year with solar power|Labelling every cable
Gadget Rumour Mill|2|Staff|Folding tablet leaks again|Ten chargers ranked|A watch with no screen|Spring launch roundup
Harwick Gazette|3|Nora Pell|Weir bridge to close for repairs|Library extends Sunday hours|Council backs solar farm|Market moves to Corn Street
Harwick Transit Alerts|3|Operations|Route 14 diverted this weekend|Night bus trial begins|Fares rise in June|Lift fixed at Central
Crumb and Crust|4|Pia Lund|Rye sourdough for beginners|Overnight cardamom buns|Reviving a sourdough starter|Focaccia in a frying pan
Weeknight Pot|4|Sam Adeyemi|Red lentil dal in half an hour|Leek and barley soup|One-tray gnocchi|What to do with stale bread
Night Sky Notes|5|Elin Moss|Meteor shower peaks on Friday|Choosing a first telescope|Photographing the solar eclipse|Finding Saturn from a balcony
Tidepool Science|5|Ravi Cole|How octopuses taste by touch|Kelp forests are coming back|The limpet's iron teeth|Counting crabs at low tide
Slow Cycling|1|Jo Harte|Three days along the canal|Mending a chain by the road|In praise of mudguards|Winter lights compared`;

const TEXTS = {
  'Weir bridge to close for repairs':
    'The bridge shuts on 12 May for nine weeks. Walkers can use the Mill Lane crossing.',
  'Overnight cardamom buns': 'Prove the dough in the fridge, shape it cold and bake at 215 °C for 11 minutes.',
};
const STARRED = ['Labelling every cable', 'Focaccia in a frying pan', 'Leek and barley soup', 'Winter lights compared'];
const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

export function seed() {
  const lines = FEEDS.split('\n').map((line) => line.split('|'));
  const feeds = lines.map(([title, category], index) => {
    const site_url = `https://${title.toLowerCase().replaceAll(' ', '')}.example`;
    const state = { refreshed: false, error: index === 4 ? 'The server answered with status 503.' : '' };
    return {
      ...blank(FEED),
      title,
      category_id: Number(category),
      site_url,
      feed_url: `${site_url}/feed.xml`,
      ...state,
    };
  });
  const entries = lines.flatMap(([, , author, ...titles], feed) =>
    titles.map((title, index) => ({
      ...{
        feed_id: feed + 1,
        title,
        author,
        hours: 2 + index * 30 + ((feed * 7) % 10) * 3,
        minutes: 2 + (title.length % 9),
      },
      content: TEXTS[title] ?? `${title}: ${author} sets out the details and answers questions sent in by readers.`,
      ...{ status: index === 3 ? 'read' : 'unread', starred: STARRED.includes(title), saved: false, opened: false },
    })),
  );
  const look = {
    language: 'English',
    timezone: 'UTC',
    theme: 'Light - Serif',
    sorting: 'Recent entries first',
    css: '',
  };
  const reading = { speed: 265, per_page: 20, reading_time: true, read_on_view: true, shortcuts: true, swipe: true };
  const people = ['marit', 'tomas', 'guest'];
  return {
    categories: numbered(['All', 'Tech', 'Local', 'Cooking', 'Science', 'Podcasts'].map((title) => ({ title }))),
    feeds: numbered(feeds),
    entries: numbered(entries),
    preferences: numbered([{ ...look, ...reading }]),
    integrations: numbered([{ ...blank(INTEGRATIONS), laterbox: true, laterbox_url: 'https://laterbox.example/api' }]),
    keys: numbered(
      ['Phone', 'Old tablet', 'Backup script'].map((description, at) => ({
        description,
        used: `${2 + at * 41} days ago`,
      })),
    ),
    users: numbered(people.map((username, at) => ({ username, admin: at === 0, seen: `${2 + at * 9} hours ago` }))),
  };
}
