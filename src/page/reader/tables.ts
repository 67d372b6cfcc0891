import type { PageColumn } from '../../core/knowledge/reader';
import { textOf } from './blocks';
import { type Found, imagesIn, isPlaceholder, linksIn, type Reading, rowOf, saysLoading } from './rows';

const TABLE = 'table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]';
const ROW = 'tr, [role=row]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const MAX_COLUMNS = 200;

/** One row as it is drawn. A grid with pinned columns makes it of several elements. */
interface Line {
  element: Element;
  cells: Element[];
  /** The cell that covers each column, and its text. */
  places: (Element | undefined)[];
  texts: string[];
}

function linesOf(table: Element): Line[] {
  const rows = [...table.querySelectorAll(ROW)].filter((row) => row.closest(TABLE) === table);
  const lines = new Map<string | Element, Line>();
  for (const row of rows) {
    const key = row.getAttribute('aria-rowindex') ?? row;
    const line = lines.get(key) ?? { element: row, cells: [], places: [], texts: [] };
    for (const cell of row.querySelectorAll(CELL)) if (cell.closest(ROW) === row) line.cells.push(cell);
    lines.set(key, line);
  }
  return [...lines.values()];
}

function spanOf(cell: Element, name: 'colspan' | 'rowspan', most: number): number {
  const span = Number.parseInt(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? '');
  return Math.min(span > 0 ? span : 1, most);
}

/** A merged cell goes into every place that it covers, so that each row stands alone. Returns the table's width. */
function layOut(lines: Line[]): number {
  let width = 0;
  lines.forEach(({ cells, places }, y) => {
    let x = 0;
    for (const cell of cells) {
      const stated = Number(cell.getAttribute('aria-colindex'));
      if (stated > 0 && stated <= MAX_COLUMNS) x = stated - 1;
      while (places[x]) x++;
      const text = textOf(cell) || (cell.querySelector('img')?.alt ?? '');
      const end = x + spanOf(cell, 'colspan', Math.max(MAX_COLUMNS - x, 0));
      for (const covered of lines.slice(y, y + spanOf(cell, 'rowspan', lines.length))) {
        for (let i = x; i < end; i++) [covered.places[i], covered.texts[i]] = [cell, text];
      }
      // A cell that spans the table often claims more columns than there are.
      width = Math.max(width, cells.length > 1 ? end : x + 1);
      x = end;
    }
  });
  return width;
}

function isBold(cell: Element): boolean {
  const bold = cell.querySelector('b, strong');
  return bold !== null && textOf(bold) === textOf(cell);
}

function isHeader({ element, cells }: Line, isFirst: boolean): boolean {
  const filled = cells.filter(textOf);
  if (element.closest('thead')) return true;
  // Older pages have no header cells, only a first row in bold.
  return (
    filled.length > 0 && filled.every((cell) => cell.matches('th, [role=columnheader]') || (isFirst && isBold(cell)))
  );
}

function columnsOf(header: Line[], width: number): PageColumn[] {
  const names = Array.from({ length: width }, (_, x) =>
    [...new Set(header.map(({ texts }) => texts[x]))].filter(Boolean).join(' '),
  );
  return names.map((name, x) => ({ name, id: `${name}#${names.slice(0, x).filter((each) => each === name).length}` }));
}

interface TableReading extends Reading {
  title?: string;
  headerRows: number;
}

/**
 * A row that spans the table is no record. Above the headers it is the title. Below them, such rows head groups if one
 * comes first, and else add a note to the row before; those that end the table are its own foot or pager.
 */
