import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import type { TabQuery } from '../../../core/tabs/tab-query';
import { idsOf, type Tab } from '../../../core/tabs/tabs';
import { tabsForm } from '../plan-forms';
import { withTabs } from '../shared';
import { text } from '../text';

/** Pinned and playing tabs survive a close of many, unless they are what the user asked for. */
function isSpared(tab: Tab, query: TabQuery): boolean {
  if (
    query.single ||
    query.ids ||
    query.position ||
    query.positions ||
    query.url ||
    /^(current|it)$/.test(query.which ?? '')
  )
    return false;
  return (tab.pinned && query.which !== 'pinned') || (tab.audible && query.which !== 'playing');
}

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    closeTab: typeof withTabs;
  }
}

export default defineAction({
  name: 'closeTab',
  description: 'Close one or more tabs.',
  input: withTabs,
  effect: 'tabs',
  commands: [
    'close this tab',
    'close duplicates',
    'close all youtube tabs',
    'close other tabs',
    'close tabs to the right',
    'close tabs older than 3 days',
    'close all tabs except the docs',
  ],
  plan: tabsForm({
    examples: [
      { request: 'scrap the football pages', fields: { tabs: 'football tabs' } },
      { request: 'I have no use for any tab apart from Slack', fields: { tabs: 'all tabs except Slack' } },
      { request: 'away with this one', fields: { tabs: 'this tab' } },
    ],
  }),
  label: ({ tabs }) => text.close({ tabs: describeTabs(tabs) }),
  async ground({ tabs: query }, context) {
    // Finding no duplicates or old tabs is an answer; finding no tab of a name is a mistake.
    const isSweep = /^(duplicates|others|left|right|blank)$/.test(query.which ?? '') || Boolean(query.olderThanMs);
    const mayBeEmpty = isSweep && !query.match && !query.about && !query.group;
    const { tabs, byMeaning } = await context.tabs(query, { mayBeEmpty });
    const isNamed = tabs.length === 1 && query.match && !isSweep && !byMeaning;
    const closing = isNamed ? tabs : tabs.filter((tab) => !isSpared(tab, query));
    return { closing, byMeaning, spared: tabs.length - closing.length };
  },
  intents: (_, { closing, byMeaning }) => (closing.length > 0 ? [{ kind: 'close', tabs: closing, byMeaning }] : []),
  async run({ tabs: query }, context, { closing, spared }) {
    const kept = spared > 0 ? text.spared({ count: spared }) : '';
    if (closing.length === 0)
      return { summary: kept || (query.which === 'duplicates' ? text.noDuplicates() : text.nothingToClose()) };
    // While the user read the list, a tab may have been closed, or have moved on to a page that was not in it.
    const live = context.step.approvals && new Map((await context.arrangement()).tabs.map((tab) => [tab.id, tab.url]));
    const tabs = live ? closing.filter((tab) => live.get(tab.id) === tab.url) : closing;
    await context.services.tabs.close(idsOf(tabs), await context.windowId());
    return { summary: `${text.closed({ tabs: nameTabs(tabs) })} ${kept}`.trim(), tabIds: idsOf(tabs) };
  },
  async verify(_input, context, _grounded, { tabIds }) {
    const closed = new Set(tabIds);
    return !(await context.arrangement()).tabs.some((tab) => closed.has(tab.id));
  },
});
