import type { Run } from '../core/runs/run';
import { runs } from './runs';

/** The runs of attached agents that wait for the user. Their chats are not the one that the panel shows. */
export function waitingAgentRuns(): Promise<Run[]> {
  return runs
    .where('state')
    .equals('waiting')
    .filter((run) => run.source === 'bridge' && !run.answeredElsewhere)
    .toArray();
}
