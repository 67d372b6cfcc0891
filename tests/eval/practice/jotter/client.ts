import { countWords, editorActions, editorKey, editorPage } from './editor';
import { fileActions, filesPage, openFolder } from './files';
import { layoutActions, sidebar, topbar } from './layout';
import { listPage, noteActions, notePage } from './notes';
import { settingsActions, settingsPage } from './settings';
import { byId, load, settings } from './store';
import { $, closeOverlay, redraw, route, toast } from './ui';

const LISTS = ['notes', 'notebook', 'tag', 'archive', 'trash'];
const actions = { ...layoutActions, ...noteActions, ...editorActions, ...fileActions, ...settingsActions };

function view(at) {
  const note = at.page === 'note' && byId('notes', at.id);
  if (note) return at.verb === 'edit' ? editorPage(note) : notePage(note);
  if (LISTS.includes(at.page)) return listPage(at);
  if (at.page === 'new') return editorPage(undefined);
  if (at.page === 'files' && (!at.id || byId('files', at.id))) return filesPage();
  return at.page === 'settings' ? settingsPage() : '<div class="empty">Page not found.</div>';
}

function draw() {
  for (const name of ['dark', 'compact']) document.body.classList.toggle(name, settings()[name]);
  $('#sidebar').innerHTML = sidebar();
  $('#view').innerHTML = view(route());
  document.title = `${$('#view h1')?.textContent ?? (route().page === 'files' ? 'Files' : 'Editor')} - Jotter`;
}

function navigate() {
  closeOverlay();
  $('#search').value = route().query.get('q') ?? '';
  draw();
  scrollTo(0, 0);
}

function search(q) {
  const { page, path } = route();
  const inList = LISTS.includes(page);
  const address = `#/${(inList && path) || 'notes'}${q && `?${new URLSearchParams({ q })}`}`;
  history[inList ? 'replaceState' : 'pushState'](null, '', address);
  redraw();
}

function click(event) {
  const element = event.target.closest('[data-do], a');
  const action = element?.dataset.do;
  if (!action) return;
  if (action === 'close' || element.role === 'menuitem') closeOverlay();
  actions[action]?.(element, event);
}

function keydown(event) {
  if (event.key === 'Escape') closeOverlay();
  if (event.key === 'k' && event.ctrlKey) {
    event.preventDefault();
    $('#search').focus();
  }
  editorKey(event);
}

function input({ target }) {
  if (target.id === 'search') search(target.value);
  if (target.id === 'body') countWords();
}

addEventListener('unhandledrejection', ({ reason }) => toast(reason.message));
load().then(() => {
  $('#topbar').innerHTML = topbar();
  const listeners = { click, keydown, input, dblclick: openFolder, hashchange: navigate, redraw: draw };
  for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener);
  navigate();
});
