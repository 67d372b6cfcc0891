import { createQueue } from '../lib/async';
import type { SessionValue } from '../core/integrations/lending';

/** A value that outlives the worker but not the browser. Only the worker writes it, one change at a time. */
export function sessionValue<Value extends object>(key: string, initial: Value): SessionValue<Value> {
  const inOrder = createQueue();
  const stored = async (): Promise<Value> =>
    (await chrome.storage.session.get<Record<string, Value | undefined>>(key))[key] ?? initial;
  return {
    read: () => inOrder(stored),
    update: (change) =>
      inOrder(async () => {
        const current = await stored();
        await chrome.storage.session.set({ [key]: { ...current, ...change(current) } });
      }),
  };
}
