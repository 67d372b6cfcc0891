import { notebookOptions } from './notes';
import { allTags, byId, create, settings, today, update } from './store';
import { $, each, escape, go, icon, route, toast, tool } from './ui';

const FORMATS = [
  ['type-bold', 'Bold (Ctrl+B)', '**', '**'],
  ['type-italic', 'Italic (Ctrl+I)', '*', '*'],
  ['type-h2', 'Heading', '## ', ''],
  ['list-ul', 'Bulleted list', '- ', ''],
  ['code', 'Code', '`', '`'],
];

const words = (text) => `${text.match(/\S+/g)?.length ?? 0} words`;
const chosenTags = () => [...document.querySelectorAll('[data-tag]')].map((chip) => chip.getAttribute('data-tag'));
const chip = (tag) =>
  `<span class="chip" data-tag="${escape(tag)}">${escape(tag)} <span role="button" aria-label="Remove" data-do="dropTag">${icon('x')}</span></span>`;

export function editorPage(note) {
  const { title = '', body = '', tags = [], notebook_id = Number(route().query.get('notebook')) } = note ?? {};
  return `<div class="sheet"><div class="bar"><span class="grow muted">${note ? 'Editing' : 'New note'}</span>
    <a class="btn" href="#/${note ? `note/${note.id}` : 'notes'}">Cancel</a><button class="btn primary" data-do="save">Save</button></div>
    <input id="title" placeholder="Title" autocomplete="off" value="${escape(title)}">
    <div class="bar">${each(FORMATS, ([glyph, label], index) => tool('format', glyph, label, `data-id="${index}"`))}
    <span class="grow"></span>${icon('journal')}<select id="notebook" title="Notebook">${notebookOptions(notebook_id)}</select></div>
    <textarea id="body" placeholder="Start writing…" spellcheck="${settings().spellcheck}">\n${escape(body)}</textarea>
    <div class="tag-input">${icon('tags')}&nbsp;${each(tags, chip)}<input id="tag" list="known-tags" placeholder="Add a tag…"></div>
    <datalist id="known-tags">${each(allTags(), (tag) => `<option value="${escape(tag)}">`)}</datalist>
    <small>Markdown is supported. <span id="words"${settings().word_count ? '' : ' hidden'}>${words(body)}</span></small></div>`;
}

function commitTags() {
  for (const typed of $('#tag').value.split(',')) {
    const tag = typed.trim().replace(/^#/, '').toLowerCase();
    if (tag && !chosenTags().includes(tag)) $('#tag').insertAdjacentHTML('beforebegin', chip(tag));
  }
  $('#tag').value = '';
}

function format(index) {
  const [, , before, after] = FORMATS[index];
  const body = $('#body');
  body.setRangeText(before + body.value.slice(body.selectionStart, body.selectionEnd) + after);
  body.focus();
}

export const countWords = () => ($('#words').textContent = words($('#body').value));

export function editorKey(event) {
  const { target, key, ctrlKey } = event;
  if (target.id === 'tag' && key === 'Backspace' && !target.value) $('[data-tag]:last-of-type')?.remove();
  if (target.id === 'tag' && ['Enter', ','].includes(key)) commitTags();
  else if (target.id === 'body' && ctrlKey && ['b', 'i'].includes(key)) format('bi'.indexOf(key));
  else return;
  event.preventDefault();
}

export const editorActions = {
  newNote: () => go(route().page === 'notebook' ? `/new?notebook=${route().id}` : '/new'),
  dropTag: (button) => button.parentElement.remove(),
  format: ({ dataset }) => format(dataset.id),
  async save() {
    commitTags();
    const [title, body] = [$('#title').value.trim(), $('#body').value];
    if (!title && !body.trim()) return toast('Cannot save an empty note');
    const fields = { title: title || 'Untitled', body, notebook_id: +$('#notebook').value, tags: chosenTags().sort() };
    const old = byId('notes', route().id);
    const fresh = { pinned: false, archived: false, trashed: false, created: today() };
    const note = await (old ? update('notes', old, fields) : create('notes', { ...fields, ...fresh }));
    toast('Note saved');
    go(`/note/${note.id}`);
  },
};
