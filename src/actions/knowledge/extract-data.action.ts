import { z } from 'zod';
import { defineAction } from '../../core/action';
import { MAX_EXTRACTED_PAGES } from '../../core/knowledge';
import { tabQuerySchema } from '../../core/tab-query';
import { text } from './text';

function pagesMeant(words = ''): number {
  const count = Number(/\d+/.exec(words)?.[0]);
  return Math.min(count || (/\b(?:all|every|each|across)\b/i.test(words) ? Infinity : 1), MAX_EXTRACTED_PAGES);
}

export default defineAction({
  name: 'extractData',
  description: 'Copy a table or a list of repeated items from the page into a table that can be saved as CSV.',
  input: z.object({
    what: z.string().trim().max(300).optional().describe('Which table, or which columns.'),
    pages: z.int().min(1).max(MAX_EXTRACTED_PAGES).default(1).describe('How many pages to read, following "next".'),
    tab: tabQuerySchema.optional(),
  }),
  effect: 'steps',
  commands: ['extract the table', 'extract names and prices from all pages'],
  plan: {
    hint: /\b(?:extract|scrape|csv|spreadsheet|excel|(?:into|in|as) a table|tabulate)\b/i,
    fields: { what: 'the table or the columns wanted', pages: 'how many pages, if the request says' },
    examples: [
      {
        request: 'put the titles and prices from all pages in a spreadsheet',
        fields: { what: 'titles and prices', pages: 'all pages' },
      },
    ],
    toInput: ({ what, pages }) => ({ what: what || undefined, pages: pagesMeant(pages) }),
  },
  label: ({ what }) => (what ? text.extractWhat({ what }) : text.extract()),
  ground: ({ tab }, context) => context.tab(tab),
  run: (request, context, tab) => context.services.knowledge.extract(request, tab, context),
});
