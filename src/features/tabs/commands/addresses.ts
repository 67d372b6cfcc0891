import type { CommandSet } from '../../../core/actions/command';
import { step, type Step } from '../../../core/actions/step';
import { addressOf, search, SEARCH_SHORTCUTS, SEARCH_SITES } from '../../../planner/commands/addresses';
import { homeOfSite } from '../../../planner/lexicons/known-sites';
import { onSiteNamed } from '../../../planner/tabs/match';
import { rule } from '../../../planner/words/phrases';
import { splitOutsideQuotes, unquote } from '../../../planner/words/quotes';

const ENGINE_NAMES = SEARCH_SITES.join('|');
const SHORTCUTS = SEARCH_SHORTCUTS.join('|');

/** A site's bare name may mean a tab that is open, unless the words say where to open it. */
function openAll(list: string, extra?: Step['input']): Step[] | undefined {
  const home = extra && homeOfSite(list);
  const urls = home ? [home] : splitOutsideQuotes(list, /,?\s+(?:(?:and|&)\s+)?/gi).map(addressOf);
  if (urls.length === 0 || !urls.every((url) => url !== undefined)) return undefined;
  return urls.map((url, i) =>
    step('openTab', { url, ...extra, ...(i > 0 && extra?.newWindow ? { newWindow: false } : {}) }),
  );
}

export default {
  order: 10,
  whole: [rule(String.raw`/(${SHORTCUTS})(?: (.+))?`, ([shortcut, query]) => search(shortcut, query.trim()))],
  clause: [
    // Loading the site here would cost the page in front, and leave two tabs of it.
    rule(`go to (${ENGINE_NAMES})`, ([name], openTabs) =>
      name.toLowerCase() !== 'google' && onSiteNamed(name, openTabs).length > 0
        ? step('switchTab', { tabs: { match: [name] } })
        : undefined,
    ),
    rule(String.raw`(?:open )?(?:(?:a )?new|another) (?:blank |empty )?(tab|window)`, ([kind]) =>
      step('newTab', /window/i.test(kind) ? { newWindow: true } : {}),
    ),
    rule(
      String.raw`(?:go to|navigate to|load|browse to|open(?=.* (?:here|in this tab)$)) (\S+)(?: here| in this tab)?`,
      ([words]) => {
        const url = addressOf(words);
        return url ? step('navigateTo', { url }) : undefined;
      },
    ),
    rule('(?:open|visit) (.+) in the background', ([list]) => openAll(list, { background: true })),
    rule('(?:open|visit) (.+) in a new window', ([list]) => openAll(list, { newWindow: true })),
    rule(
      '(?:open(?: up)?|visit|launch|go to) (?:(?:a )?new tab (?:with|to|at|on) )?(.+?)(?: in (?:a )?new tabs?)?',
      ([list]) => openAll(list),
    ),
    rule(String.raw`(\S+[.:]\S+)`, ([address]) => openAll(address)),
    rule(`search (?:on )?(${ENGINE_NAMES}) for ("[^"]+"|[^"]+)`, ([engine, query]) => search(engine, unquote(query))),
    rule(`(?:search(?: for)?|look up) (.+) on (${ENGINE_NAMES})`, ([query, engine]) => search(engine, unquote(query))),
    rule(String.raw`/(${SHORTCUTS}) (.+)`, ([shortcut, query]) => search(shortcut, query)),
  ],
} satisfies CommandSet;
