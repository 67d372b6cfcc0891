import { nextId, practiceSite } from '../site';
import { editPage, read } from './forms';
import { byId, layout } from './layout';
import { dashboard, listPage, MOVES } from './lists';
import { ME, seed, slugOf, TODAY } from './seed';

const DRAFT = { status: 'Draft', date: TODAY, author: ME };
const DEFAULTS = {
  posts: { ...DRAFT, category: 1, discussion: true },
  pages: DRAFT,
  categories: {},
  tags: {},
  users: {},
};

function edit(request, table, row) {
  const { method, path, form, db } = request;
  if (method === 'GET') return editPage(request, table, row, row ?? DEFAULTS[table]);
  const { values, errors } = read(request, table, row);
  if (Object.keys(errors).length) return editPage(request, table, row, values, errors);
  if (form.has('publish')) values.status = 'Published';
  if ('slug' in values) values.slug = slugOf(values.slug || values.title || values.name);
  if (table === 'users') values.name ||= values.username;
  if (table === 'tags') values.name = values.name.toLowerCase();
  if (table === 'tags' && row) {
    for (const post of db.posts) post.tags = post.tags.map((tag) => (tag === row.name ? values.name : tag));
  }
  for (const name of values.tags ?? []) {
    if (!db.tags.some((tag) => tag.name === name))
      db.tags.push({ id: nextId(db.tags), name, slug: slugOf(name), description: '' });
  }
  if (row) {
    Object.assign(row, values);
    return { redirect: `${path}?msg=saved` };
  }
  const id = nextId(db[table]);
  db[table].push({ id, ...values });
  return { redirect: MOVES[table] ? `/${table}/${id}?msg=added` : `/${table}?msg=added` };
}

function remove(db, table, row) {
  db[table] = db[table].filter((other) => other !== row);
  if (table === 'posts') db.comments = db.comments.filter(({ post }) => post !== row.id);
  for (const post of db.posts) {
    if (table === 'categories' && post.category === row.id) post.category = 1;
    if (table === 'tags') post.tags = post.tags.filter((tag) => tag !== row.name);
  }
}

function act({ db, form }, table, ids, verb) {
  const back = (message) => ({
    redirect: `/${table}?${new URLSearchParams([...new URLSearchParams(form.get('back') ?? ''), ['msg', message]])}`,
  });
  const rows = db[table].filter(({ id }) => ids.includes(String(id)));
  const move = MOVES[table]?.[verb];
  if (!rows.length || (!move && verb !== 'delete')) return back('none');
  if (move) {
    for (const row of rows) row.status = move[1];
    return back('done');
  }
  const owns = (id) => id === ME || [...db.posts, ...db.pages].some(({ author }) => author === id);
  if (rows.some(({ id }) => (table === 'users' && owns(id)) || (table === 'categories' && id === 1)))
    return back('locked');
  for (const row of rows) remove(db, table, row);
  return back('deleted');
}

function respond(request) {
  const { method, path, form, db } = request;
  if (path === '/') return dashboard(request);
  if (path === '/settings') return edit(request, 'settings', db.settings[0]);
  if (path === '/logout')
    return layout(
      request,
      'Log Out',
      '<p>You are signed in through the staff portal. Log out there to end your session.</p>',
    );
  const [, table, id, verb] =
    /^\/(posts|pages|comments|categories|tags|users)(?:\/(new|bulk|\d+)(?:\/(\w+))?)?$/.exec(path) ?? [];
  if (!table) return undefined;
  if (!id) return listPage(request, table);
  if (id === 'bulk' && method === 'POST') return act(request, table, form.getAll('ids'), form.get('verb'));
  if (verb) return method === 'POST' ? act(request, table, [id], verb) : undefined;
  const row = byId(db[table], id);
  return row || (id === 'new' && DEFAULTS[table]) ? edit(request, table, row) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });
