import { escape } from '../site';
import { area, capital, each, fold, groupBy, input, link, ME, page, select, submit } from './layout';
import { actions, choices, save } from './ticket';

const active = (row) => row.status !== 'closed';
const REPORTS = [
  { title: 'Active Tickets', keep: active },
  { title: 'Active Tickets by Version', keep: active, group: 'version' },
  { title: 'Active Tickets by Milestone', keep: active, group: 'milestone' },
  { title: 'Accepted, Active Tickets by Owner', keep: (row) => row.status === 'accepted', group: 'owner' },
  { title: 'All Tickets By Milestone (Including closed)', keep: () => true, group: 'milestone' },
  { title: 'My Tickets', keep: (row) => active(row) && row.owner === ME },
];
const COLUMNS = ['id', 'summary', 'status', 'owner', 'type', 'priority', 'component', 'milestone'];
const STATUSES = ['accepted', 'assigned', 'closed', 'new', 'reopened'];
const FILTERS = ['component', 'keywords', 'milestone', 'owner', 'priority', 'reporter', 'summary', 'type', 'version'];
const BATCH = ['component', 'milestone', 'priority', 'type', 'version'];
const CONTEXT = [link('/report', 'Available Reports'), link('/query', 'Custom Query')];
const matches = (rows) => `<span class="numrows hint">(${rows.length} match${rows.length === 1 ? '' : 'es'})</span>`;

function table({ db, query }, rows, boxes = false) {
  const order = COLUMNS.find((field) => field === query.get('order')) ?? 'priority';
  const key = (row) => String(order === 'priority' ? choices(db, order).indexOf(row.priority) : row[order]);
  const sorted = rows.toSorted((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }));
  const rest = new URLSearchParams([...query].filter(([name]) => name !== 'order'));
  const head = (field) =>
    `<th>${link(`?${rest}&order=${field}`, field === 'id' ? 'Ticket' : capital(field), `title="Sort by ${field}"`)}</th>`;
  const cell = (row, field) =>
    ['id', 'summary'].includes(field)
      ? link(`/ticket/${row.id}`, field === 'id' ? `#${row.id}` : row.summary, 'title="View ticket"')
      : escape(row[field]);
  const all = `<th class="sel"><input type="checkbox" title="Toggle selection of all tickets shown" onclick="for (const box of this.form.querySelectorAll('[name=selected]')) box.checked = this.checked"></th>`;
  return `<table class="listing tickets"><thead><tr>${boxes ? all : ''}${each(COLUMNS, head)}</tr></thead><tbody>${each(sorted, (row) => `<tr>${boxes ? `<td class="sel"><input type="checkbox" name="selected" value="${row.id}"></td>` : ''}${each(COLUMNS, (field) => `<td class="${field}">${cell(row, field)}</td>`)}</tr>`) || '<tr><td colspan="9">No tickets found</td></tr>'}</tbody></table>`;
}

export function report(request, id) {
  if (!id) {
    const line = ({ title }, index) =>
      `<tr><td class="report">${link(`/report/${index + 1}`, `{${index + 1}}`, 'title="View report"')}</td><td class="title">${link(`/report/${index + 1}`, title, 'title="View report"')}</td></tr>`;
    const body = `<h1>Available Reports</h1><p>This is a list of available reports. To compose a new ticket query by selecting filters, use ${CONTEXT[1]}.</p><table class="listing reports"><thead><tr><th>Report</th><th>Title</th></tr></thead><tbody>${each(REPORTS, line)}</tbody></table>`;
    return page(request, 'report', 'Available Reports', body, CONTEXT);
  }
  if (!/^\d+$/.test(id) || !REPORTS[id - 1]) return undefined;
  const { title, keep, group } = REPORTS[id - 1];
  const rows = request.db.ticket.filter(keep);
  const groups = groupBy(rows, (row) => row[group]);
  const body = each(
    groups,
    ([name, part]) =>
      (group ? `<h2 class="report-result">${capital(group)} ${escape(name || '(none)')} ${matches(part)}</h2>` : '') +
      table(request, part),
  );
  return page(request, 'report', `{${id}} ${title}`, `<h1>{${id}} ${title} ${matches(rows)}</h1>${body}`, CONTEXT);
}

export function query(request) {
  const { db, form, method, query: given } = request;
  if (method === 'POST') {
    const values = Object.fromEntries(
      BATCH.map((field) => [field, form.get(`batch_${field}`)]).filter(([, value]) => value),
    );
    for (const row of db.ticket) if (form.getAll('selected').includes(String(row.id))) save(db, row, values, form);
    return { redirect: `/query?${given}` };
  }
  if (!given.size) return { redirect: `/query?status=!closed&owner=${ME}` };
  const statuses =
    given.get('status') === '!closed' ? STATUSES.filter((one) => one !== 'closed') : given.getAll('status');
  const fields = FILTERS.filter((field) => given.has(field) || given.get('add_filter') === field);
  const fits = (row, field) =>
    !given.get(field) ||
    (choices(db, field)
      ? row[field] === given.get(field)
      : row[field].toLowerCase().includes(given.get(field).toLowerCase()));
  const rows = db.ticket.filter(
    (row) => (!statuses.length || statuses.includes(row.status)) && fields.every((field) => fits(row, field)),
  );
  const control = (field, name, value = '') =>
    choices(db, field) ? select(name, [...new Set(['', ...choices(db, field)])], value) : input(name, value, 30);
  const filters = `<table><tr><td></td><th>Status</th><td colspan="2">${each(STATUSES, (one) => `<input type="checkbox" id="status_${one}" name="status" value="${one}" ${statuses.includes(one) ? 'checked' : ''}><label for="status_${one}">${one}</label> `)}</td></tr>
${each(fields, (field) => `<tr><td><input type="button" value="–" onclick="this.closest('tr').remove()"></td><th><label for="${field}">${capital(field)}</label></th><td>${choices(db, field) ? 'is' : 'contains'}</td><td>${control(field, field, given.get(field))}</td></tr>`)}</table>
<label for="add_filter">And</label> ${select('add_filter', ['', ...FILTERS.filter((field) => !fields.includes(field))], '', 'onchange="this.form.submit()"')}`;
  const batch = `<label for="comment">Comment:</label>${area('comment', '', 3)}<table>${each(BATCH, (field) => `<tr><th><label for="batch_${field}">${capital(field)}:</label></th><td>${control(field, `batch_${field}`)}</td></tr>`)}</table>${actions(form)}${submit('batch_submit', 'Change tickets')}`;
  const body = `<h1>Custom Query ${matches(rows)}</h1><form id="query" method="get" action="/query">${fold('Filters', filters, true)}<div class="buttons">${submit('update', 'Update')}</div></form><form id="batch" method="post">${table(request, rows, true)}${fold('Batch Modify', batch)}</form>`;
  return page(request, 'report', 'Custom Query', body, CONTEXT);
}
