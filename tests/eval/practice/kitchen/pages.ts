import { escape } from '../site';
import { dropdown, each, field, input, modal, options, select } from './parts';
import { COURSES, day, PEOPLE, PLACES, TAGS, UNITS } from './seed';

const PAGE = 12;
const has = (text, query) => text.toLowerCase().includes((query.get('q') ?? '').trim().toLowerCase());
const sorted = (rows, key) => rows.toSorted((a, b) => a[key].localeCompare(b[key]));
const expired = (food) => food.useBy && food.useBy < day();
const date = (iso) => new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const heading = (title, actions = '') => `<div class="row bar"><h1 class="grow">${escape(title)}</h1>${actions}</div>`;
const opens = (url) => `hx-get="${url}" hx-target="#modal"`;
const search = (what, query) =>
  `<input class="grow" type="search" name="q" placeholder="Search ${what}…" value="${escape(query.get('q'))}">`;
const filters = (url) =>
  `class="row bar" hx-get="${url}" hx-target="#results" hx-trigger="input delay:300ms, submit" hx-replace-url="true"`;

export const foodsOf = (db, recipe) =>
  recipe.ingredients.map((id) => db.pantry.find((food) => food.id === id)).filter(Boolean);

export const heart = ({
  id,
  favourite,
}) => `<button class="plain" hx-post="/recipes/${id}/favourite" hx-swap="outerHTML"
  title="${favourite ? 'Remove from' : 'Add to'} favourites">${favourite ? '♥' : '♡'}</button>`;

const badges = (tags) => each(tags, (tag) => `<span class="badge">${escape(tag)}</span> `);

const recipeCard = (recipe) => `<article class="card">
  <div class="row"><h3 class="grow"><a href="/recipes/${recipe.id}">${escape(recipe.title)}</a></h3>${heart(recipe)}</div>
  <small>${escape(recipe.course)}${recipe.minutes ? ` · ${recipe.minutes} min` : ''} · serves ${recipe.serves}</small>
  <div>${badges(recipe.tags)}</div></article>`;

export const home = (
  db,
) => `${heading('What’s cooking, Maren?', '<a class="button primary" href="/recipes/new">New recipe</a>')}
  <div class="grid bar">
    <div class="card"><h2>${db.recipes.length}</h2><a href="/recipes">recipes in the book</a></div>
    <div class="card"><h2>${db.pantry.length}</h2><a href="/pantry">things in the pantry</a>
      <span class="badge danger">${db.pantry.filter(expired).length} expired</span></div>
    <div class="card"><h2>${db.lists.length}</h2><a href="/lists">shopping lists</a></div>
  </div>
  <h2>Favourites</h2><div class="grid">${each(
    db.recipes.filter((recipe) => recipe.favourite),
    recipeCard,
  )}</div>`;

export function recipeCards(db, query) {
  const found = sorted(db.recipes, 'title').filter(
    (recipe) =>
      has([recipe.title, ...recipe.tags, ...foodsOf(db, recipe).map((food) => food.name)].join(' '), query) &&
      (!query.get('course') || recipe.course === query.get('course')),
  );
  const from = Number(query.get('from'));
  const next = new URLSearchParams({ ...Object.fromEntries(query), from: String(from + PAGE) });
  const more = `<button class="wide" hx-get="/recipes?${escape(next)}" hx-swap="outerHTML">Load more</button>`;
  return `${from ? '' : `<small class="wide">${found.length} found</small>`}
    ${each(found.slice(from, from + PAGE), recipeCard)}${found.length > from + PAGE ? more : ''}`;
}

export const recipes = (
  db,
  query,
) => `${heading('Recipes', '<a class="button primary" href="/recipes/new">New recipe</a>')}
  <form ${filters('/recipes')}>${search('by name, ingredient or tag', query)}
    <select name="course" aria-label="Course">${options([['', 'All courses'], ...COURSES], query.get('course'))}</select></form>
  <div id="results" class="grid">${recipeCards(db, query)}</div>`;

