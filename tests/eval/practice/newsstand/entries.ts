import { escape } from '../site';
import { action, alert, byId, confirmed, each, items, link, page, unread } from './layout';

const age = ({ hours }) =>
  hours < 24 ? `${hours} hours ago` : hours < 48 ? 'yesterday' : `${Math.floor(hours / 24)} days ago`;
const readLabel = ({ status }) => (status === 'read' ? 'Mark as unread' : 'Mark as read');
const starLabel = ({ starred }) => (starred ? 'Unstar' : 'Star');
const buttons = (entry) => [
  action(`/entries/${entry.id}/status`, readLabel(entry), '✓', 'title="Change entry status"'),
  action(`/entries/${entry.id}/star`, starLabel(entry), '☆'),
  action(`/entries/${entry.id}/save`, entry.saved ? 'Done!' : 'Save', '⤓', 'title="Save this entry"'),
  `<a href="/entries/${entry.id}/original" target="_blank" rel="noopener"><span aria-hidden="true">↗</span> External link</a>`,
];

function article(db, entry) {
  const feed = byId(db.feeds, entry.feed_id);
  const category = byId(db.categories, feed.category_id);
  return `<article class="item entry-item status-${entry.status}" data-id="${entry.id}" aria-labelledby="entry-title-${entry.id}" tabindex="-1">
<header class="item-header"><h2 id="entry-title-${entry.id}" class="item-title">${link(`/entries/${entry.id}`, entry.title)}</h2>
<span class="category">${link(`/categories/${category.id}`, category.title)}</span></header><div class="item-meta">
<ul class="item-meta-info">${items([link(`/feeds/${feed.id}`, feed.title), `<time>${age(entry)}</time>`, db.preferences[0].reading_time && `${entry.minutes} minutes read`])}</ul>
<ul class="item-meta-icons">${items(buttons(entry))}</ul></div></article>`;
}

function listPage(request, title, rows, menu, empty, top = '') {
  const { db, query, path } = request;
  const { per_page: size, sorting } = db.preferences[0];
  const offset = Math.max(0, Number(query.get('offset')) || 0);
  const sorted = rows.toSorted((a, b) => (a.hours - b.hours) * (sorting.startsWith('Recent') ? 1 : -1));
  const step = (text, to, possible) =>
    `<div>${possible ? link(`${path}?${new URLSearchParams({ ...Object.fromEntries(query), offset: to })}`, text) : text}</div>`;
  const pager = `<div class="pagination">${step('« Previous', offset - size, offset > 0)}${step('Next »', offset + size, offset + size < rows.length)}</div>`;
  const list = `<div class="items">${each(sorted.slice(offset, offset + size), (entry) => article(db, entry))}</div>`;
  const body = rows.length ? list + (rows.length > size ? pager : '') : empty && alert(empty);
  return page(request, `${title} (${rows.length})`, menu, top + body);
}

/** The entries of one feed or category: the unread ones, or all of them. */
export function scopedPage(request, title, rows, menu) {
  const { path, query } = request;
  const all = query.has('all');
  const toggle = all ? link(path, 'Show only unread entries') : link(`${path}?all=1`, 'Show all entries');
  const links = [confirmed(`${path}/read`, 'Mark all as read', '✓'), toggle, ...menu];
  return listPage(
    request,
    title,
    all ? rows : unread(rows),
    links,
    `There are no ${all ? '' : 'unread '}entries here.`,
  );
}

export function markRead(entries) {
  for (const entry of entries) entry.status = 'read';
  return { json: {} };
}

function entryPage(request, entry) {
  const { db } = request;
  if (entry.status === 'unread' && db.preferences[0].read_on_view)
    Object.assign(entry, { status: 'read', opened: true });
  const feed = byId(db.feeds, entry.feed_id);
  const sorted = db.entries.toSorted((a, b) => a.hours - b.hours);
  const step = (text, other) => `<div>${other ? link(`/entries/${other.id}`, text) : text}</div>`;
  const at = sorted.indexOf(entry);
  const body = `<div class="entry-meta item-meta">${link(`/feeds/${feed.id}`, feed.title)} – <em>${escape(entry.author)}</em> · <time>${age(entry)}</time> · ${entry.minutes} minutes read</div>
<div class="pagination">${step('« Previous', sorted[at - 1])}${step('Next »', sorted[at + 1])}</div>
<article class="entry-content" dir="auto"><p>${escape(entry.content)}</p><p>The post ${escape(entry.title)} appeared first on ${escape(feed.title)}.</p></article>`;
  return page(request, entry.title, buttons(entry), body);
}

function searchPage(request) {
  const text = (request.query.get('q') ?? '').trim();
  const words = text.toLowerCase().split(/\s+/);
  const found = ({ title, content }) =>
    text && words.every((word) => `${title} ${content}`.toLowerCase().includes(word));
  const form = `<form action="/search" role="search"><input type="search" name="q" aria-label="Search" placeholder="Search…" value="${escape(text)}" required> <button type="submit">Search</button></form>`;
  const empty = text && 'There are no results for this search.';
  return listPage(request, 'Search Results', request.db.entries.filter(found), [], empty, form);
}

const toggle =
  (change, label, toast) =>
  ({ db }, entry) => {
    Object.assign(entry, change(entry));
    return {
      json: { label: label(entry), toast: toast(entry), status: entry.status, unread: unread(db.entries).length },
    };
  };
const flip = ({ status }) => ({ status: status === 'read' ? 'unread' : 'read' });
const shelf = (title, keep, menu, empty) => (request) =>
  listPage(request, title, request.db.entries.filter(keep), menu, empty);
const markAll = confirmed('/unread/read', 'Mark all as read', '✓');

export const entryRoutes = {
  'GET /': () => ({ redirect: '/unread' }),
  'GET /unread': shelf('Unread', ({ status }) => status === 'unread', [markAll], 'There are no unread entries.'),
  'GET /starred': shelf('Starred', ({ starred }) => starred, [], 'There are no starred entries.'),
  'GET /history': shelf('History', ({ status }) => status === 'read', [], 'There is no history at the moment.'),
  'GET /search': searchPage,
  'POST /unread/read': ({ db }) => markRead(db.entries),
  'GET /entries/:id': entryPage,
  'GET /entries/:id/original': (request, { title }) => page(request, title, [], alert('The original site is offline.')),
  'POST /entries/:id/status': toggle(flip, readLabel, ({ status }) => `Marked as ${status}`),
  'POST /entries/:id/star': toggle(
    ({ starred }) => ({ starred: !starred }),
    starLabel,
    ({ starred }) => (starred ? 'Starred' : 'Unstarred'),
  ),
  'POST /entries/:id/save': toggle(
    () => ({ saved: true }),
    () => 'Done!',
    () => 'Entry saved',
  ),
};
