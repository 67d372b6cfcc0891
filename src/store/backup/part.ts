import Dexie, { type IndexableType } from 'dexie';
import { z } from 'zod';
import { db, inSlices } from '../db';

export const id = z.string().min(1).max(100);
/** Milliseconds since 1970, as far as a `Date` goes. */
export const time = z.number().min(0).max(8.64e15);

/** A schema for each field, so that a field added to `Row` fails the type check until the backup has it too. */
export type FieldsOf<Row> = { [Field in keyof Required<Row>]: z.ZodType<Row[Field]> };

/** One list in a backup file. */
export interface Part<Item = unknown, Stored = Item> {
  /** All that `read` and `merge` touch. */
  tables: string[];
  /** Checks one item of a file. */
  schema: z.ZodType<Item>;
  /** Runs in a transaction, so it waits for nothing but the database. */
  read(options: { includeKeys: boolean }): Promise<Stored[]>;
  /** For what has to be done outside that transaction. */
  pack?(stored: Stored[]): Promise<Item[]>;
  /** Resolves with how many items it added or renewed. `advance` takes the share that is done, up to 1. */
  merge(items: Item[], advance: (share: number) => void): Promise<number>;
}

/** Leaves out the items of a routine that is neither here nor in the file, as nothing would show them. */
export async function ofKnownRoutines<Item extends object>(items: Item[]): Promise<Item[]> {
  const known = new Set<unknown>(await db.table('routines').toCollection().primaryKeys());
  return items.filter((item) => !('routineId' in item) || known.has(item.routineId));
}

/** The rows whose key is not taken, in the table or by an earlier one of them. */
export async function notYetIn<Row extends object>(tableName: string, rows: Row[]): Promise<Row[]> {
  const table = db.table<Row, IndexableType>(tableName);
  const { keyPath } = table.schema.primKey;
  if (!keyPath) throw new Error(`The rows of ${tableName} do not hold their keys.`);
  const taken = new Set((await table.toCollection().primaryKeys()).map((key) => JSON.stringify(key)));
  return rows.filter((row) => {
    const key = JSON.stringify(Dexie.getByKeyPath(row, keyPath));
    return !taken.has(key) && taken.add(key);
  });
}

/** A table whose rows travel as they are. Its key must mean the same in every profile, so `++id` will not do. */
export function tablePart<Row extends object>(
  name: string,
  schema: z.ZodType<Row>,
  onArrival: (row: Row) => Row = (row) => row,
): Part<Row> {
  return {
    tables: [name],
    schema,
    read: () => db.table<Row>(name).toArray(),
    async merge(rows, advance) {
      const added = await notYetIn(name, await ofKnownRoutines(rows));
      await inSlices(added, (slice) => db.table(name).bulkAdd(slice.map(onArrival)), advance);
      return added.length;
    },
  };
}
