import { nextId, practiceSite } from '../site';
import { byId, layout } from './layout';
import * as pages from './pages';
import { seed, TODAY } from './seed';

// Keyed by the database, so that a reset also drops a message that was never shown.
const flashes = new WeakMap();

const typed = (form, name) => (form.get(name) ?? '').replaceAll('\r\n', '\n').trim();
const chosen = (rows, id) => byId(rows, id)?.id ?? null;

const TABLES = {
  links: {
    noun: 'Link',
    list: pages.links,
    view: pages.link,
    edit: pages.linkForm,
    defaults: { archived: false, saved: TODAY },
    read: (form, db) => ({
      url: typed(form, 'url').replace(/^(?!https?:\/\/)/i, 'https://'),
      title: typed(form, 'title'),
      note: typed(form, 'note'),
      tags: [
        ...new Set(
          typed(form, 'tags')
            .toLowerCase()
            .match(/[^\s,#]+/g),
        ),
      ].sort(),
      folderId: chosen(db.folders, form.get('folder')),
      unread: form.has('unread'),
      starred: form.has('starred'),
    }),
    problem: ({ url, title }) => (URL.canParse(url) ? !title && 'Give the link a title.' : 'That URL is not valid.'),
    verbs: {
      star: [{ starred: true }, 'Starred'],
      unstar: [{ starred: false }, 'Unstarred'],
      read: [{ unread: false }, 'Marked as read'],
      unread: [{ unread: true }, 'Marked as unread'],
      archive: [{ archived: true }, 'Archived'],
      restore: [{ archived: false }, 'Restored'],
    },
  },
  posts: {
    noun: 'Post',
    list: pages.posts,
    view: pages.post,
    edit: pages.postForm,
    defaults: { written: TODAY },
    read: (form, db) => ({
      title: typed(form, 'title'),
      body: typed(form, 'body'),
      folderId: chosen(db.folders, form.get('folder')),
      linkId: chosen(db.links, form.get('link')),
      published: form.has('published'),
    }),
    problem: ({ title }) => !title && 'Give the post a title.',
    verbs: { publish: [{ published: true }, 'Published'], unpublish: [{ published: false }, 'Back in drafts'] },
  },
  folders: {
    noun: 'Folder',
    list: pages.folders,
    view: pages.folder,
    edit: pages.folderForm,
    read: (form) => ({ name: typed(form, 'name'), description: typed(form, 'description') }),
    problem: ({ name }) => !name && 'Give the folder a name.',
  },
};

function remove(db, table, row) {
  db[table].splice(db[table].indexOf(row), 1);
  const reference = { folders: 'folderId', links: 'linkId' }[table];
  for (const other of [...db.links, ...db.posts]) {
    if (other[reference] === row.id) other[reference] = null;
  }
}

function respond({ method, path, query, form, db }) {
  const posted = method === 'POST';
  const back = /^\/(?![/\\])[!-~]*$/.exec(query.get('back'))?.[0];
  const show = (page, error = '') => {
    const flash = flashes.get(db);
    flashes.delete(db);
    return { html: layout(db, { ...page, flash, error }), status: error ? 422 : 200 };
  };
  const done = (redirect, message) => {
    flashes.set(db, message);
    return { redirect };
  };

  if (path === '/') return show(pages.home(db));
  if (path === '/tags') return show(pages.tags(db));
  if (path === '/help') return show(pages.help());
  if (path === '/settings') {
    if (!posted) return show(pages.settings(db.settings[0]));
    Object.assign(db.settings[0], {
      name: typed(form, 'name'),
      email: typed(form, 'email'),
      perPage: Number(form.get('perPage')) || 15,
      notes: form.has('notes'),
      digest: form.get('digest'),
    });
    return done(path, 'Settings saved.');
  }

  const [, table, id, verb] = /^\/(links|posts|folders)(?:\/(new|\d+)(?:\/(\w+))?)?$/.exec(path) ?? [];
  if (!table) return undefined;
  const { noun, list, view, edit, defaults, read, problem, verbs } = TABLES[table];
  if (!id) return show(list(db, query));
  const row = byId(db[table], id);

  if (id === 'new' || (row && verb === 'edit')) {
    if (!posted) return show(edit(db, row ?? { linkId: chosen(db.links, query.get('link')) }, back));
    const fields = read(form, db);
    const error = problem(fields);
    if (error) return show(edit(db, { ...row, ...fields }, back), error);
    const saved = Object.assign(row ?? { id: nextId(db[table]), ...defaults }, fields);
    if (!row) db[table].push(saved);
    return done(back ?? `/${table}/${saved.id}`, `${noun} saved.`);
  }
  if (!row) return undefined;
  const page = `/${table}/${row.id}`;
  if (!verb) return show(view(db, row, query));
  if (verb === 'delete') {
    if (!posted) return show(pages.confirmDelete(table, row));
    remove(db, table, row);
    return done(back && back !== page ? back : `/${table}`, `${noun} deleted.`);
  }
  if (posted && table === 'links' && verb === 'move') {
    row.folderId = chosen(db.folders, form.get('folder'));
    return done(back ?? page, `Moved: ${row.title}`);
  }
  if (!posted || !Object.hasOwn(verbs ?? {}, verb)) return undefined;
  const [fields, message] = verbs[verb];
  Object.assign(row, fields);
  return done(back ?? page, `${message}: ${row.title}`);
}

export default practiceSite(import.meta.dirname, { seed, respond });
