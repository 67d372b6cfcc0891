import { useEffect, useRef, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { listSelfCheck, runSelfCheckTask, stopSelfCheck, type TaskResult } from '../../core/endpoints/self-check';
import { messageOf } from '../../core/app/errors';
import type { Question } from '../../core/runs/question';
import type { ProviderConfig } from '../../core/settings/providers';
import { settings } from '../state';

interface State {
  isRunning: boolean;
  total: number;
  results: TaskResult[];
  /** The model that the results are of. */
  checked?: ProviderConfig;
  /** A cloud model waits for this to be answered. */
  consent?: Question;
  problem?: string;
}

export interface SelfCheckControls extends State {
  start(consent?: 'allow' | 'always'): Promise<void>;
  cancel(): void;
}

const IDLE: State = { isRunning: false, total: 0, results: [] };

/** The panel asks for one task at a time, so leaving Settings ends the check. */
export function useSelfCheck(provider: number): SelfCheckControls {
  const [state, setState] = useState(IDLE);
  const running = useRef<AbortController | undefined>(undefined);

  function cancel(): void {
    if (running.current) void call(stopSelfCheck, {});
    running.current?.abort();
    setState((now) => ({ ...now, consent: undefined }));
  }
  useEffect(() => cancel, []);

  async function start(consent?: 'allow' | 'always'): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const update = (change: Partial<State>): void => setState((now) => ({ ...now, ...change }));
    setState({ ...IDLE, isRunning: true, checked: settings.value.providers[provider] });
    try {
      const requests = await call(listSelfCheck, {});
      update({ total: requests.length });
      const results: TaskResult[] = [];
      for (const index of requests.keys()) {
        const reply = await call(runSelfCheckTask, { index, provider, consent });
        if (signal.aborted) return;
        if ('consent' in reply) return update(reply);
        results.push(reply);
        update({ results: [...results] });
      }
    } catch (error) {
      update({ problem: messageOf(error) });
    } finally {
      running.current = undefined;
      update({ isRunning: false });
    }
  }
  return { ...state, start, cancel };
}
