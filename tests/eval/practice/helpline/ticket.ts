import { escape, nextId } from '../site';
import {
  area,
  capital,
  each,
  filtered,
  fold,
  input,
  link,
  markup,
  ME,
  page,
  select,
  submit,
  TODAY,
  typed,
  warning,
} from './layout';

const PAIRS = [['type', 'priority'], ['milestone', 'component'], ['version', 'keywords'], ['cc']];
const FIELDS = ['summary', 'description', ...PAIRS.flat()];
const RESOLUTIONS = ['fixed', 'invalid', 'wontfix', 'duplicate', 'worksforme'];

export function choices(db, field) {
  if (field === 'type') return ['defect', 'enhancement', 'task'];
  const names = db[field]?.map(({ name }) => name);
  return ['milestone', 'version'].includes(field) ? ['', ...names] : names;
}

const ACTIONS = {
  resolve: (form) => ({ status: 'closed', resolution: typed(form, 'resolve_resolution') || 'fixed' }),
  reassign: (form) => ({ status: 'assigned', owner: typed(form, 'reassign_owner') }),
  accept: () => ({ status: 'accepted', owner: ME }),
  reopen: () => ({ status: 'reopened', resolution: '' }),
};

/** The radio buttons for one ticket, or for a batch if there is no row. */
export function actions(form, row = undefined) {
  const from = `The owner will be changed${row ? ` from ${escape(row.owner || '(none)')}` : ''}`;
  const all = [
    ['leave', row ? `as ${row.status}` : 'unchanged', ''],
    [
      'resolve',
      `as ${select('resolve_resolution', RESOLUTIONS, form.get('resolve_resolution'))}`,
      "The resolution will be set. Next status will be 'closed'.",
    ],
    [
      'reassign',
      `to ${input('reassign_owner', form.get('reassign_owner') ?? ME)}`,
      `${from} to the specified user. Next status will be 'assigned'.`,
    ],
    ['accept', '', `${from} to ${ME}. Next status will be 'accepted'.`],
    ['reopen', '', "The resolution will be deleted. Next status will be 'reopened'."],
  ].filter(([name]) => !row || name === 'leave' || allowed(row, name));
  return `<fieldset id="action"><legend>Action</legend>${each(all, ([name, control, hint]) => `<div><input type="radio" id="action_${name}" name="action" value="${name}" ${name === (form.get('action') ?? 'leave') ? 'checked' : ''}> <label for="action_${name}">${name}</label> ${control} <span class="hint">${hint}</span></div>`)}</fieldset>`;
}

const allowed = (row, action) => Object.hasOwn(ACTIONS, action) && (row.status === 'closed') === (action === 'reopen');

export function save(db, row, values, form) {
  const next = { ...values, ...(allowed(row, form.get('action')) && ACTIONS[form.get('action')](form)) };
  const changes = Object.entries(next).filter(([field, value]) => row[field] !== value);
  const text = typed(form, 'comment');
  if (changes.length || text) db.session.log.push({ ticket: row.id, author: ME, date: TODAY, changes, text });
  if (text) row.comments.push(text);
  Object.assign(row, next);
}

