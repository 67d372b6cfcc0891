import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { locating, onTab } from '../page';
import { label, text } from '../text';

const inputSchema = onTab.extend({ target: targetSchema.optional(), fullPage: z.boolean().optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    screenshot: typeof inputSchema;
  }
}

export default defineAction({
  name: 'screenshot',
  description: 'Take a picture of the viewport, of one element or of the whole page.',
  input: inputSchema,
  effect: 'read',
  commands: ['take a screenshot', 'take a full page screenshot', 'take a screenshot of Chart'],
  plan: { fields: {}, examples: [{ request: 'grab a picture of this page', fields: {} }], toInput: () => ({}) },
  label: () => label.screenshot(),
  async ground({ target, tab }, context) {
    if (!target) return { tab: await context.tab(tab) };
    const { page, element } = await locating('any')({ target, tab }, context);
    return { tab: page.tab, ref: element.ref };
  },
  async run({ fullPage }, context, { tab, ref }) {
    const { pages, files } = context.services;
    const dataUrl = await pages.screenshot(tab.id, { ref, fullPage }, context.signal);
    // A program gets the picture in `data`, and has no chat to keep it in.
    if (context.run.source !== 'bridge' && context.run.chatId) {
      const fileId = await files.add('screenshot.png', await (await fetch(dataUrl)).blob(), tab.url);
      context.say('', { kind: 'screenshot', data: { fileId, title: tab.title } });
    }
    return { summary: text.pictured(), data: { dataUrl } };
  },
});
