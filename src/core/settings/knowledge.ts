import { z } from 'zod';

export const knowledgeSettings = {
  memoryLimit: z.int().min(1).max(1000).default(50),
};
