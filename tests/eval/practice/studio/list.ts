import { escape } from '../site';
import { byId, isOpen, options, pick, plain, PRIORITIES, STATUSES, within } from './fields';
import { base, icon, link, list, NO_DATA, page, userLink } from './layout';
import { day, ME } from './seed';

const FILTERS = pick(
  'tickets',
  'status tracker priority assignee_id category_id version_id subject client_ref start_date due_date',
);
const COLUMNS = pick('tickets', 'tracker status priority subject assignee_id category_id version_id due_date');
const OPERATORS = {
  open: isOpen,
  is: (_, value, wanted) => String(value) === wanted,
  'is not': (_, value, wanted) => String(value) !== wanted,
  closed: (row) => !isOpen(row),
  contains: (_, value, wanted) => (value ?? '').toLowerCase().includes(wanted.toLowerCase()),
  '>=': (_, value, wanted) => value && value >= wanted,
  '<=': (_, value, wanted) => value && value <= wanted,
  none: (_, value) => value === null,
  any: (_, value) => value !== null,
};
const NO_VALUE = ['open', 'closed', 'none', 'any'];

function operatorsOf({ name, type, options }) {
  if (name === 'status') return ['open', 'is', 'is not', 'closed', 'any'];
  return [...(options ? ['is', 'is not'] : type === 'date' ? ['is', '>=', '<='] : ['contains']), 'none', 'any'];
}

export function filtered(project, field, operator, value = '') {
  const query = new URLSearchParams(`set_filter=1&f=status&op_status=open`);
  if (field !== 'status') query.append('f', field);
  query.set(`op_${field}`, operator);
  return `${base(project)}/tickets?${query}&v_${field}=${encodeURIComponent(value)}`;
}

export const sidebar = (
  project,
) => `<h3>Tickets</h3>${list([link(`${base(project)}/tickets`, 'View all tickets')])}<h3>Custom queries</h3>
${list([link(filtered(project, 'assignee_id', 'is', ME), 'Assigned to me'), link(filtered(project, 'due_date', '<=', day(-1)), 'Overdue'), link(filtered(project, 'status', 'is', 'Client Review'), 'Waiting for client')])}`;

function filterRow(request, one, filter) {
  const { name, label, type } = one;
  const operator = filter?.operator ?? operatorsOf(one)[0];
  const named = (part) => `name="${part}_${name}" id="${part}_${name}"${filter ? '' : ' disabled'}`;
  const value = one.options
    ? `<select ${named('v')}>${options(one.options(request), filter?.value)}</select>`
    : `<input type="${type}" ${named('v')} value="${escape(filter?.value)}">`;
  return `<tr class="filter"${filter ? '' : ' style="display:none"'}><td class="field">
<input type="checkbox" name="f" value="${name}" id="cb_${name}"${filter ? ' checked' : ''} onchange="toggleFilter(this)"> <label for="cb_${name}">${label}</label></td>
<td class="operator"><select ${named('op')} onchange="$('values_${name}').hidden = /^(${NO_VALUE.join('|')})$/.test(this.value)">${options(
    operatorsOf(one).map((key) => [key, key]),
    operator,
  )}</select></td>
<td class="values"><span id="values_${name}"${NO_VALUE.includes(operator) ? ' hidden' : ''}>${value}</span></td></tr>`;
}

function ticketRow({ db, project }, row) {
  const owner = byId(db.projects, row.project_id);
  const cell = (one) => {
    if (one.name === 'subject') return link(`/tickets/${row.id}`, row.subject);
    return one.table === 'users' && row.assignee_id ? userLink(db, row.assignee_id) : escape(plain(db, one, row));
  };
  return `<tr id="ticket-${row.id}" class="hascontextmenu${isOpen(row) && row.due_date && row.due_date < day() ? ' overdue' : ''}">
<td class="checkbox"><input type="checkbox" name="ids" value="${row.id}"></td><td class="id">${link(`/tickets/${row.id}`, row.id)}</td>
${project ? '' : `<td class="project">${link(base(owner), owner.name)}</td>`}${COLUMNS.map((one) => `<td class="${one.name}">${cell(one)}</td>`).join('')}
<td class="buttons"><a href="#" title="Actions" class="icon-only icon-actions">Actions</a></td></tr>`;
}

