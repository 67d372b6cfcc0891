import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { idsOf } from '../../../core/tabs/tabs';
import { applyLayout, hasLayout, type Layout, travelling } from '../layout';
import { tabsForm } from '../plan-forms';
import { withTabs } from '../shared';
import { text } from '../text';

const PLACES = ['newWindow', 'thisWindow', 'start', 'end'] as const;

const inputSchema = withTabs.extend({ to: z.enum(PLACES).default('newWindow') });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    moveTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'moveTabs',
  description: 'Move tabs to a new window, to this window, or to the start or end of their own.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['move news tabs to a new window', 'move this tab to the end'],
  plan: tabsForm({
    fields: { to: 'where they go' },
    choices: { to: PLACES },
    examples: [
      { request: 'Figma deserves a window of its own', fields: { tabs: 'Figma tabs', to: 'newWindow' } },
      { request: 'shove this tab to the far end', fields: { tabs: 'this tab', to: 'end' } },
    ],
    rest: ({ to }) => ({ to: PLACES.find((place) => place === to) }),
  }),
  label: ({ tabs, to }) => text[`moveTo_${to}`]({ tabs: describeTabs(tabs) }),
  async ground({ tabs: query }, context) {
    const { tabs, arrangement } = await context.tabs(query);
    const layout: Layout = { windows: new Map(), arrangement };
    return { tabs: travelling(tabs, arrangement), layout };
  },
  async run({ to }, context, { tabs, layout }) {
    const moving = new Set(idsOf(tabs));
    let target: number | undefined;
    if (to === 'thisWindow') target = await context.windowId();
    if (to === 'newWindow' && tabs[0])
      target = (await context.services.tabs.openWindow({ tabId: tabs[0].id }, !context.run.background)).windowId;
    for (const [windowId, arriving] of Map.groupBy(tabs, (tab) => target ?? tab.windowId)) {
      const staying = layout.arrangement.tabs.filter((tab) => tab.windowId === windowId && !moving.has(tab.id));
      layout.windows.set(windowId, to === 'start' ? [...arriving, ...staying] : [...staying, ...arriving]);
    }
    await applyLayout(layout, context);
    return { summary: text.moved({ tabs: nameTabs(tabs) }), tabIds: [...moving] };
  },
  verify: (_, context, { layout }) => hasLayout(layout, context),
});
