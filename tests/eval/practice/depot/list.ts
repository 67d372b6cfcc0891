import { escape } from '../site';
import { dropdown, options, page } from './layout';
import { cell, deleteButton } from './record';
import { choices, display, TABLES } from './schema';

const OPERATORS = {
  contains: (value, wanted) =>
    String(value ?? '')
      .toLowerCase()
      .includes(wanted.toLowerCase()),
  equals: (value, wanted) => compare(value, wanted) === 0,
  'not equal': (value, wanted) => compare(value, wanted) !== 0,
  'greater than': (value, wanted) => compare(value, wanted) > 0,
  'smaller than': (value, wanted) => compare(value, wanted) < 0,
};

const SCRIPT = `function addFilter(name) {
  const row = document.getElementById('filter-' + name);
  row.hidden = row.closest('form').hidden = false;
  for (const control of row.querySelectorAll('[name]')) control.disabled = false;
}
function runAction(name) {
  const form = document.getElementById('action_form');
  if (!document.querySelector('.action-checkbox:checked')) return alert('Please select at least one record.');
  if (name === 'Delete' && !confirm('Are you sure you want to delete selected records?')) return;
  form.elements.operation.value = name;
  form.submit();
}`;

const compare = (a, b) =>
  typeof a === 'number'
    ? a - Number(b)
    : String(a ?? '')
        .toLowerCase()
        .localeCompare(String(b ?? '').toLowerCase());

function matching({ db, query }, table) {
  const { columns } = TABLES[table];
  const words = (query.get('search') ?? '').toLowerCase().split(/\s+/);
  const passes = (row, { name }) => {
    const wanted = query.get(`flt_${name}`)?.trim();
    return !wanted || (OPERATORS[query.get(`op_${name}`)] ?? OPERATORS.equals)(row[name], wanted);
  };
  const rows = db[table].filter((row) => {
    const text = columns
      .map((column) => display(db, column, row))
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word)) && columns.every((column) => passes(row, column));
  });
  const sort = query.get('sort') ?? 'id';
  return rows.sort((a, b) => compare(a[sort], b[sort]) * (query.get('desc') ? -1 : 1));
}

function filterRow({ db, query }, column, link) {
  const { name, type } = column;
  const value = query.get(`flt_${name}`);
  const off = value ? '' : ' disabled';
  const pairs =
    type === 'bool'
      ? [
          [true, 'Yes'],
          [false, 'No'],
        ]
      : choices(db, column);
  const all = Object.keys(OPERATORS);
  const operators = pairs ? all.slice(1, 3) : type === 'varchar' || type === 'text' ? all.slice(0, 3) : all.slice(1);
  const control = pairs
    ? `<select class="filter-val" name="flt_${name}"${off}>${options([['', ''], ...pairs], value)}</select>`
    : `<input class="filter-val" type="${type === 'date' ? 'date' : 'text'}" name="flt_${name}" value="${escape(value)}"${off}>`;
  return `<tr id="filter-${name}"${value ? '' : ' hidden'}>
    <td><a class="btn remove-filter" title="Remove filter" href="${link({ [`flt_${name}`]: '', [`op_${name}`]: '' })}">&times; ${name}</a></td>
    <td><select class="filter-op" name="op_${name}"${off}>${options(
      operators.map((each) => [each, each]),
      query.get(`op_${name}`),
    )}</select></td><td>${control}</td></tr>`;
}