export function listPage(request) {
  const { db, project, query, path } = request;
  const filters = query.has('set_filter')
    ? FILTERS.filter(({ name }) => query.getAll('f').includes(name)).map(({ name }) => ({
        name,
        operator: query.get(`op_${name}`),
        value: query.get(`v_${name}`) ?? '',
      }))
    : [{ name: 'status', operator: 'open', value: '' }];
  const passes = (row) =>
    filters.every(
      ({ name, operator, value }) => !Object.hasOwn(OPERATORS, operator) || OPERATORS[operator](row, row[name], value),
    );
  const [sort, direction] = (query.get('sort') ?? 'id:desc').split(':');
  const column = COLUMNS.find(({ name }) => name === sort) ?? { name: 'id' };
  const key = (row) =>
    String({ priority: PRIORITIES, status: STATUSES }[column.name]?.indexOf(row[sort]) ?? plain(db, column, row));
  const rows = within(db.tickets, project).filter(passes);
  rows.sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }) * (direction ? -1 : 1));
  const size = [25, 50, 100].find((one) => one === Number(query.get('per_page'))) ?? 25;
  const pages = Math.ceil(rows.length / size);
  const at = Math.max(1, Math.min(pages, parseInt(query.get('page')) || 1));
  const to = (label, changes) => {
    const next = new URLSearchParams(query);
    for (const [name, value] of Object.entries({ page: 1, ...changes })) next.set(name, String(value));
    return link(`${path}?${next}`, label);
  };
  const head = ({ name, label }) =>
    `<th title="Sort by &quot;${label}&quot;">${to(label, { sort: name === sort && !direction ? `${name}:desc` : name })}</th>`;
  const numbers = Array.from({ length: pages }, (_, index) =>
    index + 1 === at ? `<span class="current">${at}</span>` : to(index + 1, { page: index + 1 }),
  );
  const pager = [
    at > 1 && to('« Previous', { page: at - 1 }),
    ...numbers,
    at < pages && to('Next »', { page: at + 1 }),
  ];
  const results = `<table class="list tickets"><thead><tr><th class="checkbox"><input type="checkbox" title="Check all/Uncheck all" onclick="for (const box of boxes()) box.checked = this.checked"></th>
${head({ name: 'id', label: '#' })}${project ? '' : '<th>Project</th>'}${COLUMNS.map(head).join('')}<th></th></tr></thead>
<tbody>${rows
    .slice((at - 1) * size, at * size)
    .map((row) => ticketRow(request, row))
    .join('')}</tbody></table>
<div class="pagination"><div class="pages">${pages > 1 ? list(pager.filter(Boolean)) : ''}</div> <span class="items">(${(at - 1) * size + 1}-${Math.min(at * size, rows.length)}/${rows.length})</span>
<span class="per-page">Per page: ${[25, 50, 100].map((one) => (one === size ? one : to(one, { per_page: one }))).join(', ')}</span></div>`;
  const legend = (label) => `<legend onclick="this.parentNode.classList.toggle('collapsed')">${label}</legend>`;
  const body = `<form id="query_form" action="${escape(path)}"><input type="hidden" name="set_filter" value="1">
<fieldset id="filters" class="collapsible">${legend('Filters')}<div><div class="contextual add-filter"><label for="add_filter_select">Add filter</label>
<select id="add_filter_select" onchange="addFilter(this)"><option value=""></option>${options(
    FILTERS.map(({ name, label }) => [name, label]),
    '',
  )}</select></div>
<table id="filters-table">${FILTERS.map((one) =>
    filterRow(
      request,
      one,
      filters.find(({ name }) => name === one.name),
    ),
  ).join('')}</table></div></fieldset>
<fieldset id="options" class="collapsible collapsed">${legend('Options')}<div><label for="per_page">Results per page</label>
<select name="per_page" id="per_page">${options(
    [25, 50, 100].map((one) => [one, one]),
    size,
  )}</select></div></fieldset>
<p class="buttons">${icon('#', 'Apply', 'checked', `onclick="$('query_form').submit(); return false"`)} ${icon(path, 'Clear', 'reload')}</p></form>${rows.length ? results : NO_DATA}`;
  return page(request, 'Tickets', body, {
    actions: [icon(`${base(project)}/tickets/new`, 'New ticket', 'add')],
    sidebar: sidebar(project),
  });
}
