import { escape } from '../site';
import { date, link, list, pageLink, skin } from './layout';
import { render } from './markup';
import { categoriesOf, nameOf, sorted, spaceOf } from './store';

export const byline = (db, { user, minor, text, summary }) =>
  `${pageLink(db, `User:${user}`, user)} (${link('Special:Contributions', 'contribs', { target: user })}) . . ${minor ? '<abbr title="This is a minor edit"><b>m</b></abbr> ' : ''}(${text.length} bytes) <i>${summary && `(${escape(summary)})`}</i>`;

export function changes(before, after) {
  const only = (text, other) =>
    escape(
      text
        .split('\n')
        .filter((line) => !other.split('\n').includes(line))
        .join('\n'),
    );
  return `<table class="grid" style="white-space:pre-wrap"><tr><th>Removed</th><th>Added</th></tr><tr><td><del>${only(before, after)}</del></td><td><ins>${only(after, before)}</ins></td></tr></table>`;
}

export function view(request) {
  const { db, title, page, query } = request;
  const members = sorted(db)
    .filter((member) => categoriesOf(member).includes(title))
    .map((member) => link(member.title));
  const listing =
    spaceOf(title) === 'Category'
      ? `<h2>Pages in category "${escape(nameOf(title))}"</h2><p>The following ${members.length} pages are in this category.</p>${list(members, '')}`
      : '';
  if (!page)
    return skin(
      request,
      title,
      `<p>There is currently no text in this page. You can ${link('Special:Search', 'search for this page title', { search: title, fulltext: 1 })} in other pages, or ${link(title, 'create this page', { action: 'edit' })}.</p>${listing}`,
      404,
    );
  const number = Number(query.get('oldid'));
  const old = page.revisions[number - 1];
  if (old) {
    const diff = query.has('diff') ? changes(page.revisions[number - 2]?.text ?? '', old.text) : '';
    return skin(
      request,
      title,
      `${diff}<div class="box">Revision as of ${date(old.at)} by ${byline(db, old)} (${link(title, 'edit this revision', { action: 'edit', oldid: number })})</div>${render(db, old.text)}`,
    );
  }
  const from = request.asked === title ? '' : `<p class="hint">(Redirected from ${escape(request.asked)})</p>`;
  return skin(
    request,
    title,
    `${from}${render(db, page.text, title)}${listing}<p class="hint">This page was last edited at ${date(page.revisions.at(-1).at)}.</p>`,
  );
}

export function history(request) {
  const { db, title, page } = request;
  const rows = page.revisions.map((revision, index) => {
    const undo =
      index && index === page.revisions.length - 1
        ? ` (${link(title, 'undo', { action: 'edit', oldid: index, undo: 1 })})`
        : '';
    return `(${index ? link(title, 'prev', { oldid: index + 1, diff: 'prev' }) : 'prev'}) ${link(title, date(revision.at), { oldid: index + 1 })} ${byline(db, revision)}${undo}`;
  });
  return skin(
    request,
    `${title}: Revision history`,
    `<p>${link('Special:Logs', 'View logs')}</p><p>Legend: (prev) = difference with preceding revision, <b>m</b> = minor edit.</p>${list(rows.reverse())}`,
  );
}

export function info(request) {
  const { id, text, revisions, redirects, protection } = request.page;
  const facts = {
    'Page ID': id,
    'Page length (in bytes)': text.length,
    'Number of redirects to this page': redirects.length,
    'Edit protection': protection?.edit ?? 'Allow all users',
    'Page creator': revisions[0].user,
    'Latest editor': revisions.at(-1).user,
    'Total number of edits': revisions.length,
  };
  return skin(
    request,
    `Information for "${request.title}"`,
    `<table class="grid">${Object.entries(facts)
      .map(([name, value]) => `<tr><td>${name}</td><td>${escape(value)}</td></tr>`)
      .join('')}</table>`,
  );
}
