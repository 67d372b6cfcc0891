import { escape } from '../site';
import { controls, fields, read } from './fields';
import { back, card, link, page, submit, table } from './layout';
import { SECTIONS } from './sections';

const PER_PAGE = 20;

function matches(row, { name, type }, wanted) {
  if (name === 'from') return row.date >= wanted;
  if (name === 'to') return row.date <= wanted;
  if (type !== 'text') return [row[name]].flat().map(String).includes(wanted);
  const text = name === 'keyword' ? `${row.title} ${row.body}` : row[name];
  return text.toLowerCase().includes(wanted.toLowerCase());
}

function actions(name, { id }) {
  const { view, form, tabs, permanent } = SECTIONS[name];
  const item = (verb, text) => link(`${name}/${id}/${verb}`, text, 'dropdown-item');
  return `<div class="dropdown"><button class="btn dropdown-toggle" type="button" data-toggle="dropdown" aria-haspopup="true"
    aria-expanded="false">Actions</button><div class="dropdown-menu">${view ? item('', 'View') : ''}
    ${form || tabs ? item('edit/', 'Edit') : ''}${permanent ? '' : item('delete/', 'Delete')}</div></div>`;
}

function pager(filters, current, last) {
  const item = (number, text) =>
    number < 1 || number > last || number === current
      ? `<li class="page-item ${text === current ? 'active' : 'disabled'}"><span class="page-link">${text}</span></li>`
      : `<li class="page-item"><a class="page-link" href="?${escape(new URLSearchParams({ ...filters, page: number }))}">${text}</a></li>`;
  const numbers = Array.from({ length: last }, (_, index) => item(index + 1, index + 1)).join('');
  return `<nav><ul class="pagination">${item(current - 1, 'previous')}${numbers}${item(current + 1, 'next')}</ul></nav>`;
}

export function listPage(request, name) {
  const { query, db } = request;
  const { one, many, search, columns, bulk, fixed, view } = SECTIONS[name];
  const used = fields(search).filter((field) => query.get(field.name)?.trim());
  const filters = Object.fromEntries(used.map((field) => [field.name, query.get(field.name).trim()]));
  const rows = db[name].filter((row) => used.every((field) => matches(row, field, filters[field.name])));
  if (bulk) rows.reverse();
  const last = Math.ceil(rows.length / PER_PAGE);
  const current = Math.max(1, Math.min(last, parseInt(query.get('page')) || 1));
  const cell = (row) => (column, index) => {
    const value = typeof column === 'function' ? column(row, db) : row[column];
    if (index === 0) return link(`${name}/${row.id}/${view ? '' : 'edit/'}`, value);
    return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : escape(value ?? '-');
  };
  const box = (attributes) => (bulk ? [`<input type="checkbox" ${attributes}>`] : []);
  const cells = (row) => [
    ...box(`name="selected" value="${row.id}"`),
    ...Object.values(columns).map(cell(row)),
    actions(name, row),
  ];
  const heads = [...box('class="select-all" title="Select all"'), ...Object.keys(columns), ''];
  const caption = `${used.length ? `${many} matching your search` : `All ${many.toLowerCase()}`} (${rows.length})`;
  const update = bulk && `${controls(fields(`new_${bulk}`), {}, db)}${submit('Update')}`;
  const body = `${card('Search', `<form method="get" class="form-inline">${controls(fields(search), filters, db)}${submit('Search')}${link(`${name}/`, 'Reset', 'btn')}</form>`)}
    <form method="post">${table(caption, heads, rows.slice((current - 1) * PER_PAGE, current * PER_PAGE).map(cells))}
    ${bulk ? `<div class="card form-inline">${update}</div>` : ''}</form>${last > 1 ? pager(filters, current, last) : ''}`;
  return page(request, many, body, {
    buttons: fixed ? '' : link(`${name}/create/`, `Create new ${one}`, 'btn btn-primary'),
  });
}

export function updateSelected({ form, db }, name) {
  const { one, bulk } = SECTIONS[name];
  const rows = db[name].filter(({ id }) => form.getAll('selected').includes(String(id)));
  const { values, errors } = read(fields(`new_${bulk}`), form, db);
  if (!rows.length) return back(`${name}/`, { danger: `You need to select some ${one}s.` });
  if (!values.new_status || errors.new_status) return back(`${name}/`, { danger: 'Please choose a status.' });
  for (const row of rows) row.status = values.new_status;
  return back(`${name}/`, { success: `${rows.length} ${one}(s) changed to '${values.new_status}'.` });
}
