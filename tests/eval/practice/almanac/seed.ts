import { blank, GROUPS, ME } from './store';

/** Each name is followed by indexes into `GROUPS`. */
const USERS = `Aled Morrow:5,Anita Coyle:3,Bea Lindqvist:4,Colin Frayne:03,Dev Malhotra:,Edie Sharrock:45,Fergus Nye:,Gwen Pallister:3,
Hugh Dannatt:35,Isla Corrie:,Jon Harker:5,Jon Harkness:,Keira Boothe:4,Link checker:1,Marta Oyelaran:3,Neil Stroud:05,Rowan Teague:02,Tom Askew:,Una Brophy:4`;
const BOATS = `Avocet|Wayfarer|9214|A1,Curlew|Wayfarer|9377|A2,Dunlin|Topper|41806|C4,Grebe|Laser|163552|B3,Heron|Mirror|68140|C1,
Heron II|Mirror|70291|C2,Kittiwake|Laser|171908|B4,Osprey|Wayfarer|10433|A3,Puffin|Optimist|5127|D1,Tern|Topper|44012|C5`;
const MONTHS = ['January', 'February', 'March', 'April', 'May', 'June'];
const entries = (text, mark) => text.split(',').map((entry) => entry.trim().split(mark));
const table = (head, ...rows) => `{| class="grid"\n! ${head}\n${rows.map((row) => `|-\n| ${row}\n`).join('')}|}`;

const boat = ([name, kind, sail, berth]) => [
  name,
  `'''${name}''' is a club ${kind}. See [[Boat booking]] before taking her out.\n\n== Details ==\n* Sail number: ${sail}\n* Berth: ${berth}\n\n== Known faults ==\nNone reported.\n\n== Maintenance ==\nRigging checked at the spring [[Work party]].\n\n[[Category:Club boats]]`,
];
const minutes = (month, index) => [
  `Minutes ${month} 2024`,
  `The [[Committee]] met in the [[Clubhouse]].\n\n== Finance ==\nThe balance stood at £${8140 + index * 365}.\n\n== Decisions ==\n* Get quotes for the ${['slipway', 'boiler', 'pontoon', 'roof', 'pontoon decking', 'fence'][index]}.\n\n[[Category:Minutes]]`,
];

