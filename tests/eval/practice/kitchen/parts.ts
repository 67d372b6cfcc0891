import { escape } from '../site';

export const each = (rows, draw) => rows.map(draw).join('');

export const options = (choices, chosen) =>
  each(choices, (choice) => {
    const [value, label] = Array.isArray(choice) ? choice : [choice, choice];
    return `<option value="${escape(value)}" ${[chosen].flat().includes(value) ? 'selected' : ''}>${escape(label)}</option>`;
  });

export const field = (label, name, control) =>
  `<div class="field"><label for="${name}">${label}</label>${control}</div>`;

export const input = (label, name, value, attributes = '') =>
  field(label, name, `<input id="${name}" name="${name}" value="${escape(value)}" ${attributes}>`);

export const select = (label, name, choices, chosen, attributes = '') =>
  field(label, name, `<select id="${name}" name="${name}" ${attributes}>${options(choices, chosen)}</select>`);

export const dropdown = (label, entries, attributes = '') => `
  <div class="dropdown" x-data="{ open: false }" @click.outside="open = false" @keydown.escape="open = false">
    <button type="button" @click="open = !open" :aria-expanded="open" ${attributes}>${label}</button>
    <div class="menu card" x-show="open" x-transition x-cloak @click="open = false">${entries}</div>
  </div>`;

export const modal = (title, action, fields, submit = 'Save') => `
  <div class="backdrop" x-data @click.self="$root.remove()" @keydown.escape.window="$root.remove()">
    <div class="card" role="dialog" aria-modal="true" aria-labelledby="modal-title"><h2 id="modal-title">${title}</h2>
      <form hx-post="${action}" hx-target="#modal">${fields}
        <button class="primary">${submit}</button> <button type="button" @click="$root.remove()">Cancel</button>
      </form>
    </div>
  </div>`;

export function layout(db, path, title, body) {
  const link = (href, label) => `<a href="${href}" class="${path.startsWith(href) ? 'active' : ''}">${label}</a>`;
  const toBuy = db.items.filter((item) => !item.bought).length;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${escape(title)} · Ladle &amp; Shelf</title>
    <link rel="stylesheet" href="/client.css"><script defer src="/client.js"></script></head><body>
    <header class="top row">
      <nav class="grow"><a href="/"><b>Ladle &amp; Shelf</b></a>${link('/recipes', 'Recipes')}${link('/pantry', 'Pantry')}
        ${link('/lists', `Shopping <span class="badge" id="to-buy">${toBuy}</span>`)}</nav>
      ${dropdown('Maren ▾', '<a href="/settings">Settings</a><a href="/help">Help</a>', 'class="plain"')}
    </header>
    <main>${body}</main>
    <footer>${escape(db.settings[0].household)} · <a href="/help">Help</a></footer>
    <div id="modal"></div>
    <div class="toast card" role="status" x-data="{ text: '' }" x-show="text" x-text="text" x-cloak
      @toast.window="text = $event.detail.value; setTimeout(() => text = '', 3000)"></div>
    </body></html>`;
}
