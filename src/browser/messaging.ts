import type { z } from 'zod';
import type { Endpoint, Handler } from '../core/endpoints/endpoint';
import { type Answer, answerCall, replyIn } from '../link/answer';
import { UserError } from '../core/app/errors';

export async function call<Input extends z.ZodType, Reply>(
  endpoint: Endpoint<Input, Reply>,
  input: z.input<Input>,
): Promise<Reply> {
  const answer = await chrome.runtime.sendMessage<unknown, Answer | undefined>({ endpoint: endpoint.name, input });
  if (!answer) throw new UserError(`Nothing answered ${endpoint.name}. Reload the extension.`, 'no-receiver');
  return replyIn(answer);
}

/** An injected script has the extension's id too, but its page's address. */
export function isOwnPage(sender: chrome.runtime.MessageSender | undefined): boolean {
  return sender?.id === chrome.runtime.id && (sender.url ?? '').startsWith(chrome.runtime.getURL(''));
}

async function answer(handler: Handler, input: unknown, sender: chrome.runtime.MessageSender): Promise<Answer> {
  const { name, receiver } = handler.endpoint;
  if (receiver !== 'worker-from-page' && !isOwnPage(sender))
    return { failure: { message: `Only Deckhand's own pages may call ${name}.`, code: 'forbidden' } };
  const { tab, frameId, documentId, url } = sender;
  return answerCall(handler, input, { tabId: tab?.id, frameId, documentId, url });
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
