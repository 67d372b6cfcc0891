import type { ActionContext } from '../../../core/actions/action';
import { createQueue } from '../../../lib/async';
import { toCsv } from '../../../lib/csv';
import { messageOf, UserError } from '../../../core/app/errors';
import { type Table, toJson } from '../../../core/knowledge/extraction';
import { fileName } from '../../../core/knowledge/files';
import { type Harvest, MAX_COLLECTED_ROWS, type Results } from '../../../core/routines/results';
import { Collection, keyColumnOf } from '../../../wording/collection';
import type { Routine } from '../../../core/routines/routine';
import type { StepRecord } from '../../../core/runs/run';
import { catalogue } from '../../../lib/text';

const text = catalogue('collect', {
  kept: 'Results: {added} new, {count} in all.',
  keptAndChanged: 'Results: {added} new, {changed} changed, {count} in all.',
  saved: 'Saved to Downloads/{path}.',
  notSaved:
    'The rows were kept, but Downloads/{path} could not be written ({reason}). Close it if it is open, then retry.',
  noKey: 'The rows have no column “{key}”, so none was kept. Choose another key in the routine’s Results.',
  full: 'A routine keeps at most {limit} rows, so these were not added. Download its results, then clear them.',
});

const FOLDER = 'Deckhand';

interface Dependencies {
  store: { of(routineId: string): Promise<Harvest[]>; put(harvest: Harvest): Promise<void> };
  routineOf(step: StepRecord): Promise<Routine | undefined>;
  saveFile(path: string, content: string, type: string, signal: AbortSignal): Promise<void>;
}

/** Keeps what routines extract, from run to run. */
export class Keeper implements Results {
  /** Two runs at once must not both take a row for new. */
  private readonly inTurn = createQueue();

  constructor(private readonly dependencies: Dependencies) {}

  async of({ id, name, results }: Routine): Promise<Table> {
    return new Collection(await this.dependencies.store.of(id), results?.key).toTable(name);
  }

  async keep(table: Table, context: ActionContext): Promise<string> {
    const routine = await this.dependencies.routineOf(context.step);
    return routine ? this.inTurn(() => this.add(routine, table, context)) : '';
  }

  private async add(routine: Routine, { columns, rows }: Table, { step, signal }: ActionContext): Promise<string> {
    const { store } = this.dependencies;
    const { key, file } = routine.results ?? {};
    if (key && rows.length > 0 && keyColumnOf(columns, key) < 0) throw new UserError(text.noKey({ key }), 'not-found');
    const earlier = (await store.of(routine.id)).filter(({ id }) => id !== step.id);
    const collection = new Collection(earlier, key);
    const at = Math.max(Date.now(), (earlier.at(-1)?.at ?? 0) + 1);
    const { news, added } = collection.add({ columns, rows, at });
    if (earlier.reduce((sum, harvest) => sum + harvest.rows.length, news.length) > MAX_COLLECTED_ROWS)
      throw new UserError(text.full({ limit: MAX_COLLECTED_ROWS }), 'too-long');
    if (news.length > 0) await store.put({ id: step.id, routineId: routine.id, at, columns, rows: news });

    const changed = news.length - added;
    const kept = (changed > 0 ? text.keptAndChanged : text.kept)({ added, changed, count: collection.rows.length });
    return file ? `${kept} ${await this.write(collection.toTable(routine.name), file, signal)}` : kept;
  }

  private async write(table: Table, format: 'csv' | 'json', signal: AbortSignal): Promise<string> {
    const path = `${FOLDER}/${fileName(table.title, format)}`;
    const [content, type] =
      format === 'csv' ? [toCsv([table.columns, ...table.rows]), 'text/csv'] : [toJson(table), 'application/json'];
    await this.dependencies.saveFile(path, content, type, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      throw new UserError(text.notSaved({ path, reason: messageOf(error) }), 'not-saved');
    });
    return text.saved({ path });
  }
}
