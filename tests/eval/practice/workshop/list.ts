import { escape } from '../site';
import { base, byId, contextual, input, link, list, page, select } from './layout';
import { ME, PEOPLE, PRIORITIES, STATUSES, TYPES } from './seed';

const COLUMNS = {
  id: '#',
  project: 'Project',
  type: 'Type',
  status: 'Status',
  priority: 'Priority',
  subject: 'Subject',
  assignee: 'Assignee',
  milestone: 'Milestone',
  due: 'Due date',
};
const TICK_ALL = `onclick="for(const box of this.form.querySelectorAll('[name=ids]'))box.checked=this.checked"`;

export const isOpen = ({ status }) => !['Closed', 'Rejected'].includes(status);
export const within = (project, rows) => rows.filter((row) => !project || row.project === project.id);
export const ticketLine = ({ id, type, subject }) => `${link(`/tickets/${id}`, `${type} #${id}`)}: ${escape(subject)}`;
export const shown = (db, key, value) =>
  ['project', 'milestone'].includes(key) ? (byId(db[`${key}s`], value)?.name ?? '') : value;

export function sidebar(project) {
  const to = (search, text) => link(`${base(project)}/tickets${search}`, text);
  return `<h3>Tickets</h3>${list([to('', 'View open tickets'), to('?status=all', 'View all tickets')])}
<h3>Saved queries</h3>${list([to(`?assignee=${ME}`, 'Assigned to me'), to('?assignee=none', 'Unassigned'), to('?status=Resolved', 'Ready for review')])}`;
}

function filtered({ db, query, project }) {
  const status = query.get('status') || 'open';
  const equal = (row, key) => !query.get(key) || query.get(key) === String(row[key] || 'none');
  const [key, way] = (query.get('sort') ?? 'id:desc').split(':');
  const rank = (row) => String(key === 'priority' ? PRIORITIES.indexOf(row.priority) : shown(db, key, row[key]));
  return within(project, db.tickets)
    .filter((row) => ['all', row.status, isOpen(row) ? 'open' : 'closed'].includes(status))
    .filter((row) => ['type', 'priority', 'assignee', 'milestone'].every((name) => equal(row, name)))
    .filter((row) => row.subject.toLowerCase().includes((query.get('subject') ?? '').trim().toLowerCase()))
    .sort((a, b) => rank(a).localeCompare(rank(b), 'en', { numeric: true }) * (way === 'desc' ? -1 : 1));
}

export function ticketList(request) {
  const { db, query, project, path } = request;
  const rows = filtered(request);
  const size = query.get('per_page') === '100' ? 100 : 25;
  const last = Math.ceil(rows.length / size) || 1;
  const at = Math.min(last, Math.max(1, Number(query.get('page')) || 1));
  const to = (changes, text) =>
    link(`${path}?${new URLSearchParams({ ...Object.fromEntries(query), flash: '', ...changes })}`, text);
  const filter = (name, choices, first = ['', 'any']) =>
    `<label for="${name}">${COLUMNS[name]}</label> ${select(name, [first, ...choices], query.get(name) ?? '')}`;
  const keys = Object.keys(COLUMNS).filter((key) => !project || key !== 'project');
  const heading = (key) => `<th>${to({ sort: query.get('sort') === key ? `${key}:desc` : key }, COLUMNS[key])}</th>`;
  const cell = (row, key) =>
    ['id', 'subject'].includes(key) ? link(`/tickets/${row.id}`, row[key]) : escape(shown(db, key, row[key]));
  const line = (
    row,
  ) => `<tr class="priority-${row.priority}"><td><input type="checkbox" name="ids" value="${row.id}"></td>
${keys.map((key) => `<td class="${key}">${cell(row, key)}</td>`).join('')}<td>${link(`/tickets/${row.id}/edit`, '✎', 'title="Edit"')}</td></tr>`;
  const numbers = Array.from({ length: last }, (_, index) =>
    index + 1 === at ? `<b>${at}</b>` : to({ page: index + 1 }, index + 1),
  );
  const table = `<form action="/tickets/bulk"><table class="list"><thead><tr><th><input type="checkbox" title="Check all / Uncheck all" ${TICK_ALL}></th>
${keys.map(heading).join('')}<th></th></tr></thead><tbody>${rows
    .slice((at - 1) * size, at * size)
    .map(line)
    .join('')}</tbody></table>
<input type="submit" value="Edit selected"></form>
<p class="pagination">${at > 1 ? to({ page: at - 1 }, '« Previous') : ''} ${numbers.join(' ')} ${at < last ? to({ page: at + 1 }, 'Next »') : ''}
(${(at - 1) * size + 1}-${Math.min(rows.length, at * size)}/${rows.length}) Per page: ${[25, 100].map((count) => to({ per_page: count, page: 1 }, count)).join(', ')}</p>`;
  const body = `${project ? contextual(link(`${base(project)}/tickets/new`, 'New ticket')) : ''}<h2>Tickets</h2>
<form action="${path}"><fieldset><legend>Filters</legend><p>${filter('status', [['closed', 'closed'], ['all', 'any'], ...STATUSES], ['open', 'open'])}
${filter('type', TYPES)} ${filter('priority', PRIORITIES)} ${filter('assignee', ['none', ...PEOPLE])}</p>
<p>${filter('milestone', ['none', ...within(project, db.milestones).map(({ id, name }) => [id, name])])}
<label for="subject">Subject contains</label> ${input('subject', query.get('subject'), 'type="text"')}</p></fieldset>
<input type="submit" value="Apply"> ${link(path, 'Clear')}</form>${rows.length ? table : '<p class="box">No data to display</p>'}`;
  return page(request, { title: 'Tickets', tab: 'Tickets', body, side: sidebar(project) });
}
