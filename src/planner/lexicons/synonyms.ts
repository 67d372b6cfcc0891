import { stemmer } from 'stemmer';
import { wordsOf } from '../../lib/words';

/** Words and signs that interfaces use for one thing. The encoder knows prose; it does not know that × closes. */
const GROUPS = [
  'close dismiss x × ✕ ✖ ╳',
  'delete remove trash trashcan bin discard erase 🗑',
  'star favourite favorite important bookmark ★ ☆',
  'like heart upvote ♥ ♡',
  'reply respond answer',
  'forward fwd',
  'duplicate clone copy',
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
  'done complete finish',
  'from origin departure depart leaving',
  'to destination recipient arrival arriving',
  'username user',
  'cart basket bag trolley',
  'help support',
  'quantity qty amount',
  'zip zipcode postcode postal postalcode',
  'tag label keyword',
  'message comment note body text saying says',
].map((group) => group.split(' ').map((word) => stemmer(word)));

/** Verbs that take something off a record, where others put it on. */
export const TAKES_OFF = /^(?:remove|take|drop|delete|cut|clear|stop|disable|un\p{L}+)/iu;

/** Verbs that keep what a field holds. */
export const ADDS = /^(?:add|append|comment|note|reply|tag|label)/i;

/** Each tracker has its own word for the last state. */
export const FINISHED = /^(?:closed?|resolved?|done|completed?|finish(?:ed)?|solved?)$/i;

/** What records are sorted by: a choice on their form, and often a kind of record itself. */
export const NAMES_A_SORTING = /^(?:category|type|status|priority|group|label|tag|template|role)$/;

export const TICKS_OFF = /\b(?:tick|check|cross) off\b/i;

/** Names for one kind of record. To the encoder a ticket is for a train, and an account is at a bank. */
const KINDS = [
  'issue ticket case bug',
  'user account login',
  'customer client',
  'company organisation organization firm',
  'supplier vendor',
  'product item',
  'invoice bill',
  'post article story',
  'image picture photo',
  'document doc file',
  'label tag keyword',
  'task todo',
  'settings preferences',
].map((group) => group.split(' ').map((word) => stemmer(word)));

/** Whether a name such as Users or "User admin" is for the kind of record that a noun ends in. */
export function isSameKind(noun: string, name: string): boolean {
  const kind = stemmer(wordsOf(noun).at(-1) ?? '');
  const words = wordsOf(name).filter((word) => !/^(?:list|manage\w*|admin\w*)$/.test(word));
  return KINDS.some((group) => group.includes(kind) && group.includes(stemmer(words.at(-1) ?? '')));
}

/** What forms call a field that the reader, which has seen no form, knows only by its sort. */
const FIELD_NAMES: Record<string, string> = {
  number: 'code reference ref sku serial registration',
  quantity: 'qty stock count units copies capacity',
  price: 'cost fee rate amount',
  amount: 'total sum price cost stock',
  customer: 'client contact member owner',
  assignee: 'assigned owner responsible lead',
  location: 'place room venue site',
  category: 'type kind section',
  description: 'body content details summary',
  end: 'until expires',
  due: 'deadline',
};

export const isUsualNameFor = (sort: string, label: string): boolean =>
  wordsOf(FIELD_NAMES[sort] ?? '').some((name) => stemsOf(label).includes(stemmer(name)));

const stemAsOneWord = (name: string): string => stemmer(wordsOf(name).join('') || name.trim());

/** The stem of a word or sign, and those of its synonyms. */
export function synonymsOf(word: string): string[] {
  const stem = stemAsOneWord(word);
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

export const isSynonym = (phrase: string, name: string): boolean =>
  name !== '' && synonymsOf(phrase).includes(stemAsOneWord(name));

/** The words of one line exclude each other, though an encoder finds them very much alike. */
const CONTRASTS = [
  'in out up down',
  'on off',
  'next previous back',
  'first last middle',
  'yes no',
  'min minimum|max maximum',
  'add create new|remove delete',
  'open reopen show expand|close closed hide collapse',
  'enable start|disable stop',
  'accept allow approve confirm|reject deny decline cancel',
  'import upload|export download',
  'buy|sell',
].map((line) => line.split(line.includes('|') ? '|' : ' ').map((side) => side.split(' ')));

/** Whether two phrases differ in a way that meaning does not show: opposites, a negation, or another number. */
export function areAtOdds(a: string, b: string): boolean {
  const [first = [], second = []] = [a, b].map((phrase) =>
    wordsOf(phrase.replace(/\b(log|sign)(in|out|up)\b/i, '$1 $2')),
  );
  const sideOf = (sides: string[][], words: string[]): number =>
    sides.findIndex((side) => side.some((word) => words.includes(word)));
  const isOpposite = CONTRASTS.some((sides) => {
    const [one, other] = [sideOf(sides, first), sideOf(sides, second)];
    return one >= 0 && other >= 0 && one !== other;
  });
  const undoes = (words: string[], others: string[]): boolean =>
    words.some((word) => others.includes(`un${word}`) || others.includes(`dis${word}`));
  const hasOtherNumber = first.some((word) => /\d/.test(word) && !second.includes(word));
  return isOpposite || hasOtherNumber || undoes(first, second) || undoes(second, first);
}
