import { z } from 'zod';
import { LANGUAGES } from '../../lib/text';

export const generalSettings = {
  language: z.enum(['system', ...LANGUAGES]).default('system'),
  debugLog: z.boolean().default(false),
};
