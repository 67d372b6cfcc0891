import { UserError } from '../../../core/errors';
import { wordsOf } from '../../../core/words';
import { coverage, holdsPhrase, termsOf } from '../../words/terms';
import { isClickable, isField, isPressed, isThing, shownWithin } from '../../page/controls';
import { findRecords, type Found } from '../../page/find';
import { authorsName, nameOf } from '../../page/names';
import { anchorsOf, destroysUnasked, isNounFor, recordOf, siblingsOf, standsAlone } from '../../page/records';
import { saysAnyOf, synonymsOf } from '../../lexicons/synonyms';
import { again, innermost, isShown, type Page, type Part, shownParts, subtree } from '../../page/tree';
import { exceptionIn } from '../../page/description';
import type { Errand } from '../../read/fixed/errand';
import type { Fact } from '../../words/facts';
import { parts, unseal } from '../../words/sealed';
import type { Task } from './task';
import { text } from '../../widgets/text';
import { notFound, theOne } from './locate';
import { isSameValue } from '../../widgets/options';

const LONGEST_NAME = 40;
const TAKES_AWAY = /^(?:delete|remove|trash|archive|cancel|block|revoke|(?:log|sign)out)$/;

/** The controls that do what an errand's verbs say. The more of a name the request holds, the better. */
export function doers(pool: Part[], { verbs, words }: Pick<Errand, 'verbs' | 'words'>): Found {
  const said = [...wordsOf(words), ...verbs].flatMap(synonymsOf);
  const worth = (part: Part): number => {
    const own = nameOf(part);
    const name = /\p{L}/u.test(own) ? own : authorsName(part);
    // "Unlike" is done with a Like that is on.
    const named = isPressed(part) === undefined ? verbs : verbs.flatMap((verb) => [verb, verb.replace(/^un/, '')]);
    // A cross closes a dialog, but takes a row off its list.
    const isRemover = /^[×✕✖╳]$/.test(own) && saysAnyOf('delete', verbs) && !standsAlone(part);
    if (own.length > LONGEST_NAME || !(isRemover || saysAnyOf(name, named) || saysAnyOf(own, named))) return 0;
    if (destroysUnasked(name, said) && !saysAnyOf(wordsOf(name)[0] ?? '', verbs)) return 0;
    const isVeryWord = coverage(termsOf(verbs[0]!), termsOf(name));
    return 1 + coverage(termsOf(name), said) + isVeryWord / 2 + Number(isClickable(part)) + Number(isShown(part)) / 10;
  };
  // The entries of a closed menu do not yet look clickable.
  const able = pool.filter((part) => isThing(part) && !isField(part) && (isClickable(part) || part.tag === 'li'));
  const worths = able.map(worth);
  const best = worths.reduce((a, b) => Math.max(a, b), 0);
  return { parts: best > 0 ? innermost(able.filter((_, i) => worths[i] === best)) : [] };
}

/** The buttons that begin what an errand is to make: "New folder" for a folder, and a bare "Compose" for anything. */
export function starters(pool: Part[], { creates, words }: Errand): Part[] {
  const begins = (part: Part): boolean => {
    const [start, thing] = parts(
      nameOf(part),
      String.raw`(?:\+ ?)?(new|add|create|compose)(?: an?)?(?: new)?(?: (.+))?`,
    );
    const isAsked = thing ? saysAnyOf(words, wordsOf(thing)) : /compose|new/i.test(start ?? '');
    return isAsked && isClickable(part) && !isField(part) && !part.control?.form?.submits && standsAlone(part);
  };
  return creates ? innermost(pool.filter(begins)) : [];
}

/** The rows or cards that show a value. An entry of a menu, which is that value and no more, is not one. */
export function rowsShowing(page: Page, fact: Fact): Part[] {
  const { value, loose } = fact;
  const sameTime =
    fact.shape === 'time' ? innermost(shownParts(page).filter(({ text }) => isSameValue(value, text))) : [];
  const anchors = [...anchorsOf(shownParts(page), value), ...sameTime].filter(
    (anchor) => anchor.tag !== 'label' || !subtree(anchor.parent ?? anchor).some(isField),
  );
  const rows = new Set(anchors.flatMap((anchor) => recordOf(anchor) ?? []));
  const showing = [...rows].filter((row) => row.text.length > value.length || subtree(row).length > 2);
  if (showing.length > 0) return showing;
  const singular = /\p{Ll}{3}(?<!s)s$/u.test(value) ? rowsShowing(page, { ...fact, value: value.slice(0, -1) }) : [];
  // In "the overdue invoice" the last word only says what the rows are.
  const [, quality, noun] = (loose && /^(.+) (\S+)$/.exec(value)) || [];
  if (singular.length > 0 || !quality) return singular;
  const isItsName = (row: Part): boolean =>
    quality.includes(' ') && subtree(row).some((part) => isSameValue(quality, part.text));
  return rowsShowing(page, { ...fact, value: quality }).filter(
    (row) => noun === 'quantity' || isNounFor(page, row, noun!) || isItsName(row),
  );
}

