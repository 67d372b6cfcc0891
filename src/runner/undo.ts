import { UserError } from '../core/app/errors';
import type { SavedUndoRecord } from '../core/runs/journal';
import type { Run } from '../core/runs/run';
import { AliasBook } from './aliases';
import type { Dependencies } from './dependencies';
import { type Restored, restoreTabs } from './restore-tabs';
import { text } from './text';

/** An action's own record may name a tab that has been closed and reopened since. */
function mapTabId(record: unknown, aliases: AliasBook): unknown {
  const tabId = (record as { tabId?: unknown } | null)?.tabId;
  return typeof tabId === 'number' ? { ...(record as object), tabId: aliases.get('tab', tabId) } : record;
}

/** Takes back one step. A record with no `after` is of a step that was cut off, so what is there now stands in. */
export async function takeBack(record: SavedUndoRecord, run: Run, dependencies: Dependencies): Promise<Restored> {
  const { services, store, actions } = dependencies;
  const aliases = await AliasBook.open(store);
  let restored: Restored = { reopened: 0, refused: [] };
  if (record.before) {
    const after = record.after ?? (await services.tabs.arrangement());
    const input = JSON.stringify(run.steps.find((step) => step.id === record.stepId)?.input);
    const opened =
      record.opened ??
      after.tabs
        .filter((tab) => run.openedTabIds.includes(tab.id) || input.includes(`"${tab.url}"`))
        .map((tab) => tab.id);
    restored = await restoreTabs({ before: record.before, after, opened }, services.tabs, aliases);
    run.workingTabId &&= aliases.get('tab', run.workingTabId);
  }
  if (record.record !== undefined) await actions.get(record.action)?.undo?.(mapTabId(record.record, aliases), services);
  await store.removeUndo(record.id);
  return restored;
}

/** Takes back a run's steps, the last one first, and says what was put back. */
export async function undoRun(run: Run, dependencies: Dependencies): Promise<string> {
  const records = await dependencies.store.undoRecords(run.id);
  if (records.length === 0) throw new UserError(text.nothingToUndo(), 'nothing-to-undo');
  let count = 0;
  const refused: string[] = [];
  for (const record of records.reverse()) {
    const restored = await takeBack(record, run, dependencies);
    count += restored.reopened;
    refused.push(...restored.refused);
  }
  const summary = count > 0 ? text.undoneReopened({ count }) : text.undone();
  return refused.length > 0 ? `${summary} ${text.notReopened({ addresses: refused.join(', ') })}` : summary;
}
