import { distance } from 'fastest-levenshtein';
import { siteNameOf } from '../../lib/site';
import type { Tab } from '../../core/tabs/tabs';
import { wordsOf } from '../../lib/words';
import { homeOfSite } from '../lexicons/known-sites';

/** A shorter word is one letter from too many others. */
const SHORTEST_MENDED = 5;

const undoubled = (word: string): string => word.replace(/(.)\1/g, '$1');
const swapsOf = (word: string): string[] =>
  [...word].slice(1).map((letter, i) => word.slice(0, i) + letter + word[i] + word.slice(i + 2));

/** A doubled letter lost or gained, or two letters swapped: slips that seldom make another name. */
const isPlainSlip = (typed: string, word: string): boolean =>
  undoubled(typed) === undoubled(word) || swapsOf(typed).includes(word);

/**
 * A name that no tab has, spelt as the tabs have it. It `isSure` where each slip is a plain one in a site's name; any
 * other is a guess, since "slack" is one letter from "stack".
 */
export function respeltName(name: string, tabs: Tab[]): { name: string; isSure: boolean } | undefined {
  // An address, and the name of a known site, mean just what they say.
  if (homeOfSite(name) || /\S\.\S/.test(name)) return undefined;
  const sites = new Set(tabs.flatMap(({ url }) => wordsOf(siteNameOf(url))));
  const known = new Set([...sites, ...tabs.flatMap(({ title }) => wordsOf(title))]);
  let isSure = true;
  const words = wordsOf(name).flatMap((typed, at) => {
    if (known.has(typed)) return typed;
    if (at === 0 && isPlainSlip(typed, 'the')) return [];
    if (typed.length < SHORTEST_MENDED || /\d/.test(typed)) return typed;
    const [near, rival] = [...known].filter((word) => isPlainSlip(typed, word) || distance(typed, word) === 1);
    if (!near || rival) return typed;
    isSure &&= sites.has(near) && isPlainSlip(typed, near);
    return near;
  });
  return words.join() === wordsOf(name).join() ? undefined : { name: words.join(' '), isSure };
}
