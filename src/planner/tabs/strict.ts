import { toWebAddress } from '../../lib/address';
import { hasKnownEnding } from '../../lib/site';
import { namesIn, type TabFilter, type TabQuery } from '../../core/tabs/tab-query';
import { en } from '../lexicons/en';
import type { Lexicon } from '../lexicons/lexicon';
import { NUMBER_WORDS } from '../../lib/numbers';
import { ORDINAL } from '../words/ordinals';
import { Phrase } from '../words/phrase';
import { isQuoted, splitOutsideQuotes, unquote } from '../words/quotes';
import { parts } from '../words/sealed';
import { onSiteNamed } from './match';
import type { TabScene } from './names';
import type { Reading } from './tab-set';

const NOUN = 'tabs?|ones?|everything';
/** A state is said first, so "the loud pinned song" is a name. */
const opening = (state: string): string => `(?<=^((all|every|any|of|the|my|open) ){0,5})(${state})`;
const closing = (state: string): string => `(?<=(${NOUN}) )(${state})$`;
const side = (way: string): string =>
  `${opening(way)}, ${closing(`(to|on) the ${way}( of (this|the current)( tab| one)?)?`)}`;
const PLAIN_STATES = ['pinned', 'unpinned', 'muted', 'grouped', 'ungrouped', 'next', 'previous'];

/** A command's words for tabs: only those that can mean nothing else, each in its place. */
export const STRICT: Lexicon = {
  ...en,
  sentence: { ...en.sentence, and: 'and, or' },
  sets: {
    ...en.sets,
    tab: 'tab(?! group)',
    thing: 'one$, one(?= (about|from|on|in|with|that|playing))',
    things: 'ones',
    all: '^(all|every(thing)?|any)',
    which: {
      ...Object.fromEntries(PLAIN_STATES.map((state) => [state, opening(state)])),
      duplicates: opening('duplicated?|(duplicates|dupe?s)$'),
      others: `${opening('other|others$|(?<=the )rest$')}, ${closing('else')}`,
      playing: `${opening('playing|audible|noisy')}, ${closing('(that (is|are) )?(playing|making)( (audio|sound|music|noise))?')}`,
      sleeping: opening('sleeping|discarded|suspended'),
      blank: opening('blank|empty'),
      left: side('left'),
      right: side('right'),
      first: opening('first|leftmost'),
      last: opening('last|rightmost'),
      // Only an idiom names the tab in front.
      current: '',
    },
    thisWindow: '(^|(in|from|across) )(this|the current) window$',
    otherWindow: '(^|(in|from|across) )(all )?(the |my )?other windows$',
    except: 'except( for)?, but( (not|keep|leave|spare))?, apart from, other than, besides, excluding',
    span: '(for|in)( the (last|past))?(?=( \\w+){1,4}$), over, more than, an?(?= \\w+$)',
  },
};

/** A word with a sign in it, as "left-wing" has, is a name and none of the lexicon's. */
export const ODD_WORD = /(?<![^\s,])[^\s,]*[^\w\s,&'’][^\s,]*/g;

const IDIOMS: [string, TabQuery][] = [
  ['(?:this|(?:the |my )?(?:current|active)) (?:tab|page|one)|this|(?:the )?(?:tab|page)', { which: 'current' }],
  ['them|them all|all of them|those|those tabs', { which: 'mentioned' }],
  ['that tab', { which: 'mentioned', single: true }],
  ['(?:all )?new tabs', { which: 'blank' }],
  ['(?:all )?these(?: tabs)?', { which: 'all', window: 'current' }],
  ['(?:this|the|my)(?: current)? session', { which: 'all' }],
  ['(?:the )?(?:new tabs|tabs (?:you|i) (?:just )?opened)', { which: 'opened' }],
];

/** Words that make a phrase more than a name, so that only a model, or the user, can say what it means. */
const NOT_A_NAME = new RegExp(
  String.raw`(?:^|\s)(?:no|not|non|none|never|don['’]?t|if|unless|when|while|after|before|until|but|except|that|which|who|i|you|we|is|are|was|` +
    String.raw`some|any|few|half|most|both|every|everything|anything|outside|all|other|old|older|oldest|newest|recent|unused|useless|inactive|stale|unnecessary|these|those|this|them|it|` +
    String.raw`to|in|into|on|from|with|without|by|as|for|at|then|later|tomorrow|today|yesterday|again|only|instead|tabs?|windows?|groups?|${NUMBER_WORDS.slice(1).join('|')})(?=\s|$)|^(?:\d+|and|or|${ORDINAL})(?:\s|$)|^non-|["“]`,
  'i',
);

function namesOf(words: string): string[] | undefined {
  const items = splitOutsideQuotes(words, /\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and|or|&)\s+/gi);
  const names = items.map((item) => item.trim().replace(/^(?:the|my)\s+/i, ''));
  const isName = (name: string): boolean =>
    isQuoted(name)
      ? name.length <= 302 && unquote(name).trim() !== ''
      : !NOT_A_NAME.test(name) && /^(?:\S{1,70}(?: |$)){1,4}$/.test(name);
  return names.length > 0 && names.length <= 20 && names.every(isName) ? names.map(unquote) : undefined;
}

