import { z } from 'zod';

export const MAX_MEMORY_LIMIT = 1000;

export const knowledgeSettings = {
  memoryLimit: z.int().min(1).max(MAX_MEMORY_LIMIT).default(50),
  /** Keep the facts and preferences that the user states in passing. */
  captureMemories: z.boolean().default(true),
  /** Questions draw on the active tab, which is read ahead while the panel is open. */
  pageContext: z.boolean().default(true),
};
