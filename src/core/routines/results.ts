import type { ActionContext } from '../actions/action';
import type { Table } from '../knowledge/extraction';
import type { Routine } from './routine';

export const MAX_COLLECTED_ROWS = 200_000;

/** The rows that one extraction added to a routine's results. */
export interface Harvest extends Omit<Table, 'title'> {
  /** The step's, so that a retry replaces what the first try kept. */
  id: string;
  routineId: string;
  at: number;
}

export interface Results {
  /** Adds a routine step's rows to that routine's results, and says what became of them. Any other step gets ''. */
  keep(table: Table, context: ActionContext): Promise<string>;
  of(routine: Routine): Promise<Table>;
}
