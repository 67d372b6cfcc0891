import { escape, nextId } from '../site';
import { area, back, box, each, help, hidden, named, page, primary, select, submit, tick, typed } from './layout';
import { actionLink } from './list';

export const STATUSES = { publish: 'Published', pending: 'Pending Review', draft: 'Draft' };

function blank(table) {
  const common = { title: '', content: '', status: 'draft', author: 1, comments: 'open', date: '2025-10-06' };
  return table === 'posts' ? { ...common, categories: [], tags: [], excerpt: '', sticky: false } : common;
}

function save({ form, db }, row, table) {
  const post = row ?? { id: nextId(db[table]), ...blank(table) };
  if (!row) db[table].push(post);
  post.title = typed(form, 'post_title');
  post.content = typed(form, 'content');
  post.status = form.has('publish') ? 'publish' : typed(form, 'post_status');
  post.author = Number(form.get('post_author'));
  post.comments = form.has('comment_status') ? 'open' : 'closed';
  if (table === 'posts') {
    const tags = `${form.get('tags')},${form.get('newtag')}`.split(',').map((tag) => tag.trim());
    post.tags = [...new Set(tags.filter(Boolean))];
    post.categories = form.has('category') ? form.getAll('category').map(Number) : [1];
    post.excerpt = typed(form, 'excerpt');
    post.sticky = form.has('sticky');
  }
  const what = form.has('publish') ? 'published' : post.status === 'draft' ? 'draft updated' : 'updated';
  return back(`${table}/${post.id}`, { message: `${table === 'posts' ? 'Post' : 'Page'} ${what}.` });
}

const folded = (name, shown, body) => `<div class="misc-pub-section">${name}: <b>${shown}</b>
  <a href="#${name.toLowerCase()}" class="unfold" role="button"><span aria-hidden="true">Edit</span>${hidden(`Edit ${name.toLowerCase()}`)}</a>
  <div class="hidden">${body} <a href="#" class="button fold">OK</a></div></div>`;

function publishBox(post, table) {
  const live = post.status === 'publish';
  const statuses = Object.entries(STATUSES).filter(([key]) => live || key !== 'publish');
  const sticky = tick('sticky', post.sticky, 'Stick this post to the front page');
  return `${live ? '' : submit('Save Draft', 'save')}
    ${folded('Status', STATUSES[post.status] ?? 'Trash', `<label for="post_status" class="screen-reader-text">Set status</label>${select('post_status', statuses, post.status)}`)}
    ${table === 'posts' ? folded('Visibility', post.sticky ? 'Public, Sticky' : 'Public', sticky) : ''}
    <div class="misc-pub-section">${live ? `Published on: <b>${post.date}</b>` : 'Publish <b>immediately</b>'}</div>
    <div style="height:30px">${post.id ? actionLink(table, post, 'trash', 'Move to Trash', 'class="submitdelete"') : ''}
    <span class="right">${live ? primary('Update') : primary('Publish', 'publish')}</span></div>`;
}

export function editor(request, row, table) {
  const { method, db } = request;
  if (method === 'POST') return save(request, row, table);
  const [post, blog] = [row ?? blank(table), table === 'posts'];
  const terms = () =>
    box(
      'Categories',
      `<ul>${each(db.categories, ({ id, name }) => `<li>${tick('category', post.categories.includes(id), name, id)}</li>`)}</ul>`,
    ) +
    box(
      'Tags',
      `<input type="hidden" name="tags" value="${escape(post.tags)}"><label class="screen-reader-text" for="newtag">Add New Tag</label>
      <input id="newtag" name="newtag" size="16" autocomplete="off"> <input type="button" class="button tagadd" value="Add">
      ${help('Separate tags with commas')}<ul class="tagchecklist"></ul>`,
    );
  const body = `<form method="post" id="post" class="columns"><div class="main">
    <label class="screen-reader-text" for="title">Add title</label><input id="title" name="post_title" placeholder="Add title" value="${escape(post.title)}" autocomplete="off">
    <p style="text-align:right"><button type="button" class="button switch-editor">Visual</button> <button type="button" class="button switch-editor">Text</button></p>
    <iframe id="content_ifr" title="Rich Text Area. Press Alt-Shift-H for help." srcdoc="${escape(`<!doctype html><body contenteditable="true" style="min-height:220px">${post.content}</body>`)}"></iframe>
    <textarea id="content" name="content" rows="13" class="hidden">${escape(post.content)}</textarea><p></p>
    ${blog ? box('Excerpt', `<label class="screen-reader-text" for="excerpt">Excerpt</label>${area('excerpt', post.excerpt)}${help('Excerpts are optional summaries of your content.')}`) : ''}
    ${box('Discussion', tick('comment_status', post.comments === 'open', 'Allow comments'))}
    ${box('Author', `<label class="screen-reader-text" for="post_author">Author</label>${select('post_author', named(db.users), post.author)}`)}
    </div><div class="side">${box('Publish', publishBox(post, table))}${blog ? terms() : ''}</div></form>`;
  return page(request, `${row ? 'Edit' : 'Add New'} ${blog ? 'Post' : 'Page'}`, body, {
    add: row ? `${table}/new` : '',
  });
}