/** What follows the word "tabs". */
function filterAfterNoun(tail: string): TabFilter | undefined {
  const [before, after] = parts(tail, '(?:in|from) (?:the |my )?(?:(.+?) (?:tab )?group|group (.+))');
  const [topic] = parts(tail, '(?:about|related to|regarding|to do with) (.+)');
  const [named = ''] = parts(
    tail,
    '(?:from|on|for|matching|containing|titled|called|named|with) (.+?)(?: in (?:the|their|its) (?:title|name|address|url))?',
  );
  const names = namesOf(before ?? after ?? topic ?? named);
  if (before ?? after) return names?.length === 1 ? { group: names[0] } : undefined;
  return names && (topic ? { about: names.join(' and ') } : { match: names });
}

/** The names, topic and group that words give, if they give nothing else. */
function plainNames(words: string): TabFilter | undefined {
  const rest = words.replace(
    /^(?:(?:all|every|any)(?: |$))?(?:of )?(?:(?:the|my)(?: |$))?(?:open (?=.*\btabs?\b))?/i,
    '',
  );
  if (/^(?!.*\btabs\b)(?:group .+|.+ group)$/i.test(rest)) return filterAfterNoun(`in ${rest}`);
  const [head = rest, tail] = parts(rest, `(?:(.+?) )??(?:${NOUN})(?: (.+))?`).map((part) => part ?? '');
  const [match, more] = [head ? namesOf(head) : [], tail ? filterAfterNoun(tail) : {}];
  if (!match || !more || (head && more.match)) return undefined;
  return { ...(head && { match }), ...more };
}

function isSite(name: string, { arrangement }: TabScene): boolean {
  const address = toWebAddress(name);
  return address ? hasKnownEnding(address) : onSiteNamed(name, arrangement.tabs).length > 0;
}

/** Every word has to be accounted for, and names stay as they were typed. */
export function strictly({ words, rest, filter, isOne }: Reading, scene: TabScene): TabQuery | undefined {
  const { sets } = STRICT;
  const { which = '', window, olderThanMs } = filter;
  const idiom = !which && !olderThanMs && IDIOMS.find(([pattern]) => parts(rest.text, `(${pattern})`)[0]);
  if (idiom) return { ...idiom[1], ...filter };
  const names = plainNames(rest.text);
  // "Duplicates and YouTube tabs" is two sets, which one query cannot hold.
  const isState = (name: string): unknown => !name.includes(' ') && Phrase.of(name, ODD_WORD).which(sets.which);
  if (!names || (names.match?.some(isState) && !words.text.includes('"'))) return undefined;
  const hasNoun = words.has('tabs?, everything');
  // "Close the banner" is about no tab, so a bare name has to be an address or an open tab's site.
  const areSites = !words.has('ones?') && (names.match ?? []).every((name) => isSite(name, scene));
  // "The tab to the right" is one tab, and "the last tabs" an unknown number of them.
  const isVague = isOne ? /left|right/.test(which) : hasNoun && /first|last|next|previous/.test(which);
  if (isVague || !(hasNoun || scene.anyName || areSites)) return undefined;
  if (which || olderThanMs || namesIn(names)[0]) return { ...filter, ...names, ...(isOne && { single: true }) };
  return !isOne && (hasNoun || window || words.has('^all$')) ? { which: 'all', ...filter } : undefined;
}
