import { z } from 'zod';

export const providerSettings = {
  cloudFallback: z.enum(['ask', 'always', 'never']).default('ask'),
};
