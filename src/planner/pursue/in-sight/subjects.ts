import { UserError } from '../../../core/app/errors';
import { wordsOf } from '../../../lib/words';
import { shownWithin } from '../../page/controls';
import { exceptionIn } from '../../page/description';
import { findRecords } from '../../page/find';
import { isNounFor, recordOf, siblingsOf } from '../../page/records';
import { again, isShown, type Page, type Part } from '../../page/tree';
import type { Errand } from '../../read/fixed/errand';
import { controlsForVerb, rowsShowing } from '../../read/fixed/on-page';
import { text } from '../../widgets/text';
import type { Fact } from '../../words/facts';
import { unseal } from '../../words/sealed';
import { holdsPhrase } from '../../words/terms';
import { notFound, theOne } from './locate';
import { type Task, verbOf } from './task';

const TAKES_AWAY = /^(?:delete|remove|trash|archive|cancel|block|revoke|(?:log|sign)out)$/;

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
export async function subjectsOf({ exploration, subject }: Task, errand: Errand): Promise<Subjects> {
  const { page } = exploration;
  const { selection, facts } = errand;
  const known = errand.refersBack && subject && again(page, subject);
  if (known) return { rows: [recordOf(known) ?? known], used: [] };
  if (selection) {
    const { parts: found, many } = findRecords(page, selection);
    // "Unsubscribe from everything" leaves out the rows that offer no such thing.
    const able = many ? found.filter((row) => controlsForVerb(shownWithin(row), errand).parts.length > 0) : [];
    const shown = (able.length > 0 ? able : found).filter(isShown);
    const rows = many || shown.length < 2 ? shown : [await theOne(exploration, shown, selection)];
    exploration.used.push(unseal(exceptionIn(selection)[1] ?? ''));
    return { rows, used: facts.filter(({ value }) => holdsPhrase(unseal(selection), value)) };
  }
  const shownFacts = errand.subjects.filter((fact) => rowsShowing(page, fact).length > 0);
  // A list is taken in its own order.
  const isList =
    shownFacts.some((fact) => errand.listed.includes(fact)) && shownFacts.some((fact) => fact === facts[0]);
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
  const items = [...facts.slice(0, 1), ...errand.listed].filter(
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
    const [likeliest] = rivals;
    if (showing.length > 0) {
      rivals = showing;
      narrowing.push(fact);
    } else if (likeliest && describesOtherRow(page, fact, likeliest, elsewhere)) throw notFound(page, errand.words);
  }
  // What is taken away has to be all that the request says of it: "the MacBook in Paris" is not the one in Berlin.
  const unmet = errand.subjects.find(
    ({ loose, shape, value, before }) =>
      !loose &&
      shape === 'text' &&
      /^(?:in|at|by|from)$/.test(before.at(-1) ?? '') &&
      !holdsPhrase(page.parts[0]?.text ?? '', value),
  );
  if (unmet && TAKES_AWAY.test(verbOf(errand))) throw notFound(page, unmet.value);
  // "Three dishes that are vegan" leaves the choice open.
  const isAny = errand.quantities.size > 0 && !errand.quantities.has(first);
  // "The failed backups" are all of them, unless the plural is the rows' own name.
  const isKindOfRows = (noun: string): boolean =>
    rivals.every((row) => !holdsPhrase(row.text, noun) && isNounFor(page, row, noun));
  const isEvery = facts.some(
    ({ value, loose, before }) =>
      loose &&
      /^(?:the|my)$/.test(before[1] ?? '') &&
      before.length === 2 &&
      /\p{Ll}{3}(?<![su])s$/u.test(value) &&
      wordsOf(value).slice(-1).some(isKindOfRows),
  );
  const rows =
    isEvery && listed.length === 0
      ? rivals
      : isAny
        ? rivals.slice(0, 1)
        : [await theOne(exploration, rivals, first.value)];
  for (const fact of listed) rows.push(await theOne(exploration, rowsShowing(page, fact), fact.value));
  return { rows, used: [first, ...listed, ...narrowing] };
}
