import { z } from 'zod';

export const plannerSettings = {
  matchByMeaning: z.boolean().default(true),
};
