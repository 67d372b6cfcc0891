import { z } from 'zod';

const BROWSER_ACTIONS = [
  'start',
  'stop',
  'open',
  'navigate',
  'back',
  'pages',
  'snapshot',
  'screenshot',
  'click',
  'type',
  'select',
  'hover',
  'press',
  'scroll',
  'evaluate',
  'wait',
  'close',
] as const;

/** Every word here is paid for in each of the agent's turns, so limits are checked later and not declared. */
export const browserArguments = z.object({
  action: z.enum(BROWSER_ACTIONS),
  page_id: z.string().optional(),
  url: z.string().optional(),
  ref: z.string().optional(),
  selector: z.string().optional(),
  text: z.string().optional(),
  submit: z.boolean().optional(),
  slowly: z.boolean().optional(),
  code: z.string().optional(),
  wait: z.number().optional(),
  query: z.string().optional(),
  part: z.number().optional(),
  path: z.string().optional(),
  full_page: z.boolean().optional(),
  headed: z.boolean().optional(),
});
export type BrowserArguments = z.infer<typeof browserArguments>;

export const taskArguments = z.object({
  prompt: z.string().optional(),
  routine: z.string().optional(),
  values: z.record(z.string(), z.string()).optional(),
  page_id: z.string().optional(),
});
export type TaskArguments = z.infer<typeof taskArguments>;

export interface ToolResult {
  text: string;
  image?: { mimeType: string; base64: string };
}

export interface ToolCall {
  signal: AbortSignal;
  /** The working folder, which confines `path`. */
  folder: string;
}
