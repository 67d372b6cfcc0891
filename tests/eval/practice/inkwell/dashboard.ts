import { escape } from '../site';
import { box, byId, each, link, page } from './layout';
import { count } from './list';

const published = (rows) => rows.filter(({ status }) => status === 'publish');

export function dashboard(request) {
  const { db } = request;
  const waiting = db.comments.filter(({ status }) => status === 'pending');
  const glance = `<p>${link('posts', count(published(db.posts), 'Post'))}</p><p>${link('pages', count(published(db.pages), 'Page'))}</p>
    <p>${link('comments?view=pending', `${count(waiting, 'Comment')} in moderation`)}</p>`;
  const recent = each(
    published(db.posts).slice(-5).reverse(),
    (post) => `<li>${post.date} ${link(`posts/${post.id}`, post.title)}</li>`,
  );
  const draft = `<form method="post" action="/admin/posts/new"><div class="form-field"><label for="title">Title</label><input id="title" name="post_title"></div>
    <div class="form-field"><label for="content">Content</label><textarea id="content" name="content" placeholder="What’s on your mind?"></textarea></div>
    ${each(Object.entries({ post_status: 'draft', post_author: 1, comment_status: 1, tags: '', newtag: '' }), ([name, value]) => `<input type="hidden" name="${name}" value="${value}">`)}
    <input type="submit" class="button button-primary" value="Save Draft"></form>`;
  return page(
    request,
    'Dashboard',
    `<div class="columns"><div class="main">${box('At a Glance', glance)}${box('Activity', `<h3>Recently Published</h3><ul>${recent}</ul>`)}</div>
    <div class="main">${box('Quick Draft', draft)}</div></div>`,
  );
}

/** The public side, which the View links lead to. */
export function front({ path, db }) {
  const [, , table, id] = path.split('/');
  const post = byId(table === 'pages' ? db.pages : db.posts, id);
  const article = ({ title, content }) => `<article><h2>${escape(title)}</h2>${content}</article>`;
  const { blogname, tagline, per_page } = db.options[0];
  return {
    html: `<!doctype html><link rel="icon" href="data:,"><title>${escape(blogname)}</title>${link('', 'Dashboard')} ${post ? link(`${table}/${id}`, 'Edit') : ''}
      <h1>${escape(blogname)}</h1><p>${escape(tagline)}</p>${each(post ? [post] : published(db.posts).reverse().slice(0, per_page), article)}`,
  };
}
