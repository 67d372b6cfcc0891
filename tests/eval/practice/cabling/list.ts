import { escape } from '../site';
import { control, optional } from './forms';
import { button, card, cell, each, grid, icon, link, page } from './layout';
import { MODELS, textOf } from './schema';

const PER_PAGE = 25;
const contains = (text, part) => text.toLowerCase().includes(part.trim().toLowerCase());
const filtersOf = (table) => MODELS[table].fields.filter(({ to, choices, flag }) => to || choices || flag);

export function matching({ db, table, query }) {
  const { fields } = MODELS[table];
  const passes = (row, { name }) => {
    const wanted = query.getAll(name).filter(Boolean);
    return !wanted.length || wanted.some((value) => value.toLowerCase() === String(row[name]).toLowerCase());
  };
  const found = (row) =>
    fields.some((spec) => !filtersOf(table).includes(spec) && contains(textOf(db, spec, row), query.get('q') ?? ''));
  const sort = query.get('sort') ?? '';
  const key = (row) => textOf(db, fields.find(({ name }) => name === sort.replace('-', '')) ?? fields[0], row);
  const rows = db[table].filter((row) => found(row) && filtersOf(table).every((spec) => passes(row, spec)));
  return rows.sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }) * (sort[0] === '-' ? -1 : 1));
}

const rowActions = (
  url,
  back,
) => `<span class="btn-group dropdown"><a class="btn btn-sm btn-warning" href="${url}/edit/?${back}" type="button" aria-label="Edit">${icon('pencil-fill')}</a>
  <a class="btn btn-sm btn-warning dropdown-toggle" type="button" data-bs-toggle="dropdown" data-bs-popper-config='{"strategy":"fixed"}'><span class="visually-hidden">Toggle Dropdown</span></a>
  <ul class="dropdown-menu"><li><a class="dropdown-item" href="${url}/delete/?${back}">${icon('trash')} Delete</a></li><li><a class="dropdown-item" href="${url}/changelog/">${icon('clock-history')} Changelog</a></li></ul></span>`;
const tab = (id, text, active) =>
  `<li class="nav-item" role="presentation"><button class="nav-link${active ? ' active' : ''}" data-bs-toggle="tab" data-bs-target="#${id}" type="button" role="tab" aria-controls="${id}" aria-selected="${active}">${text}</button></li>`;

export function listPage(request) {
  const { db, table, query } = request;
  const { many, columns, fields } = MODELS[table];
  const rows = matching(request);
  const pages = Array.from({ length: Math.ceil(rows.length / PER_PAGE) }, (_, index) => index + 1);
  const at = pages.find((number) => number === Number(query.get('page'))) ?? 1;
  const shown = rows.slice((at - 1) * PER_PAGE, at * PER_PAGE);
  const others = (name) => [...query].filter(([key, value]) => value && key !== name && key !== 'page');
  const href = (name, value = '') =>
    escape(`?${new URLSearchParams([...others(name), ...(value ? [[name, value]] : [])])}`);
  const back = new URLSearchParams({ return_url: `/${table}/?${query}` });
  const specs = columns.map((name) => fields.find((spec) => spec.name === name));
  const heads = specs.map(
    ({ name, label }) => `<a href="${href('sort', query.get('sort') === name ? `-${name}` : name)}">${label}</a>`,
  );
  const cells = (row) => [
    `<input type="checkbox" name="pk" value="${row.id}" class="form-check-input">`,
    link(table, row),
    ...specs.slice(1).map((spec) => cell(db, spec, row)),
    rowActions(`/${table}/${row.id}`, back),
  ];
  const applied = [{ name: 'q', label: 'Search' }, ...filtersOf(table)].filter(({ name }) =>
    query.getAll(name).some(Boolean),
  );
  const chosen = ({ name, to }) =>
    query.getAll(name).map((value) => db[to]?.find(({ id }) => id === Number(value))?.name ?? value);
  const chip = (spec) =>
    `<a href="${href(spec.name)}" class="badge rounded-pill text-bg-primary me-1 mb-2">${icon('x')} ${spec.label}: ${escape(chosen(spec).join(', '))}</a>`;
  const body = `<ul class="nav nav-tabs mb-3" role="tablist">${tab('object-list', `Results <span class="badge text-bg-secondary">${rows.length}</span>`, true)}${tab('filters-form', `Filters <span class="badge text-bg-primary">${applied.length || ''}</span>`, false)}</ul>
  <div class="tab-content"><div class="tab-pane show active" id="object-list" role="tabpanel">${each(applied, chip)}
  <form method="get" class="input-group mb-3 w-75">${each(others('q'), ([name, value]) => `<input type="hidden" name="${escape(name)}" value="${escape(value)}">`)}
  <input type="search" name="q" id="quicksearch" class="form-control" placeholder="Quick search" value="${escape(query.get('q'))}"><button type="submit" class="btn btn-outline-secondary">${icon('search')}</button></form>
  <form method="post">${pages.length > 1 ? `<div id="select-all-box" class="card card-body mb-2 d-none"><label><input type="checkbox" name="_all" class="form-check-input"> Select <strong>all ${rows.length} ${many}</strong> matching query</label></div>` : ''}
  <div class="card">${grid(['<input type="checkbox" class="toggle form-check-input" title="Toggle All">', ...heads, ''], shown.map(cells))}
  <div class="card-footer d-flex justify-content-between align-items-center"><nav aria-label="Page selection"><ul class="pagination pagination-sm m-0">${each(pages, (number) => `<li class="page-item${number === at ? ' active' : ''}"><a class="page-link" href="${href('page', String(number))}">${number}</a></li>`)}</ul></nav>
  <small class="text-muted">Showing ${rows.indexOf(shown[0]) + 1}-${rows.indexOf(shown.at(-1)) + 1} of ${rows.length}</small></div></div>
  <div class="btn-list mt-2"><button type="submit" name="_edit" formaction="/${table}/edit/?${escape(query)}&amp;${back}" class="btn btn-warning">${icon('pencil-fill')} Edit Selected</button>
  <button type="submit" name="_delete" formaction="/${table}/delete/?${escape(query)}&amp;${back}" class="btn btn-danger">${icon('trash')} Delete Selected</button></div></form></div>
  <div class="tab-pane" id="filters-form" role="tabpanel"><form method="get" class="card card-body">${control(db, { name: 'q', label: 'Search' }, query.get('q'))}
  ${each(filtersOf(table), (spec) => control(db, { ...optional(spec), help: '', multiple: !spec.flag }, query.getAll(spec.name)))}
  <div class="text-end">${button(`/${table}/`, 'outline-danger', 'backspace', 'Reset')}<button type="submit" class="btn btn-primary">${icon('search')} Search</button></div></form></div></div>`;
  return page(
    request,
    many,
    body,
    button(`/${table}/add/`, 'primary', 'plus-lg', 'Add') + button(`/${table}/import/`, 'info', 'upload', 'Import'),
  );
}

export function searchPage(request) {
  const { db, query } = request;
  const hits = Object.entries(MODELS).flatMap(([table, { one }]) =>
    matching({ db, table, query }).map((row) => [one, link(table, row), escape(row.description)]),
  );
  const results = grid(['Type', 'Object', 'Description'], query.get('q')?.trim() ? hits : []);
  return page(request, 'Search', card(`Results for &ldquo;${escape(query.get('q'))}&rdquo;`, results));
}
