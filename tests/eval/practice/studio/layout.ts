import { escape } from '../site';
import { SCRIPT, STYLE } from './assets';
import { byId, isOpen, options } from './fields';
import { ME } from './seed';

const TABS = {
  '': 'Overview',
  '/activity': 'Activity',
  '/tickets': 'Tickets',
  '/time_entries': 'Spent time',
  '/news': 'News',
  '/documents': 'Documents',
  '/settings': 'Settings',
};
export const NO_DATA = '<p class="nodata">No data to display</p>';

export const base = (project) => (project ? `/projects/${project.identifier}` : '');
export const link = (href, label, more = '') => `<a href="${escape(href)}" ${more}>${escape(label)}</a>`;
export const icon = (href, label, name, more = '') => link(href, label, `class="icon icon-${name}" ${more}`);
export const deleteLink = (href, question = 'Are you sure?') =>
  icon(href, 'Delete', 'del', `rel="nofollow" data-method="post" data-confirm="${question}"`);
export const userLink = (db, id) => link(`/users/${id}`, byId(db.users, id).name, 'class="user"');
export const ticketLink = (row) =>
  `${link(`/tickets/${row.id}`, `${row.tracker} #${row.id}`, isOpen(row) ? '' : 'class="closed"')}: ${escape(row.subject)}`;
export const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
export const box = (title, body) => `<div class="box"><h3>${title}</h3>${body}</div>`;
export const contextual = (...links) => `<div class="contextual">${links.join(' ')}</div>`;
export const wiki = (text) => `<div class="wiki">${escape(text)}</div>`;
export const errorBox = (errors) =>
  errors.length ? `<div id="errorExplanation">${list(errors.map(escape))}</div>` : '';
export const grid = (heads, rows) =>
  rows.length
    ? `<table class="list"><thead><tr>${heads.map((head) => `<th>${head}</th>`).join('')}</tr></thead>
<tbody>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</tbody></table>`
    : NO_DATA;

// The message waits for the next page. It is kept beside the records, where it does not count as a change.
const flashes = new WeakMap();
export function done({ db }, redirect, message = 'Successful update.') {
  flashes.set(db, message);
  return { redirect };
}

export function page({ db, project, tab }, title, body, { actions = [], sidebar = '' } = {}) {
  const flash = flashes.get(db);
  flashes.delete(db);
  const tabs = Object.entries(TABS).filter(([path]) => project || /activity|tickets|time|news/.test(path));
  const menu = tabs.map(([path, label]) => link(base(project) + path, label, path === tab ? 'class="selected"' : ''));
  const jumps = options(
    [['', 'Jump to a project...'], ...db.projects.map((one) => [base(one), one.name])],
    base(project),
  );
  return {
    html: `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>${escape([title, project?.name, 'Pellow Studio'].filter(Boolean).join(' - '))}</title>
<style>${STYLE}</style><script>${SCRIPT}</script></head><body><div id="wrapper">
<div id="top-menu"><div id="account">${list([link('/my/account', 'My account'), link('/logout', 'Sign out')])}</div><div id="loggedas">Logged in as ${userLink(db, ME)}</div>
${list([link('/', 'Home'), link('/my/page', 'My page'), link('/projects', 'Projects'), link('/admin', 'Administration'), link('/help', 'Help')])}</div>
<div id="header"><div id="quick-search"><form action="${base(project)}/search"><label for="q">${link(`${base(project)}/search`, 'Search')}:</label>
<input type="text" name="q" id="q" size="20" accesskey="f"> <select id="project_quick_jump" onchange="if (this.value) location = this.value">${jumps}</select></form></div>
<h1>${escape(project?.name ?? 'Pellow Studio')}</h1>${project || tab ? `<div id="main-menu">${list(menu)}</div>` : ''}</div>
<div id="main">${sidebar && `<div id="sidebar">${sidebar}</div>`}<div id="content">${flash ? `<div class="flash notice" id="flash_notice">${flash}</div>` : ''}
${contextual(...actions)}<h2>${escape(title)}</h2>${body}</div></div>
<ul id="context-menu" style="display:none"></ul><div id="footer">Powered by Jobjacket © 2008-2025</div></div></body></html>`,
  };
}
