import { escape } from '../site';
import { find, ME, spaceOf, subjectOf, talkOf } from './store';

const STYLE = `body{margin:0;font:14px/1.55 sans-serif;background:#f5f5f2}a{color:#14499c;text-decoration:none}a.new,.error{color:#b32424}
#content{margin:80px 0 0 176px;padding:16px 24px;min-height:420px;background:#fff;border:1px solid #a9c9e2}
h1,h2{font-family:Georgia,serif;font-weight:400;border-bottom:1px solid #aaa}.editsection{font:12px sans-serif;margin-left:1em}
nav ul,footer ul{list-style:none;margin:0;padding:0}#panel{position:absolute;top:20px;left:14px;width:150px;font-size:12px}
#panel h3{font:inherit;color:#555;border-bottom:1px solid #ccc}#personal,#left,#right{position:absolute;display:flex;gap:14px}
#personal{top:6px;right:16px;font-size:12px}#left{top:50px;left:186px}#right{top:50px;right:16px}.row ul,footer ul{display:flex;gap:14px}
.row h3,.jump{position:absolute;clip-path:inset(50%);margin:0}.selected a{color:#222;font-weight:700}#more{position:relative}
#more input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}#more label:after{content:' ▾'}
#more ul{display:none;position:absolute;padding:6px 12px;background:#fff;border:1px solid #aaa;white-space:nowrap}
#more:hover ul,#more :checked~ul{display:block}textarea{width:100%}.hint,footer{color:#555;font-size:12px}footer{margin:12px 0 20px 200px}
.box,#catlinks,#toc{border:1px solid #aaa;background:#f8f9fa;padding:6px 10px;margin:10px 0}#toc{display:table}
.grid{border-collapse:collapse}.grid td,.grid th{border:1px solid #aaa;padding:3px 8px}td.label{text-align:right;vertical-align:top}`;

export function url(title, query = undefined) {
  const name = encodeURIComponent(title.replaceAll(' ', '_')).replaceAll('%3A', ':');
  return query ? `/index?title=${name}&${new URLSearchParams(query)}` : `/wiki/${name}`;
}
export const link = (title, label = title, query = undefined, more = '') =>
  `<a href="${escape(url(title, query))}" title="${escape(title)}"${more}>${escape(label)}</a>`;
export const pageLink = (db, title, label = title) =>
  find(db, title) || title.startsWith('Special:')
    ? link(title, label)
    : `<a href="${escape(url(title, { action: 'edit', redlink: 1 }))}" class="new" title="${escape(title)} (page does not exist)">${escape(label)}</a>`;
export const list = (items, none = 'There are no results for this report.') =>
  items.length ? `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>` : `<p>${none}</p>`;
export const date = (at) => `${new Date(at).toISOString().slice(11, 16)}, ${new Date(at).toUTCString().slice(5, 16)}`;
export const error = (text) => (text ? `<div class="box error">${escape(text)}</div>` : '');

const row = (name, label, control) =>
  `<tr><td class="label"><label for="${name}">${label}</label></td><td>${control}</td></tr>`;
export const input = (name, label, value = '', hint = '') =>
  row(
    name,
    label,
    `<input id="${name}" name="${name}" size="45" value="${escape(value)}"><div class="hint">${hint}</div>`,
  );
export const select = (name, label, options, chosen = '') =>
  row(
    name,
    label,
    `<select id="${name}" name="${name}">${options.map((option) => `<option${option === chosen ? ' selected' : ''}>${escape(option)}</option>`).join('')}</select>`,
  );
export const check = (name, label, on = false) =>
  `<input type="checkbox" id="${name}" name="${name}" value="1"${on ? ' checked' : ''}>&nbsp;<label for="${name}">${label}</label> `;
export const checkRow = (name, label, on = false) => `<tr><td></td><td>${check(name, label, on)}</td></tr>`;
export const fieldset = (legend, rows, button, action, method = 'post') =>
  `<form method="${method}" action="${escape(action)}"><fieldset><legend>${legend}</legend><table>${rows.join('')}<tr><td></td><td><input type="submit" value="${button}"></td></tr></table></fieldset></form>`;