function box(row) {
  const cell = (field) =>
    `<th id="h_${field}">${{ reporter: 'Reported by', owner: 'Owned by' }[field] ?? capital(field)}:</th><td headers="h_${field}">${row[field] ? link(filtered({ status: '!closed', [field]: row[field] }), row[field]) : ''}</td>`;
  const pairs = [
    ['reporter', 'owner'],
    ['priority', 'milestone'],
    ['component', 'version'],
    ['keywords', 'cc'],
  ];
  return `<div id="ticket"><div class="date"><p>Opened ${row.created}</p></div><h2>${row.id ? link(`/ticket/${row.id}`, `#${row.id}`) : ''} <span class="status">${row.status} ${escape(row.type)} ${row.resolution && `(${escape(row.resolution)})`}</span></h2>
<h1 id="ticket-title"><span class="summary">${escape(row.summary)}</span></h1><table class="properties">${each(pairs, (pair) => `<tr>${each(pair, cell)}</tr>`)}</table><div class="description"><h3>Description</h3>${markup(row.description)}</div></div>`;
}

function properties(db, values, legend, pairs) {
  const cell = (field, control, span = 1) =>
    `<th><label for="field_${field}">${capital(field)}:</label></th><td colspan="${span}">${control(`field_${field}`, values[field])}</td>`;
  const short = (field) =>
    cell(field, (name, value) =>
      choices(db, field) ? select(name, [...new Set([...choices(db, field), value])], value) : input(name, value),
    );
  return `<fieldset id="properties"><legend>${legend}</legend><table><tr>${cell('summary', (name, value) => input(name, value, 60), 3)}</tr><tr>${cell('description', area, 3)}</tr>${each(pairs, (pair) => `<tr>${each(pair, short)}</tr>`)}</table></fieldset>`;
}

const posted = (form, fields) =>
  Object.fromEntries(
    fields.filter((field) => form.has(`field_${field}`)).map((field) => [field, typed(form, `field_${field}`)]),
  );
const problem = (method, { summary }) => (method === 'POST' && !summary ? 'Tickets must contain a summary.' : '');

export function newticket(request) {
  const { db, form, method } = request;
  const initial = FIELDS.map((field) => [
    field,
    db[field]?.find((one) => one.preset)?.name ?? choices(db, field)?.[0] ?? '',
  ]);
  const row = { ...Object.fromEntries(initial), owner: '< default >', ...posted(form, [...FIELDS, 'owner']) };
  Object.assign(row, { reporter: ME, status: 'new', resolution: '', created: TODAY, comments: [] });
  if (form.has('submit') && row.summary) {
    if (row.owner === '< default >') row.owner = db.component.find(({ name }) => name === row.component)?.owner ?? '';
    db.ticket.push({ ...row, id: nextId(db.ticket) });
    return { redirect: `/ticket/${db.ticket.at(-1).id}` };
  }
  const body = `${warning(problem(method, row))}<h1>Create New Ticket</h1><form method="post" id="propertyform" action="/newticket">${properties(db, row, 'Properties', [...PAIRS.slice(0, 3), ['cc', 'owner']])}
${form.has('preview') ? `<h3>Preview (not yet created)</h3>${box(row)}` : ''}<div class="buttons">${submit('preview', 'Preview')}${submit('submit', 'Create ticket')}</div></form>`;
  return page(request, 'newticket', 'New Ticket', body);
}

const change = ({ author, date, changes = [], text }, index) =>
  `<div class="change" id="comment:${index + 1}"><h3 class="change"><span class="date">${link(`#comment:${index + 1}`, `comment:${index + 1}`)}</span>Changed ${date} by ${author}</h3>
<ul class="changes">${each(changes, ([field, value]) => `<li><strong>${capital(field)}</strong> ${value ? `set to <em>${escape(value)}</em>` : 'deleted'}</li>`)}</ul><div class="comment">${markup(text)}</div></div>`;

export function ticket(request, id) {
  const { db, form, method } = request;
  const row = db.ticket.find((one) => one.id === Number(id));
  if (!row) return undefined;
  const values = posted(form, FIELDS);
  const shown = { ...row, ...values };
  if (form.has('submit') && shown.summary) {
    save(db, row, values, form);
    return { redirect: `/ticket/${row.id}` };
  }
  const history = db.session.log.filter((entry) => entry.ticket === row.id);
  const body = `${warning(problem(method, shown))}${box(shown)}${fold(`Change History (${history.length})`, each(history, change), true)}
<form method="post" id="propertyform" action="/ticket/${row.id}"><h3 id="edit">Add Comment</h3><fieldset><label for="comment">You may use ${link('/wiki/WikiFormatting', 'WikiFormatting', 'tabindex="-1"')} here.</label>${area('comment', typed(form, 'comment'))}</fieldset>
${fold('Modify Ticket', properties(db, shown, 'Change Properties', PAIRS) + actions(form, row), method === 'POST')}
${form.has('preview') ? `<h3>Preview (not yet saved)</h3>${markup(typed(form, 'comment'))}` : ''}<div class="buttons">${submit('preview', 'Preview')}${submit('submit', 'Submit changes')}</div></form>`;
  const step = (to, label) => (db.ticket.some((one) => one.id === to) ? link(`/ticket/${to}`, label) : label);
  return page(request, 'report', `#${row.id} (${row.summary})`, body, [
    `← ${step(row.id - 1, 'Previous Ticket')}`,
    `${step(row.id + 1, 'Next Ticket')} →`,
  ]);
}
