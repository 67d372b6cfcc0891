import type { Outcome } from '../core/actions/action';
import type { UndoRecord } from '../core/runs/journal';
import type { StepRecord } from '../core/runs/run';
import type { Arrangement, Tab } from '../core/tabs/tabs';
import { AliasBook } from './aliases';
import type { Session } from './session';
import type { TabView } from './tab-view';

const placeOf = ({ windowId, index, url }: Tab): string => `${windowId} ${index} ${url}`;

function layoutOf({ tabs }: Arrangement): string {
  return tabs.map((tab) => [tab.id, tab.windowId, tab.groupId, tab.pinned, tab.muted, tab.active].join()).join(' ');
}

/** A tab that is put to sleep gets a new id, but is the same tab. */
async function withNewIds(before: Arrangement, after: Arrangement, session: Session): Promise<Arrangement> {
  const known = new Set(before.tabs.map((tab) => tab.id));
  const asleep = new Map(
    after.tabs.filter((tab) => tab.discarded && !known.has(tab.id)).map((tab) => [placeOf(tab), tab.id]),
  );
  if (asleep.size === 0) return before;
  const aliases = await AliasBook.open(session.dependencies.store);
  for (const tab of before.tabs) aliases.set('tab', tab.id, asleep.get(placeOf(tab)) ?? tab.id);
  await aliases.save();
  return { ...before, tabs: before.tabs.map((tab) => ({ ...tab, id: aliases.get('tab', tab.id) })) };
}

/** Stores the arrangement before a `tabs` step acts. The function that it returns completes the record. */
export async function beginUndoRecord(
  session: Session,
  view: TabView,
  step: StepRecord,
  before: Arrangement | undefined,
): Promise<(outcome?: Outcome) => Promise<void>> {
  const { run } = session;
  const { store } = session.dependencies;
  const record: UndoRecord = { runId: run.id, stepId: step.id, action: step.action, before };
  const openedEarlier = run.openedTabIds.length;
  if (before) {
    record.id = await store.saveUndo(record);
    // Offered from now, as Stop may end the run before the act does.
    step.undoable = true;
  }

  return async (outcome) => {
    record.record = outcome?.undo;
    if (record.before) {
      record.after = await view.read();
      record.before = await withNewIds(record.before, record.after, session);
      record.opened = run.openedTabIds.slice(openedEarlier);
    }
    const rearranged = record.before && record.after && layoutOf(record.before) !== layoutOf(record.after);
    step.undoable = Boolean(run.chatId) && (rearranged || record.record !== undefined);
    if (step.undoable) await store.saveUndo(record);
    else if (record.id) await store.removeUndo(record.id);
  };
}
