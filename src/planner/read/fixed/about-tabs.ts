import { namesIn, type TabQuery } from '../../../core/tabs/tab-query';
import { isInTabs, isSiteOrGroup } from '../../tabs/names';
import type { Phrase } from '../../words/phrase';
import type { Scene } from './scene';
import type { TabSet } from '../../tabs/tab-set';
import type { SetVerb } from './tab-steps';

/** Said of things on a page as often as of tabs. */
export const OF_ANYTHING: SetVerb[] = ['remove', 'move', 'save', 'list', 'show', 'switch'];

/** A longer description that no title has is a task, such as "the cheapest ticket to Rome". */
const LONGEST_LOOSE_NAME = 2;

export interface Subject {
  verb: SetVerb;
  words: Phrase;
  set: TabSet;
  query: TabQuery;
}

/** "Show the reviews" may mean a tab, or a part of this page. */
async function isTabToGoTo({ words, set, query }: Subject, scene: Scene): Promise<boolean> {
  const names = namesIn(query);
  const isInTitles = names.every((name) => isInTabs(name, scene));
  const saysWhat = set.saysTab || words.has(scene.lexicon.sets.thing);
  if (!isInTitles && !saysWhat && names.some((name) => name.split(' ').length > LONGEST_LOOSE_NAME)) return false;
  const found = await scene.find(query);
  if (set.saysTab && isInTitles) return found.length > 0;
  return found.some((tab) => tab.id !== scene.current?.id) && (await scene.shareOnPage(names.join(' '))) < 1;
}

/** Whether the words are about the browser's tabs, and not about something on the page or in the world. */
export async function isAboutTabs(subject: Subject, scene: Scene): Promise<boolean> {
  const { verb, words, set, query } = subject;
  const { sets } = scene.lexicon;
  const names = namesIn(query);
  if (words.has(sets.control) && !(set.saysTab && names.some((name) => isInTabs(name, scene)))) return false;
  if (query.listed && (names.length === 0 || words.has(`${sets.thing}, ${sets.things}`))) return true;
  if (names.length === 0) {
    const isOfTabsOnly = query.which === 'duplicates' || query.which === 'playing' || query.window === 'others';
    const asksWhatIsOpen = (verb === 'list' || verb === 'show') && query.which === 'all';
    return set.saysTab || !OF_ANYTHING.includes(verb) || isOfTabsOnly || asksWhatIsOpen;
  }
  // "Order the charger" sorts nothing.
  if (verb === 'sort' && !set.saysTab && !words.has(sets.things)) return false;
  if (names.every((name) => isSiteOrGroup(name, scene))) return true;
  if (verb === 'list')
    return words.has(sets.about) || names.every((name) => isInTabs(name, scene) || !name.includes(' '));
  if (verb === 'show' || verb === 'switch') return isTabToGoTo(subject, scene);
  if (set.saysTab || words.has(sets.things)) return true;
  if (OF_ANYTHING.includes(verb) && !(set.isPlural && words.has(sets.about))) return false;
  const isThisPage = words.has(sets.thing) && names.some((name) => isInTabs(name, scene));
  return (await scene.find(query)).some((tab) => isThisPage || tab.id !== scene.current?.id);
}
