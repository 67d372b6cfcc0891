import { toWebAddress } from '../../core/address';
import { hasKnownEnding } from '../../core/site';
import type { TabFilter, TabQuery } from '../../core/tab-query';
import type { Tab } from '../../core/tabs';
import { onSiteNamed } from './match';
import { isQuoted, splitOutsideQuotes, unquote } from '../words/quotes';

type Which = NonNullable<TabFilter['which']>;

const WHOLE: [RegExp, TabQuery][] = [
  [
    /^(?:(?:this|the current|current|the active|active|my current) (?:tab|page|one)|this|(?:the )?(?:tab|page))$/,
    { which: 'current' },
  ],
  [/^(?:them|them all|all of them|those|those tabs)$/, { which: 'mentioned' }],
  [/^that tab$/, { which: 'mentioned', single: true }],
  [/^(?:all )?new tabs$/, { which: 'blank' }],
  [/^(?:all|everything|every tab|(?:all (?:of )?)?(?:my |the )?(?:open )?tabs)$/, { which: 'all' }],
  [/^(?:(?:all )?these(?: tabs)?|this window|the current window)$/, { which: 'all', window: 'current' }],
  [/^(?:all )?(?:the |my )?other windows$/, { which: 'all', window: 'others' }],
  [/^(?:this|the|my)(?: current)? session$/, { which: 'all' }],
  [/^(?:(?:all )?(?:the )?others|the rest|everything else|every other tab)$/, { which: 'others' }],
  [/^(?:(?:all|any) )?(?:the |my )?(?:duplicates|dupes|dups)$/, { which: 'duplicates' }],
  [/^(?:the )?(?:new tabs|tabs (?:you|i) (?:just )?opened)$/, { which: 'opened' }],
];

const ADJECTIVES: Record<string, Which> = {
  other: 'others',
  duplicate: 'duplicates',
  duplicated: 'duplicates',
  pinned: 'pinned',
  unpinned: 'unpinned',
  playing: 'playing',
  audible: 'playing',
  noisy: 'playing',
  muted: 'muted',
  sleeping: 'sleeping',
  discarded: 'sleeping',
  suspended: 'sleeping',
  grouped: 'grouped',
  ungrouped: 'ungrouped',
  blank: 'blank',
  empty: 'blank',
  left: 'left',
  right: 'right',
  first: 'first',
  leftmost: 'first',
  last: 'last',
  rightmost: 'last',
  next: 'next',
  previous: 'previous',
};
const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const MINUTES: Record<string, number> = { min: 1, minute: 1, hr: 60, hour: 60, day: 1440, week: 10_080, month: 43_200 };

/** Words that make a phrase more than a name, so that only a model, or the user, can say what it means. */
const NOT_A_NAME = new RegExp(
  String.raw`(?:^|\s)(?:no|not|non|none|never|don['’]?t|if|unless|when|while|after|before|until|but|except|that|which|who|i|you|we|is|are|was|` +
    String.raw`some|any|few|half|most|both|every|everything|anything|outside|all|other|old|older|oldest|newest|recent|unused|useless|inactive|stale|unnecessary|these|those|this|them|it|` +
    String.raw`to|in|into|on|from|with|without|by|as|for|at|then|later|tomorrow|today|yesterday|again|only|instead|tabs?|windows?|groups?|${NUMBERS.join('|')})(?=\s|$)|^\d+(?:\s|$)|^non-|\?`,
  'i',
);
const EXCEPT =
  /,?\s+(?:except(?:\s+for)?|but(?:\s+(?:not|keep|leave|spare))?|apart\s+from|other\s+than|besides|excluding)\s+/gi;
const IN_WINDOW =
  /^(.+) (?:in|from|across) (?:(this|the current) window|(?:all )?(?:the |my )?(other) windows|all windows|every window)$/i;
const AND = /\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and|or|&)\s+/gi;

/** Zero for a word that is no number. */
const countOf = (word: string): number => Number(word) || NUMBERS.indexOf(word) + 1;

