import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hasObsidian } from '../../../core/settings/integrations';
import { escapeMarkdown } from '../../../lib/markdown';
import { truncate } from '../../../lib/text';
import { text } from './text';

const HITS_SHOWN = 10;

const inputSchema = z.object({ query: z.string().trim().min(1).max(500) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    searchNotes: typeof inputSchema;
  }
}

export default defineAction({
  name: 'searchNotes',
  description: 'Search the Obsidian vault.',
  input: inputSchema,
  effect: 'read',
  available: hasObsidian,
  commands: ['/o sourdough'],
  plan: {
    fields: { query: 'the words to look for' },
    hint: /\b(my notes|vault|obsidian)\b/i,
    examples: [
      { request: 'find my notes about sourdough', fields: { query: 'sourdough' } },
      { request: 'did I write anything on mortgages in Obsidian?', fields: { query: 'mortgages' } },
    ],
    toInput: ({ query }) => (query ? { query } : undefined),
  },
  label: ({ query }) => text.search({ query }),
  async run({ query }, context) {
    const hits = await context.services.notes.search(query, context.signal);
    if (hits.length === 0) return { summary: text.noHits({ query }), data: [] };
    const lines = hits
      .slice(0, HITS_SHOWN)
      .map(({ path, excerpt }) => `- **${escapeMarkdown(path)}** ${escapeMarkdown(truncate(excerpt, 240))}`);
    const rest = hits.length > HITS_SHOWN ? ['', text.more({ count: hits.length - HITS_SHOWN })] : [];
    context.noteRead('obsidian://vault', lines.join('\n'));
    context.say([text.found({ count: hits.length, query: escapeMarkdown(query) }), '', ...lines, ...rest].join('\n'));
    return { summary: '', data: hits };
  },
});
