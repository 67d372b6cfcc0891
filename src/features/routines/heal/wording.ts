import { distance } from 'fastest-levenshtein';
import { withoutPluralS, wordsOf } from '../../../lib/words';

/**
 * How a label relates to the one that was recorded. `equivalent` says the same in other words, `extended` adds or
 * drops words at the end, and `opposed` differs by a word that changes what the control does.
 */
export type Likeness = 'same' | 'equivalent' | 'extended' | 'overlapping' | 'unrelated' | 'opposed';

const set = (words: string): Set<string> => new Set(words.split(' '));

const FILLER = set('a an the my your our this it me us i now here please full enter required optional to of s');
const CHANGES_THE_MEANING = set(
  'not no never don dont without all every other another draft later copy duplicate preview template test old legacy ' +
    'cancel undo reset clear discard delete stop and as for again more less advanced help history settings only ' +
    'permanently forever confirmation repeat backup secondary alternative previous next',
);
/** These open a qualification: "Sign in with a code" is another way to sign in. */
const QUALIFIES = set('with via using by from on in at per under over about');
const OPPOSITES = ['add delete', 'start stop', 'play pause', 'on off', 'up down', 'in out', 'show hide', 'open close']
  .concat(['yes no', 'accept reject', 'accept decline', 'approve reject', 'enable disable', 'import export'])
  .concat(['upload download', 'min max', 'first last', 'buy sell', 'expand collapse', 'increase decrease'])
  .map((pair) => pair.split(' ') as [string, string]);

/** The first of each line stands for the others. */
const SYNONYMS = [
  'login|log in|sign in|signin|log on',
  'logout|log out|sign out|signout|log off',
  'register|sign up|signup|create account',
  'submit|send|place',
  'delete|remove',
  'edit|modify|change',
  'search|find|look up',
  'next|continue|proceed',
  'previous|go back|back|prev',
  'show|view|see',
  'close|dismiss',
  'add|create|new',
  'buy|purchase',
  'accept|agree',
  'checkout|check out',
  'cart|basket|bag',
  'settings|preferences',
  'details|information|info',
  'email|e mail address|email address|e mail',
  'phone|phone number|telephone number|mobile number|telephone|mobile',
  'firstname|first name|given name|forename',
  'lastname|last name|family name|surname',
  'username|user name',
  'postcode|postal code|post code|zip code|zip',
  'city|town',
  'company|organisation|organization',
  'quantity|qty',
].map((line) => line.split('|') as [string, ...string[]]);

/** "Inbox (12)" is "Inbox". A label of symbols alone, such as "+", is its own word. */
export function labelWords(label: string): string[] {
  const words = wordsOf(label.replace(/\(\d+\+?\)/g, ''));
  return words.length > 0 || !label.trim() ? words : [label.trim()];
}

function meaningOf(words: string[]): string[] {
  const content = words.filter((word) => !FILLER.has(word));
  let phrase = ` ${(content.length > 0 ? content : words).join(' ')} `;
  for (const [usual, ...others] of SYNONYMS) {
    for (const other of others) phrase = phrase.replaceAll(` ${other} `, ` ${usual} `);
  }
  return phrase.trim().split(' ');
}

/** Allows for a plural, and for spellings such as "favorite" and "favourite". */
function isSameWord(a: string, b: string): boolean {
  return (
    withoutPluralS(a) === withoutPluralS(b) || (a.length > 7 && !/\d/.test(a) && a[0] === b[0] && distance(a, b) === 1)
  );
}

function areOpposites(a: string, b: string): boolean {
  const negates = (word: string, other: string): boolean => ['un', 'de', 'dis'].some((no) => word === no + other);
  return negates(a, b) || negates(b, a) || OPPOSITES.some((pair) => pair.includes(a) && pair.includes(b));
}

export function likeness(recorded: string, label: string): Likeness {
  const [plainWas, plainNow] = [labelWords(recorded), labelWords(label)];
  if (plainWas.join(' ') === plainNow.join(' ')) return 'same';
  if (plainWas.length === 0 || plainNow.length === 0) return 'unrelated';
  const [was, now] = [meaningOf(plainWas), meaningOf(plainNow)];
  const lost = was.filter((word) => !now.some((other) => isSameWord(word, other)));
  const gained = now.filter((word) => !was.some((other) => isSameWord(word, other)));
  const changed = [...lost, ...gained];
  const startsAlike = was[0] !== undefined && now[0] !== undefined && isSameWord(was[0], now[0]);
  if (was.join('') === now.join('') || (changed.length === 0 && startsAlike)) return 'equivalent';
  if (lost.some((word) => gained.some((other) => areOpposites(word, other)))) return 'opposed';
  if (lost.length === was.length) return 'unrelated';
  if (changed.some((word) => CHANGES_THE_MEANING.has(word))) return 'opposed';
  const isOneSided = lost.length === 0 || gained.length === 0;
  const isSlight =
    changed.length > 0 && changed.length <= 2 && !changed.some((word) => /\d/.test(word) || QUALIFIES.has(word));
  return isOneSided && isSlight && startsAlike ? 'extended' : 'overlapping';
}
