import { unescape } from 'node:querystring';
import { practiceSite } from '../site';
import { edit } from './edit';
import { error, skin, url } from './layout';
import { move, protect, remove, watch } from './manage';
import { history, info, view } from './read';
import { seed } from './seed';
import { SPECIAL } from './special';
import { find, isValid, normal } from './store';

const ACTIONS = { view, edit, history, info, move, delete: remove, protect, watch, unwatch: watch };

function respond(incoming) {
  const { path, query, db } = incoming;
  if (path === '/') return { redirect: url('Main Page') };
  if (path !== '/index' && !path.startsWith('/wiki/')) return undefined;
  const asked = normal(query.get('title') ?? unescape(path.slice('/wiki/'.length))) || 'Main Page';
  const page = find(db, asked);
  const action = query.get('action') ?? 'view';
  const request = { ...incoming, asked, page, action, title: page?.title ?? asked };
  const special = /^Special:(.*)/.exec(asked)?.[1];
  if (Object.hasOwn(SPECIAL, special)) return SPECIAL[special](request);
  if (special !== undefined || !isValid(asked))
    return skin(request, 'Bad title', error('The requested page title is not valid.'), 404);
  if (!Object.hasOwn(ACTIONS, action)) return skin(request, 'No such action', error('The action is not valid.'), 400);
  return page || action === 'edit' ? ACTIONS[action](request) : view(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
