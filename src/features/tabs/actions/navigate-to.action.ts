import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { truncate } from '../../../lib/text';
import { addressForm } from '../plan-forms';
import { addressSchema, arrival, webAddress } from '../shared';
import { text } from '../text';

const inputSchema = z.object({ url: addressSchema, tab: tabQuerySchema.optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    navigateTo: typeof inputSchema;
  }
}

export default defineAction({
  name: 'navigateTo',
  description: 'Load a web address in this tab.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['go to example.com'],
  plan: addressForm([{ request: 'point this tab at python.org', fields: { url: 'python.org' } }]),
  label: ({ url }) => text.navigate({ address: truncate(url.replace(/^https?:\/\/(www\.)?|\/$/g, ''), 80) }),
  async ground({ url, tab }, context) {
    const from = await context.tab(tab).catch((error: unknown) => {
      if (error instanceof UserError && error.code === 'no-page') return undefined;
      throw error;
    });
    return { url: webAddress(url), from };
  },
  intents: (_, { url }) => [{ kind: 'visit', url }],
  async run(_, context, { url, from }) {
    const { tabs } = context.services;
    const tab = from ?? (await tabs.open(url, { active: !context.run.background, windowId: await context.windowId() }));
    context.follow(tab.id, !from);
    if (from) await tabs.navigate(tab.id, url);
    const outcome = await arrival(tab.id, context, text.navigated);
    if (!from || from.url === url) return outcome;
    if ((await tabs.get(tab.id))?.url === from.url && !outcome.unverified)
      return { ...outcome, summary: text.stayed(), unverified: true };
    // Undo on a task's turn would seem to take back the task, and only go back a page.
    if (context.step.parentId) return outcome;
    return { ...outcome, undo: { tabId: tab.id, url: from.url } };
  },
  async undo(record, { tabs }) {
    const { tabId, url } = record as { tabId: number; url: string };
    if (!(await tabs.get(tabId))) return;
    await tabs.navigate(tabId, url);
    await tabs.loaded(tabId, AbortSignal.timeout(5000)).catch(() => undefined);
  },
});
