import { step, type Step } from '../../core/actions/step';
import { toWebAddress } from '../../lib/address';
import { hasKnownEnding } from '../../lib/site';
import { unquote } from '../words/quotes';

const ENGINES = [
  { shortcut: 'g', name: 'google', home: 'https://www.google.com/', search: 'search?q=' },
  { shortcut: 'y', name: 'youtube', home: 'https://www.youtube.com/', search: 'results?search_query=' },
  { shortcut: 'x', name: 'twitter', home: 'https://x.com/', search: 'search?q=' },
  { shortcut: 'w', name: 'wikipedia', home: 'https://en.wikipedia.org/', search: 'w/index.php?search=' },
  { shortcut: 'r', name: 'reddit', home: 'https://www.reddit.com/', search: 'search/?q=' },
  { shortcut: 'gh', name: 'github', home: 'https://github.com/', search: 'search?q=' },
  { shortcut: 'd', name: 'duckduckgo', home: 'https://duckduckgo.com/', search: '?q=' },
];
export const SEARCH_SITES = ENGINES.map((engine) => engine.name);
export const SEARCH_SHORTCUTS = ENGINES.map((engine) => engine.shortcut);

export function search(engineName: string, query?: string): Step {
  const engine = ENGINES.find(({ name, shortcut }) => [name, shortcut].includes(engineName.toLowerCase()));
  if (!engine) throw new Error(`No search engine is called ${engineName}.`);
  const { home, search } = engine;
  return step('openTab', { url: query ? home + search + encodeURIComponent(query.toWellFormed()) : home });
}

/** An address as typed, or the home of a site that has a search shortcut. */
export function addressOf(words: string): string | undefined {
  const typed = unquote(words);
  const address = toWebAddress(typed);
  if (address) return /^https?:/i.test(typed) || hasKnownEnding(address) ? address : undefined;
  return ENGINES.find(({ name }) => name === typed.toLowerCase())?.home;
}
