import { escape, nextId } from '../site';
import { addressCheck, formPage } from './forms';
import { action, back, byId, each, heading, icon, link, page } from './layout';

export const VIEWS = {
  unread: ['Unread', ({ read }) => !read],
  starred: ['Starred', ({ starred }) => starred],
  history: ['History', ({ read }) => read],
};

const tools = ({ id, read, starred }) => `
  <button name="status" value="${id}" class="btn btn-link" title="Change entry status">${read ? `${icon('circle')} Unread` : `${icon('check2-circle')} Read`}</button>
  ${action('star', id, starred ? `${icon('star-fill')} Unstar` : `${icon('star')} Star`)}`;

function toggle(request, shown) {
  const { form, db } = request;
  const [status, star] = ['status', 'star'].map((name) => byId(db.entry, form.get(name)));
  if (status) status.read = !status.read;
  if (star) star.starred = !star.starred;
  if (form.has('all')) for (const entry of shown) entry.read = true;
  return back(request);
}

export function entriesPage(request, title, wanted) {
  const { method, db } = request;
  const entries = db.entry.filter(wanted);
  if (method === 'POST') return toggle(request, entries);
  const item = (entry) => {
    const feed = byId(db.feed, entry.feed);
    return `<article class="item entry-item item-status-${entry.read ? 'read' : 'unread'}"><div class="title">${link(`/entries/${entry.id}`, entry.title)} <small class="category">${escape(feed.category)}</small></div>
      <div class="actions item-meta">${link(`/feeds/${feed.id}`, feed.title)} | <time>${entry.id + 1} hours ago</time> | <form method="post">${tools(entry)}</form></div></article>`;
  };
  const markAll = `<form method="post">${action('all', '', `${icon('check2-all')} Mark all as read`, true)}</form>${link('/feeds', 'Feeds')}`;
  return page(
    request,
    title,
    `${heading(`${title} (${entries.length})`, markAll)}${each(entries, item) || '<p class="toast">There are no entries.</p>'}`,
  );
}

export function entryPage(request, entry) {
  if (request.method === 'POST') return toggle(request, []);
  const feed = byId(request.db.feed, entry.feed);
  return page(
    request,
    entry.title,
    `${heading(entry.title)}<div class="actions">${link(`/feeds/${feed.id}`, feed.title)} | <form method="post">${tools(entry)}</form></div>
    <article class="entry-content"><p>This feed only carries headlines. The full article is on the publisher's website.</p></article>`,
  );
}

export function feedsPage(request) {
  const { method, form, db } = request;
  if (method === 'POST') {
    const id = Number(form.get('remove'));
    db.feed = db.feed.filter((feed) => feed.id !== id);
    db.entry = db.entry.filter((entry) => entry.feed !== id);
    return back(request, 'Feed removed.');
  }
  const item = ({ id, title, url, category, disabled }) => {
    const entries = db.entry.filter(({ feed }) => feed === id);
    return `<article class="item feed-item"><div class="title">${link(`/feeds/${id}`, title)} <span title="Unread / total">(${entries.filter(({ read }) => !read).length}/${entries.length})</span>
      <small class="category">${escape(category)}</small></div><div class="actions item-meta">${escape(url)} | ${disabled ? 'Not refreshed' : 'Last check: 12 minutes ago'} |
      <a href="/feeds/${id}/edit">${icon('pencil-square')} Edit</a><form method="post">${action('remove', id, `${icon('trash')} Remove`, true)}</form></div></article>`;
  };
  return page(
    request,
    'Feeds',
    heading(`Feeds (${db.feed.length})`, `<a href="/feeds/new">${icon('plus')} Add feed</a>`) + each(db.feed, item),
  );
}

export function feedForm(request, feed) {
  const { db } = request;
  const fields = [
    { name: 'url', label: feed ? 'Feed URL' : 'URL', check: addressCheck(db.feed, feed, 'This feed already exists.') },
    { name: 'category', label: 'Category', options: ['All', 'Food', 'News', 'Tech', 'Travel'] },
  ];
  if (feed) {
    fields.unshift({ name: 'title', label: 'Title', check: (title) => !title && 'The title is mandatory.' });
    fields.push({ name: 'disabled', label: 'Do not refresh this feed', type: 'checkbox' });
  }
  const [title, button] = feed ? [`Edit Feed: ${feed.title}`, 'Update'] : ['New feed', 'Find a feed'];
  return formPage(request, { title, fields, button, initial: feed ?? {}, cancel: '/feeds' }, (values) => {
    if (feed) Object.assign(feed, values);
    else db.feed.push({ id: nextId(db.feed), title: values.url.split('/')[2], disabled: false, ...values });
    return back(request, feed ? 'Feed updated.' : 'Subscribed to the feed.', '/feeds');
  });
}
