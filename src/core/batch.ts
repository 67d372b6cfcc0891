import type { RunOutcome } from './run';

export const MAX_BATCH_ROWS = 10_000;
export const MAX_BATCH_FILE_BYTES = 10 * 1024 * 1024;

/** A routine that is run once for each row of a CSV file. */
export interface Batch {
  id: string;
  routineId: string;
  fileName: string;
  columns: string[];
  /** The column that fills each parameter, by position. */
  sources: Record<string, number>;
  state: 'ready' | 'running' | 'stopping' | 'stopped' | 'done';
  total: number;
  /** No row before this one is still to be run. */
  next: number;
  succeeded: number;
  failed: number;
  /** How many of those that `succeeded` counts. */
  unconfirmed?: number;
  /** The run of the present row. */
  runId?: string;
  /** The steps that the user allowed for every row, by the tag that each has in a run. */
  allowedSteps: string[];
  /** Why it stopped, where that was not the user's choice. */
  problem?: string;
  createdAt: number;
}

export interface BatchRow {
  batchId: string;
  index: number;
  cells: string[];
  state: 'pending' | 'running' | 'done' | 'failed';
  outcome?: RunOutcome;
  /** The run's evidence, or its doubt. */
  reason?: string;
  /** What the run said, or why it failed. */
  result?: string;
}
