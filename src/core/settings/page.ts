import { z } from 'zod';

export const pageSettings = {
  trustedInput: z.boolean().default(true),
};
