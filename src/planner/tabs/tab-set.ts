import type { TabFilter, TabQuery } from '../../core/tabs/tab-query';
import type { Arrangement, Tab } from '../../core/tabs/tabs';
import { homeOfSite } from '../lexicons/known-sites';
import { lexiconFor } from '../lexicons/language';
import type { Unit } from '../lexicons/lexicon';
import { COUNT, countOf } from '../../lib/numbers';
import { ORDINAL, positionOf } from '../words/ordinals';
import { Phrase } from '../words/phrase';
import { maskQuotes } from '../words/quotes';
import { parts } from '../words/sealed';
import { isInFront, isInTabs, isSiteOrGroup, nameFor, sitesMentioned, type TabScene } from './names';
import { ODD_WORD, STRICT, strictly } from './strict';

const MINUTES: Record<Unit, number> = { minute: 1, hour: 60, day: 1440, week: 10_080, month: 43_200 };
const LONGEST_NAME_IN_WORDS = 6;
const MOST_NAMES = 20;
const EVERY_WINDOW = '(in|from|across) (all windows|every window)';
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

/** A set's words, with what they say of its window, age and state taken out into `filter`. */
export interface Reading {
  words: Phrase;
  rest: Phrase;
  filter: TabFilter;
  isOne: boolean;
  isPlural: boolean;
}

function takeAge(words: Phrase, { lexicon: { sets } }: TabScene): [Phrase, number?] {
  const unit = words.which(sets.units);
  if (!unit || !words.has(sets.unused)) return [words];
  const digits = words.marks(/\w+/g).findLast((span) => parseFloat(words.slice(...span).text) > 0);
  const spelt = sets.numbers.findLastIndex((number) => words.has(number));
  const count = digits ? parseFloat(words.slice(...digits).text) : spelt + 1 || 1;
  const rest = words.without(sets.unused, sets.span, sets.units[unit], (!digits && sets.numbers[spelt]) || '');
  return [digits ? rest.blank({ spans: [digits] }) : rest, count * MINUTES[unit] * 60_000];
}

/** "Tab 3", "the third tab", "the last two tabs". */
function placeOf({ text }: Phrase, { anyName }: TabScene): TabQuery | undefined {
  const [number] = parts(text, String.raw`tab (?:number |#)?([1-9]\d{0,3})`);
  const [ordinal = ''] = parts(text, `(?:the |my )?(${ORDINAL})(?: tab${anyName ? '| one|' : ''})`);
  const [end = '', few = ''] = parts(text, `(?:the |my )?(first|last) (${COUNT}) tabs`);
  if (number) return { position: Number(number) };
  if (positionOf(ordinal) > 0 && !/first/i.test(ordinal)) return { position: positionOf(ordinal), single: true };
  return countOf(few) > 1 ? { which: end.toLowerCase() as 'first' | 'last', count: countOf(few) } : undefined;
}

/** "2 and 3", "the first, third and last ones", "2 to 4". The last is -1. */
function placesIn(words: string): number[] | undefined {
  const PLACE = String.raw`(?:the |numbers? |#)?(${ORDINAL}|[1-9]\d{0,2})(?: ones?)?`;
  const places = words.split(/,? and |, ?| & /i).flatMap((item) => {
    const [from = '', to] = parts(item, `${PLACE}(?:(?: to | through | ?[-–] ?)${PLACE})?`);
    const [first, last] = [positionOf(from), positionOf(to ?? from)];
    return first > 0 && last > first ? Array.from({ length: last - first + 1 }, (_, i) => first + i) : to ? NaN : first;
  });
  return places.length > 1 && places.every(Boolean) ? places : undefined;
}

/** What only a list gives a meaning to: "number 2", "the last two", "these". */
function pointedAt(words: string): TabQuery | undefined {
  const positions = placesIn(words);
  if (positions) return { positions };
  if (parts(words, '(?:all )?(?:of )?(these|those)(?: tabs| ones)?')[0]) return { which: 'mentioned' };
  const [end = '', few = ''] = parts(words, `(?:the )?(first|last) (${COUNT})(?: ones| of (?:them|these|those))?`);
  if (countOf(few) > 1) return { which: end.toLowerCase() as 'first' | 'last', count: countOf(few) };
  const [ordinal, number = ''] = parts(words, `(?:the )?(${ORDINAL})(?: one)?|(?:number |#|(?=\\d))(${COUNT})`);
  const position = ordinal ? positionOf(ordinal) : Math.max(countOf(number), 0);
  return position === -1 ? { which: 'last', single: true } : position > 0 ? { position, single: true } : undefined;
}

/** A topic takes in related tabs as well as those that have the word; a site's name means that site. */
function named(names: string[], isPlural: boolean, scene: TabScene): TabFilter {
  const [name] = names as [string];
  const isTopic = names.length === 1 && (isPlural || /[^s]s$/i.test(name)) && !/\S\.\S/.test(name);
  return isTopic && !isSiteOrGroup(name, scene) ? { about: name } : { match: names };
}

