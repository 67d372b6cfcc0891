import { practiceSite } from '../site';
import { categories, category } from './categories';
import { comment, comments } from './comments';
import { dashboard, front } from './dashboard';
import { editor } from './editor';
import { byId } from './layout';
import { posts } from './posts';
import { seed } from './seed';
import { settings } from './settings';
import { user, users } from './users';

const SECTIONS = {
  posts: [posts, editor],
  pages: [posts, editor],
  categories: [categories, category],
  comments: [comments, comment],
  users: [users, user],
};

function respond(request) {
  const { path, db } = request;
  if (path === '/') return { redirect: '/admin/' };
  if (path.startsWith('/blog')) return front(request);
  const [found, table, part] = /^\/admin(?:\/(\w+))?(?:\/(\w+))?\/?$/.exec(path) ?? [];
  if (!found) return undefined;
  if (!table) return dashboard(request);
  if (table === 'options') return settings(request, part);
  if (!Object.hasOwn(SECTIONS, table)) return undefined;
  const [list, single] = SECTIONS[table];
  if (!part) return list(request, table);
  const row = byId(db[table], part);
  return row || (part === 'new' && /posts|pages|users/.test(table)) ? single(request, row, table) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });
