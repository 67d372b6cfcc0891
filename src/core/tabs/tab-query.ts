import { z } from 'zod';

const phrase = z.string().trim().min(1).max(300);

/** Every field that is present narrows the set. */
const filter = z.strictObject({
  which: z
    .enum([
      'current',
      'all',
      'others',
      'duplicates',
      'left',
      'right',
      'first',
      'last',
      'next',
      'previous',
      'pinned',
      'unpinned',
      'playing',
      'muted',
      'sleeping',
      'grouped',
      'ungrouped',
      'blank',
      'opened',
      'mentioned',
      'it',
    ])
    .optional()
    .describe(
      'opened: opened by this run. mentioned: the tabs of the latest step or turn ("them"). it: the one tab of the step just before, or else this tab.',
    ),
  match: z.array(phrase).min(1).max(20).optional().describe('Any of these sites, title words or group names.'),
  about: phrase.optional().describe('A topic, matched by meaning.'),
  group: phrase.optional().describe('The name of a tab group.'),
  url: z.string().max(4000).optional().describe('An address, as routines store it.'),
  olderThanMs: z.number().positive().optional().describe('Not looked at for this long.'),
  position: z.int().positive().optional().describe('Counted from the left of the window, from 1.'),
  positions: z
    .array(z.int())
    .max(1000)
    .optional()
    .describe('Several places in the list, from 1, or from -1 for the last.'),
  count: z.int().positive().optional().describe('How many of the first or last tabs.'),
  listed: z
    .boolean()
    .optional()
    .describe('Only the tabs that the chat has just listed; places then count in that list, not in the window.'),
  window: z.enum(['current', 'others', 'all']).optional(),
  ids: z.array(z.int()).max(5000).optional().describe('For programs; a model never writes ids.'),
});

export const tabQuerySchema = filter
  .extend({
    except: z.array(filter).max(20).optional(),
    atStart: z.boolean().optional().describe('“This tab” is the one in front when the request was made.'),
    single: z.boolean().optional().describe('One tab is meant: ask if several match.'),
  })
  .refine(
    (query) => Object.keys(query).some((key) => !['except', 'window', 'single', 'count', 'atStart'].includes(key)),
    'Say which tabs.',
  );

export type TabFilter = z.infer<typeof filter>;
export type TabQuery = z.infer<typeof tabQuerySchema>;

/** The sites, title words, topic and group that a filter asks for. */
export const namesIn = ({ match = [], about = '', group = '' }: TabFilter): string[] =>
  [...match, about, group].filter(Boolean);
