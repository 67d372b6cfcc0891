import type { RunContext } from '../../core/actions/action';
import type { Run, StepRecord } from '../../core/runs/run';
import type { TabQuery } from '../../core/tabs/tab-query';

const TURNS_SEARCHED = 20;

export interface TabList {
  /** In the order in which they were shown. Some may have been closed since. */
  ids: number[];
  /** Those that steps have dealt with since, which "the others" leaves out. */
  taken: number[];
}

const isList = ({ action, state }: StepRecord): boolean => action === 'listTabs' && state === 'done';

function keepsToList({ action, input, state }: StepRecord): boolean {
  if (state !== 'done' || action === 'undo') return true;
  const tabs = input.tabs as TabQuery | undefined;
  return Boolean(tabs?.listed) || tabs?.which === 'mentioned';
}

/** The tabs that the chat listed last. The list holds until a turn does something that is not about it. */
export async function latestList(context: RunContext): Promise<TabList | undefined> {
  const earlier = await context.history(TURNS_SEARCHED);
  const decides = ({ steps }: Run): boolean => steps.some(isList) || !steps.every(keepsToList);
  const turns = [...earlier.slice(Math.max(earlier.findLastIndex(decides), 0)), context.run];
  const steps = turns.flatMap((turn) => turn.steps);
  const at = steps.findLastIndex(isList);
  const list = steps[at];
  return list && { ids: list.tabIds ?? [], taken: steps.slice(at + 1).flatMap(({ tabIds = [] }) => tabIds) };
}

export const isAfterList = async (context: RunContext): Promise<boolean> => (await latestList(context)) !== undefined;
