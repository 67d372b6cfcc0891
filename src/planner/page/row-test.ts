import { holdsPhrase, isFiller, termsOf } from '../words/terms';
import { isOn, isToggle, shownWithin } from './controls';
import { describe, type Description } from './description';
import { holdsTerms } from './rows';
import { columnOf, isCell, isTableRow } from './tables';
import type { Part } from './tree';
import { measureOf } from './values';

const NEGATION =
  /(?:^| )(?:(?:that|which|who) )?(?:\p{L}+n['’]t|(?:(?:is|are|was|were|has|have|do|does|with) )?(?:not?|never)|without)(?: been| have)?(?: |$)/iu;
const OPENS_A_BOUND =
  /(?:^| )(?:(?:from|dated|costing|priced|(?:that|which) (?:is|are|costs?)) )?(?:before|after|since|under|below|over|above|\p{L}+ than) /iu;
/** They stress a state, and stand in no row. */
const STRESS = /\b(?:still|yet|already|currently|now|ones?|that['’]?s|which|who)\b/gi;
const SURNAME = /(?<=\p{Lu}\p{Ll}+ )\p{Lu}\p{Ll}+/gu;
const SAYS_NO = /^(?:false|no|off|none|n\/a|[-–—✗✘×]|)$/i;

/** What a description asks of a row: "drafts with no date from before 2020". */
export interface RowTest {
  has: readonly string[];
  lacks: readonly string[];
  bound?: Description['bound'];
  /** They count letter for letter: by their stems, Roberts would be Robert. */
  surnames: readonly string[];
}

const termsIn = (words: string): readonly string[] => {
  const telling = words
    .replace(STRESS, ' ')
    .replace(/['’]s\b/g, '')
    .split(/\s+/);
  return termsOf(telling.filter((word) => !isFiller(word.toLowerCase())).join(' '));
};

export function rowTestOf(description: string): RowTest {
  const { bound } = describe(`all rows ${description}`);
  const [beforeBound = ''] = description.split(OPENS_A_BOUND);
  const [has = '', lacks = ''] = (bound ? beforeBound : description).split(NEGATION);
  return { has: termsIn(has), lacks: termsIn(lacks), bound, surnames: has.match(SURNAME) ?? [] };
}

/** A search box knows no "under 10" and no "not". */
export function isBeyondSearch(words: string): boolean {
  const { bound, lacks } = rowTestOf(words);
  return bound !== undefined || lacks.length > 0;
}

/** A column of flags shows a word, an icon or a box. */
function isFilled(cell: Part): boolean {
  const pieces = shownWithin(cell);
  const box = pieces.find(isToggle);
  const icon = pieces.map(({ attributes }) => attributes.alt ?? attributes.title).find(Boolean);
  return box ? isOn(box) : !SAYS_NO.test(cell.text.trim() || (icon ?? ''));
}

/** A row's own terms, and the heading of each column in which it has something: a row with a tick under Paid is paid. */
export function termsOfRow(row: Part): readonly string[] {
  const headings = isTableRow(row)
    ? row.children.filter(isFilled).map(columnOf)
    : [row.parent && isCell(row.parent) ? columnOf(row.parent) : ''];
  // An avatar shows initials, and has the name in its tooltip.
  const tips = shownWithin(row).flatMap((part) => (part.control ? [] : (part.attributes.title ?? [])));
  return termsOf([row.text, ...headings, ...tips].join(' '));
}

export const termsOfColumns = (row: Part): readonly string[] =>
  isTableRow(row) ? termsOf(row.children.map(columnOf).join(' ')) : [];

export function passesTest(row: Part, { has, lacks, bound, surnames }: RowTest): boolean {
  const isOther = (name: string): boolean => holdsTerms(row.text, name) && !holdsPhrase(row.text, name);
  const [terms, columns] = [termsOfRow(row), termsOfColumns(row)];
  // "Unpaid" may be a word of the row, or an empty cell under Paid.
  const isUndone = (term: string): boolean =>
    term.startsWith('un') && columns.includes(term.slice(2)) && !terms.includes(term.slice(2));
  const beyond = bound ? ((measureOf(row, bound.measure) ?? NaN) - bound.limit) * (bound.above ? 1 : -1) : 1;
  return (
    beyond > 0 &&
    !surnames.some(isOther) &&
    has.every((term) => terms.includes(term) || isUndone(term)) &&
    !(lacks.length > 0 && lacks.every((term) => terms.includes(term)))
  );
}
