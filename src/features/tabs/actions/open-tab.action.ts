import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { truncate } from '../../../lib/text';
import { addressForm } from '../plan-forms';
import { addressSchema, arrival, webAddress } from '../shared';
import { text } from '../text';

const inputSchema = z.object({
  url: addressSchema,
  background: z.boolean().optional(),
  newWindow: z.boolean().optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    openTab: typeof inputSchema;
  }
}

export default defineAction({
  name: 'openTab',
  description: 'Open a web address in a new tab.',
  input: inputSchema,
  effect: 'tabs',
  commands: [
    'open example.com and example.org',
    'example.com',
    'open example.com in the background',
    '/g weather',
    'search wikipedia for otters',
  ],
  plan: addressForm([
    { request: 'I feel like reading bbc.com', fields: { url: 'bbc.com' } },
    { request: 'get me onto the Mozilla website', fields: { url: 'mozilla.org' } },
  ]),
  label: ({ url }) => text.open({ address: truncate(url.replace(/^https?:\/\/(www\.)?|\/$/g, ''), 80) }),
  ground: async ({ url }) => webAddress(url),
  intents: (_, url) => [{ kind: 'visit', url }],
  async run({ background, newWindow }, context, url) {
    const { tabs } = context.services;
    const active = !background && !context.run.background;
    // "Open a and b in a new window" puts the later tabs beside the first.
    const beside = newWindow === false ? await context.tab() : undefined;
    const windowId = beside?.windowId ?? (await context.windowId());
    const tab = await (newWindow ? tabs.openWindow({ url }, active) : tabs.open(url, { active, windowId }));
    if (background && !context.step.tag && !context.step.parentId) context.openedBehind(tab.id);
    else context.follow(tab.id, true);
    return arrival(tab.id, context, text.opened);
  },
});
