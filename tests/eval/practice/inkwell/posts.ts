import { escape } from '../site';
import { STATUSES } from './editor';
import { back, byId, each, link, named, page, primary, select, submit, tick, typed } from './layout';
import { actionLink, chosen, count, found, listTable, rowActions } from './list';

const VIEWS = { all: 'All', publish: 'Published', draft: 'Drafts', pending: 'Pending', trash: 'Trash' };
const COMMENTS = [
  ['open', 'Allow'],
  ['closed', 'Do not allow'],
];
const inView = (view) => (row) => (view === 'all' ? row.status !== 'trash' : row.status === view);

/** The fields that open in the table: for one row under Quick Edit, and with no row for the bulk action. */
function inlineEdit(db, row) {
  const field = (text, name, choices) =>
    `<label>${text} ${select(name, row ? choices : [['', '— No Change —'], ...choices], row?.[name])}</label>`;
  const title = row
    ? `<input type="hidden" name="only" value="${row.id}"><p><label>Title <input name="title" size="50" value="${escape(row.title)}"></label></p>`
    : '';
  return `<template id="edit-${row?.id ?? 'bulk'}"><tr class="inline-edit-row"><td colspan="9"><fieldset><legend>${row ? 'Quick' : 'Bulk'} Edit</legend>${title}
    ${field('Author', 'author', named(db.users))}${field('Comments', 'comments', COMMENTS)}${field('Status', 'status', Object.entries(STATUSES))}
    ${row?.categories ? `<p>Categories ${each(db.categories, ({ id, name }) => tick('category', row.categories.includes(id), name, id))}</p>` : ''}
    <p>${primary('Update', 'inline')} <button type="button" class="button cancel">Cancel</button></p></fieldset></td></tr></template>`;
}

function act({ query, db }, table) {
  const { action, picked } = chosen(query, db[table]);
  const done = (rows, what) => back(table, { message: `${count(rows, table.slice(0, -1))} ${what}.` });
  if (query.has('inline')) {
    const rows = query.has('only') ? [byId(db[table], query.get('only'))] : picked;
    for (const row of rows) {
      for (const name of ['title', 'status', 'comments']) row[name] = typed(query, name) || row[name];
      row.author = Number(query.get('author')) || row.author;
      if (query.has('category')) row.categories = query.getAll('category').map(Number);
    }
    return done(rows, 'updated');
  }
  if (action === 'delete') {
    db[table] = db[table].filter((row) => !picked.includes(row));
    return done(picked, 'permanently deleted');
  }
  if (action !== 'trash' && action !== 'untrash') return undefined;
  for (const row of picked) row.status = action === 'trash' ? 'trash' : 'draft';
  return done(picked, action === 'trash' ? 'moved to the Trash' : 'restored from the Trash');
}

export function posts(request, table) {
  const { query, db } = request;
  const acted = act(request, table);
  if (acted) return acted;
  const [blog, view] = [table === 'posts', query.get('view') ?? 'all'];
  const [cat, author] = [Number(query.get('cat')), Number(query.get('by'))];
  const rows = db[table]
    .filter(inView(view))
    .filter(
      (row) =>
        found(query, row.title, row.content) &&
        (!cat || row.categories?.includes(cat)) &&
        (!author || row.author === author),
    )
    .sort((a, b) => (blog ? b.date.localeCompare(a.date) : a.title.localeCompare(b.title)));
  const title = (row) => {
    const [to, quoted] = [`${table}/${row.id}`, `“${escape(row.title)}”`];
    if (view === 'trash') {
      const actions = {
        untrash: actionLink(table, row, 'untrash', 'Restore'),
        delete: actionLink(table, row, 'delete', 'Delete Permanently'),
      };
      return `<strong>${escape(row.title)}</strong>${rowActions(actions)}`;
    }
    return `<strong>${link(to, row.title || '(no title)', `class="row-title" aria-label="${quoted} (Edit)"`)}
      ${row.status === 'publish' ? '' : `— ${STATUSES[row.status]}`}${row.sticky ? ' — Sticky' : ''}</strong>${rowActions(
        {
          edit: link(to, 'Edit', `aria-label="Edit ${quoted}"`),
          inline: `<button type="button" class="button-link editinline" data-id="${row.id}" aria-label="Quick edit ${quoted} inline">Quick&nbsp;Edit</button>`,
          trash: actionLink(
            table,
            row,
            'trash',
            'Trash',
            `class="submitdelete" aria-label="Move ${quoted} to the Trash"`,
          ),
          view: `<a href="/blog/${to}" aria-label="View ${quoted}">View</a>`,
        },
      )}`;
  };
  const terms = (row) => [
    row.categories.map((id) => link(`posts?cat=${id}`, byId(db.categories, id).name)).join(', '),
    escape(row.tags.join(', ')) || '—',
    db.comments.filter(({ post, status }) => post === row.id && status === 'approved').length || '—',
  ];
  const list = listTable(request, {
    noun: blog ? 'Posts' : 'Pages',
    rows,
    label: (row) => row.title,
    views: Object.entries(VIEWS).map(([key, text]) => [key, text, db[table].filter(inView(key)).length]),
    bulk:
      view === 'trash'
        ? { untrash: 'Restore', delete: 'Delete permanently' }
        : { edit: 'Edit', trash: 'Move to Trash' },
    filters: blog
      ? `<label class="screen-reader-text" for="cat">Filter by category</label>${select('cat', [[0, 'All Categories'], ...named(db.categories)], cat)} ${submit('Filter', 'filter_action')}`
      : '',
    heads: [
      'Title',
      'Author',
      ...(blog ? ['Categories', 'Tags', '<i class="bi bi-chat-left-fill" title="Comments"></i>'] : []),
      'Date',
    ],
    cells: (row) => [
      title(row),
      link(`${table}?by=${row.author}`, byId(db.users, row.author).name),
      ...(blog ? terms(row) : []),
      `${row.status === 'publish' ? 'Published' : 'Last Modified'}<br>${row.date.replaceAll('-', '/')}`,
    ],
  });
  return page(request, blog ? 'Posts' : 'Pages', list + each([undefined, ...rows], (row) => inlineEdit(db, row)), {
    add: `${table}/new`,
  });
}
