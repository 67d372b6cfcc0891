import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import type { ReceiverStatus } from '../../core/integrations/annotation';
import { delay } from '../../lib/async';
import { receiverStatus } from '../../core/endpoints/agents';
import { messageOf } from '../../core/app/errors';

const POLL_MS = 4000;

export interface Receiver {
  status?: ReceiverStatus;
  problem?: string;
}

/** Asks only while it is shown. One missed answer, as during a takeover of the port, does not count as a loss. */
export function useReceiver(): Receiver {
  const [receiver, setReceiver] = useState<Receiver>({});
  useEffect(() => {
    const shown = new AbortController();
    async function poll(): Promise<void> {
      for (let hasAnswered = false; ; await delay(POLL_MS, shown.signal)) {
        try {
          setReceiver({ status: await call(receiverStatus, {}) });
          hasAnswered = true;
        } catch (error) {
          if (!hasAnswered) setReceiver({ problem: messageOf(error) });
          hasAnswered = false;
        }
      }
    }
    poll().catch(() => undefined);
    return () => shown.abort();
  }, []);
  return receiver;
}
