import { allTags, create, db, liveNotes, load, settings } from './store';
import { ask, dialog, done, each, escape, icon, menu, route, tool } from './ui';

function link(path, glyph, label, notes?) {
  const active = (route().path || 'notes') === path ? ' active' : '';
  const count = notes && settings().counts ? `<small>${notes.length}</small>` : '';
  return `<a class="item${active}" href="#/${escape(path)}">${icon(glyph)}<span class="grow">${escape(label)}</span>${count}</a>`;
}

export function sidebar() {
  const notes = liveNotes();
  const inNotebook = (id) => notes.filter((note) => note.notebook_id === id);
  const tagged = (tag) => notes.filter((note) => note.tags.includes(tag));
  const used = db.files.reduce((sum, { size }) => sum + size, 0) / 1000;
  return `<a class="brand" href="#/">${icon('journal-bookmark-fill')} Jotter</a>
    <nav>${link('notes', 'journal-text', 'All notes', notes)}${link('files', 'folder2', 'Files')}
    ${link('archive', 'archive', 'Archive')}${link('trash', 'trash3', 'Trash')}${link('settings', 'gear', 'Settings')}</nav>
    <div class="section"><span class="grow">Notebooks</span>${tool('newNotebook', 'plus', 'New notebook')}</div>
    ${each(db.notebooks, ({ id, name }) => link(`notebook/${id}`, 'journal', name, inNotebook(id)))}
    <div class="section">Tags</div>${each(allTags(), (tag) => link(`tag/${encodeURIComponent(tag)}`, 'hash', tag, tagged(tag)))}
    <p><progress max="500" value="${used}"></progress><small>${used.toFixed(1)} MB of 500 MB used<br>Jotter v0.19.2</small></p>`;
}

export const topbar = () => `${icon('search')}<input id="search" placeholder="Search notes…" autocomplete="off">
  <kbd class="muted">Ctrl K</kbd><span class="grow"></span>
  <button class="btn primary" data-do="newNote">${icon('plus-lg')} New note</button>${tool('sync', 'arrow-repeat', 'Sync now')}
  <div class="chip" data-do="account">MW ${icon('chevron-down')}</div>`;

export const layoutActions = {
  newNotebook: () =>
    ask('New notebook', 'Name', '', 'Create', async (name) => {
      if (db.notebooks.some((other) => other.name === name)) throw new Error('This notebook already exists.');
      await create('notebooks', { name });
      done('Notebook created');
    }),
  sync: () => load().then(() => done('Everything is up to date')),
  account: (button) => menu(button, [['about', 'info-circle', 'About Jotter']]),
  about: () => dialog('About', '<p>Jotter v0.19.2, single-user mode. Signed in as Maren Wick.</p>', 'OK', () => {}),
};
