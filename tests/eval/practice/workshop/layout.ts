import { escape } from '../site';
import { ME } from './seed';

const STYLE = `body{margin:0;font:13px Verdana,sans-serif;color:#333}a{color:#169;text-decoration:none}a:hover{text-decoration:underline}
#top{background:#34424e;color:#ccc;padding:4px 10px;font-size:11px;display:flex;justify-content:space-between}#top a,#header a{color:#fff}
ul.menu{display:inline-flex;gap:10px;list-style:none;margin:0;padding:0}#header{background:#55798f;color:#fff;padding:8px 10px 0}
#header h1{margin:2px 0 14px;font-size:22px}#quick,.contextual{float:right}.contextual>*{margin-left:10px}.contextual form{display:inline}
#header li a{display:block;padding:5px 9px;font-weight:bold}#header a.selected{background:#fff;color:#444}#main{display:flex;min-height:70vh}
#content{flex:1;padding:10px 14px;min-width:0}#sidebar{width:190px;background:#eee;padding:10px}#sidebar ul{list-style:none;padding:0;line-height:1.7}
table.list{width:100%;border-collapse:collapse;margin:8px 0}.list th{background:#eee}.list td,.list th{padding:4px;text-align:left;border-bottom:1px solid #ddd}
.priority-Urgent{background:#fee}.box,.ticket{border:1px solid #ddd;background:#f7f7f7;padding:8px;margin:8px 0}.ticket{background:#ffd}.ticket th{text-align:left;width:130px}
.tabular p>label:first-child{display:inline-block;width:130px;text-align:right;font-weight:bold;margin-right:6px;vertical-align:top}.required{color:#b00}
.flash{padding:6px;border:2px solid #9c9;background:#dfd;margin-bottom:8px}.flash.error{border-color:#d00;background:#fdd}fieldset{border:1px solid #ddd;margin:8px 0}
.link{border:0;background:none;color:#169;font:inherit;padding:0;cursor:pointer}#footer{border-top:1px solid #bbb;text-align:center;color:#777;padding:6px}`;
const FLASH = {
  created: 'Successful creation.',
  saved: 'Successful update.',
  deleted: 'Successful deletion.',
  none: 'No tickets were selected.',
};

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const base = (project) => (project ? `/projects/${project.slug}` : '');
export const link = (href, text, more = '') => `<a href="${escape(href)}" ${more}>${escape(text)}</a>`;
export const list = (items, more = '') => `<ul ${more}>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
export const contextual = (...items) => `<div class="contextual">${items.join(' ')}</div>`;
export const action = (href, text, question = '') =>
  `<form method="post" action="${href}" ${question && `onsubmit="return confirm('${question}')"`}><button class="link">${text}</button></form>`;

export function select(name, choices, value = '', more = '') {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  const option = ([key, text]) =>
    `<option value="${escape(key)}"${String(key) === String(value) ? ' selected' : ''}>${escape(text)}</option>`;
  return `<select id="${name}" name="${name}" ${more}>${pairs.map(option).join('')}</select>`;
}
export const input = (name, value, more = 'type="text" size="60"') =>
  `<input id="${name}" name="${name}" value="${escape(value)}" ${more}>`;
export const area = (name, value, rows = 7, more = '') =>
  `<textarea id="${name}" name="${name}" rows="${rows}" cols="80" ${more}>${escape(value)}</textarea>`;
export const field = (label, control, required = false) =>
  `<p><label for="${/id="(\w+)"/.exec(control)[1]}">${label}${required ? ' <span class="required">*</span>' : ''}</label>${control}</p>`;

export function page({ db, query, project }, { title, tab = '', body, side = '', errors = [] }) {
  const tabs = ['Overview', 'Activity', 'Roadmap', 'Tickets', 'New ticket', 'Wiki'].map((name) => {
    const path = { Overview: '', 'New ticket': '/tickets/new' }[name] ?? `/${name.toLowerCase()}`;
    return link(base(project) + path, name, name === tab ? 'class="selected"' : '');
  });
  const top = [
    link('/', 'Home'),
    link('/my/page', 'My page'),
    link('/projects', 'Projects'),
    link('/tickets', 'All tickets'),
    link('/help', 'Help'),
  ];
  const jumps = [['', 'Jump to a project...'], ...db.projects.map((row) => [base(row), row.name])];
  const flash = FLASH[query.get('flash')];
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>${escape([title, project?.name, 'Benchwork'].filter(Boolean).join(' - '))}</title><style>${STYLE}</style></head><body>
<div id="top">${list(top, 'class="menu"')}<div>Logged in as ${link('/my/page', 'norlen', `title="${ME}"`)} | ${link('/logout', 'Sign out')}</div></div>
<div id="header"><form id="quick" action="/search"><label for="q">Search:</label> ${input('q', query.get('q'), 'type="text" size="20"')}
${select('jump', jumps, '', 'onchange="if(this.value)location=this.value"').replace(' name="jump"', '')}</form>
<h1>${escape(project?.name ?? 'Larkfield Projects')}</h1>${project ? list(tabs, 'class="menu"') : '<br>'}</div>
<div id="main"><div id="content">${flash ? `<div class="flash">${flash}</div>` : ''}
${errors.length ? `<div class="flash error">${list(errors.map(escape))}</div>` : ''}${body}</div>${side && `<div id="sidebar">${side}</div>`}</div>
<div id="footer">Powered by Benchwork 2.6.4 © 2008-2019</div></body></html>`;
  return { html, status: errors.length ? 422 : 200 };
}
