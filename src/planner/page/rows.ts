import pluralize from 'pluralize';
import { splitCamelCase, squash, wordsOf } from '../../lib/words';
import { holdsPhrase, termsOf } from '../words/terms';
import { hintWords, isButton, isField, isToggle, shownWithin } from './controls';
import { NAMING } from './names';
import { holdsCards, type List, listsOf, recordOf, titleOf } from './records';
import { addressOf, frontOf, hoverPlaceOf, isInSiteMenu, isPressable, labelOf } from './regions';
import { columnOf, isHeaderRow, isTableRow } from './tables';
import { hasOwnText, holds, innermost, isShown, lineage, type Page, type Part, roleOf } from './tree';

const LONGEST_TITLE = 200;
/** A record's name stands in one of its first cells, after an id at most. */
export const LEADING_CELLS = 2;
/** A column of the records' own codes. */
const IDENTIFIES = /^(?:id|sku|code|number|no\.?|ref(?:erence)?)$/i;

const OPENS_ANOTHER_PROGRAM = /^(?:mailto|tel|sms):/i;

/** `same`: the text is the name. `holds`: it has each word of the name, and others. */
export type Fit = 'same' | 'holds';

/** Where a page shows a record's name. */
export interface Sighting {
  anchor: Part;
  fit: Fit;
  /** The link that the name stands in. */
  link?: Part;
  row?: Part;
  /** The name is the row's own, and not that of its owner, supplier or the like. */
  namesRow: boolean;
}

/** Unlike other matching of words, this knows no near misses: Novakova is not Novak. */
export function holdsTerms(text: string, name: string): boolean {
  const shown = termsOf(text);
  return termsOf(name).length > 0 && termsOf(name).every((term) => shown.includes(term));
}

/** "Ada Byron" is one record's whole name, so a title with more words is a look-alike. "the VAT one" describes. */
export const isProperName = (name: string): boolean => /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+$/u.test(name);

/** Whether a person's name has only the stems of another, which may be typed with no capitals: Daniel and Danielle. */
export function isLookAlike(title: string, name: string): boolean {
  const own = wordsOf(title).map(pluralize.singular);
  const isOnlyLike = (word: string): boolean => holdsTerms(title, word) && !own.includes(pluralize.singular(word));
  return isProperName(title) && wordsOf(name).some(isOnlyLike);
}

