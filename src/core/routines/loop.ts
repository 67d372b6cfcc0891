import { z } from 'zod';
import type { ActionContext, Outcome } from '../actions/action';
import { valueConditionSchema } from './condition';
import { elementSignatureSchema, type PageElement, type Target, type Use } from '../pages/element';
import { variableName } from './routine';
import type { Run, StepRecord } from '../runs/run';
import type { SiteGoal } from '../pages/site-goal';

export const MAX_LOOP_ROWS = 2000;
export const MAX_LOOP_PAGES = 100;
/** The code of the failure to find a listed row again. Nothing was done to it, so its loop goes on. */
export const ROW_GONE = 'row-gone';

const words = z.string().trim().max(500).default('');

/** Which rows a loop takes. With nothing given, all those of the list in front. */
export const rowQuerySchema = z.object({
  /** The kind of record, which also leads to its list. */
  noun: words,
  /** Words that the rows show, or the name of one of the site's filters. */
  which: words,
  /** The project or folder that holds them. */
  place: words,
  except: words,
  where: valueConditionSchema.optional(),
  thisPageOnly: z.boolean().optional(),
  /** The steps in the loop have the row's title as `{{row}}`, or by this name. */
  as: variableName.default('row'),
  /** An element of a row that was done already, as in a recording. */
  done: elementSignatureSchema.optional(),
});
export type RowQuery = z.infer<typeof rowQuerySchema>;

export interface LoopRow {
  name: string;
  /** What finds it again. Rows that share one are told apart by `twin`. */
  identity: string;
  twin?: string;
  /** Its own page. */
  address?: string;
  /** Absent until its turn is over. */
  state?: 'done' | 'unconfirmed' | 'failed';
  /** Why it failed, or is unconfirmed. */
  note?: string;
  /** It failed after it had changed something, so Retry leaves it alone. */
  hasWritten?: boolean;
}

/** A loop's journal. The rows are listed before the first is touched, so what acting does to the list cannot matter. */
export interface Loop {
  /** The address of the list's first page. */
  list: string;
  noun: string;
  as: string;
  rows: LoopRow[];
  /** The position of the row whose steps are in the run. */
  at?: number;
  isOver?: boolean;
  /** The list says that it has more rows than could be listed. */
  isPartial?: boolean;
  tabId?: number;
  /** The approvals that its rows have had. */
  allowed?: string[];
  /** Where the latest row was found. The next is sought from there. */
  found?: { url: string; pageId: string; key: number };
}

export type LoopStep = StepRecord & { loop: Loop };

export const isLoop = (step: StepRecord): step is LoopStep => step.loop !== undefined;
export const rowInHand = ({ rows, at }: Loop): LoopRow | undefined => (at === undefined ? undefined : rows[at]);
export const rowsThatAre = ({ rows }: Loop, state: LoopRow['state']): LoopRow[] =>
  rows.filter((row) => row.state === state);

/** The steps that performed or hold a step, the nearest first. */
export function stepsAround(step: StepRecord, { steps }: Pick<Run, 'steps'>): StepRecord[] {
  const outerId = step.parentId ?? step.blockId;
  const outer = outerId && steps.find(({ id }) => id === outerId);
  return outer ? [outer, ...stepsAround(outer, { steps })] : [];
}

/** The row that a step is meant for. A routine that a loop runs knows nothing of the loop's rows. */
export function presentRow(step: StepRecord, run: Pick<Run, 'steps'>): { loop: Loop; row: LoopRow } | undefined {
  const { loop } = stepsAround(step, run).find((outer) => isLoop(outer) || outer.action === 'runRoutine') ?? {};
  const row = loop && rowInHand(loop);
  return loop && row && { loop, row };
}

export interface Lists {
  /** Lists the rows, over all the list's pages. */
  gather(query: RowQuery, context: ActionContext): Promise<Loop>;
  /** Brings the list's page with the present row to the front. Throws `ROW_GONE`. */
  showRow(context: ActionContext): Promise<void>;
  /** Makes a change to the present row, by whatever means the site offers. */
  changeRow(words: string, goal: SiteGoal, context: ActionContext): Promise<Outcome>;
  /** Finds a step's element in the present row, or else `anywhere`, but never in another row. */
  element(target: Target, use: Use, context: ActionContext, anywhere: () => Promise<PageElement>): Promise<PageElement>;
}

/** Stays in a page while the worker is stopped, and can tell afterwards whether an act reached it. */
export interface Witness {
  post(tabId: number, frameId: number, stepId: string): Promise<void>;
  /** The kinds of input event since it was posted. `gone`: the page has been left. Undefined: it does not answer. */
  hear(tabId: number, frameId: number, stepId: string): Promise<string[] | 'gone' | undefined>;
}
