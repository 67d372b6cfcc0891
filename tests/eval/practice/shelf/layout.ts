import { escape } from '../site';

const STYLE = `body{max-width:980px;margin:0 auto;padding:20px;font:14px/1.5 system-ui,sans-serif;color:#303742}body.Dark{background:#161822;color:#ccd}
a,.btn-link{color:#5755d9;text-decoration:none}.Dark a,.Dark .btn-link{color:#a8b1ff}ul{list-style:none;margin:0;padding:0}h1{font-size:18px;margin:0}h2{font-size:17px;flex:1}
header,nav,.section-header,.actions,.pagination,.bulk-edit-bar{display:flex;gap:10px;align-items:center}header{justify-content:space-between;margin-bottom:28px}.section-header{border-bottom:1px solid #ddd;margin-bottom:10px}
.btn{padding:5px 10px;border:1px solid #bbc;border-radius:4px;background:none;color:inherit;font:inherit;cursor:pointer}.btn-primary,.Dark .btn-primary{background:#5755d9;color:#fff}.btn-link{border:0;padding:0;color:#5755d9}
.dropdown{position:relative}.menu{display:none;position:absolute;right:0;z-index:5;min-width:130px;padding:8px;background:#fff;color:#333;box-shadow:0 2px 6px #0005}.dropdown.active .menu{display:block}.menu a{display:block;padding:4px}
.grid{display:grid;grid-template-columns:3fr 1fr;gap:30px}.bookmark-list li,.item{margin-bottom:12px}.title a{font-weight:500;font-size:15px}.unread .title a{font-style:italic}.tags a{color:#0a8483}
.actions,.actions a,.actions .btn-link{color:#727e96;font-size:13px}.actions form{display:contents}.notes{display:none;padding:6px;background:#8882}.show-notes .notes{display:block}.confirmation{color:#c33}
.bulk-edit-bar,.bulk-edit-checkbox,[hidden]{display:none!important}.bulk-active .bulk-edit-bar{display:flex!important;margin-bottom:10px}.bulk-active .bulk-edit-checkbox{display:inline!important}
.form-group{position:relative;margin-bottom:14px}.form-label{display:block}input,select,textarea{font:inherit;padding:4px}.form-input{width:100%;box-sizing:border-box}.form-input-hint{color:#727e96;font-size:12px}.is-error{color:#c33}
.suggestions{display:block;left:0;right:auto}.toast{padding:8px;margin-bottom:14px;background:#dff0d8;color:#356635}.item{border:1px dotted #bbb;padding:6px}.item-status-read .title a{color:#888}.pagination .active{font-weight:700}`;

const SCRIPT = `const all = (selector) => [...document.querySelectorAll(selector)];
document.addEventListener('click', (event) => {
  const at = (selector) => event.target.closest(selector);
  for (const menu of all('.dropdown')) menu.classList.toggle('active', menu === at('.dropdown') && !(at('.dropdown-toggle') && menu.matches('.active')));
  at('.bulk-edit-toggle')?.closest('main').classList.toggle('bulk-active');
  at('.toggle-notes')?.closest('li').classList.toggle('show-notes');
  if (at('.select-all')) for (const box of all('[name=bookmark_id]')) box.checked = event.target.checked;
  if (at('.suggestions a')) {
    event.preventDefault();
    const input = at('.suggestions').previousElementSibling;
    input.value = input.value.replace(/\\S*$/, event.target.textContent + ' ');
    input.focus();
  }
  for (const list of all('.suggestions')) list.remove();
  const button = at('[data-confirm]');
  if (!button) return;
  event.preventDefault();
  const box = document.createElement('span');
  box.className = 'confirmation';
  box.innerHTML = 'Are you sure? <button type="button" class="btn btn-link">Cancel</button> <button class="btn btn-link">Confirm</button>';
  Object.assign(box.lastChild, { name: button.name, value: button.value });
  box.firstElementChild.onclick = () => { box.remove(); button.hidden = false; };
  button.hidden = true;
  button.after(box);
});
document.addEventListener('input', ({ target }) => {
  if (target.name === 'bulk_action') all('[name=bulk_tags]')[0].hidden = !target.value.endsWith('tags');
  if (!target.dataset.tags) return;
  for (const list of all('.suggestions')) list.remove();
  const word = target.value.split(' ').pop().toLowerCase();
  const found = target.dataset.tags.split(' ').filter((tag) => word && tag.startsWith(word));
  if (found.length === 0) return;
  const list = Object.assign(document.createElement('ul'), { className: 'menu suggestions' });
  for (const tag of found) list.appendChild(document.createElement('li')).append(Object.assign(document.createElement('a'), { href: '#', textContent: tag }));
  target.after(list);
});`;

const flashes = new WeakMap();

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const each = (rows, draw) => rows.map(draw).join('');
export const icon = (name) => `<i class="bi bi-${name}"></i>`;
export const link = (href, text) => `<a href="${escape(href)}">${escape(text)}</a>`;
export const action = (name, value, text, confirm = false) =>
  `<button type="submit" name="${name}" value="${value}" class="btn btn-link" ${confirm ? 'data-confirm' : ''}>${text}</button>`;
export const heading = (title, tools = '') => `<div class="section-header"><h2>${escape(title)}</h2>${tools}</div>`;

export function back({ db, path, query }, message = '', redirect = `${path}${query.size ? `?${query}` : ''}`) {
  flashes.set(db, message);
  return { redirect };
}

const menu = (
  label,
  links,
) => `<div class="dropdown"><button class="btn btn-link dropdown-toggle" tabindex="0">${label} ${icon('chevron-down')}</button>
  <ul class="menu">${each(Object.entries(links), ([text, href]) => `<li>${link(href, text)}</li>`)}</ul></div>`;

export function page({ db }, title, body) {
  const flash = flashes.get(db);
  flashes.delete(db);
  return {
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>${escape(title)} - Shelf</title>
    <link rel="stylesheet" href="/lib/bootstrap-icons/font/bootstrap-icons.min.css"><style>${STYLE}</style><body class="${escape(db.profile[0].theme)}">
    <header><a href="/bookmarks"><h1>${icon('bookshelf')} SHELF</h1></a><nav><a href="/bookmarks/new" class="btn btn-primary">Add bookmark</a>
    ${menu('Bookmarks', { Active: '/bookmarks', Archived: '/bookmarks/archived', Unread: '/bookmarks?q=!unread', Untagged: '/bookmarks?q=!untagged' })}
    ${menu(`Reader (${db.entry.filter(({ read }) => !read).length})`, { Unread: '/unread', Starred: '/starred', History: '/history', Feeds: '/feeds' })}
    ${link('/settings', 'Settings')}</nav></header>${flash ? `<div class="toast toast-success">${escape(flash)}</div>` : ''}
    <main>${body}</main><script>${SCRIPT}</script></body></html>`,
  };
}