export const TEXTS = Object.fromEntries([
  [
    'Main Page',
    `'''Welcome to the Almanac''', the knowledge base of Wexmere Sailing Club. Any member may edit it.\n\n== On the water ==\n* [[Racing]], [[Training]] and the [[Duty roster]]\n* [[:Category:Club boats|Club boats]] and [[Boat booking]]\n* [[Safety boat]], [[Capsize drill]] and [[Night sailing]]\n\n== Ashore ==\n* [[Clubhouse]], [[Galley]] and [[Boat park]]\n* [[Work party]] and [[Winter storage]]\n\n== Running the club ==\n* [[Committee]] and its [[:Category:Minutes|minutes]]\n* [[Membership]] and [[Club rules]]`,
  ],
  [
    'Clubhouse',
    `Built in 1974 on the east shore.\n\n== Opening hours ==\nWednesdays 17:00 to 22:00, weekends 09:00 to 18:00.\n\n== Access ==\nThe door code is 4827. The last to leave sets the alarm.\n\n== Showers ==\nTokens are sold in the [[Galley]].\n\n== First aid ==\nThe defibrillator is in the porch.\n\n[[Category:Facilities]]`,
  ],
  [
    'Galley',
    `Run by volunteers on race days.\n\n== Prices ==\n* Tea: £1.00\n* Bacon roll: £3.20\n* Soup: £2.80\n\n== Closing up ==\nTurn off the urn and empty the bins.\n\n[[Category:Facilities]]`,
  ],
  [
    'Boat park',
    `Berths are allocated by the bosun. Tie boats down and keep trailers clear of the pontoon.\n\n[[Category:Facilities]]`,
  ],
  ['Boat booking', `Sign the book in the [[Clubhouse]]. A booking lasts two hours.`],
  [
    'Duty roster',
    `Arrange your own swaps and record them here.\n\n== July ==\n${table('Date !! Race officer !! Safety boat', '7 July || Aled Morrow || Tom Askew', '14 July || Jon Harker || Isla Corrie', '21 July || Hugh Dannatt || Fergus Nye')}\n\n[[Category:Racing]]`,
  ],
  [
    'Duty roster 2023',
    `Kept for reference. See [[Duty roster]] for this season.\n\n${table('Date !! Race officer', '9 July || Neil Stroud', '16 July || Aled Morrow')}`,
  ],
  [
    'Racing',
    `Races start on Sundays at 11:00. Read the [[Sailing instructions]] and [[Handicaps]].\n\n[[Category:Racing]]`,
  ],
  [
    'Sailing instructions',
    `== Starts ==\nSignals are at 5, 4 and 1 minutes.\n\n== Protests ==\nLodge protests within 45 minutes of the last finish.\n\n[[Category:Racing]]`,
  ],
  ['Handicaps', `Personal handicaps are reviewed after each series.\n\n[[Category:Racing]]`],
  ['Training', `Courses run from May to September. Beginners start with the [[Capsize drill]]. See also [[Knots]].`],
  ['Capsize drill', `Stay with the boat, count heads and wait for the [[Safety boat]].\n\n[[Category:Safety]]`],
  [
    'Safety boat',
    `Always wear the kill cord.\n\n== Radio ==\nThe club works on channel 37.\n\n== Fuel ==\nThe tank holds 24 litres. Refill it ashore, never at the pontoon.\n\n[[Category:Safety]]`,
  ],
  ['Blue-green algae', `Keep out of the water while the yellow flag flies, and shower after sailing.`],
  [
    'Committee',
    table(
      'Post !! Holder',
      'Commodore || Gwen Pallister',
      'Treasurer || Anita Coyle',
      'Secretary || Marta Oyelaran',
      'Bosun || Colin Frayne',
    ),
  ],
  [
    'Membership',
    `Subscriptions fall due on 1 March.\n\n${table('Class !! Yearly fee', 'Adult || £148', 'Family || £215', 'Student || £62')}`,
  ],
  ['Club rules', `* Wear a buoyancy aid afloat.\n* Keep dogs on a lead.\n* Sign guests in.`],
  [
    'Work party',
    `Held each spring and autumn.\n\n== What to bring ==\n* Gloves\n* Wellies\n\n== Lunch ==\nThe [[Galley]] provides soup.`,
  ],
  ['Trailer loan', `The road trailer may be borrowed for open meetings. Ask the bosun.`],
  ['Summer BBQ', `Held on the last Saturday in July. Bring a salad.`],
  ['Summer BBQ 2019', `Sixty came, and it rained.`],
  ...['Test page', 'Old price list', 'Galley (copy)'].map((title) => [
    title,
    `No longer needed.\n\n[[Category:Candidates for deletion]]`,
  ]),
  ...['Privacy policy', 'About the Almanac', 'Disclaimers'].map((title) => [
    title,
    `Kept by the secretary for the [[Committee]].`,
  ]),
  ...entries(BOATS, '|').map(boat),
  ...MONTHS.map(minutes),
  ...['Club boats', 'Minutes', 'Facilities', 'Racing', 'Safety', 'Candidates for deletion'].map((name) => [
    `Category:${name}`,
    `Pages filed under ${name.toLowerCase()}.`,
  ]),
  ['Talk:Galley', `== Card reader ==\nCould we take cards? [[User:Tom Askew|Tom Askew]]`],
  [`User:${ME}`, `I look after the Almanac and sail [[Grebe]].`],
  [
    'Help:Editing',
    `Choose Edit above a page, or the edit link beside a heading.\n\n == Heading ==\n * List item\n '''bold''' and ''italic''\n [[Page name|link text]]\n [[Category:Name]] files the page in a category\n ~~~~ signs a comment`,
  ],
]);

export const idOf = (title) => Object.keys(TEXTS).indexOf(title) + 1;

export function seed() {
  const user = entries(USERS, ':').map(([name, groups], index) => ({
    id: index + 1,
    name,
    groups: [...groups].map((at) => GROUPS[at]),
    created: `${index + 3} March ${2011 + ((index * 5) % 13)}`,
  }));
  const page = Object.entries(TEXTS).map(([title, text], index) => {
    const revision = (step, text, summary) => ({
      user: user[(index * 3 + step * 7) % user.length].name,
      at: Date.UTC(2024, 5, 3 + step * 13 + (index % 13), 9 + (index % 11), index),
      text,
      summary,
      minor: step > 0 && index % 3 === 0,
    });
    const first = title === 'Sailing instructions' ? text.replace('45', '30') : text.split('\n\n')[0];
    const revisions = [revision(0, first, 'Created page'), ...(first === text ? [] : [revision(1, text, 'Update')])];
    const level = 'Allow only administrators';
    const protection = ['Main Page', 'Club rules'].includes(title)
      ? { edit: level, move: level, expires: 'infinite', cascade: false }
      : null;
    return {
      id: index + 1,
      ...blank(title),
      text,
      revisions,
      protection,
      watched: /^(Minutes (Feb|Mar|Apr|May)|Grebe|Racing|Committee|Main)/.test(title),
    };
  });
  // The log and the counter are not enumerable, so they stay out of the records that a task is judged by.
  return Object.defineProperties(
    { page, user },
    { log: { value: [] }, lastId: { value: page.length, writable: true } },
  );
}
