import type { z } from 'zod';
import type { Endpoint, Handler } from '../core/endpoint';
import { type Failure, toFailure, UserError } from '../core/errors';
import { limitPassed } from '../core/limits';

type Answer = { value: unknown } | { failure: Failure };

export async function call<Input extends z.ZodType, Reply>(
  endpoint: Endpoint<Input, Reply>,
  input: z.input<Input>,
): Promise<Reply> {
  const answer = await chrome.runtime.sendMessage<unknown, Answer | undefined>({ endpoint: endpoint.name, input });
  if (!answer) throw new UserError(`Nothing answered ${endpoint.name}. Reload the extension.`, 'no-receiver');
  if ('failure' in answer) throw new UserError(answer.failure.message, answer.failure.code);
  return answer.value as Reply;
}

/** An injected script has the extension's id too, but its page's address. */
export function isOwnPage(sender: chrome.runtime.MessageSender | undefined): boolean {
  return sender?.id === chrome.runtime.id && (sender.url ?? '').startsWith(chrome.runtime.getURL(''));
}

async function answer(handler: Handler, input: unknown, sender: chrome.runtime.MessageSender): Promise<Answer> {
  const { name, receiver, input: schema } = handler.endpoint;
  try {
    if (receiver !== 'worker-from-page' && !isOwnPage(sender)) {
      throw new UserError(`Only Deckhand's own pages may call ${name}.`, 'forbidden');
    }
    const parsed = schema.safeParse(input);
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      throw new UserError(
        limitPassed(issue!) ?? `${name}: ${[...issue!.path, issue!.message].join(': ')}`,
        'bad-message',
      );
    }
    const { tab, frameId, documentId, url } = sender;
    return { value: await handler.respond(parsed.data, { tabId: tab?.id, frameId, documentId, url }) };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

/** Answers the handlers' endpoints, checking each message and its sender. Returns a function that stops it. */
export function serve(handlers: Handler[]): () => void {
  const byName = new Map(handlers.map((handler) => [handler.endpoint.name, handler]));
  const listener = (
    message: { endpoint?: string; input?: unknown } | null,
    sender: chrome.runtime.MessageSender,
    respond: (answer: Answer) => void,
  ): boolean => {
    const handler = byName.get(message?.endpoint ?? '');
    if (handler) void answer(handler, message?.input, sender).then(respond);
    return handler !== undefined;
  };
  chrome.runtime.onMessage.addListener(listener);
  return () => chrome.runtime.onMessage.removeListener(listener);
}
