import type { Table } from '../core/knowledge/extraction';
import type { Harvest } from '../core/routines/results';
import { catalogue } from '../lib/text';
import { fold } from '../lib/words';

const text = catalogue('resultColumns', { collected: 'Collected', changed: 'Changed' });

interface Kept {
  values: Map<string, string>;
  collectedAt: number;
  changedAt?: number;
}

export const keyColumnOf = (columns: string[], key: string): number =>
  columns.findIndex((name) => fold(name) === fold(key));

/** A routine's rows, each key once with its latest values. A row whose key is empty is known by all of its values. */
export class Collection {
  readonly columns = new Set<string>();
  readonly rows: Kept[] = [];
  private readonly byKey = new Map<string, Kept>();

  /** `harvests` come oldest first. */
  constructor(
    harvests: Harvest[],
    private readonly key?: string,
  ) {
    for (const harvest of harvests) this.add(harvest);
  }

  /** Returns the rows that were new or changed, and how many of them were new. */
  add({ columns, rows, at }: Omit<Harvest, 'id' | 'routineId'>): { news: string[][]; added: number } {
    for (const name of columns) this.columns.add(name);
    const keyColumn = this.key ? keyColumnOf(columns, this.key) : -1;
    const before = this.rows.length;
    const news = rows.filter((row) => {
      const identity = this.key ? row[keyColumn] || JSON.stringify(row) : undefined;
      const values = columns.map((name, x) => [name, row[x] ?? ''] as const);
      const known = identity === undefined ? undefined : this.byKey.get(identity);
      if (!known) {
        const kept = { values: new Map(values), collectedAt: at };
        if (identity !== undefined) this.byKey.set(identity, kept);
        return this.rows.push(kept);
      }
      const changes = values.filter(([name, value]) => (known.values.get(name) ?? '') !== value);
      for (const [name, value] of changes) known.values.set(name, value);
      if (changes.length > 0) known.changedAt = at;
      return changes.length > 0;
    });
    return { news, added: this.rows.length - before };
  }

  toTable(title: string): Table {
    const own = [...this.columns];
    const hasChanges = this.rows.some(({ changedAt }) => changedAt);
    const times = hasChanges ? [text.collected(), text.changed()] : [text.collected()];
    const rows = this.rows.map(({ values, collectedAt, changedAt }) => [
      ...own.map((name) => values.get(name) ?? ''),
      ...[collectedAt, changedAt].slice(0, times.length).map(localTime),
    ]);
    return { title, columns: [...own, ...times.map((name) => (this.columns.has(name) ? `${name} 2` : name))], rows };
  }
}

/** `2031-03-05 09:00:00`, which sorts rightly and which a spreadsheet reads as a time. */
function localTime(time: number | undefined): string {
  if (time === undefined) return '';
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}
