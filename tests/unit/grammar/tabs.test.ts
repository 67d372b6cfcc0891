import fc from 'fast-check';
import { expect, test } from 'vitest';
import { respell } from '../../../src/planner/commands/respell';
import { actions, parseCommand } from '../registry';

const OPEN = [{ url: 'https://www.youtube.com/watch' }, { url: 'https://github.com/' }, { url: 'https://x.com/' }];
const parse = (words) => parseCommand(words, OPEN)?.map(({ action, input }) => [action, input]);
const close = (tabs) => [['closeTab', { tabs }]];
const open = (...urls) => urls.map((url) => ['openTab', { url }]);
const [THIS, ALL, DAY] = [{ which: 'current' }, { which: 'all' }, 86_400_000];

const MATCHES = {
  'open example.com and example.org': open('https://example.com/', 'https://example.org/'),
  'Open "example.com", localhost:3000 & 127.0.0.1:8/a please': open(
    'https://example.com/',
    'http://localhost:3000/',
    'http://127.0.0.1:8/a',
  ),
  'example.com/a?b=1': open('https://example.com/a?b=1'),
  'go to example.com': [['navigateTo', { url: 'https://example.com/' }]],
  '/g cats & dogs then mice?': open('https://www.google.com/search?q=cats%20%26%20dogs%20then%20mice%3F'),
  '/GH preact': open('https://github.com/search?q=preact'),
  'search youtube for "otters"': open('https://www.youtube.com/results?search_query=otters'),
  'go to github': [['switchTab', { tabs: { match: ['github'] } }]],
  'go to reddit': [['navigateTo', { url: 'https://www.reddit.com/' }]],
  'switch to github': [['switchTab', { tabs: { match: ['github'] } }]],
  'go to the tab about the tax deadline': [['switchTab', { tabs: { about: 'tax deadline', single: true } }]],
  'go to the 3rd tab': [['switchTab', { tabs: { position: 3, single: true } }]],
  'CLOSE THIS TAB': close(THIS),
  'could you close this tab?': close(THIS),
  'close all youtube tabs': close({ match: ['youtube'] }),
  'close all "Hacker News" tabs': close({ match: ['Hacker News'] }),
  'close youtube and github tabs': close({ match: ['youtube', 'github'] }),
  'close youtube': close({ match: ['youtube'] }),
  'close the mail tab': close({ match: ['mail'], single: true }),
  'please close duplicates.': close({ which: 'duplicates' }),
  'remove duplicate tabs': close({ which: 'duplicates' }),
  'close all other tabs': close({ which: 'others' }),
  'close tabs to the right': close({ which: 'right' }),
  'close tabs older than 3 days': close({ olderThanMs: 3 * DAY }),
  'close tabs I haven’t used in a week': close({ olderThanMs: 7 * DAY }),
  'close all tabs except the docs': close({ ...ALL, except: [{ match: ['docs'] }] }),
  'close everything but this one and pinned tabs': close({ ...ALL, except: [THIS, { which: 'pinned' }] }),
  'close all tabs in this window': close({ ...ALL, window: 'current' }),
  'close other windows': close({ ...ALL, window: 'others' }),
  'close the last three tabs': close({ which: 'last', count: 3 }),
  'close twitter': close({ match: ['twitter'] }),
  'mute youtube and close it': [['muteTabs', { tabs: { match: ['youtube'] } }], ...close({ match: ['youtube'] })],
  'switch to youtube and close it': [['switchTab', { tabs: { match: ['youtube'] } }], ...close({ which: 'it' })],
  'close the Work group': close({ group: 'Work' }),
  'close all tabs except this one in this window': close({ ...ALL, window: 'current', except: [THIS] }),
  'close that tab': close({ which: 'mentioned', single: true }),
  '"close duplicates"': close({ which: 'duplicates' }),
  'reopen the closed tab': [['undo', { action: 'closeTab' }]],
  'close duplicates and youtube tabs': [...close({ which: 'duplicates' }), ...close({ match: ['youtube'] })],
  'now close them': close({ which: 'mentioned' }),
  'close duplicates, then group my tabs by site': [
    ...close({ which: 'duplicates' }),
    ['groupTabs', { tabs: ALL, by: 'site' }],
  ],
  'open example.com and pin it': [...open('https://example.com/'), ['pinTabs', { tabs: { which: 'it' } }]],
  'close youtube but keep the lofi one': close({ match: ['youtube'], except: [{ match: ['lofi'] }] }),
  'group tabs by site except github': [
    ['groupTabs', { tabs: { ...ALL, except: [{ match: ['github'] }] }, by: 'site' }],
  ],
  'group github tabs as Code': [['groupTabs', { tabs: { match: ['github'] }, title: 'Code' }]],
  'group github tabs as "Now and then"': [['groupTabs', { tabs: { match: ['github'] }, title: 'Now and then' }]],
  'ungroup all': [['ungroupTabs', { tabs: ALL }]],
  'sort tabs by title': [['sortTabs', { tabs: ALL, by: 'title' }]],
  'sort my tabs by domain, descending': [['sortTabs', { tabs: ALL, by: 'site', descending: true }]],
  pin: [['pinTabs', { tabs: THIS }]],
  unpin: [['pinTabs', { tabs: THIS, pinned: false }]],
  'mute all tabs except this one': [['muteTabs', { tabs: { ...ALL, except: [THIS] } }]],
  refresh: [['reloadTabs', { tabs: THIS }]],
  'sleep other tabs': [['sleepTabs', { tabs: { which: 'others' } }]],
  'move news tabs to a new window': [['moveTabs', { tabs: { match: ['news'] }, to: 'newWindow' }]],
  'merge windows': [['mergeWindows', {}]],
  'list tabs': [['listTabs', { tabs: ALL }]],
  'how many tabs do I have open?': [['listTabs', { tabs: ALL }]],
  undo: [['undo', {}]],
  'save these tabs as kitchen': [['saveTabs', { tabs: { ...ALL, window: 'current' }, name: 'kitchen' }]],
  'restore kitchen': [['restoreTabs', { name: 'kitchen' }]],
  'wait 2 seconds': [['waitMs', { ms: 2000 }]],
};

