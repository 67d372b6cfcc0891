import { escape } from '../site';
import { controls } from './forms';
import { box, byId, capital, layout, options, SINGULAR } from './layout';
import { ROLES } from './seed';

const PER_PAGE = 15;
const CONTENT = {
  publish: ['Publish', 'Published'],
  draft: ['Move to Drafts', 'Draft'],
  trash: ['Move to Trash', 'Trash'],
  restore: ['Restore', 'Draft'],
};
/** For each verb, its label and the status that it sets. */
export const MOVES = {
  posts: CONTENT,
  pages: CONTENT,
  comments: {
    approve: ['Approve', 'Approved'],
    unapprove: ['Unapprove', 'Pending'],
    spam: ['Mark as Spam', 'Spam'],
    trash: ['Move to Trash', 'Trash'],
    restore: ['Restore', 'Pending'],
  },
};
const binned = (status) => status === 'Trash' || status === 'Spam';
const link = (href, text) => `<a href="${escape(href)}">${escape(text)}</a>`;
const count = (rows, key, value) =>
  rows.filter((row) => [row[key]].flat().includes(value) && !binned(row.status)).length;

function columns(db, table) {
  const title = (row) =>
    `<strong>${link(`/${table}/${row.id}`, row.title ?? row.username ?? row.name)}${row.status && row.status !== 'Published' ? ` — ${row.status}` : ''}${row.featured ? ' — Pinned' : ''}</strong>`;
  const author = (row) => link(`/${table}?author=${row.author}`, byId(db.users, row.author).name);
  const date = (row) => `${row.status === 'Published' ? 'Published' : 'Last modified'}<br>${row.date}`;
  const posts = (key, value) => link(`/posts?${key}=${encodeURIComponent(value)}`, count(db.posts, key, value));
  const term = { Name: title, Description: (row) => escape(row.description || '—'), Slug: (row) => escape(row.slug) };
  return {
    posts: {
      Title: title,
      Author: author,
      Category: (row) => link(`/posts?category=${row.category}`, byId(db.categories, row.category).name),
      Tags: (row) => row.tags.map((tag) => link(`/posts?tags=${encodeURIComponent(tag)}`, tag)).join(', ') || '—',
      Comments: (row) => link(`/comments?post=${row.id}`, count(db.comments, 'post', row.id)),
      Date: date,
    },
    pages: { Title: title, Author: author, Date: date },
    comments: {
      Comment: (row) => escape(row.text),
      Author: (row) =>
        `<strong>${escape(row.name)}</strong><br>${link(`/comments?s=${encodeURIComponent(row.email)}`, row.email)}`,
      'In response to': (row) => link(`/posts/${row.post}`, byId(db.posts, row.post).title),
      Status: (row) => row.status,
      'Submitted on': (row) => row.date,
    },
    categories: { ...term, Count: (row) => posts('category', row.id) },
    tags: { ...term, Count: (row) => posts('tags', row.name) },
    users: {
      Username: title,
      Name: (row) => escape(row.name),
      Email: (row) => escape(row.email),
      Role: (row) => row.role,
      Posts: (row) => posts('author', row.id),
    },
  }[table];
}

function verbs(table, status) {
  if (!MOVES[table]) return [['delete', 'Delete']];
  if (binned(status))
    return [
      ['restore', 'Restore'],
      ['delete', 'Delete Permanently'],
    ];
  return Object.keys(MOVES[table])
    .filter((verb) => verb !== 'restore' && MOVES[table][verb][1] !== status)
    .map((verb) => [verb, MOVES[table][verb][0]]);
}

function matching({ db, query }, table) {
  const words = (query.get('s') ?? '').toLowerCase().split(/\s+/);
  const rows = db[table].filter((row) => {
    const text = [row.title, row.body, row.name, row.username, row.email, row.text].join(' ').toLowerCase();
    const fits = (key) => !query.get(key) || [row[key]].flat().map(String).includes(query.get(key));
    return (
      (query.get('status') || !binned(row.status)) &&
      words.every((word) => text.includes(word)) &&
      ['status', 'role', 'category', 'author', 'tags', 'post'].every(fits)
    );
  });
  return MOVES[table] ? rows.reverse() : rows;
}

function toolbar({ db, query }, table) {
  const key = table === 'users' ? 'role' : 'status';
  const states = ['Published', 'Pending', 'Draft', 'Trash'];
  const views = { posts: states, pages: states, comments: ['Pending', 'Approved', 'Spam', 'Trash'], users: ROLES }[
    table
  ];
  const view = (value) => {
    const total = db[table].filter((row) => (value ? row[key] === value : !binned(row.status))).length;
    return `<a href="/${table}${value && `?${key}=${value}`}"${(query.get(key) ?? '') === value ? ' class="current" aria-current="page"' : ''}>${value || 'All'} <span class="count">(${total})</span></a>`;
  };
  const filter = (name, from) =>
    `<select name="${name}" aria-label="Filter by ${name}">${options([['', `All ${from}`], ...db[from].map((row) => [row.id, row.name])], query.get(name))}</select>`;
  return `<div class="bar">${views ? ['', ...views].map(view).join(' | ') : ''}</div><form class="bar" action="/${table}">
${query.get(key) ? `<input type="hidden" name="${key}" value="${escape(query.get(key))}">` : ''}
${table === 'posts' ? `${filter('category', 'categories')}${filter('author', 'users')}<button class="button">Filter</button>` : ''}
<label class="sr-only" for="search">Search ${table}</label><input class="right" type="search" id="search" name="s" value="${escape(query.get('s'))}"><button class="button">Search ${capital(table)}</button></form>`;
}

