import { escape } from '../site';
import { byId, current, each, folderLink, tagCounts, tagLink } from './layout';

const newest = (rows, field) => [...rows].sort((a, b) => b[field].localeCompare(a[field]) || b.id - a.id);
const day = (date) => new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const paragraphs = (text) => each(text.split(/\n{2,}/), (part) => `<p>${escape(part)}</p>`);
const filedIn = (db, row) => (row.folderId ? ` in ${folderLink(byId(db.folders, row.folderId))}` : '');
const checked = (on) => (on ? ' checked' : '');
const option = (value, label, chosen) =>
  `<option value="${value}"${value === chosen ? ' selected' : ''}>${escape(label)}</option>`;
const folderOptions = (db, chosen) =>
  option('', '(none)', chosen) + each(db.folders, ({ id, name }) => option(id, name, chosen));
const input = (name, value, more = '') =>
  `<input id="${name}" name="${name}" value="${escape(value)}" size="50" ${more}>`;
const tableRow = (name, label, control) => `<tr><th><label for="${name}">${label}</label></th><td>${control}</td></tr>`;
const paragraph = (name, label, control) => `<p><label for="${name}">${label}</label><br>${control}</p>`;
const buttons = (label, cancel) => `<input type="submit" value="${label}"> or <a href="${cancel}">cancel</a>`;

function linkArticle(db, link, here, showNote = db.settings[0].notes) {
  const address = (verb) => `/links/${link.id}/${verb}?back=${encodeURIComponent(here)}`;
  const action = (verb, label = verb, more = '') =>
    `<a href="${address(verb)}" data-method="post" ${more}>${label}</a>`;
  return `<article${link.unread ? ' class="unread"' : ''}>
    <h3>${link.starred ? '★ ' : ''}<a href="/links/${link.id}">${escape(link.title)}</a>
      <small>(${escape(new URL(link.url).host)})</small></h3>
    ${showNote && link.note ? paragraphs(link.note) : ''}
    <div class="meta">${day(link.saved)}${filedIn(db, link)}${link.archived ? ' (archived)' : ''}
      ${link.tags.length > 0 ? `· tagged ${each(link.tags, tagLink)}` : ''}</div>
    <div class="actions"><a href="${address('edit')}">edit</a> |
      ${action(link.starred ? 'unstar' : 'star')} |
      ${link.unread ? action('read', 'mark as read') : action('unread', 'mark as unread')} |
      ${action('delete', 'delete', 'data-confirm="Delete this link for good?"')} |
      <details><summary>more</summary><div class="menu">
        ${action(link.archived ? 'restore' : 'archive')}
        <a href="/posts/new?link=${link.id}">write a post about this</a>
        <form method="post" action="${address('move')}">
          <label>move to <select name="folder">${folderOptions(db, link.folderId)}</select></label>
          <input type="submit" value="Move"></form>
      </div></details></div>
  </article>`;
}

function postArticle(db, post, whole = false) {
  const verb = post.published ? 'unpublish' : 'publish';
  const about = whole && byId(db.links, post.linkId);
  return `<article>
    ${whole ? '' : `<h3><a href="/posts/${post.id}">${escape(post.title)}</a></h3>`}
    <div class="meta">${post.published ? 'Published' : 'Draft'} · ${day(post.written)}${filedIn(db, post)}</div>
    ${whole ? `<div class="prose">${paragraphs(post.body)}</div>` : paragraphs(post.body.split('\n')[0])}
    ${about ? `<p>About: <a href="/links/${about.id}">${escape(about.title)}</a></p>` : ''}
    <div class="actions"><a href="/posts/${post.id}/edit">edit</a> |
      <a href="/posts/${post.id}/${verb}" data-method="post">${verb}</a> | <a href="/posts/${post.id}/delete">delete</a></div>
  </article>`;
}

const postList = (db, rows) => each(newest(rows, 'written'), (post) => postArticle(db, post));

