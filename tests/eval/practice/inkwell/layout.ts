import { escape } from '../site';
import { STYLE } from './style';

const MENU = [
  ['Dashboard', 'speedometer2', { '': 'Home' }],
  ['Posts', 'pin-angle-fill', { posts: 'All Posts', 'posts/new': 'Add New', categories: 'Categories' }],
  ['Pages', 'files', { pages: 'All Pages', 'pages/new': 'Add New' }],
  ['Comments', 'chat-left-fill', { comments: 'Comments' }],
  ['Users', 'person-fill', { users: 'All Users', 'users/new': 'Add New', 'users/1': 'Profile' }],
  [
    'Settings',
    'sliders',
    { 'options/general': 'General', 'options/reading': 'Reading', 'options/discussion': 'Discussion' },
  ],
];

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const each = (items, draw) => items.map(draw).join('');
export const named = (rows) => rows.map(({ id, name }) => [id, name]);
export const typed = (form, name) => (form.get(name) ?? '').replaceAll('\r\n', '\n').trim();
export const slugOf = (text) => (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
export const back = (path, flash) => ({ redirect: `/admin/${path}?${new URLSearchParams(flash)}` });
export const link = (path, text, extra = '') => `<a href="/admin/${path}" ${extra}>${escape(text)}</a>`;
export const hidden = (text) => `<span class="screen-reader-text">${escape(text)}</span>`;
export const submit = (text, name = '', style = '') =>
  `<input type="submit" name="${name}" class="button ${style}" value="${text}">`;
export const primary = (text, name = 'save') => submit(text, name, 'button-primary');
export const input = (name, value, type = 'text') =>
  `<input type="${type}" name="${name}" id="${name}" value="${escape(value)}" class="${type === 'number' ? 'small' : 'regular'}-text">`;
export const area = (name, value) => `<textarea name="${name}" id="${name}" rows="4">${escape(value)}</textarea>`;
export const tick = (name, on, text, value = 1) =>
  `<label><input type="checkbox" name="${name}" value="${value}" ${on ? 'checked' : ''}> ${escape(text)}</label>`;
export const help = (text) => `<p class="description">${text}</p>`;

export function select(name, choices, value = undefined) {
  const option = ([key, text]) =>
    `<option value="${key}" ${String(key) === String(value) ? 'selected' : ''}>${escape(text)}</option>`;
  return `<select name="${name}" id="${name}">${each(choices, option)}</select>`;
}

/** Rows of `[heading, markup, id of the control that the heading labels]`. */
export const formTable = (rows) => `<table class="form-table" role="presentation">
  ${each(rows, ([text, control, id]) => `<tr><th scope="row">${id ? `<label for="${id}">${text}</label>` : text}</th><td>${control}</td></tr>`)}</table>`;

export const box = (title, body) => `<div class="postbox"><h2 class="hndle">${title}
  <button type="button" class="handlediv button-link right" aria-expanded="true">${hidden(`Toggle panel: ${title}`)}<span aria-hidden="true">▴</span></button></h2>
  <div class="inside">${body}</div></div>`;

const notice = (text, level) =>
  text
    ? `<div class="notice notice-${level} is-dismissible">${escape(text)}<button type="button" class="notice-dismiss button-link"><i class="bi bi-x-circle-fill"></i>${hidden('Dismiss this notice.')}</button></div>`
    : '';
const submenu = (items) =>
  `<ul class="submenu">${each(Object.entries(items), ([to, text]) => `<li>${link(to, text)}</li>`)}</ul>`;

export function page({ path, query, db }, title, body, { add = '', error = query.get('error') } = {}) {
  const waiting = db.comments.filter(({ status }) => status === 'pending').length;
  const bubble = `<span class="bubble" aria-hidden="true">${waiting}</span>${hidden(`${waiting} Comments in moderation`)}`;
  const entry = ([name, icon, items]) => {
    const paths = Object.keys(items);
    const current = paths.some((to) => to.split('/')[0] === (path.split('/')[2] ?? ''));
    return `<li class="${current ? 'current' : ''}"><a class="menu-top" href="/admin/${paths[0]}"><i class="bi bi-${icon}" aria-hidden="true"></i>${name}
      ${name === 'Comments' ? bubble : ''}</a>${paths.length > 1 ? submenu(items) : ''}</li>`;
  };
  const site = escape(db.options[0].blogname);
  const html = `<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>${title} ‹ ${site} — Inkwell</title><link rel="icon" href="data:,">
    <link rel="stylesheet" href="/lib/bootstrap-icons/font/bootstrap-icons.css"><style>${STYLE}</style>
    <ul id="adminbar" role="navigation" aria-label="Toolbar"><li><a href="/blog"><i class="bi bi-house-fill"></i>${site}</a></li>
    <li><a href="/admin/comments"><i class="bi bi-chat-left-fill"></i>${bubble}</a></li>
    <li><a href="/admin/posts/new" aria-haspopup="true"><i class="bi bi-plus-lg"></i>New</a>${submenu({ 'posts/new': 'Post', 'pages/new': 'Page', 'users/new': 'User' })}</li>
    <li class="account">${link('users/1', `Hi, ${db.users[0].first}`, 'aria-haspopup="true"')}${submenu({ 'users/1': 'Edit Profile' })}</li></ul>
    <div id="wrap"><div role="navigation" aria-label="Main menu"><ul id="adminmenu">${each(MENU, entry)}</ul></div>
    <div class="wrap" role="main"><h1>${title}</h1>${add && link(add, 'Add New', 'class="page-title-action button"')}
    ${query.get('s') ? `<span class="subtitle">Search results for: <strong>${escape(query.get('s'))}</strong></span>` : ''}
    ${notice(query.get('message'), 'success')}${notice(error, 'error')}${body}</div></div><script src="/client.js"></script></html>`;
  return { html };
}
