import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { catalogue } from '../../../lib/text';

/** The stops of Chrome's own zoom menu, in percent. */
const LEVELS = [25, 33, 50, 67, 75, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300, 400, 500];
const [LEAST, MOST] = [Math.min(...LEVELS), Math.max(...LEVELS)];

const text = catalogue('zoom', {
  label: 'Zoom this tab',
  zoomed: 'The zoom is {percent}%.',
  outOfRange: 'The zoom goes from {least}% to {most}%. Choose a level between them.',
});

const inputSchema = z.object({ to: z.union([z.enum(['in', 'out', 'default']), z.number()]) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    zoomTab: typeof inputSchema;
  }
}

export default defineAction({
  name: 'zoomTab',
  description: 'Zoom this tab in, out, to a percentage or back to the default. Chrome keeps one zoom for a whole site.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['zoom in', 'zoom out', 'zoom to 150%', 'reset the zoom'],
  patterns: [
    {
      pattern: String.raw`zoom(?: (?:this|the) (?:tab|page))? (?:(in|out)|(?:(?:in |out )?to )?(\d{1,4})\s?%)`,
      toInput: ([way, percent]) => ({ to: way ? (way.toLowerCase() as 'in' | 'out') : Number(percent) }),
    },
    { pattern: 'reset (?:the )?zoom', toInput: () => ({ to: 'default' as const }) },
  ],
  label: () => text.label(),
  async ground({ to }, context) {
    if (typeof to === 'number' && (to < LEAST || to > MOST))
      throw new UserError(text.outOfRange({ least: LEAST, most: MOST }), 'out-of-range');
    return context.tab();
  },
  async run({ to }, { services: { tabs } }, tab) {
    const before = await tabs.zoom(tab.id);
    const stops = {
      in: LEVELS.find((level) => level > before) ?? MOST,
      out: LEVELS.findLast((level) => level < before) ?? LEAST,
      default: 0,
    };
    const wanted = typeof to === 'number' ? Math.round(to) : stops[to];
    const percent = await tabs.zoom(tab.id, wanted);
    return {
      summary: text.zoomed({ percent }),
      unverified: to !== 'default' && percent !== wanted,
      undo: percent === before ? undefined : { tabId: tab.id, percent: before },
    };
  },
  async undo(record, { tabs }) {
    const { tabId, percent } = record as { tabId: number; percent: number };
    if (await tabs.get(tabId)) await tabs.zoom(tabId, percent);
  },
});