/** Sites put an owner, a number or a kind beside a name: "ada/notes", "Lamp (SKU 12)", "Project Kestrel". */
export function fitOf(text: string, name: string, noun = ''): Fit | undefined {
  if (text.length > LONGEST_TITLE) return undefined;
  // Without its marks, version 3.1 would be number 31.
  const isOtherFigure = /^\W*\d+$/.test(name) && /\d[.,:/]\d\d?$/.test(text);
  if (squash(text) === squash(name)) return isOtherFigure ? undefined : 'same';
  // A wiki may run the words of a title together.
  if (/^(?:\p{Lu}\p{Ll}+){2,}$/u.test(text) && name.includes(' ')) return fitOf(splitCamelCase(text), name, noun);
  // "Issues 25" counts records, and is not the one of that number.
  const isCounter = /^#?\d+$/.test(name) && /^(?:\p{L}+s \(?\d+\)?|\d+ \p{L}+)$/u.test(text.replace(/\s+/g, ' '));
  if (isCounter || !holdsTerms(text, name)) return undefined;
  // Stems would take Roberts for Robert, and a bag of words 2.1 for 1.2.
  const exact = [...(isProperName(name) ? name.split(' ').slice(-1) : []), ...(name.match(/\d+(?:\D\d+)+/g) ?? [])];
  const isName = (piece: string): boolean =>
    holdsTerms(piece, name) &&
    !isLookAlike(piece, name) &&
    exact.every((words) => holdsPhrase(piece, words)) &&
    termsOf(piece).every((term) => termsOf(`${name} ${noun}`).includes(term));
  const beforeAside = text.replace(/\s*[(<[].*$|\s+#\d+$|^#\d+:?\s+/gs, '');
  const pieces = [text, beforeAside, text.replace(/^.*[/:]/s, ''), text.replace(/@\S+$/, ''), ...text.split('\n')];
  return pieces.some(isName) ? 'same' : 'holds';
}

/** A cell's pieces may look like a list of their own, so a table's row goes first. */
export function rowOf(part: Part): Part | undefined {
  const row = lineage(part).find(isTableRow);
  const isLayout = row?.parent?.children.length === 1 && row.text.length > 1000;
  if (row && !isLayout && !holdsCards(row)) return row;
  const records = lineage(part).filter((above) => recordOf(above) === above);
  const hasBox = (record: Part): boolean => shownWithin(record).filter(isToggle).length === 1;
  return records.find((record) => record.tag === 'li' || hasBox(record)) ?? records[0];
}

/** The link that a row is opened by: its first with words. Under a card's heading, one that each card has is a deed. */
export function linkOfRow(row: Part): Part | undefined {
  const pieces = shownWithin(row);
  const link = pieces.find(
    (part) =>
      part.tag === 'a' &&
      /[\p{L}\d]/u.test(part.text) &&
      !isButton(part) &&
      !hoverPlaceOf(part) &&
      !OPENS_ANOTHER_PROGRAM.test(part.attributes.href ?? ''),
  );
  const isUnderHeading = link && pieces.some(({ tag, last }) => /^h\d$/.test(tag) && last < link.order);
  return isUnderHeading && titleOf(row)?.tag !== 'a' ? undefined : link;
}

/** A link may be drawn around a whole card, and then its first words are the name. */
export const nameOfLink = (link: Part): Part =>
  (link.tag === 'a' &&
    link.text.includes('\n') &&
    shownWithin(link).find((part) => hasOwnText(part) && /\p{L}{3}/u.test(part.text))) ||
  link;

/** A table's first link may be only the record's number. */
export function titleInTable(row: Part): Part | undefined {
  const link = linkOfRow(row);
  const named = row.children.find((cell) => cell.text && NAMING.test(columnOf(cell)));
  return link && /\p{L}{2}/u.test(link.text) ? link : (named ?? link);
}

export const nameOfRow = (row: Part): Part => nameOfLink(linkOfRow(row) ?? titleOf(row) ?? row);

/** A row with no link may have a button that opens it. */
export const viewButtonOf = (row: Part): Part | undefined =>
  shownWithin(row).find(
    (part) => isPressable(part) && /^(?:view|open|show|details)(?: details)?$/i.test(labelOf(part)),
  );

export const openerOfRow = (row: Part): Part => linkOfRow(row) ?? viewButtonOf(row) ?? titleOf(row) ?? row;

/** Without the cell of the box that selects the row, whose label repeats the row's name. */
export function cellsWithWords(row: Part): Part[] {
  const box = leadingBoxOf(row);
  return row.children.filter((cell) => cell.text !== '' && !(box && holds(cell, box) && /^select\b/i.test(cell.text)));
}

function isRowsOwn(anchor: Part, row: Part): boolean {
  if (!isTableRow(row)) {
    const link = linkOfRow(row);
    const title =
      (link && nameOfLink(link)) ??
      shownWithin(row).find((part) => part !== row && part.pointer && hasOwnText(part) && !isButton(part));
    return !title || holds(title, anchor) || holds(anchor, title) || anchor.order < title.order;
  }
  const cells = cellsWithWords(row);
  const cell = cells.find((each) => holds(each, anchor));
  if (!cell || NAMING.test(columnOf(cell)) || IDENTIFIES.test(columnOf(cell))) return true;
  const title = linkOfRow(row);
  const linked = cells.slice(0, LEADING_CELLS).find((each) => title && holds(each, title));
  const isLinkedById = linked !== undefined && /^#?\d+$/.test(linked.text);
  return linked && !isLinkedById ? linked === cell : cells.indexOf(cell) < LEADING_CELLS;
}

const namingCellsOf = (row: Part): string =>
  row.children.flatMap((cell) => (NAMING.test(columnOf(cell)) ? cell.text : [])).join(' ');

/** A search that finds nothing may link to a record of that name that is yet to be made. */
export const offersToCreate = (link: Part): boolean =>
  /\bcreate\b/i.test(link.parent?.text.slice(0, 200) ?? '') && link.parent?.tag !== 'li';

/** "The beacon project" is Beacon under /projects/: the last word may be the kind, where the link's address or a caption has it. */
function byKindInAddress(page: Page, name: string): Sighting[] {
  const [, bare, kind] = /^(.+) (\p{Ll}+)$/u.exec(name) ?? [];
  if (!bare || !kind) return [];
  const isCalledSo = page.parts.some(({ text }) => text.length < 30 && text.toLowerCase().startsWith(kind));
  const isOfKind = ({ link, fit }: Sighting): boolean =>
    fit === 'same' && link !== undefined && (holdsTerms(link.attributes.href ?? '', kind) || isCalledSo);
  return sightingsOf(page, bare, kind).filter(isOfKind);
}

/** In a narrow window a table folds most of its columns away. */
const inFoldedColumn = (page: Page, name: string, noun: string): Sighting[] =>
  frontOf(page).flatMap((cell) => {
    const row = cell.tag === 'td' && !isShown(cell) && cell.parent && isShown(cell.parent) ? cell.parent : undefined;
    const fit = row && NAMING.test(columnOf(cell)) && fitOf(cell.text, name, noun);
    return fit ? { anchor: cell, fit, row, namesRow: true } : [];
  });

/** The fields of a form stand in a row each, and are no records. */
function labelsAField(anchor: Part): boolean {
  const label = lineage(anchor)
    .slice(0, 2)
    .find(({ tag }) => tag === 'label' || tag === 'legend');
  return label?.parent !== undefined && shownWithin(label.parent).some(isField);
}

/** The places where the page shows a name, the closest fits first. A name may be spread over a row's cells. */
export function sightingsOf(page: Page, name: string, noun: string): Sighting[] {
  const showing = innermost(frontOf(page).filter((part) => isShown(part) && fitOf(part.text, name, noun)));
  if (showing.length === 0) return [...inFoldedColumn(page, name, noun), ...byKindInAddress(page, name)];
  return showing
    .flatMap((anchor): Sighting[] => {
      const link = lineage(anchor)
        .slice(0, 4)
        .find(({ tag }) => tag === 'a');
      const row = isInSiteMenu(anchor) ? undefined : rowOf(anchor);
      // Words from different cells that are not side by side make no name.
      const isSpread = anchor === row && isTableRow(row);
      if ((!link && !row) || (link && link.attributes.href?.includes('//') && !addressOf(link, page) && !row))
        return [];
      if ((link && offersToCreate(link)) || (!link && labelsAField(anchor)) || lineage(anchor).some(isHeaderRow))
        return [];
      // What shows only under the pointer is one of the row's actions, and no title.
      if (link && hoverPlaceOf(link)) return [];
      // A person's name may stand in two cells, and again in their address.
      if (row && isTableRow(row) && !isRowsOwn(anchor, row) && fitOf(namingCellsOf(row), name) === 'same')
        return [
          {
            anchor: row.children.find((cell) => NAMING.test(columnOf(cell))) ?? anchor,
            fit: 'same',
            row,
            namesRow: true,
          },
        ];
      const isInOrder = squash(anchor.text).includes(squash(name));
      const fit = isSpread
        ? isInOrder
          ? 'same'
          : 'holds'
        : (fitOf((link ? nameOfLink(link) : anchor).text, name, noun) ?? 'holds');
      return [{ anchor, fit, link, row, namesRow: row !== undefined && isRowsOwn(anchor, row) }];
    })
    .sort((a, b) => Number(b.fit === 'same') - Number(a.fit === 'same') || a.anchor.text.length - b.anchor.text.length);
}

function areInLikeColumns(card: Part, other: Part): boolean {
  const makeOf = (part?: Part): string | undefined =>
    part?.attributes.class?.split(' ')[0] ?? (part?.tag === 'td' ? part.tag : undefined);
  const [own = [], others = []] = [card, other].map((each) => lineage(each).slice(0, 2));
  return (
    own.every((part, i) => makeOf(part) && makeOf(part) === makeOf(others[i])) && own[1]?.box?.y === others[1]?.box?.y
  );
}

/** The rows of the list that the page is about. */
export function mainRowsOf(page: Page, noun: string): Part[] {
  const front = new Set(frontOf(page));
  const lists = listsOf(page, noun).filter(([first]) => front.has(first) && !isInSiteMenu(first));
  const isOfData = ([first]: List): boolean =>
    rowOf(first) === first && (isTableRow(first) || (leadingBoxOf(first) !== undefined && first.tag !== 'label'));
  const spansTable = (row: Part): boolean =>
    isTableRow(row) && row.children.length === 1 && row.parent?.children[0]?.children.length !== 1;
  const isCalledSo = ([first]: List): boolean => holdsTerms(hintWords(first.parent ?? first).join(' '), `${noun} list`);
  const main = (noun ? lists.slice(0, 1).find(isCalledSo) : undefined) ?? lists.find(isOfData) ?? lists[0];
  // A board spreads its cards over columns.
  const columns = main && !isTableRow(main[0]) ? lists.filter(([first]) => areInLikeColumns(first, main[0])) : [];
  const rows = columns.length > 1 ? columns.flat().sort((a, b) => a.order - b.order) : (main ?? []);
  return rows.filter((row) => !spansTable(row));
}

/** The box that stands before a row's words. */
export function leadingBoxOf(row: Part): Part | undefined {
  const pieces = shownWithin(row);
  const box = pieces.find(isToggle);
  // Its own label may come first, for screen readers alone.
  const isUnseenLabel = (part: Part): boolean =>
    (part.box?.width ?? 0) <= 2 && [part.tag, part.parent?.tag].includes('label');
  return box && !pieces.some((part) => hasOwnText(part) && part.order < box.order && !isUnseenLabel(part))
    ? box
    : undefined;
}

/** The box that selects a row for a bulk action. One that is named for a deed, or is a switch, does it at once. */
export function boxOf(row: Part): Part | undefined {
  const box = leadingBoxOf(row);
  const name = box?.control?.nameGuessed ? '' : (box?.control?.name ?? '');
  return box && roleOf(box) !== 'switch' && !/^(?:mark|complete|toggle|done)\b/i.test(name) ? box : undefined;
}

/** A row's cells, each under its column's heading where there is one. */
export function describeRow(row: Part): string {
  const cells = isTableRow(row) ? cellsWithWords(row) : [row];
  return cells
    .map((cell) => [isTableRow(row) && columnOf(cell), cell.text].filter(Boolean).join(': ').replace(/\s+/g, ' '))
    .join('; ');
}

/** An item of a list in a text has nothing to open or press. */
export const isProse = (row: Part): boolean =>
  row.tag === 'li' && !row.pointer && shownWithin(row).every(({ control }) => !control);
