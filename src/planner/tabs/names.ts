import { siteNameOf } from '../../lib/site';
import type { Arrangement, Tab } from '../../core/tabs/tabs';
import { wordsOf } from '../../lib/words';
import { unquote } from '../words/quotes';
import { inGroupNamed, onSiteNamed, tabsNamed } from './match';
import { en } from '../lexicons/en';
import type { Lexicon } from '../lexicons/lexicon';
import type { Phrase } from '../words/phrase';

const SHORTEST_STEM = 4;

/** What words about tabs are read against. */
export interface TabScene {
  lexicon: Lexicon;
  arrangement: Arrangement;
  current?: Tab;
  /** Tabs are known to be meant, so a bare name need not be a site's. */
  anyName?: boolean;
  /** The chat has just listed tabs. */
  afterList?: boolean;
}

export function isInTabs(name: string, { arrangement }: TabScene): boolean {
  return tabsNamed(name, arrangement.tabs, arrangement, true).length > 0;
}

export function isInFront(name: string, { arrangement, current }: TabScene): boolean {
  return current !== undefined && tabsNamed(name, [current], arrangement, true).length > 0;
}

export function isSiteOrGroup(name: string, { arrangement }: TabScene): boolean {
  const { tabs } = arrangement;
  return onSiteNamed(name, tabs).length + inGroupNamed(name, tabs, arrangement).length > 0;
}

/** The sites and groups that words name in passing. */
export function sitesMentioned(words: Phrase, scene: TabScene): string[] {
  return wordsOf(words.text).filter((word) => word.length > 2 && isSiteOrGroup(word, scene));
}

export function speaksOfTabs(words: Phrase, scene: TabScene): boolean {
  const { tab, tabs } = scene.lexicon.sets;
  return words.has(`${tab}, ${tabs}`) || sitesMentioned(words, scene).length > 0;
}

/** "Githuba" and "przepisami" are spelt as the tabs have them. */
function uninflected(name: string, { arrangement }: TabScene): string {
  const known = [...new Set(arrangement.tabs.flatMap((tab) => wordsOf(`${siteNameOf(tab.url)} ${tab.title}`)))];
  const sharesStem = (word: string, other: string): boolean => {
    const stem = Math.max(SHORTEST_STEM, Math.min(word.length, other.length) - 1, word.length - 3);
    return other.length >= stem && other.length - stem <= 3 && word.startsWith(other.slice(0, stem));
  };
  return wordsOf(name)
    .filter((word) => word.length > 2)
    .map((word) => known.find((other) => sharesStem(word, other)) ?? word)
    .join(' ');
}

/** The form of a name that is likeliest to find the tabs that are meant. */
export function nameFor(words: Phrase, scene: TabScene): string {
  const { lexicon } = scene;
  const typed = unquote(words.text);
  const bare = words.without(lexicon.sets.kind).text;
  const isForeign = lexicon !== en;
  const english = words.which(lexicon.glossary);
  const forms = [typed, bare, isForeign && uninflected(bare, scene), english];
  return forms.find((form) => form && isInTabs(form, scene)) || english || typed;
}
