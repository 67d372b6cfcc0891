import { squash, wordsOf } from '../../lib/words';
import { isProperName } from '../page/rows';
import { patternFor } from '../words/literals';
import { splitList } from '../words/sealed';
import { coverage, holdsPhrase, isFiller, nameScore, termsOf } from '../words/terms';
import { isButton, isToggle, shownWithin } from '../page/controls';
import { nameOf } from '../page/names';
import { recordOf } from '../page/records';
import { isShown, type Page, type Part, roleOf, shownParts } from '../page/tree';
import { numbersIn } from '../page/values';
import type { Fact } from '../words/facts';

/** An option has the value's words and few others. */
const NEARLY_ITS_NAME = 0.75;

function minuteOfDay(words: string): number | undefined {
  const [, hours, minutes, half] = /^(\d\d?)(?::(\d\d))? ?(?:([ap])m)?$/i.exec(words.trim()) ?? [];
  if (!minutes && !half) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes ?? 0);
}

/** "7pm" is "19:00". */
export const isSameValue = (a: string, b: string): boolean =>
  (minuteOfDay(a) ?? squash(a)) === (minuteOfDay(b) ?? squash(b));

/** The one option of a native list that a value names. A value that suits several names none. */
export function optionFor(field: Part, value: string): string | undefined {
  const options = field.control?.state.options ?? [];
  const same = options.find((option) => isSameValue(value, option));
  if (same || minuteOfDay(value) !== undefined) return same;
  const fit = (option: string): number => {
    if (/^\d+$/.test(value)) return Number(numbersIn(option).join() === value);
    const score = nameScore(value, option);
    return score >= NEARLY_ITS_NAME || holdsPhrase(option, value) ? score : 0;
  };
  const best = Math.max(0, ...options.map(fit));
  const [option, ...rivals] = options.filter((each) => best > 0 && fit(each) === best);
  return rivals.length === 0 ? option : undefined;
}

export const isTelling = (name: string): boolean => /\p{L}{3}/u.test(name) && !isFiller(name.toLowerCase());

/**
 * The one option that stands among other words: whole, without the aside that a list puts after it, or as a person's
 * first name.
 */
export function optionNamedIn(words: string, options: string[]): string | undefined {
  // Ada Smith is not the list's Ada Byron.
  const firstNameOf = (option: string): string => {
    const first = option.replace(/ .*/s, '');
    return new RegExp(String.raw`${patternFor(first).source} \p{Lu}`, 'u').test(words) ? '' : first;
  };
  const names = [
    (option: string) => option,
    (option: string) => option.replace(/ (?:\(|[–—·-] ).*/s, ''),
    (option: string) =>
      isProperName(option) && options.filter(isProperName).length * 2 > options.length ? firstNameOf(option) : '',
  ];
  for (const nameIn of names) {
    const [best, next] = options
      .filter((option) => isTelling(nameIn(option)) && holdsPhrase(words, nameIn(option)))
      .sort((a, b) => nameIn(b).length - nameIn(a).length);
    if (best)
      return next && (nameIn(next) === nameIn(best) || !holdsPhrase(nameIn(best), nameIn(next))) ? undefined : best;
  }
  return undefined;
}

/** The options of a list that takes several, where a value is a series of them. */
export function optionsFor(field: Part, value: string): string[] | undefined {
  const pieces = optionFor(field, value) ? [] : splitList(value);
  const options = pieces.flatMap((piece) => optionFor(field, piece) ?? []);
  const takesOne = field.tag === 'select' && roleOf(field) !== 'listbox';
  return !takesOne && options.length > 1 && options.length === pieces.length ? options : undefined;
}

export const OF_PEOPLE = /\b(?:assign|owner|author|user|responsible|reviewer|manager)/i;

/** In a list of people by their logins, the one that can be a first name's: a login is mostly an initial and a surname. */
export function loginFor(name: string, label: string, options: string[]): string | undefined {
  const logins = options.filter((option) => /^\p{Ll}[\p{Ll}\d._-]+$/u.test(option));
  const [first = '', last = '', ...more] = wordsOf(name);
  if (!OF_PEOPLE.test(label) || logins.length < options.length - 1 || !/^\p{L}{3,}$/u.test(first) || more.length > 0)
    return undefined;
  const [login, ...rivals] = logins.filter((each) => each.startsWith(first.charAt(0)) && each.includes(last));
  return rivals.length === 0 ? login : undefined;
}

/** A box's label without the count, price or aside that follows it: "Express" for "Express (2 days) $12". */
export const plainLabel = (toggle: Part): string => nameOf(toggle).replace(/ (?:[(\p{Sc}]|[–—-] |only$).*/su, '');

/** Buttons that stand in a set, as sizes and colours do, of which a request names just one. */
export function chipsNamedIn(page: Page, words: string): Part[] {
  const isChip = (part: Part): boolean =>
    (isButton(part) || Boolean(part.pointer)) && !/^(?:a|label)$/.test(part.tag) && /^.{1,20}$/.test(part.text);
  const isNamed = ({ text }: Part): boolean =>
    text.length > 2 ? holdsPhrase(words, text) : words.split(/[ ,]+/).includes(text);
  return shownParts(page).flatMap(({ children, text }) => {
    const chips = children.filter((child) => isShown(child) && isChip(child));
    const isSet = chips.length > 1 && chips.length >= children.length - 1 && text.length < 200;
    const named = isSet ? chips.filter(isNamed) : [];
    return named.length === 1 ? named : [];
  });
}

/** The boxes and radio buttons whose labels a request holds. Of twins, such as two Yes, it must name the question too. */
export function togglesNamedIn(page: Page, words: string, facts: Fact[]): Part[] {
  const isInValue = (label: string): boolean =>
    facts.some(({ value, loose }) => !loose && value.length > label.length && holdsPhrase(value, label));
  // The box of a row that has buttons selects that row, or ticks it off.
  const isRowsBox = (part: Part): boolean => {
    const inRow = shownWithin(recordOf(part) ?? part);
    return inRow.some(isButton) && inRow.filter(isToggle).length === 1 && /^(?:tr|li)$/.test(inRow[0]?.tag ?? '');
  };
  // "With a reminder" and "anonymously" ask for the one box whose label has that word.
  const boxes = shownParts(page).filter((part) => isToggle(part) && roleOf(part) !== 'radio');
  const askedFor = facts
    .filter(
      ({ loose, value, before }) => loose && (/ly$/.test(value) || /\bwith(?: an?| the)?$/.test(before.join(' '))),
    )
    .filter(({ before }) => !before.some((word) => /^(?:not|no|never)$|n['’]t$/.test(word)))
    .map(({ value }) => boxes.filter((box) => coverage(termsOf(value), termsOf(nameOf(box))) === 1))
    .flatMap((fitting) => (fitting.length === 1 ? fitting : []));
  const mentioned = shownParts(page).filter((part) => {
    const label = isToggle(part) ? plainLabel(part) : '';
    // "Accept the invitation" chooses "Accept with pleasure".
    const isVerb = roleOf(part) === 'radio' && wordsOf(label)[0] === wordsOf(words)[0];
    return (
      label.length > 2 &&
      (holdsPhrase(words, label) || isVerb || askedFor.includes(part)) &&
      !isInValue(label) &&
      !isRowsBox(part)
    );
  });
  const asked = (part: Part): number => coverage(termsOf(part.control?.context ?? ''), termsOf(words));
  return mentioned.filter((part) =>
    mentioned.every((other) => other === part || plainLabel(other) !== plainLabel(part) || asked(other) < asked(part)),
  );
}
