import { escape, nextId } from '../site';
import { controls, FIELDS, initial, pick, plain, read } from './fields';
import { base, deleteLink, done, errorBox, icon, link, list, page, ticketLink, userLink, wiki } from './layout';
import { sidebar } from './list';
import { day, ME } from './seed';

const NOTES = [{ name: 'notes', label: 'Notes', type: 'textarea' }];
const TIME = pick('time_entries', 'hours activity comment').map((one) => ({ ...one, required: false }));
const BULK = pick(
  'tickets',
  'tracker status priority assignee_id category_id version_id done_ratio start_date due_date',
);

// The history of properties is kept beside the records, so that an edit changes only the fields that were edited.
const histories = new WeakMap();
function apply({ db }, row, values) {
  const changes = FIELDS.tickets.filter(({ name }) => name in values && values[name] !== row[name]);
  const line = (one) =>
    `<strong>${one.label}</strong> changed from <i>${escape(plain(db, one, row)) || 'none'}</i> to <i>${escape(plain(db, one, values)) || 'none'}</i>`;
  if (changes.length) histories.set(row, [...(histories.get(row) ?? []), changes.map(line)]);
  Object.assign(row, values);
}

function addNote(request, row) {
  const text = read(request, NOTES).values.notes;
  if (text) request.db.notes.push({ id: nextId(request.db.notes), ticket_id: row.id, user_id: ME, text, on: day() });
}

const properties = (request, values) => `${controls(request, FIELDS.tickets.slice(0, 4), values, 'ticket')}
<div id="attributes" class="splitcontent">${controls(request, FIELDS.tickets.slice(4), values, 'ticket')}</div>`;

const editForm = (
  request,
  row,
  values,
) => `<form id="ticket-form" method="post" action="/tickets/${row.id}/edit"><div class="box tabular">
<fieldset><legend>Change properties</legend>${properties(request, values)}</fieldset>
<fieldset><legend>Log time</legend>${controls(request, TIME, values, 'time_entry')}</fieldset>
<fieldset><legend>Notes</legend>${controls(request, NOTES, values, 'ticket')}</fieldset></div>
<input type="submit" name="commit" value="Submit"> ${link(`/tickets/${row.id}`, 'Cancel')}</form>`;

export function ticketPage(request, row) {
  const { db, project } = request;
  const at = `/tickets/${row.id}`;
  const actions = [
    icon(`${at}/edit`, 'Edit', 'edit', `onclick="unfold('update', 'ticket_notes'); return false"`),
    icon(`${at}/time_entries`, 'Log time', 'time-add'),
    icon(`${at}/watch`, row.watched ? 'Unwatch' : 'Watch', 'fav', 'rel="nofollow" data-method="post"'),
    icon(`${at}/copy`, 'Copy', 'copy'),
    deleteLink(`/tickets/delete?ids=${row.id}`, 'Are you sure you want to delete this ticket?'),
  ];
  const spent = db.time_entries.reduce((sum, entry) => sum + (entry.ticket_id === row.id ? entry.hours : 0), 0);
  const attribute = (label, value) =>
    `<div class="attribute"><div class="label">${label}:</div><div class="value">${escape(value) || '-'}</div></div>`;
  const journal = (user, on, body) =>
    `<div class="journal"><h4>Updated by ${userLink(db, user)} on ${on}</h4>${body}</div>`;
  const history = [
    ...db.notes
      .filter((note) => note.ticket_id === row.id)
      .map((note) => journal(note.user_id, note.on, wiki(note.text))),
    ...(histories.get(row) ?? []).map((lines) => journal(ME, day(), list(lines))),
  ];
  const body = `<div class="ticket details"><div class="subject"><h3>${escape(row.subject)}${row.is_private ? ' <span class="badge">Private</span>' : ''}</h3></div>
<p class="author">Added by ${userLink(db, row.author_id)}.</p><div class="attributes splitcontent">
${FIELDS.tickets
  .slice(4)
  .map((one) => attribute(one.label, plain(db, one, row)))
  .join('')}${attribute('Spent time', `${spent.toFixed(2)} h`)}</div>
<hr><p><strong>Description</strong></p>${wiki(row.description)}<hr><p><strong>Subtasks</strong></p>${list(db.tickets.filter(({ parent_id }) => parent_id === row.id).map(ticketLink))}</div>
${history.length ? `<div id="history"><h3>History</h3>${history.join('')}</div>` : ''}<div class="contextual">${actions.join(' ')}</div>
<div id="update" style="display:none"><h3>Edit</h3>${editForm(request, row, row)}</div>`;
  const watchers = `<h3>Watchers (${Number(row.watched)})</h3>${list(row.watched ? [userLink(db, ME)] : [])}`;
  return page(request, `${row.tracker} #${row.id}`, body, { actions, sidebar: sidebar(project) + watchers });
}

