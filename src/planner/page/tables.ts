import { shownWithin } from './controls';
import { lineage, type Part, roleOf } from './tree';

/** A grid that scrolls under a fixed header draws that as a table of its own, in the same wrappers. */
const WRAPPERS_OF_A_GRID = 6;

export const isTableRow = (part: Part | undefined): boolean =>
  part !== undefined && (part.tag === 'tr' || roleOf(part) === 'row');

const isHeading = (part: Part): boolean => part.tag === 'th' || roleOf(part) === 'columnheader';

export const isCell = (part: Part): boolean =>
  /^t[dh]$/.test(part.tag) || /cell$|^(?:row|column)header$/.test(roleOf(part));

/** Without the spacers that a scripted grid puts among them. */
const cellsOf = ({ children }: Part): Part[] => children.filter(isCell);

export function isHeaderRow(row: Part): boolean {
  // The button that adds a column may stand in a plain cell at the end.
  const [first, ...others] = cellsOf(row).filter(
    (cell, i, all) => i < 3 || i < all.length - 1 || cell.text !== '' || isHeading(cell),
  );
  // The box that selects all rows may stand in a plain cell.
  return first !== undefined && others.every(isHeading) && (isHeading(first) || others.length > 1);
}

const headers = new WeakMap<Part, Part | undefined>();

function headerOf(row: Part): Part | undefined {
  const line = lineage(row);
  const table = line.find((part) => part.tag === 'table' || /^(?:table|(?:tree)?grid)$/.test(roleOf(part)));
  if (!table || headers.has(table)) return table && headers.get(table);
  const hasNoRows = (header: Part): boolean =>
    !shownWithin(lineage(header).find(({ tag }) => tag === 'table') ?? header).some(({ tag }) => tag === 'td');
  const fixedAbove = (wrapper: Part): Part | undefined =>
    shownWithin(wrapper).findLast((part) => part.order < table.order && isHeaderRow(part) && hasNoRows(part));
  const header =
    shownWithin(table).find(isHeaderRow) ?? lineage(table).slice(1, WRAPPERS_OF_A_GRID).map(fixedAbove).find(Boolean);
  headers.set(table, header);
  return header;
}

/** The heading of the column that a cell stands in. */
export function columnOf(cell: Part): string {
  const row = cell.parent;
  const header = row && headerOf(row);
  return (row && header && row !== header && cellsOf(header)[cellsOf(row).indexOf(cell)]?.text) || '';
}
