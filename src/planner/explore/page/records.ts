import { coverage, holdsPhrase, nameScore, termsOf } from '../../elements/terms';
import { hintWords, isClickable, isField, isHinted, isIcon, isToggle, shownWithin } from './controls';
import { commonAncestor, hasOwnText, holds, innermost, isShown, lineage, type Page, type Part, roleOf } from './tree';

const ITEM_ROLES = /^(row|listitem|article|option|treeitem)$/;

const shapeOf = (part: Part): string =>
  `${part.tag} ${part.attributes.class?.trim().split(/\s+/)[0] ?? ''} ${part.children[0]?.tag ?? ''}`;

const isItem = (part: Part): boolean => /^(tr|li|article)$/.test(part.tag) || ITEM_ROLES.test(roleOf(part));
const isHeaderRow = ({ children }: Part): boolean =>
  children.length > 0 && children.every((cell) => cell.tag === 'th' || roleOf(cell) === 'columnheader');
const isCell = (part: Part): boolean => /^t[dh]$/.test(part.tag) || /cell$/.test(roleOf(part));
const piecesOf = (part: Part): Part[] =>
  shownWithin(part).filter((piece) => hasOwnText(piece) || isIcon(piece) || isField(piece) || isToggle(piece));

function looksAlike(a: Part, b: Part): boolean {
  if (a.tag !== b.tag || isCell(a)) return false;
  return (
    isItem(a) ||
    (shapeOf(a) === shapeOf(b) && (Boolean(a.attributes.class) || Math.abs(a.children.length - b.children.length) <= 1))
  );
}

/** A row, a card or a list item: one of several siblings of the same make. */
export function isRecord(part: Part): boolean {
  if (!part.text || isHeaderRow(part)) return false;
  if (isItem(part)) return true;
  return (
    !part.inline &&
    part.parent?.children.some((other) => other !== part && other.text && looksAlike(part, other)) === true &&
    piecesOf(part).length > 1
  );
}

export const recordOf = (part: Part): Part | undefined => lineage(part).find(isRecord);

/** Whether two parts lie in different rows or cards of one list. */
export function inOtherRecords(a: Part, b: Part): boolean {
  const shared = commonAncestor(a, b);
  const [first, second] = [a, b].map((part) => lineage(part).find(({ parent }) => parent === shared));
  return Boolean(first && second && isRecord(first) && isRecord(second) && looksAlike(first, second));
}

const isNavigation = (part: Part): boolean =>
  /^(nav|header|footer|thead)$/.test(part.tag) ||
  /^(navigation|tablist|menu|menubar)$/.test(roleOf(part)) ||
  isHinted(part, /^(pagination|pager|breadcrumbs?|navbar)$/);

/** The page's lists, the one that `noun` most likely means first. */
export function listsOf(page: Page, noun = ''): Part[][] {
  const wanted = termsOf(noun);
  const worth = (records: Part[]): number => {
    const first = records[0]!;
    const around = [...lineage(first).slice(0, 3), ...first.children].flatMap(hintWords).join(' ');
    const isNamed = coverage(wanted, termsOf(`${around} ${first.tag === 'tr' ? 'row' : ''}`)) > 0;
    const size = records.reduce((sum, record) => sum + Math.min(record.text.length, 200), 0);
    const isForm = records.every((record) => piecesOf(record).length <= 2 && shownWithin(record).some(isField));
    return Math.log(size * records.length) + (isNamed ? 3 : 0) - (lineage(first).some(isNavigation) || isForm ? 6 : 0);
  };
  return page.parts
    .filter(isShown)
    .flatMap((parent) => [
      ...Map.groupBy(
        parent.children.filter((child) => isShown(child) && isRecord(child)),
        (child) => (isItem(child) ? child.tag : shapeOf(child)),
      ).values(),
    ])
    .map((records) => ({ records, worth: worth(records) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ records }) => records);
}

/** The pieces of text that show a phrase. Those that are the phrase and no more shut out those that only hold it. */
export function anchorsOf(parts: Part[], phrase: string): Part[] {
  const wordsOn = ({ text, attributes }: Part): string => text || (attributes.alt ?? attributes.title ?? '');
  const holding = innermost(parts.filter((part) => part.text.length < 600 && holdsPhrase(wordsOn(part), phrase)));
  const scores = holding.map((part) => nameScore(phrase, wordsOn(part)));
  const best = Math.max(...scores);
  return best >= 0.96 ? holding.filter((_, i) => scores[i]! >= Math.min(best, 0.98)) : holding;
}

/** The candidates that go with a place: inside it, or else the nearest that are not in another row. */
export function nearestTo(place: Part, candidates: Part[]): Part[] {
  const inside = candidates.filter((part) => holds(place, part));
  if (inside.length > 0) return inside;
  const allowed = candidates.filter((part) => !inOtherRecords(place, part));
  const shared = lineage(place).find((above) => allowed.some((part) => holds(above, part)));
  const near = shared ? allowed.filter((part) => holds(shared, part)) : [];
  // Under a heading, what follows it up to the next one belongs to it.
  const branch = lineage(place).find(({ parent }) => parent === shared);
  const nextHeading = shared?.children.find(
    (child) => branch && child.order > branch.last && shapeOf(child) === shapeOf(branch),
  );
  const following = near.filter(({ order }) => order > place.order && order < (nextHeading?.order ?? Infinity));
  return following.length > 0 ? following : near;
}

/** What to click to open a record: its link, its only button, or its own text. */
export function handleOf(record: Part): Part {
  const pieces = shownWithin(record);
  const buttons = pieces.filter((part) => part.tag === 'button' || roleOf(part) === 'button');
  const link = pieces.find((part) => part.tag === 'a' && part.text);
  const texts = pieces.filter(hasOwnText);
  const isHarmless = (button: Part): boolean =>
    /\p{L}/u.test(button.text) && !/delete|remove|cancel/i.test(button.text);
  return (
    link ??
    (buttons.length === 1 && isHarmless(buttons[0]!) ? buttons[0] : undefined) ??
    texts.find(isClickable) ??
    texts[0] ??
    record
  );
}

/** The heading of the column that a cell stands in. */
export function columnOf(cell: Part): string {
  const table = lineage(cell).find((part) => part.tag === 'table' || /^(table|grid)$/.test(roleOf(part)));
  const header = table && shownWithin(table).find(isHeaderRow);
  return (cell.parent !== header && header?.children[cell.parent!.children.indexOf(cell)]?.text) || '';
}