export function listPage(request, table) {
  const { db, query } = request;
  const rows = matching(request, table);
  const last = Math.max(1, Math.ceil(rows.length / PER_PAGE));
  const page = Math.min(last, Math.max(1, Number(query.get('paged')) || 1));
  const kept = [...query].filter(([key]) => key !== 'msg' && key !== 'paged');
  const step = (to, label, mark) =>
    to < 1 || to > last
      ? ''
      : `<a class="button" aria-label="${label}" href="?${escape(new URLSearchParams([...kept, ['paged', to]]))}">${mark}</a>`;
  const pager = `<span class="right">${rows.length} item${rows.length === 1 ? '' : 's'} ${last > 1 ? `${step(page - 1, 'Previous page', '‹')} ${page} of ${last} ${step(page + 1, 'Next page', '›')}` : ''}</span>`;
  const cells = columns(db, table);
  const line = (row) => {
    const button = ([verb, label]) =>
      `<button class="link${/delete|trash|spam/.test(verb) ? ' danger' : ''}" formaction="/${table}/${row.id}/${verb}"${verb === 'delete' ? ` onclick="return confirm('Permanently delete this item?')"` : ''}>${label}</button>`;
    const actions = `<div class="row-actions">${[link(`/${table}/${row.id}`, 'Edit'), ...verbs(table, row.status).map(button)].join(' | ')}</div>`;
    return `<tr class="${row.status?.toLowerCase() ?? ''}"><th scope="row"><input type="checkbox" name="ids" value="${row.id}" aria-label="Select ${escape(row.title ?? row.name)}"></th>${Object.keys(
      cells,
    )
      .map((name, at) => `<td>${cells[name](row)}${at ? '' : actions}</td>`)
      .join('')}</tr>`;
  };
  const lines = rows
    .slice((page - 1) * PER_PAGE, page * PER_PAGE)
    .map(line)
    .join('');
  const list = `${query.get('s') ? `<p>Search results for: <strong>${escape(query.get('s'))}</strong></p>` : ''}${toolbar(request, table)}
<form method="post" action="/${table}/bulk"><input type="hidden" name="back" value="${escape(new URLSearchParams([...kept, ['paged', page]]))}">
<div class="bar"><select name="verb" aria-label="Select bulk action">${options([['', 'Bulk actions'], ...verbs(table, query.get('status'))])}</select><button class="button" onclick="return this.form.verb.value !== 'delete' || confirm('Permanently delete the selected items?')">Apply</button>${pager}</div>
<table><thead><tr><td><input type="checkbox" aria-label="Select all" onchange="for (const tick of this.form.querySelectorAll('[name=ids]')) tick.checked = this.checked"></td>${Object.keys(
    cells,
  )
    .map((name) => `<th scope="col">${name}</th>`)
    .join('')}</tr></thead>
<tbody>${lines || `<tr><td colspan="7">No ${table} found.</td></tr>`}</tbody></table><div class="bar">${pager}</div></form>`;
  const add = `Add New ${SINGULAR[table]}`;
  if (table === 'categories' || table === 'tags') {
    const form = `<form class="side" method="post" action="/${table}/new"><h2>${add}</h2>${controls(db, table)}<button class="button primary">${add}</button></form>`;
    return layout(request, capital(table), `<div class="cols">${form}<div>${list}</div></div>`);
  }
  return layout(request, capital(table), list, {
    action: table === 'comments' ? '' : `<a class="button" href="/${table}/new">${add}</a>`,
  });
}

export function dashboard(request) {
  const { db } = request;
  const items = (rows, show) => `<ul>${rows.map((row) => `<li>${show(row)}</li>`).join('')}</ul>`;
  const posts = (status) =>
    items(
      db.posts
        .filter((row) => row.status === status)
        .slice(-5)
        .reverse(),
      (row) => `${row.date} ${link(`/posts/${row.id}`, row.title)}`,
    );
  const glance = items(['posts', 'pages', 'comments', 'users'], (table) =>
    link(`/${table}`, `${db[table].filter((row) => !binned(row.status)).length} ${capital(table)}`),
  );
  const comments = items(
    db.comments
      .filter((row) => !binned(row.status))
      .slice(-4)
      .reverse(),
    (row) =>
      `From ${escape(row.name)} on ${link(`/posts/${row.post}`, byId(db.posts, row.post).title)} [${row.status}]<p class="help">${escape(row.text)}</p>`,
  );
  return layout(
    request,
    'Dashboard',
    `<div class="cols"><div>${box('At a Glance', glance)}${box('Recently Published', posts('Published'))}</div><div>${box('Recent Comments', comments)}${box('Drafts', posts('Draft'))}</div></div>`,
  );
}