/**
 * For words that no tab has. Beside a site's name they say more than which tabs ("my Amazon account", "YouTube on my
 * phone"), and matching them by meaning would find that site and drop the rest.
 */
function couldBeName(words: Phrase, scene: TabScene): boolean {
  const { sets, sentence } = scene.lexicon;
  const counts = `^\\d+, ${sets.numbers.slice(1).join(', ')}, ${Object.values(sets.units).join(', ')}`;
  return (
    !words.has(`${sentence.negation}, ${sentence.condition}, ${counts}`) &&
    words.text.split(' ').length <= LONGEST_NAME_IN_WORDS &&
    !sitesMentioned(words, scene).some((site) => homeOfSite(site) && !homeOfSite(words.text))
  );
}

const paddingOf = ({ lexicon: { sets } }: TabScene): string =>
  [sets.tab, sets.tabs, sets.thing, sets.things, sets.all, sets.about, sets.it, sets.them, sets.filler].join(', ');

/** What is no known word is taken for a name or a topic. */
function loosely({ words, rest, filter, isOne, isPlural }: Reading, scene: TabScene): Partial<TabSet> | undefined {
  const { sets, sentence } = scene.lexicon;
  const { which, ...limits } = filter;
  const found = (query: TabFilter): Partial<TabSet> => ({
    query: isOne && !query.match?.[1] ? { ...query, single: true } : query,
  });
  // In "the first aid tab", "first" is part of the name.
  const literal = words.without(paddingOf(scene)).text;
  if (literal.includes(' ') && isInTabs(literal, scene)) return found(named([literal], isPlural, scene));
  // Among three windows, "the other one" could be either.
  if (limits.window === 'others' && new Set(scene.arrangement.tabs.map((tab) => tab.windowId)).size > 2)
    return undefined;

  const left = rest.without(
    ...(which === 'duplicates' ? Object.values(sets.which) : which ? [sets.which.current] : []),
  );
  if (left.cut(sets.about)[0].which(sets.which)) return undefined;
  const items = left.items(sentence.and).map((item) => item.without(sets.group, paddingOf(scene)));
  const pieces = items.filter((item) => !item.isEmpty);
  // "This tab and the mail" is two sets, which one query cannot hold.
  if (which && which !== 'duplicates' && words.items(sentence.and).length > Math.max(pieces.length, 1))
    return undefined;
  if (pieces.length === 1 && pieces[0]?.without(sets.unused).isEmpty) return { isOfSomeAge: true };

  const isKindOnly = pieces.every((piece) => piece.without(sets.kind).isEmpty);
  const names = which && isKindOnly ? [] : pieces.map((piece) => nameFor(piece, scene));
  const [first] = names;
  if (first === undefined) {
    if (which && isOne && which in NEIGHBOUR) return found({ which: NEIGHBOUR[which] });
    if (which || limits.olderThanMs) return found(filter);
    if (words.has(sets.them)) return { pronoun: 'them' };
    if (words.has(sets.all) || limits.window) return found({ which: 'all', ...limits });
    return { pronoun: words.has(sets.it) && !isPlural ? 'it' : undefined };
  }

  const [position] = names.length === 1 ? parts(first, String.raw`([1-9]\d{0,3}|${ORDINAL})`) : [];
  if (position && positionOf(position) > 0)
    return isOne && !which ? found({ position: positionOf(position) }) : undefined;
  const isName = (piece: Phrase): boolean => isInTabs(nameFor(piece, scene), scene) || couldBeName(piece, scene);
  if (names.length > MOST_NAMES || !pieces.every(isName) || rest.cut(sets.about)[0].has(sets.some)) return undefined;
  if (words.has(sets.group)) return names.length === 1 ? found({ group: first }) : undefined;
  // "This YouTube tab" may be the one in front, or one that the user is pointing at.
  const isThis = which === 'current' && !isPlural;
  if (isThis && !words.has(sets.tab) && !names.every((name) => isInTabs(name, scene))) return undefined;
  if (isThis && isInFront(first, scene)) return found({ which });
  const isTopic = isPlural || (!isOne && words.has(sets.about));
  return found({ ...named(names, isTopic, scene), ...(which === 'current' ? limits : filter) });
}

