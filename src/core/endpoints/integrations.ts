import { z } from 'zod';
import { endpoint } from '../endpoint';

/** Each replies with a sentence on what works, or fails with the cause and the fix. */
export const testObsidian = endpoint<string>()('obsidian.test', z.object({}));
export const testWebSearch = endpoint<string>()('search.test', z.object({}));
export const testApp = endpoint<string>()('apps.test', z.object({ name: z.string().max(60) }));
