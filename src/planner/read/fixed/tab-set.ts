import type { TabFilter, TabQuery } from '../../../core/tab-query';
import { parseTabSet } from '../../tabs/tab-set';
import { homeOfSite } from '../../lexicons/known-sites';
import type { Unit } from '../../lexicons/lexicon';
import { isInFront, isInTabs, isSiteOrGroup, nameFor, sitesMentioned } from './names';
import type { Phrase } from '../../words/phrase';
import type { Scene } from './scene';

const MINUTES: Record<Unit, number> = { minute: 1, hour: 60, day: 1440, week: 10_080, month: 43_200 };
const LONGEST_NAME_IN_WORDS = 6;
const MOST_NAMES = 20;
/** "The tab to the left" is the nearest one. */
const NEIGHBOUR: Record<string, TabFilter['which']> = { left: 'previous', right: 'next' };

/** Words that point at tabs. */
export interface TabSet {
  /** Absent where they say nothing of which tabs: "them", "some tabs", or no words at all. */
  query?: TabQuery;
  except?: TabFilter[];
  pronoun?: 'it' | 'them';
  /** They say "tab". */
  saysTab: boolean;
  /** They speak of several. */
  isPlural: boolean;
  /** They say "old" without saying how old. */
  isOfSomeAge?: boolean;
}

function takeAge(words: Phrase, { lexicon: { sets } }: Scene): [Phrase, number?] {
  const unit = words.which(sets.units);
  if (!unit || !words.has(sets.unused)) return [words];
  const digits = words.find('\\d+');
  const count = digits
    ? Number(words.slice(digits.start, digits.end).text)
    : sets.numbers.findIndex((number) => words.has(number)) + 1;
  return [
    words.without(sets.unused, sets.span, sets.units[unit], '\\d+', ...sets.numbers),
    (count || 1) * MINUTES[unit] * 60_000,
  ];
}

/** A topic takes in related tabs as well as those that have the word; a site's name means that site. */
function named(names: string[], isPlural: boolean, scene: Scene): TabFilter {
  const [name] = names as [string];
  const isTopic = names.length === 1 && (isPlural || /[^s]s$/i.test(name)) && !/\S\.\S/.test(name);
  return isTopic && !isSiteOrGroup(name, scene) ? { about: name } : { match: names };
}

/**
 * For words that no tab has. Beside a site's name they say more than which tabs ("my Amazon account", "YouTube on my
 * phone"), and matching them by meaning would find that site and drop the rest.
 */
function couldBeName(words: Phrase, scene: Scene): boolean {
  const { sets, sentence } = scene.lexicon;
  const counts = `^\\d+, ${sets.numbers.slice(1).join(', ')}, ${Object.values(sets.units).join(', ')}`;
  return (
    !words.has(`${sentence.negation}, ${sentence.condition}, ${counts}`) &&
    words.text.split(' ').length <= LONGEST_NAME_IN_WORDS &&
    !sitesMentioned(words, scene).some((site) => homeOfSite(site) && !homeOfSite(words.text))
  );
}