function readOpenTabs(words: Phrase, scene: TabScene): TabSet | undefined {
  const { sets } = scene.lexicon;
  const isPlural = words.has(`${sets.tabs}, ${sets.things}, ${sets.all}`);
  const isOne = !isPlural && words.has(`${sets.tab}, ${sets.thing}`);
  const traits = { saysTab: words.has(`${sets.tab}, ${sets.tabs}`), isPlural };
  const windows = { current: sets.thisWindow, others: sets.otherWindow, all: EVERY_WINDOW };
  const window = words.which(windows);
  const [ageless, olderThanMs] = takeAge(words.without(...Object.values(windows)), scene);
  const limits = { ...(window && { window }), ...(olderThanMs && { olderThanMs }) };
  const place = placeOf(ageless, scene);
  if (place) return { ...traits, query: { ...place, ...limits } };

  // What follows "about" is a topic, whatever its words.
  const which = ageless.cut(sets.about)[0].which(sets.which);
  const rest = ageless.without((which && sets.which[which]) ?? '');
  const reading = { words, rest, filter: { ...limits, ...(which && { which }) }, isOne, isPlural };
  const set = scene.lexicon === STRICT ? { query: strictly(reading, scene) } : loosely(reading, scene);
  return set && { ...traits, ...set };
}

/**
 * After a list, words that point without saying "tab" point into it: "the second one", "these", "the rest", "the
 * Wikipedia one". "The first tab" is still the window's.
 */
function readFilter(words: Phrase, scene: TabScene): TabSet | undefined {
  if (!scene.afterList) return readOpenTabs(words, scene);
  const pointed = pointedAt(words.text);
  if (pointed) return { saysTab: false, isPlural: !pointed.single, query: { ...pointed, listed: true } };
  const set = readOpenTabs(words, { ...scene, anyName: scene.anyName || words.has('ones?') });
  const { which = '', window, position } = set?.query ?? {};
  if (!set?.query || window || /current|next|previous|left|right|mentioned|opened/.test(which)) return set;
  const pointsBack = words.has('ones?') || position || /first|last|others/.test(which);
  const isListed = words.has('these, those') || (pointsBack && !set.saysTab);
  return isListed ? { ...set, query: { ...set.query, listed: true } } : set;
}

/** The tabs to spare: one filter for each item of a list. */
export function readSpared(words: Phrase, scene: TabScene): TabFilter[] | undefined {
  const items = words.items(scene.lexicon.sentence.and);
  const sets = items.flatMap((item) => readFilter(item, { ...scene, anyName: true })?.query ?? []);
  if (sets.length === 0 || sets.length > MOST_NAMES || sets.length < items.length) return undefined;
  return sets.map(({ single, ...filter }) => filter);
}

/** Reads a set of tabs and its exceptions. */
export function readTabSet(words: Phrase, scene: TabScene): TabSet | undefined {
  const { except: but, which, tabs, thisWindow, otherWindow } = scene.lexicon.sets;
  // "That are not in a group" is a state, and no exception.
  const [main, spared] = words.without(which.ungrouped ?? '').has(but) ? words.cut(but) : [words];
  const set = readFilter(main, scene);
  if (!set || !spared) return set;
  const isStrict = scene.lexicon === STRICT;
  // "All except GitHub in this window" could mean either; keeping to this window is the reading that does less.
  const names = spared.without(thisWindow, otherWindow);
  const mayScopeAll = isStrict && !names.without(tabs, 'the, ones, those').isEmpty;
  if (mayScopeAll && spared.has(otherWindow)) return undefined;
  const isHere = mayScopeAll && spared.has(thisWindow);
  const except = readSpared(isHere ? names : spared, scene);
  const query = set.query ?? (isStrict || set.pronoun || set.isOfSomeAge ? undefined : { which: 'all' as const });
  // So is keeping to the list, for "all but the first one".
  const isListed = query?.which === 'all' && !query.window && !set.saysTab && except?.some(({ listed }) => listed);
  const scoped = query && {
    ...query,
    ...(isListed && { listed: true }),
    ...(isHere && { window: 'current' as const }),
  };
  return except && { ...set, query: scoped, except, saysTab: set.saysTab || spared.has(tabs) };
}

/** Reads a command's set of tabs, whole or not at all. With `anyName` the verb has already said that tabs are meant. */
export function parseTabSet(
  words: string,
  openTabs: readonly Tab[] = [],
  known: Pick<TabScene, 'anyName' | 'afterList'> = {},
): TabQuery | undefined {
  const scene = { lexicon: STRICT, arrangement: { tabs: [...openTabs], groups: [] }, ...known };
  const set = maskQuotes(words).includes('?') ? undefined : readTabSet(Phrase.of(words, ODD_WORD), scene);
  return set?.query && { ...set.query, ...(set.except && { except: set.except }) };
}

/** The tabs that a model's phrase means, in any language: "all tabs except github and mail". */
export function tabsMeant(words: string, arrangement: Arrangement, afterList = false): TabQuery | undefined {
  const phrase = Phrase.of(words);
  const { query, pronoun, except } = readTabSet(phrase, { lexicon: lexiconFor(phrase), arrangement, afterList }) ?? {};
  const meant = query ?? (pronoun && { which: pronoun === 'it' ? 'current' : 'mentioned' });
  return meant ? { ...meant, ...(except && { except }) } : parseTabSet(words, arrangement.tabs, { afterList });
}
