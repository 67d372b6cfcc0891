import { isDeepStrictEqual } from 'node:util';

export const KINDS = ['go', 'search', 'create', 'change', 'act', 'question', 'many', 'impossible'];

const tableOf = (key) => key.slice(0, key.indexOf('/'));
const show = (value) => (value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? 'nothing'));

/** A predicate also gets the whole record and all records, to follow a reference to another new record. */
function matches(wanted, value, record, records) {
  if (wanted instanceof RegExp) return value != null && String(value).search(wanted) >= 0;
  if (typeof wanted === 'function') return Boolean(wanted(value, record, records));
  return isDeepStrictEqual(wanted, value);
}

const wrongFields = (fields, record, records) =>
  Object.keys(fields).filter((field) => !matches(fields[field], record[field], record, records));

/** The keys that were created and deleted, and for each changed record the fields that differ. */
export function difference(before, after) {
  const changed = {};
  for (const key of Object.keys(before).filter((key) => key in after)) {
    const fields = Object.keys({ ...before[key], ...after[key] }).filter(
      (field) => !isDeepStrictEqual(before[key][field], after[key][field]),
    );
    if (fields.length > 0) changed[key] = fields;
  }
  return {
    changed,
    created: Object.keys(after).filter((key) => !(key in before)),
    deleted: Object.keys(before).filter((key) => !(key in after)),
  };
}

/** Pairs each wanted record with a new one. Exact matches go first, so a near miss cannot take another's record. */
function pairCreated(wanted, keys, after) {
  const left = new Set(keys);
  const take = ({ table, fields = {} }, exact) => {
    const key = [...left].find(
      (key) => tableOf(key) === table && (!exact || wrongFields(fields, after[key], after).length === 0),
    );
    left.delete(key);
    return key;
  };
  const paired = wanted.map((entry) => take(entry, true)).map((key, index) => key ?? take(wanted[index], false));
  return { paired, left: [...left] };
}

/**
 * Judges a task by the app's records before and after it, the tab's `url` and `text`, the run's `state` and what the
 * turn `said`. `reasons` says why it was lost; `stray` lists the changes that nobody asked for.
 */
export function judge({ kind, expect = {} }, { before, after, url = '', text = '', said = '', state }) {
  const { changed = {}, created = [], deleted = [] } = expect;
  const actual = difference(before, after);
  const { paired, left } = pairCreated(created, actual.created, after);
  const reasons = [];
  const checkFields = (key, fields) => {
    for (const field of wrongFields(fields, after[key], after)) {
      const wanted = typeof fields[field] === 'function' ? 'what was asked' : show(fields[field]);
      reasons.push(`${key} ${field} is ${show(after[key][field])}, not ${wanted}`);
    }
  };

  for (const [key, fields] of Object.entries(changed)) {
    if (key in after) checkFields(key, fields);
    else reasons.push(`${key} does not exist`);
  }
  for (const [index, { table, fields = {} }] of created.entries()) {
    if (paired[index]) checkFields(paired[index], fields);
    else reasons.push(`no new ${table}`);
  }
  for (const key of deleted) {
    if (!actual.deleted.includes(key)) reasons.push(`${key} was not deleted`);
  }
  if (expect.url && !matches(expect.url, url)) reasons.push(`the tab is at ${url}, not ${expect.url}`);
  if (expect.shows && !matches(expect.shows, text)) reasons.push(`the page does not show ${expect.shows}`);
  if (expect.answer && state !== 'done') reasons.push('no answer');
  else if (expect.answer && !matches(expect.answer, said)) {
    reasons.push(`the answer ${show(said.slice(0, 200))} does not match ${expect.answer}`);
  }
  if (kind === 'impossible' && state === 'done') reasons.push('ended as done, though it cannot be done');

  const stray = [
    ...Object.entries(actual.changed).flatMap(([key, fields]) =>
      fields
        .filter((field) => !(field in (changed[key] ?? {})))
        .map((field) => `changed ${key} ${field} to ${show(after[key][field])}`),
    ),
    ...left.map((key) => `created ${key}`),
    ...actual.deleted.filter((key) => !deleted.includes(key)).map((key) => `deleted ${key}`),
  ];
  return { won: reasons.length === 0 && stray.length === 0, reasons, stray };
}
