import { PIPE_INLET, PIPE_OUTLET } from '../core/endpoints/browser-methods';
import { type Channel, createInbox, type Inbox } from '../link/channel';

/**
 * Takes channels from the program that launched this browser. Only a debugger attached to the worker can reach its
 * globals, and only one can add the outlet, so in any other browser this does nothing. A null message closes a channel.
 */
export function acceptLauncherChannels(accept: (channel: Channel) => void): void {
  const scope = globalThis as unknown as Record<string, (...values: never[]) => void>;
  const inboxes = new Map<number, Inbox>();

  function open(id: number): Inbox {
    const inbox = createInbox();
    const send = (message: string | null): void => scope[PIPE_OUTLET]?.(JSON.stringify([id, message]) as never);
    inboxes.set(id, inbox);
    accept({ send, receive: inbox.receive, close: () => send(null) });
    return inbox;
  }

  scope[PIPE_INLET] = (id: number, message: string | null) => {
    if (message !== null) return (inboxes.get(id) ?? open(id)).put(message);
    inboxes.get(id)?.end();
    inboxes.delete(id);
  };
}
