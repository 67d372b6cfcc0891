import { z } from 'zod';
import { type ActionContext, defineAction } from '../../../core/actions/action';
import { originOf, toWebAddress } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { nameTabs } from '../../../wording/tabs';
import type { Tab } from '../../../core/tabs/tabs';
import { truncate } from '../../../lib/text';
import { text } from '../text';

/** 2 for the very address, 1 where the tab only adds a query or an anchor, and 0 for another page. */
function closeness(tab: Tab, wanted: URL): number {
  if (tab.url === wanted.href) return 2;
  if (!URL.canParse(tab.url)) return 0;
  const { origin, pathname, search, hash } = new URL(tab.url);
  const route = (fragment: string): string => (/^#!?\/./.test(fragment) ? fragment : '');
  const isSamePath = origin === wanted.origin && pathname.replace(/\/$/, '') === wanted.pathname.replace(/\/$/, '');
  return Number(isSamePath && route(hash) === route(wanted.hash) && (!wanted.search || search === wanted.search));
}

async function findTab(wanted: URL, { run, arrangement }: ActionContext): Promise<Tab | undefined> {
  // An unattended run keeps out of the user's own tabs.
  const tabs = (await arrangement()).tabs.filter((tab) => !run.background || run.openedTabIds.includes(tab.id));
  const fitting = tabs.filter((tab) => closeness(tab, wanted) > 0);
  return (
    fitting.find((tab) => tab.id === run.workingTabId) ??
    fitting.sort((a, b) => closeness(b, wanted) - closeness(a, wanted) || b.lastAccessed - a.lastAccessed)[0]
  );
}

async function tabOnSite(url: string, { run, arrangement }: ActionContext): Promise<Tab | undefined> {
  const working = (await arrangement()).tabs.find(({ id }) => id === run.workingTabId);
  return working && originOf(working.url) === originOf(url) ? working : undefined;
}

const inputSchema = z.object({
  url: z.string().trim().min(1).max(20_000),
  inPlace: z.boolean().optional().describe('Load the address afresh, in the working tab if that is on its site.'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    usePage: typeof inputSchema;
  }
}

export default defineAction({
  name: 'usePage',
  description: 'Go on in the tab that has an address, or open one if none has.',
  input: inputSchema,
  effect: 'tabs',
  label: ({ url }) => text.usePage({ address: truncate(url.replace(/^https?:\/\/(www\.)?|\/$/g, ''), 80) }),
  async ground({ url: typed, inPlace }, context) {
    const url = toWebAddress(typed);
    if (!url) throw new UserError(text.badAddress({ address: truncate(typed, 100) }), 'bad-address');
    return { url, open: await (inPlace ? tabOnSite(url, context) : findTab(new URL(url), context)) };
  },
  intents: (_, { url }) => [{ kind: 'visit', url }],
  async run({ inPlace }, context, { url, open }) {
    const { tabs } = context.services;
    const active = !context.run.background;
    const { id } = open ?? (await tabs.open(url, { active, windowId: await context.windowId() }));
    context.follow(id, !open);
    if (open && active && !open.active) await tabs.activate(id);
    if (open && inPlace) await tabs.navigate(id, url);
    // A new route alone would leave a single-page app's ticked rows and open forms as they are.
    if (open && inPlace && url.includes('#') && open.url.split('#')[0] === url.split('#')[0]) await tabs.reload(id);
    const tab = await tabs.loaded(id, context.signal);
    return { summary: (open ? text.usedPage : text.openedPage)({ tabs: nameTabs([tab]) }), tabIds: [id] };
  },
});
