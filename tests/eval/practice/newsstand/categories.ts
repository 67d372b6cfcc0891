import { nextId } from '../site';
import { markRead, scopedPage } from './entries';
import { feedList } from './feeds';
import { formPage, taken } from './forms';
import { confirmed, each, items, link, page, unread, withNotice } from './layout';

const menu = [link('/categories', 'Categories'), link('/categories/new', 'Create a category')];
const feedsOf = (db, { id }) => db.feeds.filter(({ category_id }) => category_id === id);
const entriesOf = (db, row) => db.entries.filter(({ feed_id }) => feedsOf(db, row).some(({ id }) => id === feed_id));
const tools = ({ id }) => ['Feeds', 'Edit'].map((text) => link(`/categories/${id}/${text.toLowerCase()}`, text));

function listPage(request) {
  const { db } = request;
  const body = each(db.categories, (row) => {
    const [path, feeds, count] = [`/categories/${row.id}`, feedsOf(db, row).length, unread(entriesOf(db, row)).length];
    return `<article class="item category-item" aria-labelledby="category-title-${row.id}"><header class="item-header"><h2 id="category-title-${row.id}">${link(path, row.title)}</h2> <span title="Unread entries">(${count})</span></header>
<div class="item-meta"><ul><li>${feeds === 1 ? 'There is 1 feed.' : feeds ? `There are ${feeds} feeds.` : 'No feed.'}</li></ul>
<ul class="item-meta-icons">${items([link(path, 'Entries'), ...tools(row), !feeds && confirmed(`${path}/remove`, 'Remove', '✕'), count && confirmed(`${path}/read`, 'Mark all as read', '✓')])}</ul></div></article>`;
  });
  return page(request, `Categories (${db.categories.length})`, menu, body);
}

function edit(request, row) {
  const { categories } = request.db;
  const check = (values) => taken(categories, 'title', values, row) && 'This category already exists.';
  const save = (values) => {
    if (row) Object.assign(row, values);
    else categories.push({ ...values, id: nextId(categories) });
    return withNotice('/categories', 'Category saved.');
  };
  const [title, submit] = row ? [`Edit Category: ${row.title}`, 'Update'] : ['New Category', 'Save'];
  return formPage(request, { title, menu, spec: 'title*|Title', row, submit, cancel: '/categories', check, save });
}

export const categoryRoutes = {
  'GET /categories': listPage,
  'ANY /categories/new': edit,
  'GET /categories/:id': (request, row) => scopedPage(request, row.title, entriesOf(request.db, row), tools(row)),
  'GET /categories/:id/feeds': (request, row) =>
    page(request, `${row.title} > Feeds`, menu, feedList(request.db, feedsOf(request.db, row))),
  'ANY /categories/:id/edit': edit,
  'POST /categories/:id/read': ({ db }, row) => markRead(entriesOf(db, row)),
  'POST /categories/:id/remove': ({ db }, row) => {
    if (!feedsOf(db, row).length) db.categories = db.categories.filter((other) => other !== row);
    return { json: { next: '/categories' } };
  },
};
