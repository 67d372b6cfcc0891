import { stemmer } from 'stemmer';
import { wordsOf } from '../../../core/words';

/** Words and signs that interfaces use for one thing. The encoder knows prose; it does not know that × closes. */
const GROUPS = [
  'close dismiss x × ✕ ✖ ╳',
  'delete remove trash trashcan bin discard erase 🗑',
  'star favourite favorite important bookmark ★ ☆',
  'like heart upvote ♥ ♡',
  'reply respond answer',
  'forward fwd',
  'edit modify change rename pencil ✎',
  'add plus increase increment + ＋',
  'minus decrease decrement - − –',
  'more menu options actions overflow kebab ellipsis ⋯ … ⋮ ... ☰',
  'next › » > → ▶',
  'previous prev back ‹ « < ← ◀',
  'search find magnifier lookup 🔍',
  'buy purchase order book reserve',
  'settings preferences gear cog ⚙',
  'phone telephone tel call mobile',
  'email mail',
  'login signin logon',
  'logout signout logoff',
  'ok okay',
  'from origin departure depart leaving',
  'to destination recipient arrival arriving',
  'username user login account',
  'quantity qty amount',
  'zip postcode postal',
  'surname last family',
  'message comment note body text saying says',
].map((group) => group.split(' ').map((word) => stemmer(word)));

/** The stem of a word or sign, and those of its synonyms. */
export function synonymsOf(word: string): string[] {
  const stem = stemmer(wordsOf(word).join('') || word.trim());
  return [stem, ...GROUPS.filter((group) => group.includes(stem)).flat()];
}

/** The stems of a name's words, with the name as one word too, so that "Sign in" is also "signin" and "×" is kept. */
export function stemsOf(name: string): string[] {
  const words = wordsOf(name);
  return [...words, words.join('') || name.trim()].map((word) => stemmer(word));
}

export function saysAnyOf(name: string, words: string[]): boolean {
  const stems = stemsOf(name);
  return words.some((word) => synonymsOf(word).some((synonym) => stems.includes(synonym)));
}