function namesOf(words: string): string[] | undefined {
  const parts = splitOutsideQuotes(words, AND).map((part) => part.trim().replace(/^(?:the|my)\s+/i, ''));
  const isName = (part: string): boolean =>
    isQuoted(part) || (!NOT_A_NAME.test(part) && part.split(/\s+/).length <= 4 && !/["“]/.test(part));
  const names = parts.map(unquote);
  return parts.length > 0 &&
    parts.length <= 20 &&
    parts.every(isName) &&
    names.every((name) => name.trim() && name.length <= 300)
    ? names
    : undefined;
}

/** What follows the word "tabs". */
function parseTail(tail: string): TabFilter | undefined {
  if (!tail) return {};
  const side = /^(?:to|on) the (left|right)(?: of (?:this|the current)(?: tab| one)?)?$/i.exec(tail);
  if (side) return { which: side[1]!.toLowerCase() as Which };
  if (/^(?:that (?:is|are) )?(?:playing|making)(?: (?:audio|sound|music|noise))?$/i.test(tail))
    return { which: 'playing' };
  const age =
    /^(?:(?:that are )?older than|(?:unused|inactive|idle|not used) (?:for|in)|i haven['’]?t (?:used|touched|looked at|opened) (?:for|in)) (?:over |more than )?(\d{1,4}(?:\.\d+)?|\w+) ?(minute|min|hour|hr|day|week|month)s?$/i.exec(
      tail,
    );
  if (age) {
    const word = age[1]!.toLowerCase();
    const count = /^an?$/.test(word) ? 1 : countOf(word);
    return count > 0 ? { olderThanMs: count * MINUTES[age[2]!.toLowerCase()]! * 60_000 } : undefined;
  }
  const group = /^(?:in|from) (?:the )?(?:(.+) group|group (.+))$/i.exec(tail);
  if (group)
    return ((names) => (names?.length === 1 ? { group: names[0] } : undefined))(namesOf(group[1] ?? group[2]!));
  const topic = /^(?:about|related to|regarding|to do with) (.+)$/i.exec(tail);
  if (topic) return ((names) => names && { about: names.join(' and ') })(namesOf(topic[1]!));
  const named =
    /^(?:from|on|for|matching|containing|titled|called|named|with) (.+?)(?: in (?:the|their|its) (?:title|name|address|url))?$/i.exec(
      tail,
    );
  const match = named && namesOf(named[1]!);
  return match ? { match } : undefined;
}

/** What stands between the article and the word "tabs". */
function parseHead(head: string): TabFilter | undefined {
  if (!head) return {};
  const [first = '', ...rest] = head.split(' ');
  const word = first.toLowerCase();
  const position = ORDINALS.includes(word)
    ? ORDINALS.indexOf(word) + 2
    : Number(/^(\d{1,4})(?:st|nd|rd|th)$/.exec(word)?.[1]);
  if (position) return rest.length === 0 ? { position } : undefined;
  const which = Object.hasOwn(ADJECTIVES, word) ? ADJECTIVES[word] : undefined;
  if (which && rest.length === 0) return { which };
  const match = namesOf(which ? rest.join(' ') : head);
  // "Duplicates and YouTube tabs" is two sets, which one query cannot hold.
  const isOwnSet = (name: string): boolean =>
    /^(and|or|duplicates|others)\b/i.test(name) || Object.hasOwn(ADJECTIVES, name.toLowerCase());
  if (match?.some(isOwnSet) && !head.includes('"')) return undefined;
  return match && { ...(which && { which }), match };
}

function isSite(name: string, openTabs: readonly Tab[]): boolean {
  const address = toWebAddress(name);
  return address ? hasKnownEnding(address) : onSiteNamed(name, openTabs).length > 0;
}

function parseSet(phrase: string, openTabs: readonly Tab[], anyName: boolean): TabQuery | undefined {
  const scoped = IN_WINDOW.exec(phrase);
  if (scoped) {
    const inner = parseSet(scoped[1]!, openTabs, anyName);
    return inner && { ...inner, window: scoped[2] ? 'current' : scoped[3] ? 'others' : 'all' };
  }
  const whole = WHOLE.find(([pattern]) => pattern.test(phrase.toLowerCase()));
  if (whole) return whole[1];
  const numbered = /^tab (?:number |#)?([1-9]\d{0,3})$/i.exec(phrase);
  if (numbered) return { position: Number(numbered[1]) };
  const [, end, few = ''] = /^(?:the |my )?(first|last) (\d{1,3}|\w+) tabs$/.exec(phrase.toLowerCase()) ?? [];
  if (countOf(few) > 1) return { which: end as Which, count: countOf(few) };
  const group = /^(?:the |my )?(?:(.+?) (?:tab )?group|group (.+))$/i.exec(phrase);
  if (group && !/\btabs\b/i.test(phrase)) return parseTail(`in group ${group[1] ?? group[2]}`);

  const noun =
    /^(all |every |any )?(?:of )?(?:the |my )?(?:open )?(?:(.+?) )??(tabs?|ones?|everything)(?: (.+))?$/i.exec(phrase);
  if (noun && (anyName || !/^one/i.test(noun[3]!))) {
    const [head, tail] = [parseHead(noun[2] ?? ''), parseTail(noun[4] ?? '')];
    if (!head || !tail || Object.keys(head).some((key) => key in tail)) return undefined;
    const filter = { ...head, ...tail };
    const isOne = /^(tab|one)$/i.test(noun[3]!) && !noun[1];
    if (Object.keys(filter).length === 0) return undefined;
    // "The tab to the right" is one tab, and "the last tabs" an unknown number of them.
    if (filter.which === 'left' || filter.which === 'right') return isOne ? undefined : filter;
    if (!isOne && (filter.position || /^(first|last|next|previous)$/.test(filter.which ?? ''))) return undefined;
    return isOne ? { ...filter, single: true } : filter;
  }
  const bare = parseHead(phrase.replace(/^(?:all )?(?:the |my )?/i, ''));
  if (!bare || Object.keys(bare).length === 0) return undefined;
  return anyName || (bare.match?.every((name) => isSite(name, openTabs)) ?? !bare.position) ? bare : undefined;
}

/**
 * Reads a set of tabs, whole or not at all. A bare name counts only if it is an address or an open tab's site, as
 * "close the banner" is about no tab; with `anyName` the verb has already said that tabs are meant.
 */
export function parseTabSet(
  words: string,
  openTabs: readonly Tab[] = [],
  { anyName = false } = {},
): TabQuery | undefined {
  const [main, spared, ...more] = splitOutsideQuotes(words.trim().replace(/\s+/g, ' '), EXCEPT);
  const query = main && more.length === 0 ? parseSet(main, openTabs, anyName) : undefined;
  if (!query || !spared) return query;
  // "All except GitHub in this window" could mean either; keeping to this window is the reading that does less.
  const [, rest = spared, here, elsewhere] = IN_WINDOW.exec(spared) ?? [];
  const isAboutWindow = /^(?:the )?(?:tabs|ones|those)$/i.test(rest);
  if (elsewhere && !isAboutWindow) return undefined;
  const scope = here && !isAboutWindow ? { window: 'current' as const } : {};
  const parts = splitOutsideQuotes(isAboutWindow ? spared : rest, AND).map((part) =>
    parseSet(part.trim(), openTabs, true),
  );
  if (parts.length > 20 || parts.some((part) => !part)) return undefined;
  return { ...query, ...scope, except: parts.map((part) => (({ single, ...filter }) => filter)(part!)) };
}
