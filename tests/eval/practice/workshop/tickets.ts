import { escape, nextId } from '../site';
import { action, area, base, byId, contextual, field, input, link, list, page, select } from './layout';
import { shown, sidebar, ticketLine, within } from './list';
import { ME, PEOPLE, PRIORITIES, STATUSES, TODAY, TYPES, WORKFLOW } from './seed';

const LABELS = {
  type: 'Type',
  subject: 'Subject',
  description: 'Description',
  status: 'Status',
  priority: 'Priority',
  assignee: 'Assignee',
  milestone: 'Milestone',
  due: 'Due date',
  done: '% Done',
};
const BLANK = {
  type: 'Defect',
  subject: '',
  description: '',
  status: 'New',
  priority: 'Normal',
  assignee: '',
  milestone: 0,
  due: '',
  done: 0,
};
const KEEP = 'keep';

export const tidy = (text) => (text ?? '').replaceAll('\r\n', '\n').trim();
const reachable = (status) => [status, ...WORKFLOW[status]];

function read(form) {
  const keys = Object.keys(BLANK).filter((key) => form.has(key) && form.get(key) !== KEEP);
  return Object.fromEntries(keys.map((key) => [key, BLANK[key] === 0 ? Number(form.get(key)) : tidy(form.get(key))]));
}

function problems(row, values) {
  if (values.subject === '') return ['Subject cannot be blank'];
  const allowed = !values.status || reachable(row.status).includes(values.status);
  return allowed ? [] : [`#${row.id} cannot go from ${row.status} to ${values.status}`];
}

function update(db, row, values, note) {
  for (const [key, value] of Object.entries(values).filter(([key, value]) => row[key] !== value)) {
    const change =
      key === 'description'
        ? 'updated'
        : `changed from ${shown(db, key, row[key]) || 'none'} to ${shown(db, key, value) || 'none'}`;
    db.log.push({ ticket: row.id, author: ME, date: TODAY, text: `${LABELS[key]} ${change}` });
  }
  Object.assign(row, values);
  if (note) db.notes.push({ id: nextId(db.notes), ticket: row.id, author: ME, text: note, date: TODAY });
}

function properties({ db, project }, values, statuses, bulk = false) {
  const milestones = project
    ? within(project, db.milestones).filter(({ id, status }) => status === 'open' || id === values.milestone)
    : [];
  const pick = (key, choices) =>
    field(LABELS[key], select(key, bulk ? [[KEEP, '(No change)'], ...choices] : choices, values[key] ?? KEEP));
  return [
    pick('type', TYPES),
    bulk
      ? ''
      : field('Subject', input('subject', values.subject), true) +
        field('Description', area('description', values.description)),
    pick('status', statuses),
    pick('priority', PRIORITIES),
    pick('assignee', [['', bulk ? 'nobody' : ''], ...PEOPLE]),
    pick('milestone', [[0, bulk ? 'none' : ''], ...milestones.map(({ id, name }) => [id, name])]),
    bulk ? '' : field('Due date', input('due', values.due, 'type="date"')),
    pick(
      'done',
      Array.from({ length: 11 }, (_, step) => [step * 10, `${step * 10} %`]),
    ),
  ].join('');
}

const notesBox = (form) =>
  `<fieldset><legend>Notes</legend>${area('notes', form.get('notes'), 5, 'aria-label="Notes"')}</fieldset>`;

export function newTicket(request) {
  const { method, form, db, project, path } = request;
  const values = { ...BLANK, ...read(form) };
  const errors = method === 'POST' ? problems(BLANK, values) : [];
  if (method === 'POST' && !errors.length) {
    const id = nextId(db.tickets);
    db.tickets.push({ id, project: project.id, ...values, author: ME, created: TODAY });
    return { redirect: `${form.has('continue') ? path : `/tickets/${id}`}?flash=created` };
  }
  const body = `<h2>New ticket</h2><form method="post"><div class="box tabular">${properties(request, values, ['New', 'In Progress'])}</div>
<input type="submit" value="Create"> <input type="submit" name="continue" value="Create and add another"></form>`;
  return page(request, { title: 'New ticket', tab: 'New ticket', body, errors });
}

