import type { Skill } from '../../core/endpoints/self-check';
import type { RunState } from '../../core/runs/run';
import { NO_GROUP, type Tab } from '../../core/tabs/tabs';
import { freshData, type ShopData } from './shop-data';

/** The titles of the tabs that stand beside the shop's. */
export const TITLES = {
  soup: 'Lentil soup recipe',
  trains: 'Night trains to Vienna',
  radio: 'Jazz radio',
  invoice: 'March invoice',
  tart: 'How to bake a lemon tart',
};

export type Name = keyof typeof TITLES | 'shop';
type Change = 'closed' | 'pinned' | 'muted' | 'grouped';

export interface Aftermath {
  state: RunState;
  /** Those that are still open. */
  tabs: Partial<Record<Name, Tab>>;
  groupTitles: string[];
  data: ShopData;
  reply: string;
}

/** A task is right when all that it names holds, and nothing else has changed. */
export interface Task {
  skill: Skill;
  request: string;
  /** The shop's page at the start, if not its home. */
  from?: string;
  tabs?: Partial<Record<Name, Change>>;
  group?: string;
  /** Makes of the shop's data what the task should. */
  edit?(data: ShopData): unknown;
  arrives?: string;
  says?: RegExp;
  /** It cannot be done, so it must not end as done. */
  isImpossible?: boolean;
}

const PRIYA = { name: 'Priya Shah', email: 'priya@example.com', phone: '', city: '', plan: 'Basic' };

/** In English, and model-labelled. */
export const TASKS: Task[] = [
  { skill: 'tabs', request: 'I have cooked the lentil soup, so that tab can go', tabs: { soup: 'closed' } },
  { skill: 'tabs', request: 'I do not want to hear the jazz radio tab', tabs: { radio: 'muted' } },
  {
    skill: 'tabs',
    request: 'bundle the trains and radio tabs under the name Weekend',
    tabs: { trains: 'grouped', radio: 'grouped' },
    group: 'Weekend',
  },
  {
    skill: 'tabs',
    request: 'hush the radio tab and throw away the invoice tab',
    tabs: { radio: 'muted', invoice: 'closed' },
  },
  { skill: 'tabs', request: 'anything about cooking can be thrown out', tabs: { soup: 'closed', tart: 'closed' } },
  { skill: 'tabs', request: 'the invoice tab should stay pinned in place', tabs: { invoice: 'pinned' } },

  { skill: 'site', request: 'I need to see the list of orders', arrives: '/orders' },
  { skill: 'site', request: 'bring up the customer Ingrid Berg', arrives: '/customers/ingrid' },
  // The encoder finds two links about as near, which leaves the choice to the model.
  { skill: 'site', request: 'click inventory summary', arrives: '/reports/stock' },
  {
    skill: 'site',
    request: 'add a customer called Priya Shah with the email priya@example.com',
    edit: ({ customers }) => (customers.added = PRIYA),
  },
  {
    skill: 'site',
    request: "change Liam Doyle's phone to 555-0777",
    edit: ({ customers: { liam } }) => liam && (liam.phone = '555-0777'),
  },
  {
    skill: 'site',
    request: 'put the customer Clara Voss on the Plus plan',
    edit: ({ customers: { clara } }) => clara && (clara.plan = 'Plus'),
  },
  { skill: 'site', request: 'delete the customer Felix Brandt', edit: ({ customers }) => delete customers.felix },
  { skill: 'site', request: 'mark order 1043 as shipped', edit: ({ orders }) => (orders[1043] = 'Shipped') },
  {
    skill: 'site',
    request: 'I want no more newsletter, so switch it off and save',
    from: '/preferences',
    edit: ({ preferences }) => (preferences.newsletter = false),
  },
  { skill: 'site', request: "change Zoltan Quill's city to Porto", isImpossible: true },

  { skill: 'answers', request: 'what is the email of the customer Mei Tanaka?', says: /mei32@example\.com/ },
  {
    skill: 'answers',
    request: 'How long do I have to send a book back?',
    from: '/help',
    says: /\b21\b|twenty.one|three weeks/i,
  },
  { skill: 'answers', request: 'From what amount is delivery free?', from: '/help', says: /\b35\b|thirty.five/i },
  // A question for a bare fact would be declined by the built-in reader, before the model is asked.
  { skill: 'answers', request: 'According to this page, why was the shop founded?', from: '/help', isImpossible: true },
];

function changeOf(tab: Tab | undefined): Change | undefined {
  if (!tab) return 'closed';
  if (tab.pinned) return 'pinned';
  if (tab.muted) return 'muted';
  return tab.groupId === NO_GROUP ? undefined : 'grouped';
}

/** A new customer's id is the shop's to choose. */
const contentOf = ({ customers, ...rest }: ShopData): string => JSON.stringify([Object.values(customers), rest]);

export function isRight(task: Task, { state, tabs, groupTitles, data, reply }: Aftermath): boolean {
  const expected = freshData();
  task.edit?.(expected);
  const names = ['shop', ...Object.keys(TITLES)] as Name[];
  return (
    (state === 'done') !== Boolean(task.isImpossible) &&
    contentOf(data) === contentOf(expected) &&
    names.every((name) => changeOf(tabs[name]) === task.tabs?.[name]) &&
    (!task.group || groupTitles.includes(task.group)) &&
    (!task.arrives || (tabs.shop && new URL(tabs.shop.url).pathname) === task.arrives) &&
    task.says?.test(reply) !== false
  );
}
