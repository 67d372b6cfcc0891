import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { nameTabs } from '../../../wording/tabs';
import { idsOf } from '../../../core/tabs/tabs';
import { applyLayout, hasLayout } from '../layout';
import { text } from '../text';

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    mergeWindows: typeof inputSchema;
  }
}

export default defineAction({
  name: 'mergeWindows',
  description: 'Bring the tabs of every window into this one.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['merge windows'],
  plan: { fields: {}, examples: [{ request: 'a single window is enough', fields: {} }], toInput: () => ({}) },
  label: () => text.merge(),
  async ground(_, context) {
    const { tabs, arrangement } = await context.tabs({ which: 'all' });
    const windowId = await context.windowId();
    if (windowId === undefined) throw new Error('There are tabs to merge, but no window.');
    const { here = [], coming = [] } = Object.groupBy(tabs, (tab) => (tab.windowId === windowId ? 'here' : 'coming'));
    return { windows: new Map([[windowId, [...here, ...coming]]]), arrangement, coming };
  },
  async run(_, context, layout) {
    // "Them" is next all that the one window holds.
    const tabIds = idsOf([...layout.windows.values()].flat());
    if (layout.coming.length === 0) return { summary: text.oneWindow(), tabIds };
    await applyLayout(layout, context);
    return { summary: text.merged({ tabs: nameTabs(layout.coming) }), tabIds };
  },
  verify: (_, context, layout) => hasLayout(layout, context),
});