export function editTicket(request, row) {
  const { db, form, method } = request;
  const show = (values, errors) =>
    page(request, `${row.tracker} #${row.id}`, errorBox(errors) + editForm(request, row, values));
  if (method === 'GET') return show(row, []);
  const { values, errors } = read(request, FIELDS.tickets);
  const time = form.get('hours') ? read(request, pick('time_entries', 'hours activity comment')) : undefined;
  errors.push(...(time?.errors ?? []));
  if (errors.length) return show(Object.fromEntries(form), errors);
  apply(request, row, values);
  addNote(request, row);
  const entry = { project_id: row.project_id, ticket_id: row.id, user_id: ME, spent_on: day(), ...time?.values };
  if (time) db.time_entries.push({ id: nextId(db.time_entries), ...entry });
  return done(request, `/tickets/${row.id}`);
}

export function newTicket(request, source = initial(FIELDS.tickets)) {
  const { db, form, method, project = db.projects[0] } = request;
  const scoped = { ...request, project };
  const at = `${base(project)}/tickets/new`;
  const { values, errors } = method === 'GET' ? { values: source, errors: [] } : read(scoped, FIELDS.tickets);
  if (method === 'POST' && !errors.length) {
    const id = nextId(db.tickets);
    db.tickets.push({ id, project_id: project.id, author_id: ME, watched: false, ...values });
    return done(
      request,
      form.has('continue') ? at : `/tickets/${id}`,
      `Ticket ${link(`/tickets/${id}`, `#${id}`)} created.`,
    );
  }
  const projects = {
    name: 'project',
    label: 'Project',
    required: true,
    initial: '',
    options: () => db.projects.map((one) => [base(one), one.name]),
  };
  const chooser = `<div onchange="location = event.target.value + '/tickets/new'">${controls(request, [projects], {}, 'ticket')}</div>`;
  return page(
    request,
    'New ticket',
    `${errorBox(errors)}<form id="ticket-form" method="post" action="${at}"><div class="box tabular">${request.project ? '' : chooser}${properties(scoped, values)}</div>
<input type="submit" name="commit" value="Create"> <input type="submit" name="continue" value="Create and add another"></form>`,
  );
}

export function bulkEdit(request, rows) {
  const { form, method, project } = request;
  const fields = BULK.filter((one) => project || !one.table).map((one) => ({
    ...one,
    required: false,
    initial: undefined,
    blank: '(No change)',
    ...(one.table && { options: () => [['none', 'none'], ...one.options(request)] }),
  }));
  const { values, errors } = read(
    request,
    fields.filter(({ name }) => form.get(name)),
  );
  if (method === 'POST' && !errors.length) {
    for (const name of Object.keys(values)) if (values[name] === 'none') values[name] = null;
    for (const row of rows) {
      apply(request, row, values);
      addNote(request, row);
    }
    return done(request, `${base(project)}/tickets`);
  }
  return page(
    request,
    'Bulk edit selected tickets',
    `${errorBox(errors)}${list(rows.map(ticketLink))}<form id="bulk_edit_form" method="post"><div class="box tabular">
<fieldset><legend>Change properties</legend><div class="splitcontent">${controls(request, fields, values, 'ticket')}</div></fieldset>
<fieldset><legend>Notes</legend>${controls(request, NOTES, Object.fromEntries(form), 'ticket')}</fieldset></div><input type="submit" value="Submit"></form>`,
  );
}

export function deleteTickets(request, rows) {
  const { db, project } = request;
  const gone = (id) => rows.some((row) => row.id === id);
  db.tickets = db.tickets.filter(({ id }) => !gone(id));
  db.notes = db.notes.filter(({ ticket_id }) => !gone(ticket_id));
  for (const entry of db.time_entries) if (gone(entry.ticket_id)) entry.ticket_id = null;
  for (const row of db.tickets) if (gone(row.parent_id)) row.parent_id = null;
  return done(request, `${base(project)}/tickets`, 'Successful deletion.');
}