/** In "the overdue invoice from Ada", where hers is paid and another is overdue, no row is the one meant. */
const describesOtherRow = (page: Page, { value, before }: Fact, row: Part, showing: Part[]): boolean =>
  /^(?:the|my|from|by|about|on|at)$/.test(before.at(-1) ?? '') &&
  !before.some((word) => /^(?:to|as|into|with|saying)$/.test(word)) &&
  !isNounFor(page, row, value) &&
  siblingsOf(row).some((other) => showing.includes(other));

export interface Subjects {
  rows: Part[];
  /** The facts that named them, in the same order. */
  used: Fact[];
}

/** The rows or cards that an errand is about. */
export async function subjectsOf({ trip, subject }: Task, errand: Errand): Promise<Subjects> {
  const { page } = trip;
  const { selection, facts } = errand;
  const known = errand.refersBack && subject && again(page, subject);
  if (known) return { rows: [recordOf(known) ?? known], used: [] };
  if (selection) {
    const { parts: found, many } = findRecords(page, selection);
    // "Unsubscribe from everything" leaves out the rows that offer no such thing.
    const able = many ? found.filter((row) => doers(shownWithin(row), errand).parts.length > 0) : [];
    const shown = (able.length > 0 ? able : found).filter(isShown);
    const rows = many || shown.length < 2 ? shown : [await theOne(trip, shown, selection)];
    trip.used.push(unseal(exceptionIn(selection)[1] ?? ''));
    return { rows, used: facts.filter(({ value }) => holdsPhrase(unseal(selection), value)) };
  }
  const shownFacts = errand.subjects.filter((fact) => rowsShowing(page, fact).length > 0);
  // A list is taken in its own order.
  const isList = shownFacts.some((fact) => errand.listed.includes(fact)) && shownFacts.includes(facts[0]!);
  const [first, ...others] = isList ? facts.filter((fact) => shownFacts.includes(fact)) : shownFacts;
  // Where the name is on no row, a plain word that many rows share is no stand-in for it.
  const isStandIn = first?.loose && rowsShowing(page, first).length > 1 && errand.subjects.some(({ loose }) => !loose);
  if (!first || isStandIn) return { rows: [], used: [] };

  // "The mail that is not from Ada" must not come to Ada's.
  if (
    [first, ...others].some(({ before }) =>
      before.some((word) => /^(?:not|except|but|other|apart)$|n['’]t$/.test(word)),
    )
  )
    throw new UserError(text.vague({ words: errand.words }), 'vague');

  // Of a list of things, none is left out in silence.
  const items = [facts[0]!, ...errand.listed].filter(
    (fact) => errand.quantities.has(fact) || /^an?$/.test(fact.before.at(-1) ?? ''),
  );
  const missing = items.length > 1 && items.find((fact) => rowsShowing(page, fact).length === 0);
  if (missing) throw notFound(page, missing.value);

  // "The message from Ada about parking": a further fact that one of her rows shows tells which.
  let rivals = rowsShowing(page, first);
  const listed = others.filter((fact) => errand.listed.includes(fact));
  const narrowing: Fact[] = [];
  for (const fact of others.filter((other) => !listed.includes(other))) {
    const elsewhere = rowsShowing(page, fact);
    const showing = rivals.filter((row) => elsewhere.includes(row) || holdsPhrase(row.text, fact.value));
    if (showing.length > 0) {
      rivals = showing;
      narrowing.push(fact);
    } else if (describesOtherRow(page, fact, rivals[0]!, elsewhere)) throw notFound(page, errand.words);
  }
  // What is taken away has to be all that the request says of it: "the MacBook in Paris" is not the one in Berlin.
  const unmet = errand.subjects.find(
    ({ loose, shape, value, before }) =>
      !loose &&
      shape === 'text' &&
      /^(?:in|at|by|from)$/.test(before.at(-1) ?? '') &&
      !holdsPhrase(page.parts[0]!.text, value),
  );
  if (unmet && TAKES_AWAY.test(errand.verbs[0]!)) throw notFound(page, unmet.value);
  // "Three dishes that are vegan" leaves the choice open.
  const isAny = errand.quantities.size > 0 && !errand.quantities.has(first);
  // "The failed backups" are all of them, unless the plural is the rows' own name.
  const isEvery = facts.some(
    ({ value, loose, before }) =>
      loose &&
      /^(?:the|my)$/.test(before[1] ?? '') &&
      before.length === 2 &&
      /\p{Ll}{3}(?<![su])s$/u.test(value) &&
      rivals.every(
        (row) => !holdsPhrase(row.text, wordsOf(value).at(-1)!) && isNounFor(page, row, wordsOf(value).at(-1)!),
      ),
  );
  const rows = isEvery && listed.length === 0 ? rivals : [isAny ? rivals[0]! : await theOne(trip, rivals, first.value)];
  for (const fact of listed) rows.push(await theOne(trip, rowsShowing(page, fact), fact.value));
  return { rows, used: [first, ...listed, ...narrowing] };
}
