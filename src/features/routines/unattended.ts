import { step } from '../../core/actions/step';
import type { Arguments, Routine } from '../../core/routines/routine';
import type { Run, RunRequest } from '../../core/runs/run';
import type { Tabs } from '../../core/tabs/tabs';

/** A run in background tabs, which may do unasked only what was approved for this routine. */
export function unattendedRequest(routine: Routine, values: Arguments): Omit<RunRequest, 'source'> {
  return {
    prompt: routine.name,
    steps: [step('runRoutine', { name: routine.name, values })],
    background: true,
    approved: routine.approvals,
  };
}

/** Closes the tabs that a run opened, but not one that the user has turned to. */
export async function closeOwnTabs({ openedTabIds }: Run, tabs: Tabs): Promise<void> {
  const opened = await Promise.all(openedTabIds.map((id) => tabs.get(id)));
  const unwatched = opened.flatMap((tab) => (tab && !tab.active ? [tab.id] : []));
  if (unwatched.length > 0) await tabs.close(unwatched);
}

export const isBatchRow = ({ source, chatId }: Run): boolean => source === 'routine' && !chatId;

/** The browser restarted under it, so its tab ids now belong to other tabs or to none. */
export const isFromEarlierSession = ({ state, failure }: Run): boolean =>
  state === 'stopped' && failure?.code === 'interrupted';