export function listPage(request, table) {
  const { db, query } = request;
  const { columns, actions = {}, readOnly } = TABLES[table];
  const base = `/admin/${table}/`;
  const link = (changes) => {
    const merged = Object.entries({ ...Object.fromEntries(query), success: '', danger: '', page: '', ...changes });
    return escape(`${base}?${new URLSearchParams(merged.filter(([, value]) => value))}`);
  };
  const keep = (...names) =>
    names
      .filter((name) => query.get(name))
      .map((name) => `<input type="hidden" name="${name}" value="${escape(query.get(name))}">`)
      .join('');
  const rows = matching(request, table);
  const size = Math.max(1, Number(query.get('page_size')) || 20);
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const at = Math.min(pages, Math.max(1, Number(query.get('page')) || 1));
  const shown = [{ name: 'id' }, ...columns.filter(({ type }) => type !== 'text')];
  const heads = shown.map(({ name }) => {
    const arrow = query.get('sort') === name ? (query.get('desc') ? ' ▼' : ' ▲') : '';
    return `<th class="column-header col-${name}"><a title="Sort by ${name}" href="${link({ sort: name, desc: arrow === ' ▲' ? 1 : '' })}">${name}${arrow}</a></th>`;
  });
  const icon = (row, verb, title, glyph) =>
    `<a class="icon" href="${base}${row.id}${verb}" title="${title}"><i class="fa fa-${glyph}"></i></a>`;
  const body = rows.slice((at - 1) * size, at * size).map(
    (
      row,
    ) => `<tr><td>${readOnly ? '' : `<input type="checkbox" class="action-checkbox" form="action_form" name="rowid" value="${row.id}" title="Select record">`}</td>
    <td class="list-buttons-column">${icon(row, '', 'View record', 'eye')}
    ${readOnly ? '' : icon(row, '/edit', 'Edit record', 'pencil') + icon(row, '/clone', 'Duplicate record', 'copy') + deleteButton(table, row)}</td>
    ${shown.map((column) => `<td class="col-${column.name}">${cell(db, column, row)}</td>`).join('')}</tr>`,
  );
  const call = (handler) => (name) => `<a href="javascript:void(0)" onclick="${handler}('${name}')">${name}</a>`;
  const pager = (number, label = number) =>
    `<li${label === at ? ' class="active"' : ''}><a href="${link({ page: Math.min(pages, Math.max(1, number)) })}">${label}</a></li>`;
  return page(
    request,
    table,
    table,
    `<ul class="nav nav-tabs"><li class="active"><a href="${base}">List (${rows.length})</a></li>
    ${readOnly ? '' : `<li><a href="${base}new" title="Create new record">Create</a></li>`}
    <li><a href="${base}structure">Structure</a></li>
    ${dropdown('Add filter', columns.map(({ name }) => name).map(call('addFilter')))}
    ${dropdown(
      `${size} items`,
      [20, 50, 100].map((count) => `<a href="${link({ page_size: count })}">${count} items</a>`),
    )}
    ${readOnly ? '' : dropdown('With selected', [...Object.keys(actions), 'Delete'].map(call('runAction')))}
    <li><form action="${base}" role="search">${keep('page_size', ...columns.flatMap(({ name }) => [`op_${name}`, `flt_${name}`]))}
    <input name="search" placeholder="Search" value="${escape(query.get('search'))}"> <button class="btn">Search</button></form></li></ul>
    <form id="filter_form" action="${base}"${columns.some(({ name }) => query.get(`flt_${name}`)) ? '' : ' hidden'}>${keep('search', 'page_size')}
    <table class="filters">${columns.map((column) => filterRow(request, column, link)).join('')}</table>
    <p><button class="btn btn-primary">Apply</button> <a class="btn" href="${base}">Reset filters</a></p></form>
    <table class="table model-list"><thead><tr><th>${
      readOnly
        ? ''
        : `<input type="checkbox" title="Select all records"
    onchange="for (const box of document.querySelectorAll('.action-checkbox')) box.checked = this.checked">`
    }</th><th>&nbsp;</th>${heads.join('')}</tr></thead>
    <tbody>${body.join('') || '<tr><td colspan="99">There are no items in the table.</td></tr>'}</tbody></table>
    ${pages > 1 ? `<ul class="pagination">${pager(at - 1, '&laquo;')}${Array.from({ length: pages }, (_, index) => pager(index + 1)).join('')}${pager(at + 1, '&raquo;')}</ul>` : ''}
    <p class="text-muted">Showing ${body.length} of ${rows.length} rows (query took 0.003 s)</p>
    <form id="action_form" method="post" action="${base}action" hidden><input type="hidden" name="operation"></form><script>${SCRIPT}</script>`,
  );
}
