import { escape } from '../site';

const STYLE = `
body { font: 15px/1.45 Georgia, serif; color: #222; max-width: 960px; margin: 0 auto; padding: 0 16px }
a { color: #1a4f9c } h1 { font-size: 22px } h2 { font-size: 17px }
header { display: flex; gap: 18px; align-items: baseline; padding: 12px 0; border-bottom: 2px solid #222 }
header nav { flex: 1 } header nav a { margin-right: 8px } .brand { font-size: 22px; color: #222; text-decoration: none }
.columns { display: flex; gap: 36px } main { flex: 1; min-width: 0 } aside { width: 190px; font-size: 14px }
aside ul { list-style: none; padding: 0 } article { margin: 0 0 16px } article h3 { font-size: 16px; margin: 0 }
article p { margin: 2px 0 } .unread h3 a { color: #a12a14 } .meta, .actions, small { font: 12px Verdana, sans-serif; color: #666 }
.actions a { color: #666 } details { display: inline-block; position: relative } summary { cursor: pointer }
.menu { position: absolute; z-index: 1; background: #fff; border: 1px solid #aaa; padding: 8px 12px; white-space: nowrap }
header .menu { right: 0 } .menu > a { display: block; padding: 3px 0 }
.flash, .error { padding: 8px 12px; margin-top: 14px; background: #fff8d2; border: 1px solid #e2d27a }
.error { background: #fde7e4; border-color: #d99 } th, td { text-align: left; vertical-align: top; padding: 4px 12px 4px 0 }
textarea { width: 460px; max-width: 100%; font: inherit } .pager { display: flex; justify-content: space-between }
.prose p { margin: 12px 0 } footer { border-top: 1px solid #ccc; margin-top: 28px; padding: 12px 0 }`;

const SCRIPT = `
document.addEventListener('click', (event) => {
  const link = event.target.closest('a[data-method]');
  if (!link) return;
  event.preventDefault();
  if (link.dataset.confirm && !confirm(link.dataset.confirm)) return;
  const form = Object.assign(document.createElement('form'), { method: link.dataset.method, action: link.href });
  document.body.appendChild(form).submit();
});`;

export const each = (rows, draw) => rows.map(draw).join('\n');
export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const current = (db) => db.links.filter((link) => !link.archived);
export const folderLink = (folder) => `<a href="/folders/${folder.id}">${escape(folder.name)}</a>`;
export const tagLink = (tag) => `<a href="/links?tag=${encodeURIComponent(tag)}">${escape(tag)}</a>`;

export function tagCounts(db) {
  const counts = new Map();
  for (const tag of current(db).flatMap((link) => link.tags)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a.localeCompare(b));
}

export function layout(db, { title, body, flash = '', error = '' }) {
  const count = (test) => current(db).filter(test).length;
  const popular = tagCounts(db).filter(([, uses]) => uses > 2);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${escape(title)} - Clippings</title><style>${STYLE}</style></head>
<body>
<header>
  <a class="brand" href="/">Clippings</a>
  <nav><a href="/links">links</a> <a href="/posts">posts</a> <a href="/folders">folders</a> <a href="/tags">tags</a>
    <a href="/links/new">+ add link</a></nav>
  <form action="/links"><input name="q" size="16" placeholder="Search links"> <input type="submit" value="Go"></form>
  <details><summary>${escape(db.settings[0].name)}</summary>
    <div class="menu"><a href="/settings">Settings</a><a href="/help">Help</a></div></details>
</header>
${flash && `<div class="flash">${escape(flash)}</div>`}
<div class="columns">
  <main>${error && `<div class="error">${escape(error)}</div>`}<h1>${escape(title)}</h1>${body}</main>
  <aside>
    <h2>Shelves</h2>
    <ul><li><a href="/links?show=unread">Unread</a> (${count((link) => link.unread)})</li>
      <li><a href="/links?show=starred">Starred</a> (${count((link) => link.starred)})</li>
      <li><a href="/links?show=archived">Archive</a> (${db.links.length - current(db).length})</li></ul>
    <h2>Folders</h2>
    <ul>${each(db.folders, (folder) => `<li>${folderLink(folder)} (${count((link) => link.folderId === folder.id)})</li>`)}</ul>
    <h2>Top tags</h2>
    <p>${each(popular, ([tag]) => tagLink(tag))}</p>
  </aside>
</div>
<footer><small>${db.links.length} links and ${db.posts.length} posts kept. <a href="/help">Help</a></small></footer>
<script>${SCRIPT}</script>
</body></html>`;
}
