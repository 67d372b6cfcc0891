import type { Dataset } from '../../core/reader';
import { headingsBefore, textOf } from './blocks';

const TABLE = 'table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const MAX_COLUMNS = 200;

function cellsOf(row: Element): Element[] {
  return [...row.querySelectorAll(CELL)].filter((cell) => cell.closest('tr, [role=row]') === row);
}

function spanOf(cell: Element, name: 'colspan' | 'rowspan', most: number): number {
  const span = Number.parseInt(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? '');
  return Math.min(span > 0 ? span : 1, most);
}

/** A merged cell's text goes into every place that it covers, so that each row stands alone. */
function toGrid(rows: Element[]): string[][] {
  const grid: string[][] = rows.map(() => []);
  rows.forEach((row, y) => {
    let x = 0;
    for (const cell of cellsOf(row)) {
      while (grid[y]![x] !== undefined) x++;
      const text = textOf(cell) || (cell.querySelector('img')?.alt ?? '');
      const width = spanOf(cell, 'colspan', Math.max(MAX_COLUMNS - x, 0));
      for (const covered of grid.slice(y, y + spanOf(cell, 'rowspan', rows.length))) {
        for (let i = 0; i < width; i++) covered[x + i] = text;
      }
      x += width;
    }
  });
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  return grid.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? ''));
}

function isBold(cell: Element): boolean {
  const bold = cell.querySelector('b, strong');
  return bold !== null && textOf(bold) === textOf(cell);
}

function isHeaderRow(row: Element, index: number): boolean {
  const filled = cellsOf(row).filter(textOf);
  // Older pages have no header cells, only a first row in bold.
  if (index === 0 && filled.every(isBold)) return true;
  return row.closest('thead') !== null || filled.every((cell) => cell.matches('th, [role=columnheader]'));
}

function toDataset(table: Element, heading: string): Dataset | undefined {
  const rows = [...table.querySelectorAll('tr, [role=row]')].filter((row) => row.closest(TABLE) === table);
  const headerCount = rows.findIndex((row, index) => !isHeaderRow(row, index));
  const isLayout = headerCount === 0 && table.querySelector('table') !== null;
  if (headerCount < 0 || isLayout || rows.length < 2) return undefined;
  const grid = toGrid(rows);
  const header = grid.slice(0, headerCount);
  const columns = grid[0]!.map((_, x) => [...new Set(header.map((row) => row[x]))].filter(Boolean).join(' '));
  const caption = table.querySelector('caption');
  const title = (caption && textOf(caption)) || table.getAttribute('aria-label') || heading;
  return { kind: 'table', title, columns, rows: grid.slice(headerCount).filter((row) => row.some(Boolean)) };
}

export function findTables(root: Element): Dataset[] {
  const headingBefore = headingsBefore(root);
  return [...root.querySelectorAll(TABLE)].flatMap((table) => toDataset(table, headingBefore(table)) ?? []);
}
