import { db } from './db';

const meta = db.table<{ key: string; value: unknown }, string>('meta');

/** Single values that need no table of their own. */
export async function readMeta<Value>(key: string): Promise<Value | undefined> {
  return (await meta.get(key))?.value as Value | undefined;
}

export async function writeMeta(key: string, value: unknown): Promise<void> {
  await (value === undefined ? meta.delete(key) : meta.put({ key, value }));
}
