import { z } from 'zod';
import { endpoint } from './endpoint';
import { type MemoryChange, memorySchema } from '../knowledge/memory';
import type { PageText } from '../knowledge/reader';
import type { Tab } from '../tabs/tabs';

const citationSchema = z.object({
  number: z.int(),
  tabId: z.int(),
  url: z.string(),
  title: z.string(),
  heading: z.string(),
  text: z.string(),
  /** In a PDF, from 1. */
  page: z.int().optional(),
});
export type Citation = z.infer<typeof citationSchema>;

const inWindow = z.object({ windowId: z.int().optional() });

export const readPdf = endpoint<PageText>()('pdf.read', z.object({ url: z.string() }), 'offscreen');
export const showCitation = endpoint()('page.showCitation', citationSchema);

/** Replies with "this page", if it is one that Deckhand may read. */
export const currentPage = endpoint<Tab | undefined>()('page.current', inWindow);
/** Reads a page ahead of a question. Wakes no tab, downloads nothing and embeds nothing. */
export const readAhead = endpoint()('page.readAhead', z.object({ tabId: z.int() }));
export const captureCurrentPage = endpoint<{ fileId: string; model: 'sees' | 'text-only' | 'none' }>()(
  'page.capture',
  inWindow,
);

/** Adds a memory, or with an `id` rewrites one. */
export const saveMemory = endpoint<MemoryChange>()(
  'memory.save',
  z.object({ id: z.string().optional(), text: z.string() }),
);
export const revertMemories = endpoint()(
  'memory.revert',
  z.object({ added: z.array(memorySchema), removed: z.array(memorySchema) }),
);

export const refreshMenus = endpoint()('menus.refresh', z.object({}));
