import { practiceSite } from '../site';
import { admin } from './admin';
import { ME, page } from './layout';
import { milestone, roadmap, search, timeline } from './overview';
import { query, report } from './reports';
import { seed } from './seed';
import { newticket, ticket } from './ticket';
import { wiki } from './wiki';

const MODULES = { admin, milestone, newticket, query, report, roadmap, search, ticket, timeline, wiki };
const NOTES = {
  about: ['About Helpline', 'Helpline is a web-based issue tracker with a built-in wiki.'],
  logout: ['Logout', 'Close all browser windows to end your staff session.'],
  prefs: ['Preferences', `The name and email address of ${ME} are managed by the staff directory.`],
};

function respond(request) {
  const [name, ...parts] = (request.path.slice(1) || 'wiki').split('/').map(decodeURIComponent);
  const reply = Object.hasOwn(MODULES, name) && MODULES[name](request, ...parts);
  if (reply) return reply;
  const known = Object.hasOwn(NOTES, name);
  const [title, note] = known ? NOTES[name] : ['Error: Not Found', 'The requested resource does not exist.'];
  return { ...page(request, '', title, `<h1>${title}</h1><p>${note}</p>`), status: known ? 200 : 404 };
}

export default practiceSite(import.meta.dirname, { seed, respond });