const NEAR_MISSES = [
  'don’t close this',
  'do not close this tab',
  'never close my mail',
  'close the banner',
  'close the cookie dialog',
  'close my account',
  'close',
  'close this tab?',
  'should I close this tab',
  'what does closing a tab do?',
  'how do I close duplicates',
  'close this tab if it is a duplicate',
  'close this tab tomorrow',
  'close this tab when the video ends',
  'close the tabs I don’t need',
  'close some tabs',
  'close tabs',
  'close all tabs except github in other windows',
  'close everything outside the Work group',
  'close two tabs',
  'close 3 tabs',
  'close the last tabs',
  'close half of my tabs',
  'close old tabs',
  'close non-work tabs',
  'close no tabs',
  'close tabs not about work',
  'close tabs that are not pinned',
  'close all tabs except',
  'close all tabs except the ones I need',
  'close all tabs but don’t close mail',
  'close all youtube tabs and keep the one that is playing',
  'close the tab to the right',
  'close tabs older than dirt',
  'close duplicates and order a pizza',
  'close duplicates, then make me a sandwich',
  'remove the Work group',
  'open',
  'open the door',
  'open notes.txt',
  'open example.com and the pod bay doors',
  'open javascript:alert(1)',
  'javascript:alert(1)',
  'file:///etc/passwd',
  'is example.com down',
  '3.14',
  'switch to dark mode',
  'go to checkout',
  'group the results by price',
  'sort the table by price',
  'sort tabs by importance',
  'pin this message',
  'mute the microphone',
  'reload the comments',
  'sleep well',
  'close youtube and duplicate tabs',
  'close duplicates and youtube tabs except lofi',
  'click Save and close',
  'pull up example.com in a new window',
  'move the card to Done',
  'merge the pull request',
  'list the ingredients',
  'save this page as pdf',
  'undo my haircut',
  'wait for it to end, maybe',
  '/unknown thing',
];

test.each(Object.entries(MATCHES))('%j is understood', (words, steps) => {
  expect(parse(words)).toEqual(steps);
});

test.each(NEAR_MISSES)('%j is not taken for a tab command', (words) => {
  const changing = (parse(words) ?? []).filter(([name]) => ['tabs', 'store'].includes(actions.get(name).effect));
  expect(changing).toEqual([]);
});

test('slips are mended in a command’s own words, and never in a name or a value', () => {
  expect(respell('clsoe all tasb exept mail, then relaod')).toBe('close all tabs except mail, then reload');
  for (const words of [
    'clock in',
    'open clsoe.com',
    'type clsoe, tasb into Name',
    'group them as Tasb',
    'fix: clsoe it',
  ])
    expect(respell(words)).toBe(words);
});

test('every example in the help runs its own action', () => {
  for (const { name, commands = [] } of actions.values()) {
    for (const command of commands)
      expect(
        parse(command)?.map(([action]) => action),
        command,
      ).toContain(name);
  }
});

test('whatever is typed, the grammar declines or gives steps that are valid', () => {
  const words = [...Object.keys(MATCHES), ...NEAR_MISSES].flatMap((sentence) => sentence.split(' '));
  const token = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...words) },
    fc.string({ unit: 'binary', maxLength: 5 }),
  );
  fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 6 }), (tokens) => {
      for (const [name, input] of parse(tokens.join(' ')) ?? [])
        expect(actions.get(name).input.safeParse(input).error).toBeUndefined();
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test('a refusal or a condition around any command leaves it to the planner', () => {
  for (const command of Object.keys(MATCHES).filter((words) => !words.startsWith('/'))) {
    for (const hedged of [`don't ${command}`, `why would I ${command}`, `${command} unless I say so`]) {
      expect(
        (parse(hedged) ?? []).filter(([name]) => actions.get(name).effect === 'tabs'),
        hedged,
      ).toEqual([]);
    }
  }
});