function pagedLinks(db, rows, path, query) {
  const { perPage } = db.settings[0];
  const last = Math.max(1, Math.ceil(rows.length / perPage));
  const page = Math.min(last, Math.max(1, parseInt(query.get('page')) || 1));
  const at = (number) => `${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: number })}`;
  const shown = newest(rows, 'saved').slice((page - 1) * perPage, page * perPage);
  if (rows.length === 0) return '<p>No links here.</p>';
  return `${each(shown, (link) => linkArticle(db, link, at(page)))}
    <p class="pager"><span>${page > 1 ? `<a href="${escape(at(page - 1))}">« newer</a>` : ''}</span>
      <small>${rows.length} ${rows.length === 1 ? 'link' : 'links'}, page ${page} of ${last}</small>
      <span>${page < last ? `<a href="${escape(at(page + 1))}">older »</a>` : ''}</span></p>`;
}

export const home = (db) => ({
  title: 'Lately',
  body: `<h2>Links</h2>${each(newest(current(db), 'saved').slice(0, 5), (link) => linkArticle(db, link, '/'))}
    <p><a href="/links">all links »</a></p>
    <h2>Posts</h2>${postList(db, newest(db.posts, 'written').slice(0, 2))}<p><a href="/posts">all posts »</a></p>`,
});

export function links(db, query) {
  const [q, tag, show] = ['q', 'tag', 'show'].map((name) => query.get(name)?.trim() ?? '');
  const shelf = { unread: 'Unread links', starred: 'Starred links', archived: 'Archived links' }[show];
  const words = q.toLowerCase().split(/\s+/);
  const text = (link) => [link.title, link.url, link.note, ...link.tags].join(' ').toLowerCase();
  const rows = (q || show === 'archived' ? db.links : current(db))
    .filter((link) => (!shelf || link[show]) && (!tag || link.tags.includes(tag)))
    .filter((link) => words.every((word) => text(link).includes(word)));
  const title = `${shelf ?? 'Links'}${tag && ` tagged “${tag}”`}${q && ` matching “${q}”`}`;
  return { title, body: pagedLinks(db, rows, '/links', query) };
}

export function link(db, row) {
  const mentions = db.posts.filter((post) => post.linkId === row.id);
  return {
    title: row.title,
    body: `<p><a href="${escape(row.url)}" rel="noreferrer">${escape(row.url)}</a></p>
      ${linkArticle(db, row, `/links/${row.id}`, true)}
      ${mentions.length > 0 ? `<h2>Posts about this</h2>${postList(db, mentions)}` : ''}`,
  };
}

export const linkForm = (db, row, back) => ({
  title: row.id ? 'Edit link' : 'Add a link',
  body: `<form method="post"><table>
    ${tableRow('url', 'URL', input('url', row.url, 'required'))}
    ${tableRow('title', 'Title', input('title', row.title, 'required'))}
    ${tableRow('note', 'Note', `<textarea id="note" name="note" rows="4">${escape(row.note)}</textarea>`)}
    ${tableRow('tags', 'Tags', `${input('tags', row.tags?.join(' '))}<br><small>separated by spaces</small>`)}
    ${tableRow('folder', 'Folder', `<select id="folder" name="folder">${folderOptions(db, row.folderId)}</select>`)}
    <tr><td></td><td><label><input type="checkbox" name="unread"${checked(row.unread)}> read later</label>
      <label><input type="checkbox" name="starred"${checked(row.starred)}> starred</label></td></tr>
    <tr><td></td><td>${buttons('Save link', escape(back ?? '/links'))}</td></tr></table></form>`,
});

export const posts = (db) => ({
  title: 'Posts',
  body: `<p><a href="/posts/new">Write a post</a></p>${postList(db, db.posts)}`,
});

export const post = (db, row) => ({ title: row.title, body: postArticle(db, row, true) });

