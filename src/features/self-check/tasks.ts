import type { Attachments } from '../../core/run';
import { NO_GROUP, type Tab } from '../../core/tabs';

/** The titles of the scratch window's tabs. */
export const TITLES = {
  soup: 'Lentil soup recipe',
  trains: 'Night trains to Vienna',
  radio: 'Jazz radio',
  invoice: 'March invoice',
};

export type Name = keyof typeof TITLES;

export interface Aftermath {
  /** Those that are still open. */
  tabs: Partial<Record<Name, Tab>>;
  groupTitles: string[];
  reply: string;
}

export interface Task {
  request: string;
  attachments?: Attachments;
  /** Each tab that must have changed, and how. */
  changes: Partial<Record<Name, Change>>;
  alsoHolds?(aftermath: Aftermath): boolean;
}

type Change = 'closed' | 'pinned' | 'muted' | 'grouped';

const NOTICE =
  'The library on Mill Street reopens on 14 May after repairs. It lends books for 21 days, and a late book costs 30 cents a day.';

/** No command takes these wordings, and the model plans them without the help that it usually gets from code. */
export const TASKS: Task[] = [
  { request: 'I have cooked the lentil soup, so that tab can go', changes: { soup: 'closed' } },
  { request: 'I do not want to hear the jazz radio tab', changes: { radio: 'muted' } },
  { request: 'the invoice tab should be pinned', changes: { invoice: 'pinned' } },
  {
    request: 'bundle the trains and radio tabs under the name Weekend',
    changes: { trains: 'grouped', radio: 'grouped' },
    alsoHolds: ({ groupTitles }) => groupTitles.includes('Weekend'),
  },
  { request: 'hush the radio tab and throw away the invoice tab', changes: { radio: 'muted', invoice: 'closed' } },
  { request: 'whatever you do, never close the invoice tab', changes: {} },
  {
    request: 'For how many days can a book be borrowed?',
    attachments: { selection: NOTICE, withoutPage: true },
    changes: {},
    alsoHolds: ({ reply }) => /\b21\b|twenty.one|three weeks/i.test(reply),
  },
  {
    request: 'When does the library open again?',
    attachments: { selection: NOTICE, withoutPage: true },
    changes: {},
    alsoHolds: ({ reply }) => /\b14(th)?\b/.test(reply),
  },
];

function changeOf(tab: Tab | undefined): Change | undefined {
  if (!tab) return 'closed';
  if (tab.pinned) return 'pinned';
  if (tab.muted) return 'muted';
  return tab.groupId === NO_GROUP ? undefined : 'grouped';
}

export function isRight({ changes, alsoHolds }: Task, aftermath: Aftermath): boolean {
  const names = Object.keys(TITLES) as Name[];
  return names.every((name) => changeOf(aftermath.tabs[name]) === changes[name]) && alsoHolds?.(aftermath) !== false;
}
