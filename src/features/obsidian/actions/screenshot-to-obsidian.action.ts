import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hasObsidian } from '../../../core/settings/integrations';
import { addToChatNote } from '../shared';
import { text } from './text';

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    screenshotToObsidian: typeof inputSchema;
  }
}

export default defineAction({
  name: 'screenshotToObsidian',
  description: 'Attach a screenshot of this page to this chat’s Obsidian note.',
  input: inputSchema,
  effect: 'remote',
  available: hasObsidian,
  commands: ['save a screenshot to Obsidian'],
  label: () => text.screenshot(),
  ground: (_, context) => context.tab(),
  async run(_, context, tab) {
    const { pages, files } = context.services;
    const picture = await (await fetch(await pages.screenshot(tab.id, {}, context.signal))).blob();
    const fileId = await files.add(`screenshot.${picture.type.replace('image/', '')}`, picture);
    return addToChatNote(context, { fileId }, tab.url);
  },
});
