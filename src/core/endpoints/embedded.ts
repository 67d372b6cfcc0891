import { z } from 'zod';
import type { SpeedReport } from '../models/embedded';
import { endpoint } from './endpoint';

const name = z.string().min(1).max(300);
const url = z.string().trim().max(2000);
const id = z.string();

/** Replies once the download has begun or gone on; its progress is in the stored row. */
export const downloadModel = endpoint()('embedded.download', z.object({ url }));
/** `url` is a `blob:` address of the chosen file. Replies once the model is ready. */
export const importModel = endpoint()('embedded.import', z.object({ name, url: url.startsWith('blob:') }));
export const pauseDownload = endpoint()('embedded.pause', z.object({ name }));
export const deleteModel = endpoint()('embedded.delete', z.object({ name }));
/** Marks as paused what a worker that has since stopped was fetching. */
export const settleDownloads = endpoint()('embedded.settle', z.object({}));
export const testSpeed = endpoint<SpeedReport>()('embedded.speed', z.object({}));
/** From the offscreen page. Replies false when nobody is waiting for the reply any more. */
export const passDelta = endpoint<boolean>()('embedded.delta', z.object({ id, delta: z.string() }));

const generation = z.object({
  id,
  model: name,
  window: z.int(),
  messages: z.array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() })),
  maxTokens: z.int(),
  schema: z.unknown().optional(),
});
export type Generation = z.infer<typeof generation>;

export interface Generated {
  isCutOff: boolean;
  inputTokens?: number;
  outputTokens?: number;
  /** Tokens of the prompt that were still in the model's cache. */
  reusedTokens?: number;
}

/** Fails with the code `overflow`, `schema`, `memory`, `gpu`, `load` or `crash`. */
export const generate = endpoint<Generated>()('chat.generate', generation, 'offscreen');
export const stopGenerating = endpoint()('chat.stop', z.object({ id }), 'offscreen');
export const unloadModel = endpoint()('chat.unload', z.object({}), 'offscreen');
export const measureSpeed = endpoint<SpeedReport>()('chat.speed', z.object({}), 'offscreen');
