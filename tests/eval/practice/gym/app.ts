import { nextId, practiceSite } from '../site';
import { FORMS, read } from './forms';
import { layout } from './layout';
import { find, memberForm, PAGES, RECORDS } from './pages';
import { day, seed } from './seed';

const NOUNS = { members: 'Member', coaches: 'Coach', classes: 'Class', invoices: 'Invoice', settings: 'Settings' };
const DEFAULTS = {
  members: { status: 'Active', frozenUntil: '', notes: '' },
  invoices: { status: 'Open', reminders: 0 },
};

function remove(db, kind, row) {
  if (kind === 'coaches' && db.classes.some(({ coachId }) => coachId === row.id))
    return { error: 'Give this coach’s classes to someone else first.' };
  db[kind] = db[kind].filter((other) => other !== row);
  if (kind === 'enrolments') return { ok: 'Removed from the class.' };
  if (kind === 'classes') db.enrolments = db.enrolments.filter(({ classId }) => classId !== row.id);
  if (kind === 'members')
    for (const owned of ['enrolments', 'invoices']) db[owned] = db[owned].filter(({ memberId }) => memberId !== row.id);
  return { ok: `${NOUNS[kind]} deleted.`, to: `/${kind}` };
}

function bill(verb, invoices) {
  const unpaid = invoices.filter((row) => row && row.status !== 'Paid');
  if (unpaid.length === 0) return { error: 'Select at least one unpaid invoice.' };
  for (const row of unpaid) Object.assign(row, verb === 'pay' ? { status: 'Paid' } : { reminders: row.reminders + 1 });
  const count = `${unpaid.length} invoice${unpaid.length === 1 ? '' : 's'}`;
  return { ok: verb === 'pay' ? `${count} marked as paid.` : `Reminder sent for ${count}.` };
}

function enrol(db, row, memberId) {
  const roster = db.enrolments.filter(({ classId }) => classId === row.id);
  if (roster.some((entry) => entry.memberId === memberId)) return { error: 'That member is already enrolled.' };
  if (roster.length >= row.capacity) return { error: 'This class is full.' };
  db.enrolments.push({ id: nextId(db.enrolments), classId: row.id, memberId });
  return { ok: 'Member enrolled.' };
}

function submit(db, kind, row, verb, form) {
  if (kind === 'invoices' && ['pay', 'remind'].includes(verb))
    return bill(verb, row ? [row] : form.getAll('id').map((id) => find(db.invoices, id)));
  if (verb && !row) return undefined;
  if (verb === 'delete') return remove(db, kind, row);
  if (verb === 'unfreeze') {
    Object.assign(row, { status: 'Active', frozenUntil: '' });
    return { ok: `${row.name} is active again.` };
  }
  if (!FORMS[verb ?? kind]) return undefined;
  const { values, missing } = read(verb ?? kind, form);
  if (missing) return { error: `${missing.label} is required.` };
  if (verb === 'enrol') return enrol(db, row, values.memberId);
  const saved = row ?? { id: nextId(db[kind]), ...DEFAULTS[kind] };
  if (!row) db[kind].push(saved);
  if (kind === 'invoices' && saved.status !== 'Paid' && saved.due !== values.due)
    saved.status = values.due < day() ? 'Overdue' : 'Open';
  Object.assign(saved, values, verb === 'freeze' && { status: 'Frozen' });
  if (verb) return { ok: verb === 'freeze' ? `${row.name}’s membership is frozen.` : 'Notes saved.' };
  return { ok: `${NOUNS[kind]} ${row ? 'saved' : 'created'}.`, to: kind === 'members' && `/members/${saved.id}` };
}

function respond({ method, path, query, form, headers, db }) {
  const show = (page) => ({ html: layout(db, query, page) });
  if (method === 'GET' && PAGES[path]) return show(PAGES[path](db));
  const [, kind, id, verb] = /^\/([a-z]+)(?:\/(\d+))?(?:\/([a-z]+))?$/.exec(path) ?? [];
  if (!Array.isArray(db[kind])) return undefined;
  const row = find(db[kind], id);
  if (id && !row) return undefined;
  if (method === 'GET') {
    if (row && kind === 'members' && verb === 'edit') return show(memberForm(db, row));
    return row && !verb && RECORDS[kind] ? show(RECORDS[kind](db, row)) : undefined;
  }
  const result = submit(db, kind, row, verb, form);
  if (!result) return undefined;
  const { to, ...message } = result;
  const back = new URL(headers.referer ?? '/', 'http://127.0.0.1');
  const tab = !to && back.searchParams.get('tab');
  return { redirect: `${to || back.pathname}?${new URLSearchParams({ ...message, ...(tab && { tab }) })}` };
}

export default practiceSite(import.meta.dirname, { seed, respond });