function readFilter(words: Phrase, scene: Scene): TabSet | undefined {
  const { sets, sentence } = scene.lexicon;
  const isPlural = words.has(`${sets.tabs}, ${sets.things}, ${sets.all}`);
  const isOne = !isPlural && words.has(`${sets.tab}, ${sets.thing}`);
  const traits = { saysTab: words.has(`${sets.tab}, ${sets.tabs}`), isPlural };
  const found = (filter: TabFilter): TabSet => ({
    ...traits,
    query: isOne && !filter.match?.[1] ? { ...filter, single: true } : filter,
  });
  const nouns = [sets.tab, sets.tabs, sets.thing, sets.things];
  const padding = [...nouns, sets.all, sets.about, sets.it, sets.them, sets.filler];

  // In "the first aid tab", "first" is part of the name.
  const literal = words.without(...padding).text;
  if (literal.includes(' ') && isInTabs(literal, scene)) return found(named([literal], isPlural, scene));

  const windows = { current: sets.thisWindow, others: sets.otherWindow };
  const where = words.which(windows);
  // Among three windows, "the other one" could be either.
  if (where === 'others' && new Set(scene.arrangement.tabs.map((tab) => tab.windowId)).size > 2) return undefined;
  const window = where && { window: where };
  const [ageless, olderThanMs] = takeAge(words.without(...Object.values(windows)), scene);
  // What follows "about" is a topic, whatever its words.
  const which = ageless.cut(sets.about)[0].which(sets.which);
  const rest = ageless.without(which ? sets.which[which]! : '', which ? sets.which.current! : '');
  if (which !== 'duplicates' && rest.cut(sets.about)[0].which(sets.which)) return undefined;
  const items = (which === 'duplicates' ? rest.without(...Object.values(sets.which)) : rest).items(sentence.and);
  const parts = items.map((item) => item.without(sets.group, ...padding)).filter((part) => !part.isEmpty);
  // "This tab and the mail" is two sets, which one query cannot hold.
  const listed = ageless.items(sentence.and).length;
  if (which && which !== 'duplicates' && listed > Math.max(parts.length, 1)) return undefined;
  if (parts.length === 1 && parts[0]!.without(sets.unused).isEmpty) return { ...traits, isOfSomeAge: true };

  const isKindOnly = parts.every((part) => part.without(sets.kind).isEmpty);
  const names = which && isKindOnly ? [] : parts.map((part) => nameFor(part, scene));
  if (names.length === 0) {
    if (which && isOne && which in NEIGHBOUR) return found({ which: NEIGHBOUR[which] });
    if (which || olderThanMs) return found({ ...window, ...(which && { which }), ...(olderThanMs && { olderThanMs }) });
    if (words.has(sets.them)) return { ...traits, pronoun: 'them' };
    if (words.has(sets.all) || window) return found({ which: 'all', ...window });
    return { ...traits, pronoun: words.has(sets.it) && !isPlural ? 'it' : undefined };
  }

  const position =
    names.length === 1 && parseTabSet(/^\d+$/.test(names[0]!) ? `tab ${names[0]}` : `${names[0]} tab`)?.position;
  if (position) return isOne && !which ? found({ position }) : undefined;
  const isName = (part: Phrase, i: number): boolean => isInTabs(names[i]!, scene) || couldBeName(part, scene);
  if (names.length > MOST_NAMES || !parts.every(isName) || ageless.cut(sets.about)[0].has(sets.some)) return undefined;
  if (words.has(sets.group)) return names.length === 1 ? found({ group: names[0] }) : undefined;
  const filter = named(names, isPlural || (!isOne && words.has(sets.about)), scene);
  // "This YouTube tab" may be the one in front, or one that the user is pointing at.
  const narrowing = which && which !== 'current' ? { which } : {};
  const isThis = which === 'current' && !isPlural;
  if (isThis && !traits.saysTab && !names.every((name) => isInTabs(name, scene))) return undefined;
  if (isThis && isInFront(names[0]!, scene)) return found({ which });
  return found({ ...filter, ...narrowing, ...window, ...(olderThanMs && { olderThanMs }) });
}

/** The tabs to spare: one filter for each item of a list. */
export function readSpared(words: Phrase, scene: Scene): TabFilter[] | undefined {
  const sets = words.items(scene.lexicon.sentence.and).map((item) => readFilter(item, scene)?.query);
  if (sets.length === 0 || sets.length > MOST_NAMES || sets.includes(undefined)) return undefined;
  return sets.map((query) => (({ single, ...filter }) => filter)(query!));
}

/** Reads a set of tabs in free wording: what is no known word is taken for a name or a topic. */
export function readTabSet(words: Phrase, scene: Scene): TabSet | undefined {
  const { except: but, which } = scene.lexicon.sets;
  // "That are not in a group" is a state, and no exception.
  const [main, spared] = words.without(which.ungrouped ?? '').has(but) ? words.cut(but) : [words];
  const set = readFilter(main, scene);
  if (!set || !spared) return set;
  const except = readSpared(spared, scene);
  const query = set.query ?? (set.pronoun || set.isOfSomeAge ? undefined : { which: 'all' as const });
  return except && { ...set, query, except, saysTab: set.saysTab || spared.has(scene.lexicon.sets.tabs) };
}
