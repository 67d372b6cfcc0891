import { escape } from '../site';
import { checkRow, date, fieldset, input, link, list, pageLink, select, skin, url } from './layout';
import { byline } from './read';
import { categoriesOf, find, isValid, linksOf, ME, nameOf, NAMESPACES, normal, sorted, spaceOf } from './store';
import { preferences, userList, userRights } from './users';

const PER_PAGE = 20;

function search(request) {
  const { db, query } = request;
  const typed = (query.get('search') ?? '').trim();
  const exact = find(db, normal(typed)) ?? db.page.find(({ title }) => title.toLowerCase() === typed.toLowerCase());
  if (exact && !query.has('fulltext')) return { redirect: url(exact.title) };
  const words = typed.toLowerCase().match(/[^\s"]+/g) ?? [];
  const has = (text) => words.every((word) => text.toLowerCase().includes(word));
  const hits = sorted(db).filter(({ title, text }) => (query.has('all') || !spaceOf(title)) && has(`${title} ${text}`));
  const rows = hits
    .toSorted((a, b) => Number(has(b.title)) - Number(has(a.title)))
    .map(({ title, text, revisions }) => {
      const at = Math.max(0, text.toLowerCase().indexOf(words[0]) - 40);
      return `${link(title)}<div>${escape(text.slice(at, at + 130))}…</div><div class="hint">${text.length} bytes - ${date(revisions.at(-1).at)}</div>`;
    });
  const offer = exact
    ? `There is a page named "${link(exact.title)}" on this wiki.`
    : isValid(normal(typed))
      ? `Create the page "${pageLink(db, normal(typed))}" on this wiki!`
      : '';
  const fields = [
    input('search', 'Search for:', typed),
    checkRow('all', 'Include discussion, user and help pages', query.has('all')),
    '<tr hidden><td><input type="hidden" name="fulltext" value="1"></td></tr>',
  ];
  const results =
    typed &&
    `<p><b>${offer}</b></p><p class="hint">Results: ${hits.length}</p>${list(rows, 'There were no results matching the query.')}`;
  return skin(
    request,
    typed ? 'Search results' : 'Search',
    fieldset('Search', fields, 'Search', url('Special:Search'), 'get') + results,
  );
}

function allPages(request) {
  const { db, query } = request;
  const [from, space] = [query.get('from') ?? '', NAMESPACES.find((name) => name === query.get('space')) ?? ''];
  const names = sorted(db)
    .map(({ title }) => title)
    .filter((title) => spaceOf(title) === space);
  const at = names.filter((title) => nameOf(title).localeCompare(from) < 0).length;
  const step = (label, title) =>
    title && link('Special:AllPages', `${label} page (${nameOf(title)})`, { from: nameOf(title), space });
  const pager = `<p align="right">${[at && step('Previous', names[Math.max(0, at - PER_PAGE)]), step('Next', names[at + PER_PAGE])].filter(Boolean).join(' | ')}</p>`;
  const filter = [
    input('from', 'Display pages starting at:', from),
    select('space', 'Namespace:', ['(Main)', ...NAMESPACES], space),
  ];
  return skin(
    request,
    'All pages',
    fieldset('All pages', filter, 'Go', url('Special:AllPages'), 'get') +
      pager +
      list(names.slice(at, at + PER_PAGE).map((title) => link(title))) +
      pager,
  );
}

function edits(request, heading, keep, intro = '') {
  const { db } = request;
  const all = db.page.flatMap((page) =>
    page.revisions.map((revision, index) => ({ ...revision, page, oldid: index + 1 })),
  );
  const rows = all
    .filter(keep)
    .sort((a, b) => b.at - a.at)
    .slice(0, 50);
  const line = (row) =>
    `(${link(row.page.title, 'diff', { oldid: row.oldid, diff: 'prev' })} | ${link(row.page.title, 'hist', { action: 'history' })}) . . ${link(row.page.title)}; ${date(row.at)} . . ${byline(db, row)}`;
  return skin(request, heading, intro + list(rows.map(line), 'No changes match these criteria.'));
}

function editWatchlist(request) {
  const { db, form } = request;
  const gone = db.page.filter(({ id, watched }) => watched && form.has(`page${id}`));
  for (const page of gone) page.watched = false;
  const rows = sorted(db)
    .filter(({ watched }) => watched)
    .map(({ id, title }) => checkRow(`page${id}`, `${link(title)} (${link(title, 'history', { action: 'history' })})`));
  const note = gone.length
    ? `<div class="box">Removed from your watchlist:${list(gone.map(({ title }) => link(title)))}</div>`
    : '';
  return skin(
    request,
    'Edit watchlist',
    `${note}<p>To remove a title, check the box next to it and click "Remove titles".</p>${fieldset('Remove titles from watchlist', rows, 'Remove titles', url('Special:EditWatchlist'))}`,
  );
}

const report = (heading, rows) => (request) => skin(request, heading, list(rows(request.db, request.query)));
const unique = (titles) => [...new Set(titles)].sort();

export const SPECIAL = {
  AllPages: allPages,
  Categories: report('Categories', (db) =>
    unique(db.page.flatMap(categoriesOf)).map(
      (title) =>
        `${pageLink(db, title, nameOf(title))} (${db.page.filter((page) => categoriesOf(page).includes(title)).length} members)`,
    ),
  ),
  Contributions(request) {
    const name = request.query.get('target') ?? ME;
    return edits(request, `User contributions for ${name}`, ({ user }) => user === name);
  },
  EditWatchlist: editWatchlist,
  LogOut: (request) => skin(request, 'Log out', '<p>You are signed in through the members portal. Log out there.</p>'),
  Logs: report('All public logs', (db) => db.log.map(({ at, text }) => `${date(at)} ${escape(text)}`)),
  Preferences: preferences,
  ProtectedPages: report('Protected pages', (db) =>
    sorted(db)
      .filter((page) => page.protection)
      .map(({ title, protection }) => `${link(title)} (${protection.edit})`),
  ),
  RandomPage: ({ db }) => ({ redirect: url(db.page[Math.floor(Math.random() * db.page.length)].title) }),
  RecentChanges: (request) =>
    edits(
      request,
      'Recent changes',
      ({ minor }) => !(minor && request.db.user.find(({ name }) => name === ME).hideMinor),
    ),
  Search: search,
  SpecialPages: report('Special pages', () =>
    Object.keys(SPECIAL).map((name) =>
      link(
        `Special:${name}`,
        name.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
      ),
    ),
  ),
  UploadFile: (request) => skin(request, 'Uploads disabled', '<p>File uploads are disabled on this wiki.</p>'),
  UserList: userList,
  UserRights: userRights,
  WantedPages: report('Wanted pages', (db) =>
    unique(db.page.flatMap(linksOf))
      .filter((title) => !/^(:|Special:)/.test(title) && !find(db, title))
      .map((title) => pageLink(db, title)),
  ),
  Watchlist: (request) =>
    edits(
      request,
      'Watchlist',
      ({ page, oldid }) => page.watched && oldid === page.revisions.length,
      `<p>For ${ME} (${link('Special:EditWatchlist', 'View and edit watchlist')})</p>`,
    ),
  WhatLinksHere(request) {
    const target = normal(request.query.get('target'));
    const rows = sorted(request.db)
      .filter((page) => linksOf(page).includes(target))
      .map(({ title }) => link(title));
    return skin(
      request,
      target ? `Pages that link to "${target}"` : 'What links here',
      fieldset('What links here', [input('target', 'Page:', target)], 'Go', url('Special:WhatLinksHere'), 'get') +
        list(rows),
    );
  },
};
