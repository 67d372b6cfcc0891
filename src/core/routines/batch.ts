import { type DateOrder, readDate, type WrittenDate } from '../../lib/dates';
import type { RunOutcome } from '../runs/run';

export const MAX_BATCH_ROWS = 10_000;
export const MAX_BATCH_FILE_BYTES = 10 * 1024 * 1024;
export const ROWS_SEARCHED_FOR_HEADER = 30;

/** A routine that is run once for each row of a CSV file. */
export interface Batch {
  id: string;
  routineId: string;
  fileName: string;
  columns: string[];
  /** The column that fills each parameter, by position. */
  sources: Record<string, number>;
  /**
   * By parameter, for columns with dates in figures. `undecided` holds a cell to ask the user about.
   * A batch of the first release has none, and its dates are passed on unread.
   */
  dateOrders?: Record<string, DateOrder | { undecided: string }>;
  state: 'ready' | 'running' | 'stopping' | 'stopped' | 'done';
  total: number;
  /** No row before this one is still to be run. */
  next: number;
  succeeded: number;
  failed: number;
  /** How many of those that `succeeded` counts. */
  unconfirmed?: number;
  skipped?: number;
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
  state: 'pending' | 'running' | 'done' | 'failed' | 'skipped';
  /** Why it may not be meant for the site. */
  warning?: string;
  /** It failed, and the site is known not to have taken it. */
  unsent?: boolean;
  outcome?: RunOutcome;
  /** The run's evidence, or its doubt. */
  reason?: string;
  /** What the run said, or why it failed. */
  result?: string;
}

/** The rows to run. With nothing set, those that have not been run. */
export interface Selection {
  /** Also those that failed unsent. */
  retryFailed?: boolean;
  /** With `retryFailed`, also those that may have been sent. */
  evenIfSent?: boolean;
  /** This row alone, whatever became of it before. */
  only?: number;
}

export const isUnderWay = ({ state }: Batch): boolean => state === 'running' || state === 'stopping';

export const undecidedDate = ({ dateOrders = {} }: Batch): string | undefined =>
  Object.values(dateOrders).find((order) => typeof order !== 'string')?.undecided;

export function dateInCell({ dateOrders }: Batch, parameter: string, cell: string): WrittenDate | undefined {
  const order = dateOrders?.[parameter];
  return dateOrders && readDate(cell, typeof order === 'string' ? order : undefined);
}
