import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { isWebAddress } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { idsOf, slotOf } from '../../../core/tabs/tabs';
import { fold } from '../../../lib/words';
import { tabsForm } from '../plan-forms';
import { putBack, setNameSchema } from '../saved-sets';
import { withTabs } from '../shared';
import { text } from '../text';

const inputSchema = withTabs.extend({ name: setNameSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    saveTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'saveTabs',
  description: 'Save tabs under a name, to open them again later.',
  input: inputSchema,
  effect: 'store',
  commands: ['save these tabs as kitchen'],
  plan: tabsForm({
    fields: { name: 'the name to save them under' },
    examples: [{ request: 'store this window for later as Thesis', fields: { tabs: 'these tabs', name: 'Thesis' } }],
    rest: ({ name = '' }) => ({ name }),
  }),
  label: ({ tabs, name }) => text.save({ tabs: describeTabs(tabs), name }),
  ground: ({ tabs }, context) => context.tabs(tabs),
  async run({ name }, { services: { tabSets } }, { tabs: chosen, arrangement }) {
    const tabs = chosen.filter((tab) => isWebAddress(tab.url));
    if (tabs.length === 0) throw new UserError(text.nothingToSave());
    const key = fold(name);
    const earlier = (await tabSets.all()).find((set) => set.key === key);
    const saved = tabs.map((tab) => ({
      url: tab.url,
      title: tab.title,
      pinned: tab.pinned,
      group: slotOf(tab, arrangement).group,
    }));
    await tabSets.put({ key, name, savedAt: Date.now(), tabs: saved });
    const summary = `${text.saved({ tabs: nameTabs(tabs), name })} ${earlier ? text.replaced() : ''}`.trim();
    return { summary, tabIds: idsOf(tabs), undo: { key, earlier } };
  },
  undo: putBack,
});
