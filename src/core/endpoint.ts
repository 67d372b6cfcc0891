import type { z } from 'zod';

/**
 * Who answers, and so who may ask. `worker` and `offscreen` endpoints take messages from the extension's own pages
 * only. `worker-from-page` ones also take them from injected scripts, whose words are as untrusted as the page.
 */
export type Receiver = 'worker' | 'worker-from-page' | 'offscreen' | 'panel';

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
  respond(input: unknown, sender: Sender): unknown;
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

export function handle<Input extends z.ZodType, Reply>(
  endpoint: Endpoint<Input, Reply>,
  respond: (input: z.output<Input>, sender: Sender) => NoInfer<Reply> | Promise<NoInfer<Reply>>,
): Handler {
  return { endpoint, respond };
}
