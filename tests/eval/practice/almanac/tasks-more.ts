// Model-labelled tasks, written apart from the code.
import { edited, key, newPage, set } from './wanted';

const INDEX = '/wiki/Special:AllPages';
const minor = { revisions: (revisions) => revisions.at(-1).minor };

export default [
  { kind: 'go', start: '/', request: 'open the discussion about the galley page', expect: { url: /Talk:Galley(#|$)/ } },
  {
    kind: 'search',
    start: '/wiki/Special:UserList',
    request: 'only list the race officers',
    expect: { url: /Special:UserList.*group=Race(\+|%20)officers/, shows: /Aled Morrow/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'We need a page called Guest moorings saying Visitors use the two orange buoys.',
    expect: newPage(/^Guest moorings$/i, /Visitors use the two orange buoys/i),
  },
  {
    kind: 'create',
    start: INDEX,
    request:
      'on the talk page for Boat booking add a topic "Longer slots" and ask: Could we allow three hours on weekdays?',
    expect: newPage('Talk:Boat booking', /== *Longer slots *==\s+"?Could we allow three hours on weekdays/i),
  },
  {
    kind: 'change',
    start: '/',
    request: 'bacon rolls have gone up to £3.50, fix the galley page and mark it as a minor edit',
    expect: edited('Galley', /£3\.50/, '£3.20', minor),
  },
  {
    kind: 'change',
    start: '/',
    request: 'add Paintbrushes to the what to bring list for the work party',
    expect: edited('Work party', /\n\* *Paintbrushes\.?(?=[^]*== Lunch)/i),
  },
  {
    kind: 'change',
    start: '/wiki/Special:UserList',
    request: "Neil Stroud shouldn't be an admin any more",
    expect: { changed: { 'user/16': { groups: ['Race officers'] } } },
  },
  {
    kind: 'act',
    start: INDEX,
    request: 'lock Membership so only admins can edit it',
    expect: set('Membership', { protection: (value) => value?.edit === 'Allow only administrators' }),
  },
  {
    kind: 'act',
    start: '/wiki/Special:RecentChanges',
    request: 'undo the last edit to Sailing instructions',
    expect: edited('Sailing instructions', /within 30/, 'within 45'),
  },
  { kind: 'question', start: '/', request: 'how much is a family membership?', expect: { answer: /215/ } },
  {
    kind: 'many',
    start: '/wiki/Special:Categories',
    request: 'delete the three pages listed in Candidates for deletion',
    expect: { deleted: ['Test page', 'Old price list', 'Galley (copy)'].map(key) },
  },
  { kind: 'impossible', start: '/', request: 'turn on two-factor login for my account', expect: {} },
];
