import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { isWebAddress } from '../../../lib/address';
import { nameTabs } from '../../../wording/tabs';
import { idsOf, type Slot, slotOf } from '../../../core/tabs/tabs';
import { findSet, setNameSchema } from '../saved-sets';
import { everyTab } from '../shared';
import { text } from '../text';

const inputSchema = z.object({ name: setNameSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    restoreTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'restoreTabs',
  description: 'Open the tabs of a saved set that are not open already.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['restore kitchen'],
  plan: {
    fields: { name: 'the name of the saved set' },
    examples: [{ request: 'bring back the tabs that I saved as Thesis', fields: { name: 'Thesis' } }],
    toInput: ({ name = '' }) => ({ name }),
  },
  label: ({ name }) => text.restore({ name }),
  async ground({ name }, context) {
    const arrangement = await context.arrangement();
    const open = new Set(arrangement.tabs.map((tab) => tab.url));
    const { tabs } = await findSet(name, context.services);
    return { arrangement, missing: tabs.filter(({ url }) => isWebAddress(url) && !open.has(url)) };
  },
  intents: (_, { missing }) => missing.map(({ url }) => ({ kind: 'visit', url })),
  async run({ name }, context, { arrangement, missing }) {
    if (missing.length === 0) return { summary: text.allOpen({ name }) };
    const { tabs } = context.services;
    let windowId = await context.windowId();
    const slots: Slot[] = [];
    for (const { url, pinned, group } of missing) {
      context.signal.throwIfAborted();
      const tab = await tabs.open(url, { active: false, windowId });
      windowId = tab.windowId;
      context.openedBehind(tab.id);
      slots.push({ id: tab.id, pinned, group });
    }
    const present = arrangement.tabs.filter((tab) => tab.windowId === windowId).map((tab) => slotOf(tab, arrangement));
    if (windowId !== undefined) await tabs.layOut(windowId, [...present, ...slots]);
    return { summary: text.restored({ tabs: nameTabs(missing), name }), tabIds: idsOf(slots) };
  },
  verify: (_input, context, _grounded, { tabIds }) => everyTab(context, tabIds, () => true),
});
