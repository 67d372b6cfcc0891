import { z } from 'zod';

export const pageSettings = {
  trustedInput: z.boolean().default(true),
  showBadges: z.boolean().default(false),
};
