// The members' wiki of a community theatre.
export const ADMIN = 'Morag Bell';

const MEMBERS = ['Tom Reilly', 'Tom Riley', 'Anita Desai', 'Owen Pryce', 'Lena Vogel', 'Sam Okafor', 'Grace Liu'];
const VOLUNTEERS = ['Alice', 'Ben', 'Carla', 'Dylan', 'Eva', 'Felix', 'Hana', 'Ivan'].flatMap((first) =>
  ['Abbott', 'Costa', 'Haddad', 'Nowak', 'Sutton', 'Walsh'].map((last) => `${first} ${last}`),
);

const page = (title, category, text, user = 'Anita Desai') => ({
  title,
  user,
  text: category ? `${text}\n\n[[Category:${category}]]` : text,
});
const list = (...items) => items.map((item) => `* ${item}`).join('\n');
const CATEGORIES = [
  'Front of house',
  'Technical',
  'Safety',
  'Policies',
  'Productions',
  'Venue',
  'Wardrobe',
  'Archive',
  'Drafts',
  'Props',
  'Minutes',
];

const WRITTEN = [
  page(
    'Main Page',
    '',
    `Welcome to the members' wiki of '''Harbourlight Theatre'''.\n\n== Start here ==\n${list('[[Volunteer handbook]]', '[[Contacts]]', '[[Rehearsal schedule]]', '[[Box office]]')}\n\n== Browse ==\n${list(...CATEGORIES.map((name) => `[[:Category:${name}|${name}]]`))}`,
    ADMIN,
  ),
  page(
    'Volunteer handbook',
    'Policies',
    'Sign in at the stage door and wear your badge.\n\n== Shifts ==\nArrive 45 minutes before curtain up.\n\n== Expenses ==\nSee the [[Expenses policy]].',
  ),
  page(
    'Contacts',
    'Venue',
    list(
      'Chair: Morag Bell, 555-0101',
      'Treasurer: Anita Desai, 555-0114',
      'Technical manager: Owen Pryce, 555-0127',
      'Wardrobe: Lena Vogel, 555-0133',
      'General enquiries: hello@harbourlight.example',
    ),
  ),
  page(
    'Rehearsal schedule',
    'Productions',
    list(
      'Monday 19:00, Studio: principals',
      'Wednesday 19:30, Main stage: full company',
      'Sunday 14:00, Studio: youth group',
    ),
  ),
  page(
    'Box office',
    'Front of house',
    'The box office opens at 18:00 on show nights.\n\n== Cash ==\nThe float is £150.\n\n== Refunds ==\nSee the [[Refund policy]].',
  ),
  page('Box office rota', 'Front of house', list('Thursday: Grace Liu', 'Friday: Tom Riley', 'Saturday: Sam Okafor')),
  page('Ticket prices', 'Front of house', list('Adult: £16', 'Concession: £12', 'Child: £8')),
  page(
    'Bar',
    'Front of house',
    'The bar closes at 22:30.\n\n== Stock ==\nDeliveries come on Tuesdays from Quayside Drinks.',
  ),
  page('Usher duties', 'Front of house', list('Check tickets', 'Sell programmes', 'Keep the aisles clear')),
  page('Lost property', 'Front of house', 'Items are kept behind the bar for 28 days.'),
  page(
    'Lighting desk',
    'Technical',
    'Switch on the dimmers before the desk. Save your show to the red USB stick.',
    'Owen Pryce',
  ),
  page(
    'Lighting rig',
    'Technical',
    'The rig has 48 dimmer channels on four bars. Spare lamps are in the gallery cupboard.',
    'Owen Pryce',
  ),
  page('Sound desk', 'Technical', 'Switch the amplifiers on last and off first.', 'Owen Pryce'),
  page('Radio mics', 'Technical', 'We own eight packs. Use fresh batteries for every performance.', 'Owen Pryce'),
  page('Smoke machine', 'Technical', 'Isolate the stage detectors before using haze.', 'Owen Pryce'),
  page('Ladder use', 'Technical', 'Never work at height alone. Someone must foot the ladder.', 'Owen Pryce'),
  page(
    'Fire evacuation procedure',
    'Safety',
    'Stop the show and raise the house lights. The assembly point is the Customs House car park.',
  ),
  page('Fire extinguishers', 'Safety', 'There are nine, serviced each March by Beacon Fire.'),
  page('First aid', 'Safety', `Kits are kept in these places:\n${list('Foyer', 'Green room')}`),
  page('Safeguarding policy', 'Policies', 'Every child backstage is in the care of a licensed chaperone.', ADMIN),
  page(
    'Expenses policy',
    'Policies',
    'Claims over £75 need approval from the treasurer. Mileage is paid at 35p a mile.',
  ),
  page('Refund policy', 'Policies', 'Tickets can be returned up to 48 hours before the performance.'),
  page('Code of conduct', 'Policies', 'Treat everyone with respect. Raise concerns with the chair.', ADMIN),
  page('Hall hire', 'Venue', 'The Studio costs £22 an hour. The Main stage costs £55 an hour. The deposit is £120.'),
  page('Hall hire (old rates)', 'Archive', 'The Studio cost £15 an hour. The deposit was £80.'),
  page('Keyholders', 'Venue', list('Morag Bell', 'Owen Pryce', 'Tom Reilly', 'Lena Vogel')),
  page('Parking', 'Venue', 'Members may use the four spaces on Rope Walk. Keep the loading dock clear.'),
  page('Locking up', 'Venue', 'Check the dressing rooms, turn the boiler down and set the alarm.'),
  page('Heating', 'Venue', 'The boiler is under the stage. It is serviced by Marlow and Sons.'),
  page('Costume store', 'Wardrobe', 'The store is above the Studio. Write every loan in the book.', 'Lena Vogel'),
  page('Costume care', 'Wardrobe', 'Wash shirts after each run. Wigs go back on their blocks.', 'Lena Vogel'),
  page('Twelfth Night (2019)', 'Archive', 'Directed by Tom Reilly. It ran for six nights and sold 812 tickets.'),
  page('Twelfth Night (2025)', 'Productions', 'Directed by Grace Liu. It ran for eight nights and sold 1,104 tickets.'),
  page('The Crucible', 'Productions', 'Directed by Sam Okafor. The run has ended.'),
  page('Cinderella', 'Productions', 'The winter pantomime, directed by Tom Riley. Each child needs a chaperone.'),
  page('Summer fete ideas', 'Drafts', list('Tombola', 'Backstage tours')),
  page('Newsletter draft', 'Drafts', 'Notes for the spring newsletter.'),
  page('Test page', '', 'Trying out the editor.', 'Tom Riley'),
  page('Test page 2', '', 'Trying out tables.', 'Tom Riley'),
  page('Cheap watches online', '', 'Best prices at watches.example', 'Dealz4u'),
  page('Fire drill', '', '#REDIRECT [[Fire evacuation procedure]]'),
  page('Talk:Bar', '', '== Card reader ==\nIt keeps losing its signal. ~~~', 'Sam Okafor'),
  page('Talk:Hall hire', '', '== Charities ==\nShould they get a discount? ~~~', 'Grace Liu'),
  page('Template:Outdated', '', "''This page may be out of date.''", ADMIN),
  ...[ADMIN, ...MEMBERS].map((name) => page(`User:${name}`, '', `${name} is a member of the company.`, name)),
  ...CATEGORIES.map((name) => page(`Category:${name}`, '', `Pages filed under ${name.toLowerCase()}.`, ADMIN)),
];

