import type { z } from 'zod';

/**
 * Who answers, and so who may ask. `worker` and `offscreen` endpoints take messages from the extension's own pages
 * only. `worker-from-page` ones also take them from injected scripts, whose words are as untrusted as the page.
 * A `peer` one is answered by the other end of a channel, such as a program's link to the browser.
 */
export type Receiver = 'worker' | 'worker-from-page' | 'offscreen' | 'panel' | 'peer';

export interface Endpoint<Input extends z.ZodType = z.ZodType, Reply = unknown> {
  name: string;
  input: Input;
  receiver: Receiver;
  /** Carries the reply's type; never set. */
  reply?: Reply;
}

export interface Sender {
  tabId?: number;
  frameId?: number;
  documentId?: string;
  url?: string;
}

export interface Handler {
  endpoint: Endpoint;
  respond(input: unknown, sender: Sender, signal: AbortSignal): unknown;
}

/** `endpoint<Reply>()('name', schema)`: two calls, so that the reply is stated and the input inferred. */
export function endpoint<Reply = void>() {
  return <Input extends z.ZodType>(
    name: string,
    input: Input,
    receiver: Receiver = 'worker',
  ): Endpoint<Input, Reply> => ({
    name,
    input,
    receiver,
  });
}

/** Over a channel, `signal` aborts when the caller gives up or goes away. */
export function handle<Input extends z.ZodType, Reply>(
  endpoint: Endpoint<Input, Reply>,
  respond: (input: z.output<Input>, sender: Sender, signal: AbortSignal) => NoInfer<Reply> | Promise<NoInfer<Reply>>,
): Handler {
  return { endpoint, respond };
}
