import { step } from '../../../core/actions/step';
import { unquote } from '../../words/quotes';
import { addressOf, search, SEARCH_SITES } from '../../commands/addresses';
import { homeOfSite } from '../../lexicons/known-sites';
import { doing, type Meaning } from './meaning';
import { isInFront, isInTabs } from '../../tabs/names';
import { Phrase } from '../../words/phrase';
import type { Scene } from './scene';

const ON = '(on|in|at|using|with|via|na|w|en|sur|dans|auf|bei|в|на)';
const SITE_SEARCH = /^(?:(?:on )?(?<first>\S+) for (?<wanted>.+)|(?<sought>.+) on (?<last>\S+))$/i;

/** Addresses, and the names of well-known sites. */
export function readOpening(rest: Phrase, { lexicon }: Scene): Meaning | undefined {
  const { sets, sentence, verbs, glossary } = lexicon;
  const urls = rest
    .without(verbs['new tab'], 'new, another', sets.tab, sets.tabs, sets.thing, 'home ?page', sets.filler)
    .items(sentence.and)
    .map((item) => addressOf(item.text) ?? homeOfSite(item.which(glossary) ?? item.text));
  return urls.length > 0 && !urls.includes(undefined)
    ? doing(...urls.map((url) => step('openTab', { url: url as string })))
    : undefined;
}

/** A search that says where to look. The query alone never leaves for a search engine unasked. */
export function readSearch(
  rest: Phrase,
  clause: Phrase,
  canSearchWeb: boolean,
  { lexicon }: Scene,
): Meaning | undefined {
  const { glossary, details } = lexicon;
  const placeOf = (engine: string): string => {
    const name = `(${engine}[a-z]{0,2}|${glossary[engine] ?? engine})`;
    return `${ON} ${name}$, ^${ON} ${name}, ^${name}(?= for)`;
  };
  const engine = SEARCH_SITES.find((name) => rest.has(placeOf(name)));
  const saysGoogle = clause.startsWith('(wy)?googl*, (за|по)гугли');
  if (!engine && !saysGoogle && !rest.has(details.web)) return undefined;
  const query = unquote(
    rest.without(engine ? placeOf(engine) : details.web).withoutOpening('for, nach, me, some').text,
  );
  if (!query) return engine || saysGoogle ? doing(search(engine ?? 'google')) : undefined;
  if (!engine && !saysGoogle && canSearchWeb) return doing(step('webSearch', { query }));
  return doing(search(engine ?? 'google', query));
}

/** "Search Amazon for cables" goes to that site, and uses the search box that it has. */
export function readSiteSearch(rest: Phrase, scene: Scene): Meaning | undefined {
  const { first, last, wanted, sought } = SITE_SEARCH.exec(rest.text)?.groups ?? {};
  const [site, query] = [first ?? last ?? '', unquote(wanted ?? sought ?? '')];
  const url = addressOf(site) ?? homeOfSite(site);
  // "Find the lasagne on Allrecipes" may be a tab that is open.
  const isOpen = last && isInTabs(Phrase.of(`${query} ${site}`).without(scene.lexicon.sets.article).text, scene);
  if (!url || isOpen || isInFront(site, scene)) return undefined;
  const goal = `search for "${query.replaceAll('"', '')}"`;
  return doing(step('openTab', { url }), step('explore', { goal }));
}