export function postForm(db, row) {
  const choices = each(newest(db.links, 'saved'), ({ id, title }) => option(id, title, row.linkId));
  return {
    title: row.id ? 'Edit post' : 'Write a post',
    body: `<form method="post">
      ${paragraph('title', 'Title', input('title', row.title, 'required'))}
      ${paragraph('body', 'Text', `<textarea id="body" name="body" rows="12">${escape(row.body)}</textarea>`)}
      ${paragraph('folder', 'Folder', `<select id="folder" name="folder">${folderOptions(db, row.folderId)}</select>`)}
      ${paragraph('link', 'About a link', `<select id="link" name="link"><option value="">(none)</option>${choices}</select>`)}
      <p><label><input type="checkbox" name="published"${checked(row.published)}> Published</label></p>
      <p>${buttons('Save post', '/posts')}</p></form>`,
  };
}

export function folders(db) {
  const count = (rows, id) => rows.filter((row) => row.folderId === id).length;
  const line = (row) => `<tr><td>${folderLink(row)}<br><small>${escape(row.description)}</small></td>
    <td>${count(current(db), row.id)}</td><td>${count(db.posts, row.id)}</td>
    <td class="actions"><a href="/folders/${row.id}/edit">edit</a> | <a href="/folders/${row.id}/delete">delete</a></td></tr>`;
  return {
    title: 'Folders',
    body: `<p><a href="/folders/new">New folder</a></p>
      <table><tr><th>Name</th><th>Links</th><th>Posts</th><th></th></tr>${each(db.folders, line)}</table>`,
  };
}

export function folder(db, row, query) {
  const inside = (rows) => rows.filter(({ folderId }) => folderId === row.id);
  return {
    title: row.name,
    body: `<p>${escape(row.description)} <span class="actions"><a href="/folders/${row.id}/edit">edit folder</a></span></p>
      ${pagedLinks(db, inside(current(db)), `/folders/${row.id}`, query)}
      ${inside(db.posts).length > 0 ? `<h2>Posts</h2>${postList(db, inside(db.posts))}` : ''}`,
  };
}

export const folderForm = (db, row) => ({
  title: row.id ? 'Edit folder' : 'New folder',
  body: `<form method="post">${paragraph('name', 'Name', input('name', row.name, 'required'))}
    ${paragraph('description', 'Description', input('description', row.description))}
    <p>${buttons('Save folder', '/folders')}</p></form>`,
});

export const confirmDelete = (table, row) => ({
  title: 'Are you sure?',
  body: `<p>You are about to delete <b>${escape(row.title ?? row.name)}</b>.
    ${table === 'folders' ? 'Its links and posts will be kept, without a folder.' : 'This cannot be undone.'}</p>
    <form method="post">${buttons('Yes, delete it', `/${table}`)}</form>`,
});

export const tags = (db) => ({
  title: 'Tags',
  body: `<ul style="columns: 3">${each(tagCounts(db), ([tag, uses]) => `<li>${tagLink(tag)} (${uses})</li>`)}</ul>`,
});

export function settings(row) {
  const sizes = each([10, 15, 25, 50], (size) => option(size, size, row.perPage));
  const digest = (value) =>
    `<label><input type="radio" name="digest" value="${value}"${checked(row.digest === value)}> ${value}</label>`;
  return {
    title: 'Settings',
    body: `<form method="post"><table>
      ${tableRow('name', 'Your name', input('name', row.name, 'required'))}
      ${tableRow('email', 'Email', input('email', row.email, 'type="email" required'))}
      ${tableRow('perPage', 'Links per page', `<select id="perPage" name="perPage">${sizes}</select>`)}
      <tr><th>Lists</th><td><label><input type="checkbox" name="notes"${checked(row.notes)}> show notes under links</label></td></tr>
      <tr><th>Email me my unread links</th><td>${each(['daily', 'weekly', 'monthly', 'never'], digest)}</td></tr>
      <tr><td></td><td><input type="submit" value="Save settings"></td></tr></table></form>`,
  };
}

export const help = () => ({
  title: 'Help',
  body: `<p>A link sits in one folder and takes any number of tags. Unread links are shown in red.</p>
    <p>Archiving takes a link out of the lists without deleting it. Search still finds it.</p>
    <p>A post stays a draft until you publish it. Questions go to help@clippings.example.</p>`,
});