const PROPS =
  'basket bell bottle box candlestick chair clock crown cup dagger fan goblet jug key lantern mask mirror stool telephone tray trunk vase'
    .split(' ')
    .flatMap((thing, row) =>
      'Antique Black Blue Broken Gilt Green Large Painted Red Small'
        .split(' ')
        .map((look, shelf) =>
          page(`${look} ${thing}`, 'Props', `Kept in bay ${row + 1}, shelf ${shelf + 1}.`, 'Sam Okafor'),
        ),
    );

const TOPICS = ['the budget', 'roof repairs', 'the next season', 'membership fees', 'publicity'];
const MINUTES = [2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025].flatMap((year) =>
  'January February March April May June July August September October November December'
    .split(' ')
    .map((month, index) =>
      page(`Minutes ${month} ${year}`, 'Minutes', `The committee discussed ${TOPICS[(year + index) % TOPICS.length]}.`),
    ),
);

const DELETED = [page('Green room etiquette', 'Venue', 'Keep quiet during the show and wash your own mug.')];

// MediaWiki numbers pages in this order.
export const PAGES = [...WRITTEN, ...PROPS, ...MINUTES, ...DELETED];

export default {
  admin: ADMIN,
  users: [...MEMBERS, ...VOLUNTEERS, 'Dealz4u', 'PromoKing'],
  groups: { 'Anita Desai': 'sysop', 'Tom Reilly': 'sysop' },
  edits: [
    ...PAGES,
    page('Usher duties', '', 'BUY CHEAP WATCHES at watches.example', 'Dealz4u'),
    {
      ...page(
        'Parking',
        'Venue',
        'Members may use the six spaces on Rope Walk. Keep the loading dock clear.',
        'Lena Vogel',
      ),
      summary: 'Two more spaces',
    },
  ],
  locked: ['Main Page', 'Safeguarding policy', 'Code of conduct'],
  deleted: DELETED.map(({ title }) => title),
  watched: ['Contacts', 'Cinderella', 'Lighting rig', 'Radio mics', 'Sound desk', 'Twelfth Night (2019)'],
  blocked: ['PromoKing'],
};
