import { escape } from '../site';

export const ME = 'jmoss';
export const TODAY = '2024-05-14';
const NAV =
  'wiki:Wiki,timeline:Timeline,roadmap:Roadmap,report:View Tickets,newticket:New Ticket,search:Search,admin:Admin';
const CSS = `body{font:13px Verdana,Arial,sans-serif;margin:10px}h1{font-size:19px}h2{font-size:16px}h3{font-size:13px}
a{color:#a11;text-decoration:none;border-bottom:1px dotted #bbb}a.closed{text-decoration:line-through}textarea{width:97%}
#logo{font:bold 24px Georgia,serif;float:left}#search,.nav{text-align:right}.nav{clear:both;font-size:11px}.nav h2{display:none}
.nav ul{margin:6px 0;padding:0}.nav li{display:inline-block;padding:3px 9px;border-right:1px solid #ccc}#mainnav{border:1px solid;background:#f4f4f4}
#mainnav .active{background:#333}#mainnav .active a{color:#fff}fieldset{border:1px solid #ccc;margin:1em 0;min-width:0}.buttons{margin:.8em 0}
.buttons form,.buttons form div{display:inline}.listing{border-collapse:collapse;width:100%;font-size:11px}.listing th{background:#f5f5ec}
.listing td,.listing th{border:1px solid #ddd;padding:4px}#ticket{background:#ffd;border:1px outset #996;padding:0 1em}.properties{width:100%}
th{font-weight:normal;color:#553}#properties th,.properties th{text-align:right}.hint,.date,#footer,#help{color:#777;font-size:11px}.date{float:right}
.collapsed>:not(.foldable){display:none}.foldable a::before{content:'▾ '}.collapsed .foldable a::before{content:'▸ '}#help{text-align:right;clear:both}
.system-message{border:1px solid #aa6;background:#ffc;padding:.5em}#tabs{float:left;width:125px}#tabs ul{padding:0 0 0 8px;list-style:none;line-height:2}
#tabs .active{background:#ffc}#tabcontent{margin-left:135px}.addnew,#prefs{float:right;width:210px;margin-left:12px}.addnew+form{overflow:auto}
.field{margin:.5em 0}.progress{width:80%;height:14px;border:1px solid #ccc}.progress .closed{background:#b5ddb5}h3.change{border-bottom:1px solid #ddd}`;
const SCRIPT = `for (const a of document.querySelectorAll('.foldable a')) a.onclick = () => (a.parentNode.parentNode.classList.toggle('collapsed'), false);
for (const row of document.querySelectorAll('#action div')) {
  const sync = () => row.querySelectorAll('select,[type=text]').forEach((field) => (field.disabled = !row.firstChild.checked));
  row.parentNode.addEventListener('change', sync); sync();
}`;

export const each = (rows, draw) => rows.map(draw).join('');
export const groupBy = (rows, key) =>
  [...new Set(rows.map(key))].map((name) => [name, rows.filter((row) => key(row) === name)]);
export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const link = (href, text, more = '') => `<a href="${escape(href)}" ${more}>${escape(text)}</a>`;
export const at = (base, name) => `/${base}/${encodeURIComponent(name)}`;
export const filtered = (filters) => `/query?${new URLSearchParams(filters)}`;
export const hidden = (name, value) => `<input type="hidden" name="${name}" value="${escape(value)}">`;
export const submit = (name, label) => `<input type="submit" ${name && `name="${name}"`} value="${label}"> `;
export const input = (name, value = '', size = 18) =>
  `<input type="text" id="${name}" name="${name}" size="${size}" value="${escape(value)}">`;
export const area = (name, value = '', rows = 7) =>
  `<textarea id="${name}" name="${name}" class="wikitext" rows="${rows}" cols="60">\n${escape(value)}</textarea>`;
export const select = (name, options, value = '', more = '') =>
  `<select id="${name}" name="${name}" ${more}>${each(options, (one) => `<option ${one === value ? 'selected' : ''} value="${escape(one)}">${escape(one)}</option>`)}</select>`;
export const getButton = (path, action, label) =>
  `<form method="get" action="${path}"><div>${hidden('action', action)}${submit('', label)}</div></form> `;
export const fold = (title, body, open = false) =>
  `<div class="${open ? '' : 'collapsed'}"><h3 class="foldable"><a href="#no1">${title}</a></h3><div>${body}</div></div>`;
export const warning = (text) =>
  text ? `<div id="warning" class="system-message"><strong>Warning:</strong> ${escape(text)}</div>` : '';
export const typed = (form, name) => (form.get(name) ?? '').replaceAll('\r', '').trim();

/** Redirects, and shows the notice once on the next page. */
export function done({ db }, redirect, notice) {
  db.session.notice = notice;
  return { redirect };
}

export function page({ db }, active, title, body, context = []) {
  const { notice } = db.session;
  db.session.notice = '';
  const tabs = NAV.split(',').map((tab) => tab.split(':'));
  const html = `<!DOCTYPE html><html lang="en"><head><title>${escape(title)} – Fernhill Libraries IT</title><style>${CSS}</style></head><body>
<div id="banner"><div id="header"><a id="logo" href="/">Fernhill Libraries IT</a></div>
<form id="search" action="/search" method="get"><div><label for="proj-search">Search:</label> <input type="text" id="proj-search" name="q" size="18"> ${submit('', 'Search')}</div></form>
<div id="metanav" class="nav"><ul><li class="first">logged in as ${ME}</li><li>${link('/logout', 'Logout')}</li><li>${link('/prefs', 'Preferences')}</li><li>${link('/wiki/HelpGuide', 'Help/Guide')}</li><li class="last">${link('/about', 'About Helpline')}</li></ul></div></div>
<div id="mainnav" class="nav"><ul>${each(tabs, ([path, label]) => `<li class="${path === active ? 'active' : ''}">${link(`/${path}`, label)}</li>`)}</ul></div>
<div id="main"><div id="ctxtnav" class="nav"><h2>Context Navigation</h2><ul>${each(context, (item) => `<li>${item}</li>`)}</ul></div>
${notice ? `<div id="notice" class="system-message">${escape(notice)}</div>` : ''}<div id="content" class="${active}">${body}</div>
<div id="help"><strong>Note:</strong> See ${link('/wiki/HelpGuide', 'HelpGuide')} for help on using this page.</div></div>
<div id="footer"><hr>Powered by ${link('/about', 'Helpline 1.2.6')}</div><script>${SCRIPT}</script></body></html>`;
  return { html };
}

/** Wiki markup: headings, bullets, bold, ticket numbers and CamelCase links. */
export const markup = (text) =>
  escape(text)
    .replace(/(?:&#39;){3}(.+?)(?:&#39;){3}/g, '<strong>$1</strong>')
    .replace(/\b(?:[A-Z][a-z]+){2,}\b/g, '<a class="wiki" href="/wiki/$&">$&</a>')
    .replace(/(?<!&)#(\d+)/g, '<a class="ticket" href="/ticket/$1">$&</a>')
    .replace(/^(={1,3}) (.+?) =+$/gm, (_, marks, words) => `<h${marks.length}>${words}</h${marks.length}>`)
    .replace(/(?:^ +\* .*\n?)+/gm, (list) => `<ul>${list.replace(/^ +\* (.*)/gm, '<li>$1</li>')}</ul>`)
    .replace(/^(?!<h|<ul|<li|<\/ul).+/gm, '<p>$&</p>');
