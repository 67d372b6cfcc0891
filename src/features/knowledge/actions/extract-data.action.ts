import { defineAction } from '../../../core/actions/action';
import { extractionSchema, MAX_EXTRACTED_PAGES } from '../../../core/knowledge/extraction';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { text } from './text';

function pagesMeant(words = ''): number {
  const count = Number(/\d+/.exec(words)?.[0]);
  return Math.min(count || (/\b(?:all|every|each|across)\b/i.test(words) ? Infinity : 1), MAX_EXTRACTED_PAGES);
}

const inputSchema = extractionSchema.extend({ tab: tabQuerySchema.optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    extractData: typeof inputSchema;
  }
}

export default defineAction({
  name: 'extractData',
  description: 'Copy a table or a list of repeated items from the page into a table that can be saved as CSV.',
  input: inputSchema,
  effect: 'steps',
  commands: [
    'extract the table',
    'extract names and prices from all pages',
    'extract the table with links and images',
    "extract name and phone from each row's page",
    'give me the climate table as a csv',
  ],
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
  label: ({ fromRowPages, what = fromRowPages }) => (what ? text.extractWhat({ what }) : text.extract()),
  ground: ({ tab }, context) => context.tab(tab),
  run: (request, context, tab) => context.services.extractor.extract(request, tab, context),
});
