import { practiceSite } from '../site';
import { dashboard, searchPage } from './lists';
import { section, SECTIONS } from './sections';
import { seed } from './seed';
import { transactions } from './transactions';

function respond(request) {
  const [, name, verb, part] = request.path.split('/');
  if (!name) return dashboard(request);
  if (name === 'search') return searchPage(request);
  if (name === 'transactions') return transactions(request, verb ?? 'all', part);
  return Object.hasOwn(SECTIONS, name) ? section(request, name, verb, part) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });
