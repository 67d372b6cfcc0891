import Dexie from 'dexie';
import {
  mapSteps,
  allSteps,
  type Arguments,
  type RoutineStep,
  MAX_ROUTINE_NAME_LENGTH,
  type Routine,
  type RoutineRun,
  withoutApprovals,
} from '../core/routines/routine';
import { fold } from '../lib/words';
import { batches, batchRows, removeBatch } from './batches';
import { db } from './db';
import { harvests, removeHarvests } from './harvests';
import { schedules } from './schedules';

export const routines = db.table<Routine, string>('routines');
export const routineRuns = db.table<RoutineRun, string>('routineRuns');

const RUNS_KEPT = 50;

/** Reads the index alone, so that it stays quick however many steps the routines hold. */
export async function routineNames(): Promise<{ id: string; name: string }[]> {
  const byName = routines.orderBy('name');
  const [names, ids] = await db.transaction('r', routines, () => Promise.all([byName.keys(), byName.primaryKeys()]));
  return ids.map((id, index) => ({ id, name: names[index] as string }));
}

/** Returns a function that gives out free names. Each count goes on where it was, so many namesakes stay quick. */
function namerBeside(present: string[]): (name: string) => string {
  const taken = new Set(present.map(fold));
  const counts = new Map<string, number>();
  return (name) => {
    const stem = name.slice(0, MAX_ROUTINE_NAME_LENGTH - 8).trim();
    let count = counts.get(fold(stem)) ?? 1;
    let free = name;
    while (taken.has(fold(free))) free = `${stem} ${++count}`;
    counts.set(fold(stem), count);
    taken.add(fold(free));
    return free;
  };
}

/** Stores all of them or none. One with the same id is replaced; a name that another has gets a number. */
export function addRoutines(added: Routine[]): Promise<Routine[]> {
  return db.transaction('rw', routines, async () => {
    const replaced = new Set(added.map(({ id }) => id));
    const staying = (await routineNames()).filter(({ id }) => !replaced.has(id));
    const freeName = namerBeside(staying.map(({ name }) => name));
    const renamed = added.map((routine) => ({ ...routine, name: freeName(routine.name) }));
    // One that runs another of them must not run the user's own of that name.
    const newNames = new Map(added.map(({ name }, i) => [fold(name), renamed[i]?.name]));
    const named = renamed.map((routine) => ({
      ...routine,
      steps: mapSteps(routine.steps, (step) => {
        const name = step.action === 'runRoutine' && newNames.get(fold(String(step.input.name)));
        return name ? { ...step, input: { ...step.input, name } } : step;
      }),
    }));
    await routines.bulkPut(named);
    return named;
  });
}

/** For a backup: a routine that is here already is replaced only by a newer one, and none brings approvals. */
export function mergeRoutines(incoming: Routine[]): Promise<number> {
  return db.transaction('rw', routines, async () => {
    const present = await routines.bulkGet(incoming.map(({ id }) => id));
    const newer = incoming.filter((routine, index) => routine.updatedAt > (present[index]?.updatedAt ?? -Infinity));
    return (await addRoutines(newer.map(withoutApprovals))).length;
  });
}

/** The ids of the files that routines upload, at any depth of their steps. */
export async function filesInRoutines(): Promise<Set<string>> {
  const ids = new Set<string>();
  const note = (key: string, value: unknown): unknown => (key === 'fileId' && ids.add(String(value)), value);
  await routines.each(({ steps }) => JSON.stringify(steps, note));
  return ids;
}

/** Changes a routine as it is stored now. `change` may return undefined to leave it alone. */
function changeRoutine(id: string, change: (routine: Routine) => Routine | undefined): Promise<void> {
  return db.transaction('rw', routines, async () => {
    const routine = await routines.get(id);
    const changed = routine && change(routine);
    if (changed) await routines.put({ ...changed, updatedAt: Date.now() });
  });
}