function read(table: Element, borrowed?: PageColumn[]): TableReading {
  const lines = linesOf(table);
  const width = layOut(lines);
  const spans = ({ cells, places }: Line): boolean =>
    width > 1 && cells.length === 1 && places[0] === cells[0] && places[width - 1] === cells[0];
  const plain = lines.filter((line) => !spans(line));
  const firstRecord = plain.findIndex((line, y) => !isHeader(line, y === 0));
  const header = firstRecord < 0 ? plain : plain.slice(0, firstRecord);
  const columns = header.length === 0 && borrowed?.length === width ? [...borrowed] : columnsOf(header, width);
  const lastHeader = header.at(-1);
  const all = lines.slice(lastHeader ? lines.indexOf(lastHeader) + 1 : lines.findIndex((line) => !spans(line)));
  const waiting = new Set(all.filter(({ element, texts }) => isPlaceholder(element, texts)));
  const headerTexts = new Set(header.map(({ texts }) => texts.join('\t')));
  const body = all.filter(
    (line) =>
      !waiting.has(line) &&
      !headerTexts.has(line.texts.join('\t')) &&
      (line.texts.some(Boolean) || linksIn(line.element) || imagesIn(line.element)),
  );

  const lastRecord = body.findLastIndex((line) => !spans(line));
  const firstSpanning = body.slice(0, lastRecord + 1).findIndex(spans);
  const extra = firstSpanning < 0 ? undefined : firstSpanning === 0 ? 'Group' : 'Note';
  const reading: Reading = { columns, rows: [], elements: [], isLoading: waiting.size > 0 };
  let group = '';
  for (const line of body.slice(0, lastRecord + (extra === 'Note' ? 2 : 1))) {
    const cells = columns.map((_, x) => line.texts[x] ?? '');
    if (spans(line)) {
      const [words = ''] = cells;
      const previous = reading.rows.at(-1);
      if (extra === 'Group') group = words;
      else if (previous) previous.cells[width] = words;
      continue;
    }
    const across = (valueOf: (cell: Element) => string): string[] =>
      columns.map((_, x) => (line.places[x] ? valueOf(line.places[x]) : ''));
    reading.isLoading ||= cells.some((cell) => /[….]$/.test(cell) && saysLoading(cell));
    reading.rows.push(rowOf(line.element, extra ? [...cells, group] : cells, across(linksIn), across(imagesIn)));
    reading.elements.push(line.element);
  }
  if (extra) columns.push({ id: extra, name: extra });
  const title = plain.length > 0 && lines[0] && spans(lines[0]) ? lines[0].texts[0] : undefined;
  return { ...reading, title, headerRows: header.length };
}

function declaredBy(table: Element, { headerRows, rows }: TableReading): Found['declared'] {
  const rowCount = Number(table.getAttribute('aria-rowcount'));
  const columns = Number(table.getAttribute('aria-colcount'));
  // The count takes in the headers, except in grids that number their first record 1.
  const headers = rows.some(({ index }) => index === 1) ? 0 : headerRows;
  return { rows: rowCount > 0 ? rowCount - headers : undefined, columns: columns > 0 ? columns : undefined };
}

export function findTables(root: Element): Found[] {
  const found: Found[] = [];
  let headersOnly: Found | undefined;
  for (const table of root.querySelectorAll(TABLE)) {
    // A table whose headers stay put while its rows scroll is often two.
    const borrowed = headersOnly?.columns;
    const { title, headerRows, ...reading } = read(table, borrowed);
    const isSecondHalf = headerRows === 0 && reading.columns[0] !== undefined && reading.columns[0] === borrowed?.[0];
    if (isSecondHalf) found.pop();
    headersOnly = undefined;
    const isData = headerRows > 0 || isSecondHalf || reading.isLoading;
    if (!isData && (reading.rows.length < 2 || table.querySelector('table'))) continue;
    const caption = table.querySelector('caption');
    found.push({
      ...reading,
      kind: 'table',
      root: table,
      caption: (caption && textOf(caption)) || title || (table.getAttribute('aria-label') ?? ''),
      declared: declaredBy(table, { ...reading, headerRows }),
      readAgain: (copy) => read(copy, borrowed),
    });
    if (reading.rows.length === 0) headersOnly = found.at(-1);
  }
  return found;
}
