import { escape, nextId } from '../site';
import { area, back, each, formTable, help, input, link, named, page, primary, select, slugOf, typed } from './layout';
import { actionLink, chosen, found, listTable, rowActions } from './list';

const WARNING = `data-confirm="You are about to permanently delete these items from your site.\nThis action cannot be undone.\n'Cancel' to stop, 'OK' to delete."`;

const fields = (db, row) => [
  ['Name', input('name', row?.name) + help('The name is how it appears on your site.'), 'name'],
  ['Slug', input('slug', row?.slug) + help('The “slug” is the URL-friendly version of the name.'), 'slug'],
  [
    'Parent Category',
    select('parent', [[0, 'None'], ...named(db.categories.filter((other) => other !== row))], row?.parent),
    'parent',
  ],
  ['Description', area('description', row?.description), 'description'],
];

function save({ form, db }, row) {
  const name = typed(form, 'name');
  if (!name) return back('categories', { error: 'A name is required for this term.' });
  if (db.categories.some((other) => other !== row && other.name.toLowerCase() === name.toLowerCase()))
    return back('categories', { error: 'A term with the name provided already exists.' });
  const values = {
    name,
    slug: slugOf(typed(form, 'slug') || name),
    parent: Number(form.get('parent')),
    description: typed(form, 'description'),
  };
  if (row) Object.assign(row, values);
  else db.categories.push({ id: nextId(db.categories), ...values });
  return back('categories', { message: row ? 'Category updated.' : 'Category added.' });
}

export function category(request, row) {
  if (request.method === 'POST') return save(request, row);
  const remove = row.id > 1 ? actionLink('categories', row, 'delete', 'Delete', `class="submitdelete" ${WARNING}`) : '';
  return page(
    request,
    'Edit Category',
    `<form method="post">${formTable(fields(request.db, row))}${primary('Update')} ${remove}</form>`,
  );
}

export function categories(request) {
  const { method, query, db } = request;
  if (method === 'POST') return save(request, undefined);
  const { action, picked } = chosen(query, db.categories.slice(1));
  if (action === 'delete') {
    db.categories = db.categories.filter((row) => !picked.includes(row));
    for (const post of db.posts) {
      const left = post.categories.filter((id) => !picked.some((row) => row.id === id));
      post.categories = left.length ? left : [1];
    }
    return back('categories', { message: 'Categories deleted.' });
  }
  const list = listTable(request, {
    noun: 'Categories',
    rows: db.categories.filter((row) => found(query, row.name)),
    label: (row) => row.name,
    bulk: { delete: 'Delete' },
    heads: ['Name', 'Description', 'Slug', 'Count'],
    cells: (row) => [
      `<strong>${link(`categories/${row.id}`, `${row.parent ? '— ' : ''}${row.name}`)}</strong>${rowActions({
        edit: link(`categories/${row.id}`, 'Edit', `aria-label="Edit “${escape(row.name)}”"`),
        delete:
          row.id > 1 &&
          actionLink(
            'categories',
            row,
            'delete',
            'Delete',
            `role="button" aria-label="Delete “${escape(row.name)}”" ${WARNING}`,
          ),
      })}`,
      escape(row.description) || '—',
      row.slug,
      link(
        `posts?cat=${row.id}`,
        db.posts.filter((post) => post.status !== 'trash' && post.categories.includes(row.id)).length,
      ),
    ],
  });
  const controls = each(
    fields(db, undefined),
    ([text, control, id]) => `<div class="form-field"><label for="${id}">${text}</label>${control}</div>`,
  );
  return page(
    request,
    'Categories',
    `<div class="columns"><form method="post" class="side"><h2>Add New Category</h2>${controls}${primary('Add New Category')}</form><div class="main">${list}</div></div>`,
  );
}
