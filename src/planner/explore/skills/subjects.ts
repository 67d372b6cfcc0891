import { wordsOf } from '../../../core/words';
import { coverage, holdsPhrase, termsOf } from '../../elements/terms';
import { isClickable, isField, isThing } from '../page/controls';
import { findRecords, type Found } from '../page/find';
import { authorsName, nameOf } from '../page/names';
import { anchorsOf, recordOf } from '../page/records';
import { saysAnyOf, synonymsOf } from '../../elements/synonyms';
import { again, innermost, isShown, type Page, type Part, shownParts, subtree } from '../page/tree';
import type { Errand } from '../request/errand';
import type { Fact } from '../request/facts';
import { unseal } from '../request/sealed';
import type { Task } from '../task';
import { theOne } from './locate';

const LONGEST_NAME = 40;

/** The controls that do what an errand's verbs say. The more of a name the request holds, the better. */
export function doers(pool: Part[], { verbs, words }: Pick<Errand, 'verbs' | 'words'>): Found {
  const said = wordsOf(words).flatMap(synonymsOf);
  const worth = (part: Part): number => {
    const own = nameOf(part);
    const name = /\p{L}/u.test(own) ? own : authorsName(part);
    if (own.length > LONGEST_NAME || !(saysAnyOf(name, verbs) || saysAnyOf(own, verbs))) return 0;
    const isVeryWord = coverage(termsOf(verbs[0]!), termsOf(name));
    return 1 + coverage(termsOf(name), said) + isVeryWord / 2 + Number(isClickable(part)) + Number(isShown(part)) / 10;
  };
  // The entries of a closed menu do not yet look clickable.
  const able = pool.filter((part) => isThing(part) && !isField(part) && (isClickable(part) || part.tag === 'li'));
  const worths = able.map(worth);
  const best = worths.reduce((a, b) => Math.max(a, b), 0);
  return { parts: best > 0 ? innermost(able.filter((_, i) => worths[i] === best)) : [] };
}

/** The rows or cards that show a value. An entry of a menu, which is that value and no more, is not one. */
export function rowsShowing(page: Page, { value }: Fact): Part[] {
  const anchors = anchorsOf(shownParts(page), value).filter(
    (anchor) => anchor.tag !== 'label' || !subtree(anchor.parent ?? anchor).some(isField),
  );
  const rows = new Set(anchors.flatMap((anchor) => recordOf(anchor) ?? []));
  return [...rows].filter((row) => row.text.length > value.length || subtree(row).length > 2);
}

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
    const { parts, many } = findRecords(page, selection);
    const shown = parts.filter(isShown);
    const rows = many || shown.length < 2 ? shown : [await theOne(trip, shown, selection)];
    return { rows, used: facts.filter(({ value }) => holdsPhrase(unseal(selection), value)) };
  }
  const [first, ...others] = errand.subjects.filter((fact) => rowsShowing(page, fact).length > 0);
  // Where the name is on no row, a plain word that many rows share is no stand-in for it.
  const isStandIn = first?.loose && rowsShowing(page, first).length > 1 && errand.subjects.some(({ loose }) => !loose);
  if (!first || isStandIn) return { rows: [], used: [] };

  // "The message from Ada about parking": a further fact that one of her rows shows tells which.
  let rivals = rowsShowing(page, first);
  const listed = others.filter((fact) => errand.listed.includes(fact));
  const narrowing: Fact[] = [];
  for (const fact of others.filter((other) => !listed.includes(other))) {
    const showing = rivals.filter((row) => holdsPhrase(row.text, fact.value));
    if (showing.length > 0) rivals = showing;
    if (showing.length > 0) narrowing.push(fact);
  }
  // "Three dishes that are vegan" leaves the choice open.
  const isAny = errand.quantities.size > 0 && !errand.quantities.has(first);
  const rows = [isAny ? rivals[0]! : await theOne(trip, rivals, first.value)];
  for (const fact of listed) rows.push(await theOne(trip, rowsShowing(page, fact), fact.value));
  return { rows, used: [first, ...listed, ...narrowing] };
}
