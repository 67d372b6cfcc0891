import type { TabQuery } from '../../../core/tabs/tab-query';
import { isAboutTabs, OF_ANYTHING } from './about-tabs';
import { doing, type Meaning } from './meaning';
import { isInTabs } from '../../tabs/names';
import type { Phrase } from '../../words/phrase';
import type { Scene } from './scene';
import { readTabSet, type TabSet } from '../../tabs/tab-set';
import { type SetVerb, TAB_STEPS, WAYS_TO_TIDY } from './tab-steps';
import { detailsOf } from './verb-details';

const DAY_MS = 86_400_000;
const AGES_OFFERED = [DAY_MS, 3 * DAY_MS, 7 * DAY_MS];

/** With no tabs named, these mean the tab in front, and those all tabs. */
const OF_THIS_TAB: SetVerb[] = ['pin', 'unpin', 'mute', 'unmute', 'reload', 'newWindow', 'duplicate'];
const OF_ALL_TABS: SetVerb[] = ['group', 'makeGroup', 'ungroup', 'sort', 'organise', 'tidy', 'merge', 'dedupe', 'list'];
/** These do the same to two sets in turn as to both at once. */
const ONE_BY_ONE: SetVerb[] = ['close', 'pin', 'unpin', 'mute', 'unmute', 'reload'];

/** The set, where the words leave it to be understood. */
function implied(verb: SetVerb, set: TabSet, earlier: TabQuery | undefined, scene: Scene): TabQuery | undefined {
  const { pronoun, saysTab, isPlural } = set;
  if (earlier && (pronoun || (!saysTab && !OF_ALL_TABS.includes(verb)))) return earlier;
  if (pronoun && scene.hasEarlierTabs && (pronoun === 'them' || saysTab)) return { which: 'mentioned' };
  if (pronoun && !(isPlural && OF_ALL_TABS.includes(verb))) return pronoun === 'it' ? { which: 'current' } : undefined;
  if (verb === 'mute' && !saysTab && scene.arrangement.tabs.some((tab) => tab.audible)) return { which: 'playing' };
  if (verb === 'sleep') return { which: 'others' };
  if (!isPlural && OF_THIS_TAB.includes(verb)) return { which: 'current' };
  const closes = verb === 'close' || verb === 'remove';
  return OF_ALL_TABS.includes(verb) || (isPlural && !closes) ? { which: 'all' } : undefined;
}

/** After a clause that named some tabs, "the rest" are all but those. */
function besides({ single, except, ...named }: TabQuery, others: TabQuery): TabQuery {
  if (named.which === 'current' || others.match || others.about) return others;
  const all: TabQuery = { which: 'all', ...(others.listed && { listed: true }) };
  return named.which === 'duplicates' ? all : { ...all, except: [named] };
}

/** What is left to do when the words say nothing of which tabs. */
function withoutSet(verb: SetVerb, { pronoun, saysTab, isPlural }: TabSet): Meaning | undefined {
  if (pronoun) return OF_ANYTHING.includes(verb) ? undefined : { kind: 'unknown' };
  return saysTab && isPlural ? { kind: 'choice', options: WAYS_TO_TIDY } : undefined;
}

async function readOneSet(
  verb: SetVerb,
  rest: Phrase,
  earlier: TabQuery | undefined,
  scene: Scene,
): Promise<Meaning | undefined> {
  const { sets, sentence } = scene.lexicon;
  const details = detailsOf(rest, verb, scene.lexicon);
  // "Save them for later" is now, and "tomorrow" may be in a title.
  const all = verb === 'save' ? details.tabs.without(sentence.condition) : details.tabs;
  const [words, condition] = isInTabs(all.without(sets.filler, sets.tab).text, scene)
    ? [all]
    : all.cut(sentence.condition);
  const set = readTabSet(words, scene);
  if (!set) return all.has(`${sets.tab}, ${sets.tabs}`) && verb !== 'list' ? { kind: 'unknown' } : undefined;

  const build = (tabs: TabQuery): ReturnType<(typeof TAB_STEPS)[SetVerb]> =>
    TAB_STEPS[verb](set.except ? { ...tabs, except: [...(tabs.except ?? []), ...set.except] } : tabs, details);
  if (set.isOfSomeAge && set.isPlural) {
    return { kind: 'choice', options: AGES_OFFERED.flatMap((olderThanMs) => build({ olderThanMs }) ?? []) };
  }
  const query = set.query ?? implied(verb, set, earlier, scene);
  if (!query) return withoutSet(verb, set);
  const isPlain = query === earlier || (verb === 'save' && query.which === 'all');
  if (!isPlain && !(await isAboutTabs({ verb, words, set, query }, scene))) return undefined;
  if (condition) return { kind: verb === 'list' ? 'question' : 'conditional' };
  const built = build(query.which === 'others' && earlier ? besides(earlier, query) : query);
  if (!built || Array.isArray(built)) return built && { kind: 'choice', options: built };
  // "I don't want that" may be about the last reply as well as about this tab.
  const isGuess = verb === 'close' && set.pronoun === 'it' && !set.saysTab && !earlier;
  return isGuess ? { kind: 'choice', options: [built] } : doing(built);
}

/** "This tab and YouTube" takes a step for each. The tab in front goes last, as the other may be found by it. */
async function readWithThisTab(verb: SetVerb, rest: Phrase, scene: Scene): Promise<Meaning | undefined> {
  const { sets, sentence } = scene.lexicon;
  const [left, right, third] = rest.items(sentence.and);
  if (!ONE_BY_ONE.includes(verb) || !left || !right || third || rest.has(sets.except)) return undefined;
  const [own, other] = readTabSet(left, scene)?.query?.which === 'current' ? [left, right] : [right, left];
  if (readTabSet(own, scene)?.query?.which !== 'current') return undefined;
  const [first, last] = await Promise.all([other, own].map((item) => readOneSet(verb, item, undefined, scene)));
  return first?.kind === 'steps' && last?.kind === 'steps' ? doing(...first.steps, ...last.steps) : undefined;
}

/** Undefined where the verb is not being said of tabs. `earlier` is what the clause before spoke of. */
export async function readTabClause(
  verb: SetVerb,
  rest: Phrase,
  earlier: TabQuery | undefined,
  scene: Scene,
): Promise<Meaning | undefined> {
  const { details, sentence } = scene.lexicon;
  // "Group mail as Work and the news as Reading" has one verb for two groups.
  const [first, second] = rest.places(details.naming);
  const joint = first && second && rest.places(sentence.and).find(([start]) => start > first[1] && start < second[0]);
  if (!joint || verb !== 'group')
    return (await readWithThisTab(verb, rest, scene)) ?? readOneSet(verb, rest, earlier, scene);
  const one = await readOneSet(verb, rest.slice(0, joint[0]), earlier, scene);
  const others = await readTabClause(verb, rest.slice(joint[1]), undefined, scene);
  return one?.kind === 'steps' && others?.kind === 'steps' ? doing(...one.steps, ...others.steps) : undefined;
}
