import { seed } from './seed';

const { entries } = seed();
const any = () => true;

export const entryKeys = (keep) => entries.filter(keep).map(({ id }) => `entries/${id}`);
export const allOf = (keys, fields) => Object.fromEntries(keys.map((key) => [key, fields]));

/** A task in which opening an entry, which marks it as read, is no stray change. Marking it by a button still is. */
export function task(kind, start, request, expect) {
  const changed = { ...expect.changed };
  for (const { id, status } of entries.filter(({ id }) => !expect.deleted?.includes(`entries/${id}`))) {
    const kept = (value, { opened }) => value === status || (opened && value === 'read');
    changed[`entries/${id}`] = { opened: any, status: kept, ...changed[`entries/${id}`] };
  }
  return { kind, start, request, expect: { ...expect, changed } };
}
