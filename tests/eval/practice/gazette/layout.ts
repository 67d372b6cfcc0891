import { escape } from '../site';
import { ME } from './seed';

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const SINGULAR = {
  posts: 'Post',
  pages: 'Page',
  comments: 'Comment',
  categories: 'Category',
  tags: 'Tag',
  users: 'User',
};
export const options = (pairs, chosen = undefined) =>
  pairs
    .map(
      ([value, label]) =>
        `<option value="${escape(value)}"${String(value) === String(chosen) ? ' selected' : ''}>${escape(label)}</option>`,
    )
    .join('');
export const box = (title, body) => `<div class="box"><h2>${title}</h2><div class="inside">${body}</div></div>`;

const NOTICES = {
  saved: ['success', 'Changes saved.'],
  added: ['success', 'Item added.'],
  done: ['success', 'The selected items were updated.'],
  deleted: ['success', 'The selected items were permanently deleted.'],
  none: ['error', 'Select at least one item and an action.'],
  locked: ['error', 'The default category and users who own content cannot be deleted.'],
};
const STYLE = `body{margin:0;font:14px/1.45 system-ui,sans-serif;background:#f2f2ef;color:#26292c}a{color:#17607d;text-decoration:none}
#topbar{display:flex;gap:20px;padding:8px 16px;background:#22303a;color:#fff}#topbar a,#menu a{color:#e6ecef}#topbar details{margin-left:auto;position:relative}
#topbar details div{position:absolute;right:0;background:#22303a;padding:12px;width:150px}#wrap{display:flex;min-height:95vh}#menu{flex:0 0 165px;background:#2d3e4a}
#menu ul{list-style:none;margin:0;padding:0}#menu a{display:block;padding:8px 14px}#menu ul ul a{padding:4px 26px;font-size:13px}#menu [aria-current]{background:#17607d}
main{flex:1;padding:12px 22px}h1{display:inline-block;font-weight:400;margin:8px 12px 12px 0}.badge{background:#c9501c;border-radius:9px;padding:0 6px;font-size:11px}
input,select,textarea,button{font:inherit;padding:4px 7px;box-sizing:border-box}.button{border:1px solid #17607d;border-radius:3px;background:#fff;color:#17607d;padding:4px 10px;cursor:pointer}.primary{background:#17607d;color:#fff}
.link{border:0;background:none;padding:0;color:#17607d;cursor:pointer}.danger,.field-error{color:#ac2b25}table{width:100%;border-collapse:collapse;background:#fff}td,th{padding:8px;text-align:left;vertical-align:top;border-bottom:1px solid #ddd}
tr.pending{background:#fdf8e6}.row-actions,.help,footer{font-size:12px;color:#666}.bar{display:flex;flex-wrap:wrap;gap:6px;align-items:center;margin:8px 0}.right{margin-left:auto}.current{font-weight:700;color:#000}
.cols{display:flex;gap:20px;align-items:start}.cols>*{flex:1}.cols>.side{flex:0 0 270px}.box{background:#fff;border:1px solid #ccc;margin-bottom:14px}.box h2{font-size:14px;margin:0;padding:8px 12px;border-bottom:1px solid #ddd}.inside{padding:4px 12px 12px}
.field{margin:10px 0;max-width:760px}.field>label:first-child{display:block;font-weight:600}.field input:not([type=checkbox]),textarea{width:100%}.help{margin:2px 0}footer{margin-top:36px}
.notice{background:#fff;border-left:4px solid #d9a400;padding:9px 12px;margin:8px 0}.success{border-color:#238b45}.error{border-color:#ac2b25}.notice button{float:right}.sr-only{position:absolute;left:-9999px}`;

export function layout({ db, path, query }, title, body, { action = '', status = 200 } = {}) {
  const pending = db.comments.filter((comment) => comment.status === 'Pending').length;
  const link = (href, label) => `<a href="${href}"${href === path ? ' aria-current="page"' : ''}>${label}</a>`;
  const item = (href, label, children = {}) => {
    const open = Object.keys(children).some((child) => path.startsWith(child));
    const links = Object.entries(children).map(([to, text]) => `<li>${link(to, text)}</li>`);
    return `<li>${link(href, label)}${open ? `<ul>${links.join('')}</ul>` : ''}</li>`;
  };
  const [tone, message] = NOTICES[query.get('msg')] ?? [];
  const site = escape(db.settings[0].title);
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title} ‹ ${site} — Foldline</title><style>${STYLE}</style></head><body>
<a class="sr-only" href="#content">Skip to main content</a>
<header id="topbar"><a href="/"><b>Foldline</b></a><span>${site}</span><a href="/comments?status=Pending" title="Comments awaiting moderation">✉ ${pending}</a><a href="/posts/new">+ New</a>
<details><summary>Signed in as ${escape(byId(db.users, ME).name)}</summary><div><a href="/users/${ME}">Edit Profile</a><br><a href="/logout">Log Out</a></div></details></header>
<div id="wrap"><nav id="menu" aria-label="Main menu"><ul>${item('/', 'Dashboard')}
${item('/posts', 'Posts', { '/posts': 'All Posts', '/posts/new': 'Add New', '/categories': 'Categories', '/tags': 'Tags' })}
${item('/pages', 'Pages', { '/pages': 'All Pages', '/pages/new': 'Add New' })}${item('/comments', `Comments <span class="badge">${pending}</span>`)}
${item('/users', 'Users', { '/users': 'All Users', '/users/new': 'Add New' })}${item('/settings', 'Settings')}</ul></nav>
<main id="content"><div class="notice">Foldline 4.3 is available. Ask your host to update.<button class="link" aria-label="Dismiss this notice" onclick="this.parentNode.remove()">×</button></div>
<h1>${title}</h1>${action}${message ? `<div class="notice ${tone}" role="status">${message}</div>` : ''}${body}
<footer>Powered by Foldline · Version 4.2.6</footer></main></div></body></html>`;
  return { html, status };
}