const menu = (id, label, items, kind = '') =>
  `<nav id="${id}" class="${kind}" aria-labelledby="${id}-label"><h3 id="${id}-label">${label}</h3>${list(items)}</nav>`;
const special = (label) => link(`Special:${label.replace(/(?:^| )(\w)/g, (_, first) => first.toUpperCase())}`, label);

function tabs({ db, title, action }) {
  if (title.startsWith('Special:')) return [[link(title, 'Special page')], '', []];
  const page = find(db, title);
  const tab = (label, name) =>
    `<span${name === action ? ' class="selected"' : ''}>${link(title, label, name === 'view' ? undefined : { action: name })}</span>`;
  const views = page ? [tab('Read', 'view'), tab('Edit', 'edit'), tab('History', 'history')] : [tab('Create', 'edit')];
  if (title === talkOf(title)) views.splice(2, 0, link(title, 'Add topic', { action: 'edit', section: 'new' }));
  const more = page && [
    tab('Move', 'move'),
    tab('Delete', 'delete'),
    tab(page.protection ? 'Change protection' : 'Protect', 'protect'),
    page.watched ? tab('Unwatch', 'unwatch') : tab('Watch', 'watch'),
  ];
  const dropdown = more
    ? `<nav id="more" aria-labelledby="more-label"><input type="checkbox" id="more-box" role="button" aria-haspopup="true" aria-labelledby="more-label"><label id="more-label" for="more-box">More</label>${list(more)}</nav>`
    : '';
  const tools = [link('Special:WhatLinksHere', 'What links here', { target: title })];
  if (page)
    tools.push(link(title, 'Permanent link', { oldid: page.revisions.length }), tab('Page information', 'info'));
  if (spaceOf(title) === 'User') tools.push(link('Special:UserRights', 'Change user groups', { user: title.slice(5) }));
  return [
    [pageLink(db, subjectOf(title), 'Page'), pageLink(db, talkOf(title), 'Discussion')],
    menu('views', 'Views', views, 'row') + dropdown,
    tools,
  ];
}

export function skin(request, heading, body, status = 200) {
  const { db } = request;
  const [spaces, views, tools] = tabs(request);
  const personal = [
    pageLink(db, `User:${ME}`, ME),
    pageLink(db, `User talk:${ME}`, 'Talk'),
    ...['Preferences', 'Watchlist', 'Contributions', 'Log out'].map(special),
  ];
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${escape(heading)} - Wexmere Almanac</title><style>${STYLE}</style></head><body>
<div id="content" role="main"><h1 id="heading">${escape(heading)}</h1><div class="hint">From the Wexmere Sailing Club Almanac</div>
<a class="jump" href="#panel">Jump to navigation</a><a class="jump" href="#quick">Jump to search</a><div id="body">${body}</div></div>
${menu('personal', 'Personal tools', personal, 'row')}<div id="left">${menu('spaces', 'Namespaces', spaces, 'row')}</div>
<div id="right">${views}<form role="search" action="/wiki/Special:Search"><input type="search" id="quick" name="search" placeholder="Search the Almanac" title="Search the Almanac [alt-shift-f]" accesskey="f">
<input type="submit" name="go" value="Go" title="Go to a page with this exact name if it exists"> <input type="submit" name="fulltext" value="Search" title="Search the pages for this text"></form></div>
<div id="panel"><a href="/" title="Visit the main page" style="font:22px Georgia">Wexmere Almanac</a>
${menu('navigation', 'Navigation', [link('Main Page', 'Main page'), ...['Recent changes', 'Random page', 'All pages', 'Categories'].map(special), link('Help:Editing', 'Help')])}
${menu(
  'club',
  'The club',
  ['Duty roster', 'Racing', 'Training', 'Committee', 'Membership'].map((title) => pageLink(db, title)),
)}
${menu('tools', 'Tools', [...tools, ...['Upload file', 'User list', 'Special pages'].map(special), '<a href="javascript:print()">Printable version</a>'])}</div>
<footer role="contentinfo"><p>Content is for club members unless otherwise noted.</p>${list(['Privacy policy', 'About the Almanac', 'Disclaimers'].map((title) => pageLink(db, title)))}</footer></body></html>`;
  return { html, status };
}
