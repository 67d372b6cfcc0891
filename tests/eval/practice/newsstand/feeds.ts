import { escape, nextId } from '../site';
import { markRead, scopedPage } from './entries';
import { blank, formPage, taken } from './forms';
import { action, alert, byId, confirmed, each, items, link, page, unread, withNotice } from './layout';
import { FEED, NEW_FEED } from './specs';

const MENU = [
  link('/feeds', 'Feeds'),
  link('/feeds/new', 'Add feed'),
  action('/feeds/refresh', 'Refresh all feeds in the background', '↻'),
];
const DUPLICATE = 'This feed already exists.';
const entriesOf = (db, feed) => db.entries.filter(({ feed_id }) => feed_id === feed.id);
const checked = (feed) => `Last check: <time>${feed.refreshed ? 'just now' : `${7 + feed.id * 4} minutes ago`}</time>`;
const tools = ({ id }) => [
  action(`/feeds/${id}/refresh`, 'Refresh', '↻'),
  link(`/feeds/${id}/edit`, 'Edit'),
  confirmed(`/feeds/${id}/remove`, 'Remove', '✕'),
];

export function feedList(db, feeds) {
  const article = (feed) => {
    const entries = entriesOf(db, feed);
    const count = unread(entries).length;
    return `<article class="item feed-item" aria-labelledby="feed-title-${feed.id}" tabindex="-1"><header class="item-header">
<h2 id="feed-title-${feed.id}" class="item-title">${link(`/feeds/${feed.id}`, `${feed.disabled ? '🚫 ' : ''}${feed.title}`)}</h2>
<span class="feed-entries-counter" title="Unread / total entries">(${count}/${entries.length})</span>
<span class="category">${link(`/categories/${feed.category_id}`, byId(db.categories, feed.category_id).title)}</span></header>
<div class="item-meta"><ul class="item-meta-info">${items([escape(feed.site_url), checked(feed)])}</ul>
<ul class="item-meta-icons">${items([...tools(feed), count && confirmed(`/feeds/${feed.id}/read`, 'Mark all as read', '✓')])}</ul></div>
${feed.error && `<div class="parsing-error"><strong>3 errors</strong> - <small>${escape(feed.error)}</small></div>`}</article>`;
  };
  return (
    each(
      feeds.toSorted((a, b) => a.title.localeCompare(b.title)),
      article,
    ) || alert('There are no feeds here.')
  );
}

function add(request) {
  const { feeds } = request.db;
  const check = (values) =>
    !URL.canParse(values.feed_url) ? 'Invalid URL.' : taken(feeds, 'feed_url', values) && DUPLICATE;
  const save = (values) => {
    const { hostname: title, origin: site_url } = new URL(values.feed_url);
    feeds.push({ ...blank(FEED), ...values, id: nextId(feeds), title, site_url, error: '', refreshed: true });
    return withNotice(`/feeds/${feeds.at(-1).id}`, 'Feed added.');
  };
  return formPage(request, { title: 'New feed', menu: MENU, spec: NEW_FEED, submit: 'Find a feed', check, save });
}

function edit(request, row) {
  const intro = `${row.error && alert(`Last parsing error: ${row.error}`, 'error')}<div class="panel"><ul>${items([checked(row), 'ETag header: None', 'LastModified header: None'])}</ul>${confirmed(`/feeds/${row.id}/remove`, 'Remove this feed')}</div>`;
  const check = (values) => taken(request.db.feeds, 'feed_url', values, row) && DUPLICATE;
  const save = (values) => withNotice(`/feeds/${Object.assign(row, values).id}`, 'Feed updated.');
  const title = `Edit Feed: ${row.title}`;
  return formPage(request, {
    title,
    menu: MENU,
    spec: FEED,
    row,
    intro,
    submit: 'Update',
    cancel: '/feeds',
    check,
    save,
  });
}

function refresh(feeds, path) {
  for (const feed of feeds) feed.refreshed = true;
  return { json: { next: withNotice(path, 'Refreshed. No new entries.') } };
}

function remove({ db }, feed) {
  db.entries = db.entries.filter(({ feed_id }) => feed_id !== feed.id);
  db.feeds = db.feeds.filter((other) => other !== feed);
  return { json: { next: '/feeds' } };
}

export const feedRoutes = {
  'GET /feeds': (request) =>
    page(request, `Feeds (${request.db.feeds.length})`, MENU, feedList(request.db, request.db.feeds)),
  'ANY /feeds/new': add,
  'POST /feeds/refresh': ({ db }) => refresh(db.feeds, '/feeds'),
  'GET /feeds/:id': (request, feed) => scopedPage(request, feed.title, entriesOf(request.db, feed), tools(feed)),
  'ANY /feeds/:id/edit': edit,
  'POST /feeds/:id/refresh': (_, feed) => refresh([feed], `/feeds/${feed.id}`),
  'POST /feeds/:id/read': ({ db }, feed) => markRead(entriesOf(db, feed)),
  'POST /feeds/:id/remove': remove,
};