export function recipe(db, row) {
  const url = `/recipes/${row.id}`;
  const menu = `<a href="${url}/edit">Edit</a><button class="plain" hx-post="${url}/copy">Duplicate</button>
    <button class="plain" hx-delete="${url}" hx-confirm="Delete “${escape(row.title)}”?">Delete</button>`;
  const tab = (name) =>
    `<button class="plain" :class="{ active: tab === '${name}' }" @click="tab = '${name}'">${name}</button>`;
  const line = (food) =>
    `<li>${escape(food.name)} ${food.quantity ? '' : '<span class="badge danger">Run out</span>'}</li>`;
  return `<p><a href="/recipes">← All recipes</a></p>
    ${heading(row.title, `${heart(row)}<button ${opens(`${url}/shop`)}>Shop for this</button>${dropdown('⋯', menu, 'aria-label="More actions"')}`)}
    <p>${escape(row.course)}${row.minutes ? ` · ${row.minutes} min` : ''} · serves ${row.serves} ${badges(row.tags)}</p>
    <div class="card" x-data="{ tab: 'Ingredients' }"><div class="tabs">${tab('Ingredients')}${tab('Method')}</div>
      <ul x-show="tab === 'Ingredients'">${each(foodsOf(db, row), line)}</ul>
      <ol x-show="tab === 'Method'" x-cloak>${each(row.method.split('\n').filter(Boolean), (step) => `<li>${escape(step)}</li>`)}</ol>
    </div>`;
}

export function recipeForm(db, row = { serves: db.settings[0].serves }) {
  const url = row.id ? `/recipes/${row.id}` : '/recipes';
  const foods = sorted(db.pantry, 'name').map((food) => [food.id, food.name]);
  const tags = [...new Set([...TAGS, ...db.recipes.flatMap((other) => other.tags)])];
  return `${heading(row.id ? `Edit ${row.title}` : 'New recipe')}<form class="card" method="post" action="${url}">
    ${input('Title', 'title', row.title, 'required')}
    <div class="row">${select('Course', 'course', COURSES, row.course ?? 'Dinner')}
      ${input('Serves', 'serves', row.serves, 'type="number" min="1" required')}
      ${input('Time (minutes)', 'minutes', row.minutes, 'type="number" min="1"')}</div>
    ${select('Ingredients', 'ingredients', foods, row.ingredients, 'multiple data-search placeholder="Pick from the pantry…"')}
    ${select('Tags', 'tags', tags, row.tags, 'multiple data-search data-create placeholder="Add a tag…"')}
    ${field('Method', 'method', `<textarea id="method" name="method" rows="7" placeholder="One step per line">${escape(row.method)}</textarea>`)}
    <button class="primary">Save recipe</button> <a href="${url}">Cancel</a></form>`;
}

export const shopForm = (db, row) =>
  modal(
    'Add the ingredients to a list',
    `/recipes/${row.id}/shop`,
    select(
      'List',
      'list',
      db.lists.map((list) => [list.id, list.name]),
      '',
      'data-search required',
    ),
    'Add',
  );

export function foodRow(food) {
  const url = `/pantry/${food.id}`;
  const row = 'hx-target="closest tr" hx-swap="outerHTML"';
  return `<tr><td><input type="checkbox" name="ids" value="${food.id}" form="bulk" x-model="picked" aria-label="Select ${escape(food.name)}"></td>
    <td>${escape(food.name)}</td><td>${food.quantity} ${escape(food.unit)}</td><td>${escape(food.place)}</td>
    <td>${food.useBy ? date(food.useBy) : '–'} ${expired(food) ? '<span class="badge danger">Expired</span>' : ''}</td>
    <td><button hx-post="${url}/use" ${row} ${food.quantity ? '' : 'disabled'}>Use one</button>
      <button hx-get="${url}/edit" ${row}>Edit</button>
      <button class="plain" title="Remove" hx-delete="${url}" hx-confirm="Remove ${escape(food.name)} from the pantry?" ${row}>✕</button></td></tr>`;
}

export const foodEditor = (food) => `<tr hx-target:inherited="closest tr" hx-swap:inherited="outerHTML"><td></td>
  <td><input name="name" value="${escape(food.name)}" required></td>
  <td><input name="quantity" type="number" min="0" value="${food.quantity}" style="width: 70px">
    <select name="unit">${options(UNITS, food.unit)}</select></td>
  <td><select name="place">${options(PLACES, food.place)}</select></td>
  <td><input name="useBy" type="date" value="${escape(food.useBy)}"></td>
  <td><button class="primary" hx-put="/pantry/${food.id}" hx-include="closest tr">Save</button>
    <button hx-get="/pantry/${food.id}">Cancel</button></td></tr>`;

export const foodForm = () =>
  modal(
    'Add to the pantry',
    '/pantry',
    `${input('Name', 'name', '', 'required autofocus')}
    <div class="row">${input('Quantity', 'quantity', 1, 'type="number" min="0" required')}${select('Unit', 'unit', UNITS)}</div>
    ${select('Kept in', 'place', [['', 'Choose a place…'], ...PLACES], '', 'data-search required')}
    ${input('Use by', 'useBy', '', 'type="date"')}`,
    'Add',
  );

