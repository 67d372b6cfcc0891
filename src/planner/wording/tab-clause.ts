import type { TabQuery } from '../../core/tab-query';
import { doing, type Meaning } from './meaning';
import { isInTabs, isSiteOrGroup } from './names';
import type { Phrase } from './phrase';
import type { Scene } from './scene';
import { readTabSet, type TabSet } from './tab-set';
import { TAB_STEPS, WAYS_TO_TIDY } from './tab-steps';
import { detailsOf } from './verb-details';

export type SetVerb = keyof typeof TAB_STEPS;

const DAY_MS = 86_400_000;
const AGES_OFFERED = [DAY_MS, 3 * DAY_MS, 7 * DAY_MS];

/** With no tabs named, these mean the tab in front, and those all tabs. */
const OF_THIS_TAB: SetVerb[] = ['pin', 'unpin', 'mute', 'unmute', 'reload', 'newWindow', 'duplicate'];
const OF_ALL_TABS: SetVerb[] = ['group', 'makeGroup', 'ungroup', 'sort', 'organise', 'tidy', 'merge', 'dedupe'];
/** Said of things on a page as often as of tabs. */
const OF_ANYTHING: SetVerb[] = ['remove', 'move', 'save', 'list', 'show', 'switch'];

const namesIn = ({ match = [], about, group }: TabQuery): string[] => [...match, about ?? group ?? ''].filter(Boolean);

/** The set, where the words leave it to be understood. */
function implied(verb: SetVerb, set: TabSet, earlier: TabQuery | undefined, scene: Scene): TabQuery | undefined {
  if (earlier && (set.pronoun || !set.saysTab)) return earlier;
  if (set.pronoun && scene.hasEarlierTabs && (set.pronoun === 'them' || set.saysTab)) return { which: 'mentioned' };
  if (set.pronoun === 'it' || (!set.isPlural && !set.pronoun && OF_THIS_TAB.includes(verb)))
    return { which: 'current' };
  if (set.pronoun && !set.saysTab && !set.isPlural) return undefined;
  if (OF_ALL_TABS.includes(verb)) return { which: 'all' };
  const closes = verb === 'close' || verb === 'remove';
  return set.isPlural && !closes && !set.pronoun ? { which: 'all' } : undefined;
}

/** Whether the words are about the browser's tabs, and not about something on the page or in the world. */
async function isAboutTabs(verb: SetVerb, words: Phrase, set: TabSet, query: TabQuery, scene: Scene): Promise<boolean> {
  const { sets } = scene.lexicon;
  const names = namesIn(query);
  const isSite = names.length > 0 && names.every((name) => isSiteOrGroup(name, scene));
  if (words.has(sets.control) && !names.some((name) => isInTabs(name, scene) && set.saysTab)) return false;
  if (names.length === 0) return set.saysTab || !OF_ANYTHING.includes(verb) || query.which === 'duplicates';
  if (isSite) return true;
  if (verb === 'list')
    return words.has(sets.about) || names.every((name) => isInTabs(name, scene) || !name.includes(' '));
  // A page has tabs of its own to switch to, but none to close or pin.
  const goesTo = verb === 'show' || verb === 'switch';
  if ((set.saysTab || words.has(sets.things)) && !goesTo) return true;
  if (OF_ANYTHING.includes(verb) && !goesTo && !(set.isPlural && words.has(sets.about))) return false;
  const found = await scene.find(query);
  const saysPage = set.saysTab || (!goesTo && words.has(sets.thing));
  return found.some((tab) => tab.id !== scene.current?.id || (saysPage && names.some((name) => isInTabs(name, scene))));
}

/** Undefined where the verb is not being said of tabs. `earlier` is what the clause before spoke of. */
export async function readTabClause(
  verb: SetVerb,
  rest: Phrase,
  earlier: TabQuery | undefined,
  scene: Scene,
): Promise<Meaning | undefined> {
  const { sets, sentence } = scene.lexicon;
  const details = detailsOf(rest, verb, scene.lexicon);
  const words = verb === 'save' ? details.tabs.without(sentence.condition) : details.tabs;
  const [plain, condition] = words.cut(sentence.condition);
  const set = readTabSet(
    condition && !isInTabs(words.without(sets.filler, sets.tab).text, scene) ? plain : words,
    scene,
  );
  if (!set) return words.has(`${sets.tab}, ${sets.tabs}`) ? { kind: 'unknown' } : undefined;

  const build = (tabs: TabQuery): ReturnType<(typeof TAB_STEPS)[SetVerb]> =>
    TAB_STEPS[verb](set.except ? { ...tabs, except: set.except } : tabs, details);
  if (set.isOfSomeAge && set.isPlural) {
    return { kind: 'choice', options: AGES_OFFERED.flatMap((olderThanMs) => build({ olderThanMs }) ?? []) };
  }
  const query = set.query ?? implied(verb, set, earlier, scene);
  if (!query && set.pronoun && !OF_ANYTHING.includes(verb)) return { kind: 'unknown' };
  if (!query)
    return set.saysTab && set.isPlural && !set.pronoun ? { kind: 'choice', options: WAYS_TO_TIDY } : undefined;
  if (query !== earlier && !(await isAboutTabs(verb, plain, set, query, scene))) return undefined;
  if (condition && !isInTabs(words.without(sets.filler, sets.tab).text, scene)) return { kind: 'conditional' };

  const built = build(query);
  if (!built) return undefined;
  return Array.isArray(built) ? { kind: 'choice', options: built } : doing(built);
}
