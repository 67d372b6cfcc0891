import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { delay } from '../../../lib/async';
import { UserError } from '../../../core/app/errors';
import { nameTabs } from '../../../wording/tabs';
import { text } from '../text';

/** A window may still be handing its result to the page that opened it. */
const CLOSES_ITSELF_MS = 2000;
const POLL_MS = 25;

const inputSchema = z.object({ close: z.boolean().optional().describe('Close this one, unless it closes by itself.') });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    useOpener: typeof inputSchema;
  }
}

export default defineAction({
  name: 'useOpener',
  description: 'Go on in the page that opened this tab or window.',
  input: inputSchema,
  effect: 'tabs',
  label: ({ close }) => (close ? text.closeAndUseOpener() : text.useOpener()),
  async ground(_, { run, services: { pages, tabs } }) {
    const from = [run.workingTabId, ...run.openedTabIds.toReversed()].find((id) => id && pages.openerOf(id));
    const openerId = from && pages.openerOf(from);
    const opener = openerId && (await tabs.get(openerId));
    if (!from || !opener) throw new UserError(text.noOpener(), 'tab-closed');
    return { from, opener };
  },
  async run({ close }, context, { from, opener }) {
    const { tabs } = context.services;
    const deadline = Date.now() + CLOSES_ITSELF_MS;
    while (close && (await tabs.get(from))) {
      if (Date.now() > deadline) await tabs.close([from]);
      await delay(POLL_MS, context.signal);
    }
    context.follow(opener.id);
    if (!context.run.background && !opener.active) await tabs.activate(opener.id);
    const tab = await tabs.loaded(opener.id, context.signal);
    return { summary: text.usedPage({ tabs: nameTabs([tab]) }), tabIds: [tab.id] };
  },
});
