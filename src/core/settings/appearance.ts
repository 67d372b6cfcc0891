import { z } from 'zod';

export const appearanceSettings = {
  theme: z.string().max(40).default('system'),
};
