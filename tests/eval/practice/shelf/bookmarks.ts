import { escape, nextId } from '../site';
import { addressCheck, formPage } from './forms';
import { action, back, byId, each, heading, icon, link, page } from './layout';

const tagsOf = (rows) => [...new Set(rows.flatMap(({ tags }) => tags))].sort();
const parseTags = (text) => [...new Set(text.toLowerCase().match(/[^\s,#]+/g) ?? [])].sort();

const CHANGES = {
  archive: ['Archive', () => ({ archived: true })],
  unarchive: ['Unarchive', () => ({ archived: false })],
  remove: ['Delete'],
  add_tags: ['Add tags', (row, tags) => ({ tags: tagsOf([row, { tags }]) })],
  remove_tags: ['Remove tags', (row, tags) => ({ tags: row.tags.filter((tag) => !tags.includes(tag)) })],
  read: ['Mark as read', () => ({ unread: false })],
  unread: ['Mark as unread', () => ({ unread: true })],
};

function fits(row, term) {
  if (term === '!unread') return row.unread;
  if (term === '!untagged') return row.tags.length === 0;
  if (term.startsWith('#')) return row.tags.includes(term.slice(1));
  return [row.title, row.description, row.notes, row.url, ...row.tags].join(' ').toLowerCase().includes(term);
}

function apply(request, found) {
  const { form, db } = request;
  const single = Object.keys(CHANGES).find((name) => form.has(name));
  const verb = single ?? form.get('bulk_action');
  const ids = form.getAll(single ?? 'bookmark_id');
  const rows = !single && form.has('across') ? found : ids.map((id) => byId(db.bookmark, id)).filter(Boolean);
  if (verb === 'remove') db.bookmark = db.bookmark.filter((row) => !rows.includes(row));
  else for (const row of rows) Object.assign(row, CHANGES[verb]?.[1](row, parseTags(form.get('bulk_tags') ?? '')));
  return back(request);
}

function item(row, { path, db }) {
  const { id, url, title, description, notes, tags, unread, archived, age } = row;
  const { dates, show_url, new_tab } = db.profile[0];
  const date = {
    Relative: age ? `${age} day${age > 1 ? 's' : ''} ago` : 'Today',
    Absolute: new Date(Date.now() - age * 864e5).toISOString().slice(0, 10),
  }[dates];
  return `<li class="${unread ? 'unread' : ''}"><div class="title"><label class="form-checkbox bulk-edit-checkbox"><input type="checkbox" name="bookmark_id" value="${id}"><i class="form-icon"></i></label>
    <a href="/visit?url=${encodeURIComponent(url)}" ${new_tab ? 'target="_blank" rel="noopener"' : ''}>${escape(title || url)}</a></div>${show_url ? `<div class="url-path">${escape(url)}</div>` : ''}
    <div class="description"><span class="tags">${each(tags, (tag) => `${link(`${path}?q=${encodeURIComponent(`#${tag}`)}`, `#${tag}`)} `)}</span>${description && `| ${escape(description)}`}</div>
    ${notes && `<div class="notes">${escape(notes)}</div>`}<div class="actions">${date ? `<span>${date}</span><span>|</span>` : ''}${link(`/bookmarks/${id}/edit`, 'Edit')}
    ${archived ? action('unarchive', id, 'Unarchive') : action('archive', id, 'Archive')}${action('remove', id, 'Remove', true)}
    ${unread ? action('read', id, `${icon('book')} Unread`, true) : ''}${notes && `<button type="button" class="btn btn-link toggle-notes">${icon('sticky')} Notes</button>`}</div></li>`;
}

function pager({ path, query }, current, last) {
  const to = (number, text = number) => {
    if (number < 1 || number > last) return `<li class="page-item disabled">${text}</li>`;
    const href = `${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: number })}`;
    return `<li class="page-item ${number === current ? 'active' : ''}">${link(href, text)}</li>`;
  };
  const numbers = Array.from({ length: last }, (_, at) => to(at + 1)).join('');
  return `<ul class="pagination">${to(current - 1, 'Previous')}${numbers}${to(current + 1, 'Next')}</ul>`;
}

export function listPage(request, archived) {
  const { method, path, query, db } = request;
  const search = query.get('q') ?? '';
  const terms = search.toLowerCase().match(/\S+/g) ?? [];
  const found = db.bookmark
    .filter((row) => row.archived === archived && terms.every((term) => fits(row, term)))
    .sort((one, other) => one.age - other.age);
  if (method === 'POST') return apply(request, found);
  const size = db.profile[0].per_page;
  const last = Math.ceil(found.length / size);
  const current = Math.min(Number(query.get('page')) || 1, last);
  const verbs = Object.entries(CHANGES).filter(([name]) => name !== (archived ? 'archive' : 'unarchive'));
  const title = archived ? 'Archived bookmarks' : 'Bookmarks';
  const tools = `<form role="search"><input type="search" name="q" placeholder="Search for words or #tags" size="30" value="${escape(search)}"></form>
    <button class="btn bulk-edit-toggle" title="Bulk edit">${icon('pencil')}</button>`;
  const list = `<form method="post" class="bookmark-actions"><button disabled hidden></button><div class="bulk-edit-bar"><label class="form-checkbox"><input type="checkbox" class="select-all"><i class="form-icon"></i></label>
    <select name="bulk_action">${each(verbs, ([name, [text]]) => `<option value="${name}">${text}</option>`)}</select>
    <input name="bulk_tags" placeholder="Tag names..." hidden>${action('bulk_execute', '', 'Execute', true)}
    <label><input type="checkbox" name="across"> All pages (${found.length} bookmarks)</label></div>
    <ul class="bookmark-list">${each(found.slice((current - 1) * size, current * size), (row) => item(row, request))}</ul></form>${pager(request, current, last)}`;
  const narrow = (tag) => `${link(`${path}?q=${encodeURIComponent(`${search} #${tag}`.trim())}`, tag)}<br>`;
  return page(
    request,
    title,
    `<div class="grid"><section>${heading(title, tools)}${found.length ? list : '<p class="empty-title">No bookmarks found</p>'}</section>
    <section>${heading('Tags')}<div class="tag-cloud tags">${each(tagsOf(found), narrow)}</div></section></div>`,
  );
}

export function editPage(request, row) {
  const { db } = request;
  const fields = [
    { name: 'url', label: 'URL', check: addressCheck(db.bookmark, row, 'This URL is already bookmarked.') },
    {
      name: 'tags',
      label: 'Tags',
      extra: `data-tags="${escape(tagsOf(db.bookmark).join(' '))}"`,
      hint: 'Enter any number of tags separated by space and without the hash (#). If a tag does not exist it will be created.',
    },
    { name: 'title', label: 'Title', hint: 'Optional, leave empty to use the address.' },
    { name: 'description', label: 'Description', type: 'textarea' },
    { name: 'notes', label: 'Notes', type: 'textarea' },
    {
      name: 'unread',
      label: 'Mark as unread',
      type: 'checkbox',
      hint: 'Unread bookmarks can be filtered for, and marked as read later.',
    },
  ];
  const initial = row ? { ...row, tags: row.tags.join(' ') } : { unread: db.profile[0].default_unread };
  const list = row?.archived ? '/bookmarks/archived' : '/bookmarks';
  return formPage(
    request,
    { title: row ? 'Edit bookmark' : 'New bookmark', fields, initial, cancel: list },
    (values) => {
      const saved = { ...values, tags: parseTags(values.tags) };
      if (row) Object.assign(row, saved);
      else db.bookmark.push({ id: nextId(db.bookmark), ...saved, archived: false, age: 0 });
      return back(request, '', list);
    },
  );
}
