import { escape, practiceSite } from '../site';
import { editPage, listPage } from './bookmarks';
import { byId } from './layout';
import { entriesPage, entryPage, feedForm, feedsPage, VIEWS } from './reader';
import { seed } from './seed';
import { settingsPage } from './settings';

function respond(request) {
  const { path, query, db } = request;
  const [, name, part, verb] = path.split('/');
  if (!name) return { redirect: '/bookmarks' };
  // Stands in for the bookmarked page, so that no link leaves the site.
  if (name === 'visit') return { html: `<title>Saved page</title><p>${escape(query.get('url'))}</p>` };
  if (name === 'settings') return settingsPage(request);
  if (Object.hasOwn(VIEWS, name)) return entriesPage(request, ...VIEWS[name]);
  if (name === 'entries') return byId(db.entry, part) && entryPage(request, byId(db.entry, part));
  if (name === 'bookmarks') {
    if (!part || part === 'archived') return listPage(request, part === 'archived');
    const row = byId(db.bookmark, part);
    return row || part === 'new' ? editPage(request, row) : undefined;
  }
  if (name !== 'feeds') return undefined;
  if (!part) return feedsPage(request);
  const feed = byId(db.feed, part);
  if (part === 'new' || (feed && verb === 'edit')) return feedForm(request, feed);
  return feed && entriesPage(request, feed.title, (entry) => entry.feed === feed.id);
}

export default practiceSite(import.meta.dirname, { seed, respond });
