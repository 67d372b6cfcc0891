import { escape } from '../site';

const STYLE = `body{font:16px/1.4 system-ui,sans-serif;max-width:730px;margin:8px auto;padding:0 8px;color:#333}
body.dark{background:#222;color:#ddd}a,.link{color:#36c}.dark a,.dark .link{color:#9bf}h1{font-weight:500;margin:18px 0 6px}
nav ul,.item-meta ul{list-style:none;margin:4px 0;padding:0;display:flex;flex-wrap:wrap;gap:2px 12px}
.header{display:flex;gap:12px;align-items:baseline;font-size:14px}.header a{text-decoration:none}.active{font-weight:600}
.link{background:none;border:0;padding:0;font:inherit;cursor:pointer}.page-header{border-bottom:1px dotted;margin-bottom:16px}
.item{border:1px dotted #bbb;padding:6px;margin:14px 0}.item h2{font-size:16px;display:inline}.status-read h2 a{color:#777}
.item-meta,.form-help,footer{font-size:13px;color:#777}.category{font-size:12px;border:1px solid #dca;padding:1px 5px}
label{display:block;margin:8px 0 2px}input:not([type=checkbox]),textarea{width:320px}fieldset,.buttons{margin:14px 0}
.alert{padding:8px;margin:10px 0;background:#e4f1dc;color:#243}.alert-error{background:#f6dede}.confirm{color:#c33}
table{border-collapse:collapse;width:100%;margin:12px 0}td,th{border:1px solid #ccc;padding:4px;text-align:left}
.pagination{display:flex;justify-content:space-between;margin:10px 0}.sr-only{position:absolute;left:-9999px}
#toast{position:fixed;bottom:20px;left:45%;background:#333;color:#fff;padding:8px}#toast:empty{display:none}`;

const SCRIPT = `async function send(button) {
  const reply = await (await fetch(button.dataset.url, { method: 'POST' })).json();
  if (!reply.label) return reply.next ? location.assign(reply.next) : location.reload();
  button.querySelector('.icon-label').textContent = reply.label;
  button.closest('article')?.classList.toggle('status-read', reply.status === 'read');
  document.querySelector('.unread-counter').textContent = reply.unread;
  const toast = document.getElementById('toast');
  toast.textContent = reply.toast;
  setTimeout(() => (toast.textContent = ''), 2500);
}
document.addEventListener('click', ({ target }) => {
  const button = target.closest('button[data-url]');
  if (!button) return;
  if (!button.dataset.confirm) return send(button);
  const question = Object.assign(document.createElement('span'), { className: 'confirm' });
  question.innerHTML = 'Are you sure? <button class="link">yes</button>, <button class="link">no</button>';
  question.children[0].onclick = () => { question.textContent = 'In progress…'; send(button); };
  question.children[1].onclick = () => { question.remove(); button.hidden = false; };
  button.hidden = true;
  button.after(question);
});`;

export const each = (rows, draw) => rows.map(draw).join('');
export const items = (parts) => each(parts.filter(Boolean), (part) => `<li>${part}</li>`);
export const link = (href, text) => `<a href="${escape(href)}">${escape(text)}</a>`;
export const byId = (rows, id) => rows.find((row) => row.id === id);
export const unread = (entries) => entries.filter(({ status }) => status === 'unread');
export const withNotice = (path, notice) => `${path}?${new URLSearchParams({ notice })}`;
export const alert = (text, kind = 'info') => `<p role="alert" class="alert alert-${kind}">${escape(text)}</p>`;
export const action = (url, label, icon = '', extra = '') =>
  `<button type="button" class="link" data-url="${url}" ${extra}><span aria-hidden="true">${icon}</span> <span class="icon-label">${label}</span></button>`;
export const confirmed = (url, label, icon = '') => action(url, label, icon, 'data-confirm="true"');

export function page({ db, path, query }, title, menu, body) {
  const counter = ` <span class="unread-counter-wrapper">(<span class="unread-counter">${unread(db.entries).length}</span>)</span>`;
  const tabs = each(['Unread', 'Starred', 'History', 'Feeds', 'Categories', 'Search', 'Settings'], (name) => {
    const href = `/${name.toLowerCase()}`;
    return `<li class="${path.startsWith(href) ? 'active' : ''}"><a href="${href}">${name}${name === 'Unread' ? counter : ''}</a></li>`;
  });
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escape(title)} - Newsstand</title><style>${STYLE}</style></head><body class="${db.preferences[0].theme.startsWith('Dark') ? 'dark' : ''}">
<a class="sr-only" href="#main">Skip to content</a><header class="header"><a class="logo" href="/">News<b>stand</b></a><nav><ul id="header-menu">${tabs}</ul></nav></header>
${query.has('notice') ? alert(query.get('notice'), 'success') : ''}
<section class="page-header" aria-labelledby="page-title"><h1 id="page-title" dir="auto">${escape(title)}</h1><nav aria-label="${escape(title)} menu"><ul>${items(menu)}</ul></nav></section>
<main id="main">${body}</main><footer>Newsstand 2.4.11</footer><div id="toast" role="status"></div><script>${SCRIPT}</script></body></html>`;
  return { html };
}
