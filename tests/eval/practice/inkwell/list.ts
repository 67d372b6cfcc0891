import { escape } from '../site';
import { each, hidden, link, select, submit } from './layout';

const PER_PAGE = 20;

export const count = (rows, noun) => `${rows.length} ${noun}${rows.length === 1 ? '' : 's'}`;
export const found = (query, ...texts) =>
  texts
    .join(' ')
    .toLowerCase()
    .includes((query.get('s') ?? '').trim().toLowerCase());
export const actionLink = (table, row, action, text, extra = '') =>
  link(`${table}?action=${action}&id=${row.id}&_nonce=7c41e09b2d`, text, extra);
export const rowActions = (actions) =>
  `<div class="row-actions">${Object.entries(actions)
    .filter(([, markup]) => markup)
    .map(([name, markup]) => `<span class="${name}">${markup}</span>`)
    .join(' | ')}</div>`;

/** The action asked for by a row's link or by Apply, and the rows that it is for. */
export function chosen(query, rows) {
  const ids = query.getAll('id').map(Number);
  const action = query.has('filter_action') ? undefined : query.get('action');
  return {
    action: ids.length && action !== '-1' ? action : undefined,
    picked: rows.filter(({ id }) => ids.includes(id)),
  };
}

function pager({ path, query }, total, at) {
  const last = Math.ceil(total / PER_PAGE);
  const step = (to, mark, name) => {
    if (to < 1 || to > last || to === at)
      return `<span class="button disabled" aria-hidden="true" style="opacity:.4">${mark}</span>`;
    const next = new URLSearchParams([...query].filter(([key]) => !/^(paged|message|error)$/.test(key)));
    return `<a class="button" href="${path}?${next}&paged=${to}">${hidden(name)}<span aria-hidden="true">${mark}</span></a>`;
  };
  const steps = `${step(1, '«', 'First page')} ${step(at - 1, '‹', 'Previous page')} ${at} of ${last} ${step(at + 1, '›', 'Next page')} ${step(last, '»', 'Last page')}`;
  return `<div class="tablenav-pages"><span class="displaying-num">${total} item${total === 1 ? '' : 's'}</span> ${last > 1 ? steps : ''}</div>`;
}

/** `views` holds `[value of the view parameter, label, count]`, and `cells(row)` gives markup for each of `heads`. */
export function listTable(
  request,
  { noun, rows, heads, cells, bulk, views = [], filters = '', label, mark = (_) => '' },
) {
  const { path, query } = request;
  const at = Number(query.get('paged')) || 1;
  const current = query.get('view') ?? 'all';
  const view = ([key, text, total]) =>
    `<li><a href="${path}?view=${key}" ${key === current ? 'class="current" aria-current="page"' : ''}>${text} <span class="count">(${total})</span></a></li>`;
  const nav = (
    name,
    extra,
  ) => `<div class="tablenav"><label for="${name}" class="screen-reader-text">Select bulk action</label>
    ${select(name, [[-1, 'Bulk actions'], ...Object.entries(bulk)])} ${submit('Apply', '', 'action')} ${extra}${pager(request, rows.length, at)}</div>`;
  const head = `<tr><td class="check-column"><label>${hidden('Select All')}<input type="checkbox" class="select-all"></label></td>
    ${each(heads, (text) => `<th scope="col">${text}</th>`)}</tr>`;
  const line = (row) => `<tr id="row-${row.id}" class="${mark(row)}"><th scope="row" class="check-column">
    <label class="screen-reader-text" for="cb-select-${row.id}">Select ${escape(label(row))}</label><input type="checkbox" id="cb-select-${row.id}" name="id" value="${row.id}"></th>
    ${each(cells(row), (cell) => `<td>${cell}</td>`)}</tr>`;
  const lines = each(rows.slice((at - 1) * PER_PAGE, at * PER_PAGE), line);
  return `<div><ul class="subsubsub">${each(views, view)}</ul><form id="list-filter"><input type="hidden" name="view" value="${escape(current)}">
    <p class="search-box"><label class="screen-reader-text" for="search-input">Search ${noun}:</label>
    <input type="search" id="search-input" name="s" value="${escape(query.get('s'))}"> ${submit(`Search ${noun}`)}</p>${nav('action', filters)}
    <table class="list-table widefat"><thead>${head}</thead><tbody id="the-list">${lines || `<tr><td colspan="9">No ${noun.toLowerCase()} found.</td></tr>`}</tbody>
    <tfoot>${head}</tfoot></table>${nav('action2', '')}</form></div>`;
}
