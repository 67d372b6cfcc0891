import type { SiteKind } from '../../../core/pages/site-goal';
import type { ActionName } from '../../../core/actions/action';
import type { ModelMessage } from '../../../core/models/model';

type Example = [page: string, request: string, ...steps: object[]];

const step = (verb: string, action: ActionName | SiteKind | 'nothing', fields: object = {}): object => ({
  verb,
  action,
  ...fields,
});
const of = (record: string, type: string): object => ({ record, type });

/** One or two for each kind of goal. A small model learns the form from these, and little from the rules. */
const EXAMPLES: Example[] = [
  [
    '(page)',
    "update Ola Berg's address to 4 Mill Lane",
    step('update', 'change', { ...of('Ola Berg', 'customer'), set: [['address', '4 Mill Lane']] }),
  ],
  ['"Fix the gate #7" (record)', 'the twitch stuff can go', step('go', 'closeTab', { tabs: 'twitch tabs' })],
  ['"Fix the gate #7" (record)', 'close this task', step('close', 'act', { ...of('this task', 'task'), set: [] })],
  [
    '(page)',
    'new booking: Sam Oduya, 3 nights, sam@post.org, breakfast included',
    step('new', 'create', {
      type: 'booking',
      in: '',
      set: [
        ['name', 'Sam Oduya'],
        ['nights', '3'],
        ['email', 'sam@post.org'],
        ['breakfast', 'yes'],
      ],
    }),
  ],
  ['(list)', 'bring up the lease for flat 12', step('bring up', 'go', of('the lease for flat 12', 'lease'))],
  ['"Lentil soup" (text)', 'what would happen if I closed all my tabs?', step('', 'answer')],
  [
    '(page)',
    'when is the blue van due for service',
    step('', 'ask', { ...of('the blue van', 'vehicle'), fact: 'service date' }),
  ],
  [
    '(text)',
    'in the house rules, quiet hours now start at 22:00 not 23:00',
    step('start', 'edit', { ...of('the house rules', 'page'), part: 'quiet hours', old: '23:00', new: '22:00' }),
  ],
  [
    '"Inbox" (list)',
    'Figma-Tabs stumm schalten und dann zum Kalender wechseln',
    step('mute', 'muteTabs', { tabs: 'Figma tabs', change: 'mute' }),
    step('switch', 'switchTab', { tabs: 'the Kalender tab' }),
  ],
  [
    '(list)',
    'the leaking tap one is a duplicate, get rid of it',
    step('delete', 'act', { ...of('the leaking tap one', 'card'), set: [] }),
  ],
  ['(page)', 'list just the unpaid fines', step('list', 'search', of('the unpaid fines', 'fine'))],
  [
    '(list)',
    'tell them on the boiler card "parts ordered"',
    step('comment', 'act', { ...of('the boiler card', 'card'), set: [['comment', 'parts ordered']] }),
  ],
  ['"Shop" (form)', "please don't touch my mail tab", step('', 'nothing')],
  [
    '(list)',
    'every late loan goes to Kim',
    step('assign', 'change', { ...of('every late loan', 'loan'), set: [['assignee', 'Kim']] }),
  ],
  [
    '(page)',
    'log a fault in Kestrel - lift is stuck',
    step('log', 'create', { type: 'fault', in: 'Kestrel', set: [['title', 'lift is stuck']] }),
  ],
  [
    '(page)',
    'stick "Buy rope" at the end of the camping note',
    step('add', 'edit', { ...of('the camping note', 'note'), part: 'end', old: '', new: 'Buy rope' }),
  ],
  ['(page)', 'open the reports of project Kestrel', step('open', 'go', of('the reports of project Kestrel', 'report'))],
  [
    '(page)',
    'drop the line about tents from the packing note',
    step('remove', 'edit', { ...of('the packing note', 'note'), part: '', old: 'tents', new: '' }),
  ],
  [
    '(list)',
    'flag the broken lamp as urgent',
    step('flag', 'change', { ...of('the broken lamp', 'item'), set: [['label', 'urgent']] }),
  ],
  [
    '(list)',
    'pottery basics is with Northside now and takes 14',
    step('change', 'change', {
      ...of('pottery basics', 'course'),
      set: [
        ['school', 'Northside'],
        ['capacity', '14'],
      ],
    }),
  ],
];

export const requestMessage = (page: string | undefined, request: string): string =>
  `${page ? `Page: ${page}\n` : ''}Request: ${request}`;

export const READING_EXAMPLES: ModelMessage[] = EXAMPLES.flatMap(([page, request, ...steps]) => [
  { role: 'user', content: requestMessage(page, request) },
  { role: 'assistant', content: JSON.stringify({ steps }) },
]);
