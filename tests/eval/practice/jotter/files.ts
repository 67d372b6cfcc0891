import { byId, create, db, remove, today, update } from './store';
import { $, ask, date, dialog, done, each, escape, go, icon, route, tool } from './ui';

const GLYPHS = { pdf: 'file-earmark-pdf', jpg: 'file-earmark-image', xlsx: 'file-earmark-spreadsheet' };

const here = () => Number(route().id ?? 0);
const selected = () =>
  [...document.querySelectorAll('.file.selected')].map((row) => byId('files', row.getAttribute('data-id')));
const trail = (id) => (id ? [...trail(byId('files', id).parent_id), byId('files', id)] : []);
const size = (kB) => (kB < 1000 ? `${kB} KB` : `${(kB / 1000).toFixed(1)} MB`);
const named = (files) => (files.length === 1 ? `“${escape(files[0].name)}”` : `${files.length} items`);
const children = (id) =>
  db.files.filter((file) => file.parent_id === id).sort((a, b) => b.folder - a.folder || a.name.localeCompare(b.name));

function row(file) {
  const glyph = file.folder ? 'folder-fill' : (GLYPHS[file.name.split('.').pop()] ?? 'file-earmark-text');
  const name = file.folder ? `<a href="#/files/${file.id}">${escape(file.name)}</a>` : escape(file.name);
  return `<div class="file" role="button" tabindex="0" aria-label="${escape(file.name)}" aria-selected="false" data-do="select" data-id="${file.id}">
    <div>${icon(glyph)} ${name}</div><div>${file.folder ? '—' : size(file.size)}</div><time>${date(file.modified)}</time></div>`;
}

export const filesPage = () => `<div class="bar"><div class="grow"><a href="#/files">${icon('house')} My files</a>
  ${each(trail(here()), ({ id, name }) => ` ${icon('chevron-right')} <a href="#/files/${id}">${escape(name)}</a>`)}</div>
  <small id="selection"></small>${tool('renameFile', 'pencil', 'Rename', 'disabled')}${tool('moveFiles', 'arrow-right-square', 'Move', 'disabled')}
  ${tool('deleteFiles', 'trash3', 'Delete', 'disabled')}${tool('newFolder', 'folder-plus', 'New folder')}</div>
  <div class="file muted"><div>Name</div><div>Size</div><div>Last modified</div></div>
  ${each(children(here()), row) || '<div class="empty">This folder is empty.</div>'}
  <p><small>Hold Ctrl to select several items.</small></p>`;

export function openFolder({ target }) {
  const file = byId('files', target.closest('.file')?.dataset.id);
  if (file?.folder) go(`/files/${file.id}`);
}

function checkName(name, parent, self?) {
  if (name.includes('/')) throw new Error('A name cannot contain “/”.');
  if (children(parent).some((file) => file !== self && file.name === name))
    throw new Error(`“${name}” already exists.`);
}

function destinations(id, name, moving, depth = 0) {
  const folders = children(id).filter((file) => file.folder && !moving.includes(file));
  return `<li class="item" style="padding-left:${8 + depth * 18}px" data-do="destination" data-id="${id}">${icon('folder')}${escape(name)}</li>
    ${each(folders, (folder) => destinations(folder.id, folder.name, moving, depth + 1))}`;
}

async function removeTree(file) {
  for (const child of children(file.id)) await removeTree(child);
  await remove('files', file);
}

export const fileActions = {
  select(target, { ctrlKey, metaKey }) {
    for (const row of document.querySelectorAll('.file[data-id]')) {
      const kept = (ctrlKey || metaKey) && row.classList.contains('selected');
      row.ariaSelected = String(row.classList.toggle('selected', row === target ? !kept : kept));
    }
    const count = selected().length;
    $('#selection').textContent = count ? `${count} selected` : '';
    $('[data-do=renameFile]').disabled = count !== 1;
    $('[data-do=moveFiles]').disabled = $('[data-do=deleteFiles]').disabled = !count;
  },
  newFolder: () =>
    ask('New folder', 'Enter a name for the new folder.', '', 'Create', async (name) => {
      checkName(name, here());
      await create('files', { name, parent_id: here(), folder: true, size: 0, modified: today() });
      done('Folder created');
    }),
  renameFile() {
    const [file] = selected();
    ask('Rename', `Enter a new name for <code>${escape(file.name)}</code>:`, file.name, 'Rename', async (name) => {
      checkName(name, here(), file);
      await update('files', file, { name });
      done('Renamed successfully');
    });
  },
  destination(item) {
    $('.picker .selected')?.classList.remove('selected');
    item.classList.add('selected');
    $('[name=answer]').value = item.dataset.id;
  },
  moveFiles() {
    const files = selected();
    const picker = `<ul class="picker">${destinations(0, 'My files', files)}</ul><input type="hidden" name="answer">`;
    dialog('Move', `<p>Choose a destination for ${named(files)}:</p>${picker}`, 'Move', async (id) => {
      if (!id) throw new Error('Select a folder first.');
      for (const file of files) checkName(file.name, Number(id), file);
      for (const file of files) await update('files', file, { parent_id: Number(id) });
      done('Moved successfully');
    });
  },
  deleteFiles() {
    const files = selected();
    dialog('Delete', `<p>Are you sure you want to delete ${named(files)}?</p>`, 'Delete', async () => {
      for (const file of files) await removeTree(file);
      done('Deleted successfully');
    });
  },
};