export function foodTable(db, query) {
  const found = sorted(db.pantry, 'name').filter(
    (food) => has(food.name, query) && (!query.get('place') || food.place === query.get('place')),
  );
  return `<div x-data="{ picked: [] }">
    <form id="bulk" class="card row bar" x-show="picked.length" x-cloak hx-post="/pantry/discard" hx-confirm="Remove the selected items from the pantry?">
      <span class="grow" x-text="picked.length + ' selected'"></span>
      <button class="danger">Remove selected</button><button type="button" @click="picked = []">Clear</button></form>
    <table><thead><tr><th></th><th>Item</th><th>In stock</th><th>Kept in</th><th>Use by</th><th></th></tr></thead>
      <tbody>${each(found, foodRow) || '<tr><td colspan="6">Nothing matches.</td></tr>'}</tbody></table></div>`;
}

export function pantry(db, query) {
  const chip = (place) => `<label class="chip"><input type="radio" name="place" value="${place}"
    ${place === (query.get('place') ?? '') ? 'checked' : ''}>${place || 'Everywhere'}</label>`;
  return `${heading('Pantry', `<button class="primary" ${opens('/pantry/new')}>+ Add item</button>`)}
    <form ${filters('/pantry')}>${search('the pantry', query)}${each(['', ...PLACES], chip)}</form>
    <div id="results">${foodTable(db, query)}</div>`;
}

const itemsOf = (db, list) => db.items.filter((item) => item.list === list.id);
const progress = (items) => `${items.filter((item) => !item.bought).length} of ${items.length} still to buy`;

export const lists = (
  db,
) => `${heading('Shopping lists', `<button class="primary" ${opens('/lists/new')}>+ New list</button>`)}
  <div class="grid">${each(
    db.lists,
    (row) => `<article class="card"><h3><a href="/lists/${row.id}">${escape(row.name)}</a></h3>
    <small>Shopper: ${escape(row.shopper)}<br>${progress(itemsOf(db, row))}</small></article>`,
  )}</div>`;

export const listForm = (row = {}) =>
  modal(
    row.id ? 'Edit list' : 'New list',
    row.id ? `/lists/${row.id}` : '/lists',
    input('Name', 'name', row.name, 'required autofocus') +
      select('Shopper', 'shopper', PEOPLE, row.shopper, 'data-search required'),
  );

export function listItems(db, row) {
  const line = (
    item,
  ) => `<div class="line row"><label class="grow"><input type="checkbox" id="item-${item.id}" name="bought"
      hx-post="/items/${item.id}" ${item.bought ? 'checked' : ''}> <span>${escape(item.name)}</span></label>
    <small>${escape(item.amount)}</small><button class="plain" aria-label="Remove ${escape(item.name)}" hx-delete="/items/${item.id}">✕</button></div>`;
  return `<small>${progress(itemsOf(db, row))}</small>${each(itemsOf(db, row), line)}
    <form class="line row" hx-post="/lists/${row.id}/items"><input class="grow" name="name" placeholder="Add something…" required>
      <input name="amount" placeholder="How much"><button>Add</button></form>`;
}

export function list(db, row) {
  const url = `/lists/${row.id}`;
  const menu = `<button class="plain" ${opens(`${url}/edit`)}>Edit details</button>
    <button class="plain" hx-post="${url}/clear" hx-target="#items">Clear ticked items</button>
    <button class="plain" hx-delete="${url}" hx-confirm="Delete this list and everything on it?">Delete list</button>`;
  return `<p><a href="/lists">← All lists</a></p>${heading(row.name, dropdown('Options ▾', menu))}<p>Shopper: ${escape(row.shopper)}</p>
    <div id="items" class="card" hx-target:inherited="#items">${listItems(db, row)}</div>`;
}

export const settings = (row) => `${heading('Settings')}<form class="card" hx-post="/settings" hx-swap="none">
  ${input('Household name', 'household', row.household, 'required')}${input('Email', 'email', row.email, 'type="email" required')}
  ${input('New recipes serve', 'serves', row.serves, 'type="number" min="1" required')}
  <label class="switch row bar"><input type="checkbox" name="reminders" ${row.reminders ? 'checked' : ''}><span></span>Email me before food expires</label>
  <button class="primary">Save changes</button></form>`;

export const help =
  () => `${heading('Help')}<p>Recipes take their ingredients from the pantry. “Shop for this” puts them on a list.</p>
  <p>Stuck? Write to hello@ladleandshelf.example.</p>`;
