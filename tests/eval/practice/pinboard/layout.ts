import { escape } from '../site';

const STYLE = `
body{margin:0;font:14px/1.4 Helvetica,Arial,sans-serif;color:#333}a{color:#36c}
header{display:flex;gap:16px;align-items:center;padding:8px 14px;border-bottom:1px solid #ddd;background:#fafafa}
h1{flex:1;margin:0;font-size:20px}h2{font-size:18px;font-weight:400;border-bottom:1px dotted #ccc}
#main,footer{padding:12px 14px}footer,small{color:#666}.toolbar{display:flex;gap:16px;align-items:center;margin-bottom:12px}
.split{display:flex;gap:24px}.content{flex:1}.sidebar{width:190px}.sidebar ul{list-style:none;padding:0;line-height:2}
table{width:100%;border-collapse:collapse}td,th{border:1px solid #e5e5e5;padding:6px;text-align:left}th{background:#fafafa}
.board{table-layout:fixed}.board td{vertical-align:top;height:360px}.board th small{float:right}
.card{border:1px solid #bbb;border-radius:5px;padding:6px;margin-bottom:6px}.card .title{display:block;color:#000;margin:4px 0}
.card a,.dropdown a,.add{text-decoration:none}.late{color:#b22}.summary ul{columns:3}
.avatar{display:inline-block;width:24px;line-height:24px;border-radius:50%;background:#567;color:#fff;font-size:10px;text-align:center}
.card .avatar{float:right}.dropdown{position:relative;display:inline-block}.dropdown-toggle:after{content:' ▾'}
.dropdown ul{display:none;position:absolute;z-index:5;min-width:180px;margin:0;padding:4px 0;list-style:none;background:#fff;border:1px solid #bbb;font-weight:400}
.dropdown.open ul{display:block}header .dropdown ul{right:0}.dropdown li a{display:block;padding:5px 10px;color:#333}.dropdown li a:hover{background:#def}
#overlay{position:fixed;inset:0;z-index:9;background:#000a;overflow:auto}#popover{width:600px;margin:3vh auto;padding:14px 20px;background:#fff;border-radius:5px}
#popover .close{float:right;font-size:20px;text-decoration:none}label{display:block;margin-top:8px}textarea,.field[type=text]{width:95%}
.btn{padding:5px 12px;border:1px solid #258;border-radius:3px;background:#37c;color:#fff}.btn-red{background:#c33;border-color:#922}
.form-actions,.pagination{margin-top:14px}.alert{padding:8px;background:#fcf8e3}.alert-success{background:#dff0d8}.required,.alert-error{color:#b22}
.comment{border-bottom:1px solid #eee;padding:6px 0}.toggle{border:0;background:none;font:inherit;cursor:pointer}`;

const SCRIPT = `
const dismiss = () => document.getElementById('overlay')?.remove();
document.addEventListener('keydown', (event) => event.key === 'Escape' && dismiss());
document.addEventListener('click', async (event) => {
  const link = event.target.closest('a');
  const menu = link?.matches('.dropdown-toggle') && link.parentNode;
  for (const open of document.querySelectorAll('.dropdown.open')) if (open !== menu) open.classList.remove('open');
  if (menu) { event.preventDefault(); menu.classList.toggle('open'); }
  else if (link?.matches('#overlay .js-close')) { event.preventDefault(); dismiss(); }
  else if (link?.matches('.js-popover')) {
    event.preventDefault();
    const response = await fetch(link.href, { headers: { 'X-Requested-With': 'XMLHttpRequest' } });
    const html = await response.text();
    dismiss();
    document.body.insertAdjacentHTML('beforeend', '<div id="overlay"><div id="popover"><a href="#" class="close js-close" title="Close">×</a>' + html + '</div></div>');
    document.querySelector('#popover .field')?.focus();
  }
});`;

const NOTICES = {
  created: 'Created successfully.',
  saved: 'Your changes have been saved.',
  removed: 'Removed successfully.',
  closed: 'Closed successfully.',
};

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const link = (href, text) => `<a href="${escape(href)}">${escape(text)}</a>`;
export const popover = (href, text) => `<a href="${href}" class="js-popover">${escape(text)}</a>`;
export const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
export const dropdown = (label, items) =>
  `<div class="dropdown"><a href="#" class="dropdown-toggle">${label}</a>${list(items)}</div>`;
export const avatar = ({ name }) => `<span class="avatar" title="${name}">${name.match(/\b\w/g).join('')}</span>`;

export function table(heads, rows) {
  if (!rows.length) return '<p class="alert">There is nothing to show.</p>';
  const line = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  return `<table><thead>${line('th', heads)}</thead><tbody>${rows.map((row) => line('td', row)).join('')}</tbody></table>`;
}

export const split = (sidebar, content) =>
  `<div class="split"><div class="sidebar">${sidebar}</div><div class="content">${content}</div></div>`;

export function page({ db, query }, title, body) {
  const [me] = db.users;
  const notice = NOTICES[query.get('msg')];
  const account = [
    `<strong>&nbsp; ${me.name}</strong>`,
    link('/', 'My dashboard'),
    link('/people', 'People'),
    link('/logout', 'Log out'),
  ];
  return {
    html: `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${escape(title)} - Tackwell</title><style>${STYLE}</style></head>
<body><header><h1><a href="/" title="Dashboard">Tackwell</a> ${escape(title)}</h1>
${dropdown(
  'Switch board',
  db.boards.map(({ id, name }) => link(`/boards/${id}`, name)),
)}
${dropdown('+', [popover('/boards/new', 'New board')])}${dropdown(avatar(me), account)}</header>
<section id="main">${notice ? `<p class="alert alert-success">${notice}</p>` : ''}${body}</section>
<footer>Tackwell 2.4.1 · Signed in as ${me.email}</footer><script>${SCRIPT}</script></body></html>`,
  };
}
