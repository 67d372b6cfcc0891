import { escape } from '../site';
import { TABLES } from './schema';

const STYLE = `body{margin:0;font:14px/1.4 sans-serif;color:#333}a{color:#2a6496;text-decoration:none}
.navbar{display:flex;gap:18px;padding:12px 16px;background:#29343d;color:#ccc}.navbar a{color:#fff}.navbar-right{margin-left:auto}
.wrapper{display:flex}.sidebar{flex:0 0 170px;padding:12px;background:#f3f4f5;min-height:88vh}.sidebar ul{list-style:none;padding:0}
.sidebar li{padding:4px}.sidebar .active{font-weight:bold}.content{flex:1;min-width:0;padding:12px 18px}
.nav-tabs,.pagination{display:flex;align-items:center;list-style:none;padding:0}.nav-tabs{border-bottom:1px solid #ddd}
.nav-tabs>li>a,.pagination a{display:block;padding:8px 12px}li.active>a{color:#333;background:#e8e8e8}
.dropdown{position:relative}.dropdown-menu{display:none;position:absolute;z-index:2;width:170px;padding:4px 0;list-style:none;background:#fff;border:1px solid #bbb}
.open>.dropdown-menu{display:block}.dropdown-menu a{display:block;padding:4px 12px}.caret:after{content:'▾'}
table{border-collapse:collapse}.table{width:100%}.table td,.table th{border:1px solid #ddd;padding:5px 7px;text-align:left}
.table tr:nth-child(even){background:#f9f9f9}.list-buttons-column{white-space:nowrap}form.icon{display:inline}
.icon button{border:0;background:none;color:#2a6496;cursor:pointer}.fa{font-style:normal;padding:0 3px}.fa-eye:before{content:'◉'}
.fa-pencil:before{content:'✎'}.fa-trash:before{content:'✖'}.fa-copy:before{content:'❐'}.fa-check:before{content:'✔'}.fa-minus:before{content:'−'}
.btn{display:inline-block;padding:5px 11px;border:1px solid #bbb;background:#fff;font:inherit}.btn-primary{background:#337ab7;color:#fff}
.form-group{display:flex;gap:12px;margin:10px 0}.control-label{width:140px;text-align:right;font-weight:bold}
.form-control{width:380px;padding:5px}.text-muted,footer{color:#777;font-size:12px}footer{padding:8px 16px}.text-danger{color:#a33}
.alert{padding:10px;margin:8px 0;background:#dff0d8}.alert-danger{background:#f2dede}.close{float:right}.filters td{padding:3px}`;

const SCRIPT = `document.addEventListener('click', (event) => {
  const toggle = event.target.closest('.dropdown-toggle');
  for (const each of document.querySelectorAll('.dropdown-toggle')) {
    const open = each.parentNode.classList.toggle('open', each === toggle && !each.parentNode.classList.contains('open'));
    each.setAttribute('aria-expanded', open);
  }
});`;

export const options = (pairs, chosen) =>
  pairs
    .map(
      ([value, label]) =>
        `<option value="${escape(value)}"${String(value) === String(chosen) ? ' selected' : ''}>${escape(label)}</option>`,
    )
    .join('');

export const dropdown = (label, links) => `<li class="dropdown">
  <a class="dropdown-toggle" href="javascript:void(0)" role="button" aria-haspopup="true" aria-expanded="false">${label} <b class="caret"></b></a>
  <ul class="dropdown-menu">${links.map((link) => `<li>${link}</li>`).join('')}</ul></li>`;

export const alert = (message, kind) => `<div class="alert alert-${kind}" role="alert">
  <button type="button" class="close" aria-label="Close" onclick="this.parentNode.remove()">&times;</button>${escape(message)}</div>`;

export function page({ query }, table, title, body) {
  const tables = Object.keys(TABLES).map(
    (name) => `<li${name === table ? ' class="active"' : ''}><a href="/admin/${name}/">${name}</a></li>`,
  );
  const flash = ['success', 'danger'].filter((kind) => query.has(kind)).map((kind) => alert(query.get(kind), kind));
  return {
    html: `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${escape(title)} - Harwick Hire admin</title>
    <style>${STYLE}</style></head><body>
    <nav class="navbar"><a class="navbar-brand" href="/"><b>Harwick Hire admin</b></a><a href="/">Home</a>
    <span class="navbar-right">Logged in as <b>jo.marlow</b></span><a href="/logout">Log out</a></nav>
    <div class="wrapper"><aside class="sidebar"><div class="text-muted">hire_prod / public</div><h4>Tables</h4><ul>${tables.join('')}</ul></aside>
    <div class="content"><div class="breadcrumb text-muted"><a href="/">hire_prod</a>${table ? ` &raquo; <a href="/admin/${table}/">${table}</a>` : ''}</div>
    ${flash.join('')}<h2>${escape(title)}</h2>${body}</div></div>
    <footer>Powered by Rowsmith 3.8.1 &middot; server time zone UTC</footer><script>${SCRIPT}</script></body></html>`,
  };
}

export function homePage(request) {
  const rows = Object.entries(TABLES).map(
    ([
      name,
      { columns, readOnly },
    ]) => `<tr><th><a href="/admin/${name}/">${name}</a></th><td>${request.db[name].length}</td>
    <td>${columns.length + 1}</td><td>${16 + request.db[name].length * 2} kB</td>
    <td>${readOnly ? 'read only' : `<a href="/admin/${name}/new">Add</a>`}</td></tr>`,
  );
  return page(
    request,
    '',
    'Database: hire_prod',
    `<table class="table"><thead><tr><th>Table</th><th>Rows</th><th>Columns</th><th>Size</th><th></th></tr></thead><tbody>${rows.join('')}</tbody></table>
    <p class="text-muted">Last backup: 2024-04-09 02:00:14</p>`,
  );
}