export function bulkEdit(request) {
  const { method, form, query, db } = request;
  const rows = db.tickets.filter(({ id }) => query.getAll('ids').includes(String(id)));
  if (!rows.length) return { redirect: '/tickets?flash=none' };
  const project = rows.every((row) => row.project === rows[0].project) ? byId(db.projects, rows[0].project) : undefined;
  const values = read(form);
  const errors = rows.flatMap((row) => problems(row, values));
  if (method === 'POST' && !errors.length) {
    for (const row of rows) update(db, row, values, tidy(form.get('notes')));
    return { redirect: `${base(project)}/tickets?flash=saved` };
  }
  const body = `<h2>Edit selected tickets</h2>${list(rows.map(ticketLine))}<form method="post"><fieldset class="tabular"><legend>Change properties</legend>
${properties({ db, project }, values, STATUSES, true)}</fieldset>${notesBox(form)}<input type="submit" value="Submit"> ${link(`${base(project)}/tickets`, 'Cancel')}</form>`;
  return page({ ...request, project }, { title: 'Edit selected tickets', tab: 'Tickets', body, errors });
}

export function ticket(request, row, verb) {
  const { method, form, db, project } = request;
  const here = `/tickets/${row.id}`;
  const watch = db.watches.find((entry) => entry.ticket === row.id);
  if (method === 'POST' && verb === 'watch') {
    if (watch) db.watches.splice(db.watches.indexOf(watch), 1);
    else db.watches.push({ id: nextId(db.watches), ticket: row.id });
    return { redirect: here };
  }
  const values = read(form);
  const errors = problems(row, values);
  if (method === 'POST' && !errors.length) {
    update(db, row, values, tidy(form.get('notes')));
    return { redirect: `${here}?flash=saved` };
  }
  const open = `onclick="const box=document.getElementById('update');box.hidden=false;box.scrollIntoView();document.getElementById('notes').focus();return false"`;
  const tools = contextual(link(`${here}/edit`, 'Edit', open), action(`${here}/watch`, watch ? 'Unwatch' : 'Watch'));
  const pair = (key) =>
    `<th>${LABELS[key]}:</th><td width="200">${escape(shown(db, key, row[key]) || (key === 'done' ? 0 : '-'))}</td>`;
  const history = [...db.notes, ...db.log]
    .filter((entry) => entry.ticket === row.id)
    .map(
      ({ author, date, text }, at) =>
        `<div class="journal"><h4>#${at + 1} Updated by ${author} on ${date}</h4><p>${escape(text)}</p></div>`,
    );
  const details = `${tools}<h2>${row.type} #${row.id}</h2><div class="ticket"><h3>${escape(row.subject)}</h3><p>Added by ${row.author} on ${row.created}.</p>
<table><tr>${pair('status')}${pair('milestone')}</tr><tr>${pair('priority')}${pair('due')}</tr><tr>${pair('assignee')}${pair('done')}</tr></table>
<hr><p><strong>Description</strong></p><p>${escape(row.description)}</p></div>${history.length ? `<h3>History</h3>${history.join('')}` : ''}`;
  const body = `${verb ? `<h2>${row.type} #${row.id}</h2>` : details}<div id="update" ${verb ? '' : 'hidden'}><h3>Edit</h3><form method="post" action="${here}/edit">
<fieldset class="tabular"><legend>Change properties</legend>${properties(request, { ...row, ...values }, reachable(row.status))}</fieldset>
${notesBox(form)}<input type="submit" value="Submit"> ${link(here, 'Cancel')}</form></div>`;
  const side = `${sidebar(project)}<h3>Watchers (${watch ? 1 : 0})</h3>${watch ? ME : ''}`;
  return page(request, { title: `${row.type} #${row.id}: ${row.subject}`, tab: 'Tickets', body, side, errors });
}
