import { useState } from 'preact/hooks';
import { messageOf } from '../../core/app/errors';

export interface Task<Result> {
  isRunning: boolean;
  result?: Result;
  problem?: string;
  run(work: () => Promise<Result>): Promise<void>;
}

/** Slow work started by a click, whose result or failure stays on show beside the button. */
export function useTask<Result>(): Task<Result> {
  const [state, setState] = useState<Omit<Task<Result>, 'run'>>({ isRunning: false });
  async function run(work: () => Promise<Result>): Promise<void> {
    setState({ isRunning: true });
    try {
      setState({ isRunning: false, result: await work() });
    } catch (error) {
      setState({ isRunning: false, problem: messageOf(error) });
    }
  }
  return { ...state, run };
}
