import { byId, create, db, liveNotes, remove, today, update } from './store';
import { ask, date, dialog, done, each, escape, go, icon, markdown, menu, route, tool } from './ui';

let lastList = '#/notes';

const noteOf = (element) => byId('notes', element.dataset.id);
const notebookOf = (note) => escape(byId('notebooks', note.notebook_id).name);
const trashed = () => db.notes.filter((note) => note.trashed);
const chips = ({ tags }) =>
  each(tags, (tag) => `<a class="chip" href="#/tag/${escape(encodeURIComponent(tag))}">#${escape(tag)}</a>`);

export const notebookOptions = (chosen) =>
  each(
    db.notebooks,
    ({ id, name }) => `<option value="${id}"${id === chosen ? ' selected' : ''}>${escape(name)}</option>`,
  );

function scope({ page, id }) {
  if (page === 'trash') return ['Trash', trashed()];
  if (page === 'archive') return ['Archive', db.notes.filter((note) => note.archived && !note.trashed)];
  if (page === 'notebook') return [byId('notebooks', id)?.name, liveNotes().filter((note) => note.notebook_id === +id)];
  if (page !== 'tag') return ['All notes', liveNotes()];
  const tag = decodeURIComponent(id);
  return [`#${tag}`, liveNotes().filter((note) => note.tags.includes(tag))];
}

function card(note) {
  const text = note.body.replace(/^[#-]+ |\*/gm, '').replaceAll('\n', ' ');
  return `<div class="card" data-do="open" data-id="${note.id}"><div class="bar">
    <h3 class="grow"><a href="#/note/${note.id}">${escape(note.title)}</a></h3>${note.pinned ? icon('pin-fill') : ''}
    <button class="icon" data-do="cardMenu" data-id="${note.id}" aria-haspopup="menu">${icon('three-dots-vertical')}</button></div>
    <p class="muted">${escape(text.slice(0, 70))}${text.length > 70 ? '…' : ''}</p>
    <div>${chips(note)}</div><small>${notebookOf(note)} · ${date(note.created)}</small></div>`;
}

export function listPage(at) {
  lastList = location.hash || '#/notes';
  const [heading, all] = scope(at);
  const search = at.query.get('q')?.trim() ?? '';
  const words = search.toLowerCase().split(/\s+/);
  const notes = all
    .filter(({ title, body, tags }) =>
      words.every((word) => `${title} ${body} #${tags.join(' #')}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => b.created.localeCompare(a.created));
  const [pinned, others] = [true, false].map((flag) => notes.filter((note) => note.pinned === flag));
  const group = (label, rows) => `<div class="section">${label}</div><div class="cards">${each(rows, card)}</div>`;
  return `<div class="bar"><h1>${escape(heading)}</h1><span class="muted grow">${notes.length} ${notes.length === 1 ? 'note' : 'notes'}
    ${search && `matching “${escape(search)}”`}</span>
    ${at.page === 'trash' && all.length ? '<button class="btn" data-do="emptyTrash">Empty trash</button>' : ''}</div>
    ${pinned.length ? group('Pinned', pinned) : ''}${others.length ? group(pinned.length ? 'Others' : '', others) : ''}
    ${notes.length ? '' : '<div class="empty">No notes found.</div>'}`;
}

const MORE = [
  ['move', 'folder-symlink', 'Move to…'],
  ['duplicate', 'copy', 'Duplicate'],
  ['rename', 'input-cursor-text', 'Rename'],
];
const IN_TRASH = [
  ['restore', 'arrow-counterclockwise', 'Restore'],
  ['destroy', 'x-octagon', 'Delete forever'],
];
const commands = ({ pinned, archived }) => [
  ['edit', 'pencil', 'Edit'],
  ['pin', pinned ? 'pin-fill' : 'pin-angle', pinned ? 'Unpin' : 'Pin'],
  ['archive', 'archive', archived ? 'Unarchive' : 'Archive'],
  ['trash', 'trash3', 'Delete'],
];

export function notePage(note) {
  const id = `data-id="${note.id}"`;
  const more = `<button class="icon" data-do="more" ${id} aria-label="More actions" aria-haspopup="menu">${icon('three-dots')}</button>`;
  const state = note.trashed ? 'in the trash' : note.archived && 'archived';
  return `<div class="sheet"><div class="bar"><a class="icon" href="${escape(lastList)}">${icon('arrow-left')}</a>
    <span class="grow muted"><a href="#/notebook/${note.notebook_id}">${notebookOf(note)}</a> / ${escape(note.title)}</span>
    ${each(note.trashed ? IN_TRASH : commands(note), ([action, glyph, title]) => tool(action, glyph, title, id))}${note.trashed ? '' : more}</div>
    ${state ? `<p class="banner">This note is ${state}.</p>` : ''}<h1>${escape(note.title)}</h1>
    <small>Created ${date(note.created)}</small> ${chips(note)}<div class="markdown-body">${markdown(note.body)}</div></div>`;
}

async function change(element, fields, message) {
  await update('notes', noteOf(element), fields);
  done(message);
}

const toggle = (flag, on, off) => (element) =>
  change(element, { [flag]: !noteOf(element)[flag] }, noteOf(element)[flag] ? off : on);

function leaveNote() {
  if (route().page === 'note') go(lastList);
}

const destroy = (title, what, notes) =>
  dialog(title, `<p>Permanently delete ${what}? This action cannot be undone.</p>`, 'Delete', async () => {
    for (const note of notes) await remove('notes', note);
    leaveNote();
    done('Deleted permanently');
  });

export const noteActions = {
  open: ({ dataset }) => go(`/note/${dataset.id}`),
  edit: ({ dataset }) => go(`/note/${dataset.id}/edit`),
  more: (button) => menu(button, MORE),
  cardMenu: (button) => menu(button, noteOf(button).trashed ? IN_TRASH : [...commands(noteOf(button)), ...MORE]),
  pin: toggle('pinned', 'Note pinned', 'Note unpinned'),
  archive: toggle('archived', 'Note archived', 'Note unarchived'),
  restore: (button) => change(button, { trashed: false }, 'Note restored'),
  trash: (button) =>
    dialog('Delete note', `<p>Move “${escape(noteOf(button).title)}” to the trash?</p>`, 'Delete', () =>
      change(button, { trashed: true }, 'Note moved to trash').then(leaveNote),
    ),
  destroy: (button) => destroy('Delete forever', `“${escape(noteOf(button).title)}”`, [noteOf(button)]),
  emptyTrash: () => destroy('Empty trash', 'all notes in the trash', trashed()),
  rename: (item) =>
    ask('Rename note', 'New title', noteOf(item).title, 'OK', (title) => change(item, { title }, 'Note renamed')),
  move(item) {
    const field = `<p><label>Notebook<select name="answer">${notebookOptions(noteOf(item).notebook_id)}</select></label></p>`;
    dialog('Move note', field, 'Move', (id) => change(item, { notebook_id: Number(id) }, 'Note moved'));
  },
  async duplicate(item) {
    const note = noteOf(item);
    await create('notes', { ...note, title: `${note.title} (copy)`, pinned: false, created: today() });
    done('Note duplicated');
  },
};
