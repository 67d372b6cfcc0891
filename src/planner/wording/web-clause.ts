import { parseCommand } from '../grammar/parse';
import { step, unquote } from '../grammar/phrases';
import { addressOf } from '../grammar/sets/addresses';
import { homeOfSite } from '../meaning/known-sites';
import { doing, type Meaning } from './meaning';
import type { Phrase } from './phrase';
import type { Scene } from './scene';

const ENGINES = ['google', 'youtube', 'wikipedia', 'reddit', 'github', 'duckduckgo', 'twitter'];
const ON = '(on|in|at|using|with|via|na|w|en|sur|dans|auf|bei|в|на)';

/** Addresses, and the names of well-known sites. */
export function readOpening(rest: Phrase, { lexicon }: Scene): Meaning | undefined {
  const { sets, sentence, verbs, glossary } = lexicon;
  const urls = rest
    .without(verbs['new tab'], 'new', sets.tab, sets.tabs, sets.thing, 'home ?page', sets.filler)
    .items(sentence.and)
    .map((item) => addressOf(item.text) ?? homeOfSite(item.which(glossary) ?? item.text));
  return urls.length > 0 && !urls.includes(undefined)
    ? doing(...urls.map((url) => step('openTab', { url })))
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
  const engine = ENGINES.find((name) => rest.has(placeOf(name)));
  const saysGoogle = clause.startsWith('(wy)?googl*, (за|по)гугли');
  if (!engine && !saysGoogle && !rest.has(details.web)) return undefined;
  const query = unquote(
    rest.without(engine ? placeOf(engine) : details.web).withoutOpening('for, nach, me, some').text,
  );
  if (!query) return undefined;
  if (!engine && !saysGoogle && canSearchWeb) return doing(step('webSearch', { query }));
  const steps = parseCommand(`search ${engine ?? 'google'} for "${query.replaceAll('"', '')}"`);
  return steps && doing(...steps);
}