/** Its wordings, schedules and batches, and the routines that run it, all know its parameters by name. */
function saveRenamed(routine: Routine, rename: (name: string) => string): Promise<void> {
  const { id: routineId, name } = routine;
  const rekeyed = <Value>(values: Record<string, Value> = {}): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [rename(key), value]));
  const runsIt = ({ action, input }: RoutineStep): boolean =>
    action === 'runRoutine' && [routineId, fold(name)].includes(fold(String(input.name)));
  const wordings = routine.wordings?.map((words) => words.replace(/(?<=\{\{)[^{}]+(?=\}\})/g, rename));
  return db.transaction('rw', routines, schedules, batches, async () => {
    await changeRoutine(routineId, () => ({ ...routine, wordings }));
    await schedules.where({ routineId }).modify((schedule) => void (schedule.values = rekeyed(schedule.values)));
    await batches.where({ routineId }).modify((batch) => {
      batch.sources = rekeyed(batch.sources);
      batch.dateOrders &&= rekeyed(batch.dateOrders);
    });
    await routines
      .filter(({ steps }) => allSteps(steps).some(runsIt))
      .modify(({ steps }) => {
        for (const { input } of allSteps(steps).filter(runsIt)) input.values = rekeyed(input.values as Arguments);
      });
  });
}

const runsOf = (routineId: string): ReturnType<typeof routineRuns.toCollection> =>
  routineRuns.where('[routineId+startedAt]').between([routineId, Dexie.minKey], [routineId, Dexie.maxKey]).reverse();

/** Newest first. */
export const historyOf = (routineId: string): Promise<RoutineRun[]> => runsOf(routineId).toArray();

export function addToHistory(entry: RoutineRun): Promise<void> {
  return db.transaction('rw', routines, routineRuns, async () => {
    if (!(await routines.get(entry.routineId))) return;
    await routineRuns.put(entry);
    await runsOf(entry.routineId).offset(RUNS_KEPT).delete();
  });
}

/** Removes a routine with its history, results, schedules and batches, and resolves with a function that puts them back. */
export function removeRoutine(id: string): Promise<() => Promise<void>> {
  const tables = [routines, routineRuns, schedules, batches, batchRows, harvests];
  return db.transaction('rw', tables, async () => {
    const [routine, history, itsSchedules, itsBatches] = await Promise.all([
      routines.get(id),
      historyOf(id),
      schedules.where({ routineId: id }).toArray(),
      batches.where({ routineId: id }).toArray(),
    ]);
    await Promise.all([routines.delete(id), runsOf(id).delete(), schedules.where({ routineId: id }).delete()]);
    const restorers = await Promise.all([removeHarvests(id), ...itsBatches.map((batch) => removeBatch(batch.id))]);
    return () =>
      db.transaction('rw', tables, async () => {
        await addRoutines(routine ? [routine] : []);
        await Promise.all([routineRuns.bulkPut(history), schedules.bulkPut(itsSchedules)]);
        for (const putBack of restorers) await putBack();
      });
  });
}

export const routineStore = {
  get: (id: string): Promise<Routine | undefined> => routines.get(id),
  names: routineNames,
  add: addRoutines,
  change: changeRoutine,
  saveRenamed,
  remove: removeRoutine,
  addToHistory,
};

/** Returns a function that gives every routine. It reads only those that have changed since its last call. */
export function routineReader(): () => Promise<Routine[]> {
  let known = new Map<string, Routine>();
  const keyOf = (id: string, updatedAt: unknown): string => `${id} ${String(updatedAt)}`;
  return () =>
    db.transaction('r', routines, async () => {
      const byAge = routines.orderBy('updatedAt');
      const [times, ids] = await Promise.all([byAge.keys(), byAge.primaryKeys()]);
      const kept = ids.map((id, at) => known.get(keyOf(id, times[at])));
      const read = await routines.bulkGet(ids.filter((_, at) => !kept[at]));
      const all = [...kept, ...read].filter((routine) => routine !== undefined);
      known = new Map(all.map((routine) => [keyOf(routine.id, routine.updatedAt), routine]));
      return all;
    });
}
