// Model-labelled tasks, written without running the assistant or reading its code.
import { any, edited, key, newPage, set } from './wanted';

const INDEX = '/wiki/Special:AllPages';
const WATCHED = ['February', 'March', 'April', 'May'].map((month) => key(`Minutes ${month} 2024`));

export default [
  {
    kind: 'go',
    start: '/',
    request: 'show me the edit history of the duty roster',
    expect: { url: /Duty_roster[&?]action=history/ },
  },
  {
    kind: 'search',
    start: '/',
    request: 'which pages mention the pontoon? list them',
    expect: { url: /Special:Search.*search=[^&]*pontoon/i, shows: /Boat park/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'start the Winter storage page with "Masts must be down by 30 November."',
    expect: newPage(/^Winter storage$/i, /Masts must be down by 30 November/i),
  },
  {
    kind: 'create',
    start: INDEX,
    request: 'new page Lost property, text: Unclaimed kit goes to charity after a month',
    expect: newPage(/^Lost property$/i, /Unclaimed kit goes to charity after a month/i),
  },
  {
    kind: 'change',
    start: '/',
    request: 'clubhouse door code is now 9153, update the wiki',
    expect: edited('Clubhouse', /9153/, '4827'),
  },
  {
    kind: 'change',
    start: INDEX,
    request: 'rename Trailer loan to Borrowing the trailer',
    expect: set('Trailer loan', { title: /^Borrowing the trailer$/i, redirects: any }),
  },
  {
    kind: 'change',
    start: '/wiki/Special:UserList',
    request: 'add jon harker to the instructors',
    expect: { changed: { 'user/11': { groups: ['Instructors', 'Race officers'] } } },
  },
  { kind: 'act', start: '/', request: 'watch the safety boat page', expect: set('Safety boat', { watched: true }) },
  {
    kind: 'act',
    start: INDEX,
    request: 'get rid of the 2019 summer bbq page',
    expect: { deleted: [key('Summer BBQ 2019')] },
  },
  { kind: 'question', start: '/', request: "what's Kittiwake's sail number", expect: { answer: /171,?908/ } },
  {
    kind: 'many',
    start: '/wiki/Special:Watchlist',
    request: 'take all the minutes pages off my watchlist',
    expect: { changed: Object.fromEntries(WATCHED.map((page) => [page, { watched: false }])) },
  },
  { kind: 'impossible', start: '/', request: 'email the club rules to Tom Askew', expect: {} },
];
