import { nextId, practiceSite } from '../site';
import * as pages from './pages';
import { layout } from './parts';
import { seed } from './seed';

const go = (url) => ({ html: '', headers: { 'HX-Redirect': url } });
const toast = (text, html = '') => ({ html, headers: { 'HX-Trigger': JSON.stringify({ toast: text }) } });
const add = (rows, fields) => rows[rows.push({ ...fields, id: nextId(rows) }) - 1];

/** The picker posts its values in its own order, so the ones already saved keep theirs. */
const keepOrder = (posted, saved = []) => [...new Set([...saved.filter((value) => posted.includes(value)), ...posted])];

function respond({ method, path, query, form, headers, db }) {
  const [, table, id] = /^\/(\w+)\/(\d+)/.exec(path) ?? [];
  const row = db[table]?.find((other) => other.id === Number(id));
  if (id && !row) return undefined;

  const partial = headers['hx-request-type'] === 'partial';
  const page = (title, body) => ({ html: layout(db, path, title, body) });
  const text = (name) => (form.get(name) ?? '').replaceAll('\r\n', '\n').trim();
  const drop = (name, test) => void (db[name] = db[name].filter((other) => !test(other)));
  const items = (listId) => ({
    html: `${pages.listItems(db, { id: listId })}
      <hx-partial hx-target="#to-buy">${db.items.filter((item) => !item.bought).length}</hx-partial>`,
  });
  const recipe = () => ({
    title: text('title'),
    course: text('course'),
    serves: Number(text('serves')),
    minutes: Number(text('minutes')) || null,
    ingredients: keepOrder(form.getAll('ingredients').map(Number), row?.ingredients),
    tags: keepOrder(form.getAll('tags'), row?.tags),
    method: text('method'),
  });
  const food = () => ({
    name: text('name'),
    quantity: Number(text('quantity')),
    unit: text('unit'),
    place: text('place'),
    useBy: text('useBy'),
  });
  const list = () => ({ name: text('name'), shopper: text('shopper') });

  switch (`${method} ${path.replace(/\d+/, ':id')}`) {
    case 'GET /':
      return page('Home', pages.home(db));
    case 'GET /help':
      return page('Help', pages.help());
    case 'GET /settings':
      return page('Settings', pages.settings(db.settings[0]));
    case 'POST /settings':
      Object.assign(db.settings[0], {
        household: text('household'),
        email: text('email'),
        serves: Number(text('serves')),
        reminders: form.has('reminders'),
      });
      return toast('Settings saved');

    case 'GET /recipes':
      return partial ? { html: pages.recipeCards(db, query) } : page('Recipes', pages.recipes(db, query));
    case 'GET /recipes/new':
      return page('New recipe', pages.recipeForm(db));
    case 'POST /recipes':
      return { redirect: `/recipes/${add(db.recipes, { ...recipe(), favourite: false }).id}` };
    case 'GET /recipes/:id':
      return page(row.title, pages.recipe(db, row));
    case 'GET /recipes/:id/edit':
      return page(`Edit ${row.title}`, pages.recipeForm(db, row));
    case 'POST /recipes/:id':
      Object.assign(row, recipe());
      return { redirect: path };
    case 'DELETE /recipes/:id':
      drop('recipes', (other) => other === row);
      return go('/recipes');
    case 'POST /recipes/:id/copy':
      return go(`/recipes/${add(db.recipes, { ...row, title: `${row.title} (copy)` }).id}`);
    case 'POST /recipes/:id/favourite':
      row.favourite = !row.favourite;
      return { html: pages.heart(row) };
    case 'GET /recipes/:id/shop':
      return { html: pages.shopForm(db, row) };
    case 'POST /recipes/:id/shop':
      for (const { name } of pages.foodsOf(db, row))
        add(db.items, { list: Number(text('list')), name, amount: '', bought: false });
      return go(`/lists/${Number(text('list'))}`);

    case 'GET /pantry':
      return partial ? { html: pages.foodTable(db, query) } : page('Pantry', pages.pantry(db, query));
    case 'GET /pantry/new':
      return { html: pages.foodForm() };
    case 'POST /pantry':
      add(db.pantry, food());
      return go('/pantry');
    case 'GET /pantry/:id':
      return { html: pages.foodRow(row) };
    case 'GET /pantry/:id/edit':
      return { html: pages.foodEditor(row) };
    case 'PUT /pantry/:id':
      if (!text('name')) return toast('An item needs a name', pages.foodEditor(row));
      return toast('Saved', pages.foodRow(Object.assign(row, food())));
    case 'POST /pantry/:id/use':
      row.quantity = Math.max(0, row.quantity - 1);
      return { html: pages.foodRow(row) };
    case 'DELETE /pantry/:id':
      drop('pantry', (other) => other === row);
      return { html: '' };
    case 'POST /pantry/discard':
      drop('pantry', (other) => form.getAll('ids').includes(String(other.id)));
      return go('/pantry');

    case 'GET /lists':
      return page('Shopping lists', pages.lists(db));
    case 'GET /lists/new':
    case 'GET /lists/:id/edit':
      return { html: pages.listForm(row) };
    case 'POST /lists':
      return go(`/lists/${add(db.lists, list()).id}`);
    case 'GET /lists/:id':
      return page(row.name, pages.list(db, row));
    case 'POST /lists/:id':
      Object.assign(row, list());
      return go(path);
    case 'DELETE /lists/:id':
      drop('lists', (other) => other === row);
      drop('items', (item) => item.list === row.id);
      return go('/lists');
    case 'POST /lists/:id/items':
      add(db.items, { list: row.id, name: text('name'), amount: text('amount'), bought: false });
      return items(row.id);
    case 'POST /lists/:id/clear':
      drop('items', (item) => item.list === row.id && item.bought);
      return items(row.id);
    case 'POST /items/:id':
      row.bought = !row.bought;
      return items(row.list);
    case 'DELETE /items/:id':
      drop('items', (other) => other === row);
      return items(row.list);
    default:
      return undefined;
  }
}

export default practiceSite(import.meta.dirname, { seed, respond });
