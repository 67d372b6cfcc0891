/** `title|address|tags|flags|notes`, newest first. The flags are `u` for unread and `a` for archived. */
const BOOKMARKS = `A visual guide to CSS grid|layoutlab.example/grid|css webdev|u
Overnight sourdough, step by step|crumb.example/overnight-sourdough|baking recipes||Bake at 235 degrees, lid on for the first half.
Night trains of Europe|railnotes.example/night-trains|travel trains|u
Backups you can actually restore|homerack.example/backups|selfhosting linux
Index funds explained|plainmoney.example/index-funds|finance|u
Red lentil dal|weeknight.example/dal|recipes vegetarian
Flexbox cheat sheet|layoutlab.example/flexbox|css webdev reference
Lisbon in three days|slowcity.example/lisbon|travel portugal
Pruning apple trees|plotnine.example/pruning-apples|garden|u
Shell scripting pitfalls|manpages.example/pitfalls|linux reference
Sourdough starter troubleshooting|crumb.example/starter|baking
Fixing a slipping bike chain|spokes.example/chain|cycling diy
Reverse proxy basics|homerack.example/reverse-proxy|selfhosting|u
Porto food markets|slowcity.example/porto-markets|travel portugal
Regular expressions playground|patterns.example/play|tools webdev
Mushroom risotto|weeknight.example/risotto|recipes vegetarian
Two-bed flat on Alder Road|lets.example/alder-road|flathunt
Standing desk comparison|deskwise.example/standing|shopping
Garden flat near the station|lets.example/station-garden|flathunt
Composting in small spaces|plotnine.example/compost|garden
SQL window functions by example|querybook.example/windows|databases reference|u
Top floor flat, Mill Quay|lets.example/mill-quay|flathunt
Coast to coast cycle route|spokes.example/coast-to-coast|cycling travel||Bunkhouse booking reference is KX4471.
Colour contrast checker|hues.example/contrast|tools webdev
Chicken and leek pie|weeknight.example/leek-pie|recipes
Bleeding a radiator|fixit.example/radiator|diy
How database indexes work|querybook.example/indexes|databases
Pension tracing service|plainmoney.example/pensions|finance
Packing list for a week|slowcity.example/packing|travel
Learn the ukulele in a month|fourstrings.example/month|music|u
Lemon drizzle cake|crumb.example/lemon-drizzle|baking recipes
Monitoring a home server|homerack.example/monitoring|selfhosting linux
Rail pass calculator|railnotes.example/calculator|trains tools
Voucher codes for March|dealpile.example/march|shopping
Sowing calendar|plotnine.example/calendar|garden reference
Tax return checklist|plainmoney.example/tax-checklist|finance|a
Conference schedule|frontdays.example/schedule|webdev|a
Wedding venue shortlist|venues.example/shortlist|shopping|a
Float layouts explained|layoutlab.example/floats|css|a`;

const FEEDS = {
  'Home Rack|homerack|Tech':
    'Quiet fans for a small server;Power use of six mini PCs;Moving photos off the cloud;A year with one disk',
  'Layout Lab|layoutlab|Tech':
    'Container queries in practice;Styling form controls;Print styles still matter;Fluid type scales',
  'Weeknight Kitchen|weeknight|Food':
    'One-pan gnocchi;Five ways with cabbage;Freezer-friendly chilli;Better packed lunches',
  'Rail Notes|railnotes|Travel':
    'New sleeper to the Alps;Summer timetable changes;Taking a bike on board;Station cafes ranked',
  'Deal Pile|dealpile|News': 'Weekend offers;Headphones at half price;Last chance on luggage;Kettles reduced',
  'Valley Courier|courier|News':
    'Bridge closed for repairs;Library extends its hours;Market moves to Saturday;Allotment list reopens',
};

const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

export function seed() {
  const bookmark = BOOKMARKS.split('\n').map((line, index) => {
    const [title, address, tags, flags = '', notes = ''] = line.split('|');
    return {
      url: `https://${address}`,
      title,
      description: '',
      notes,
      tags: tags.split(' ').sort(),
      unread: flags === 'u',
      archived: flags === 'a',
      age: index * 3 + 1,
    };
  });
  const feed = Object.keys(FEEDS).map((key) => {
    const [title, host, category] = key.split('|');
    return { title, url: `https://${host}.example/feed.xml`, category, disabled: false };
  });
  const entry = [0, 1, 2, 3].flatMap((at) =>
    Object.values(FEEDS).map((titles, index) => ({
      feed: index + 1,
      title: titles.split(';')[at],
      read: at === 3,
      starred: at === 3 && index < 2,
    })),
  );
  const profile = {
    theme: 'Auto',
    dates: 'Relative',
    per_page: 20,
    show_url: false,
    new_tab: true,
    default_unread: false,
  };
  return { bookmark: numbered(bookmark), feed: numbered(feed), entry: numbered(entry), profile: numbered([profile]) };
}
