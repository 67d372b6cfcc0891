import type { Block } from '../../core/knowledge/reader';
import { BLOCK_MARK } from './visible-copy';

const BLOCK_TAGS = /^(p|div|li|d[dlt]|[ou]l|pre|blockquote|section|article|fig\w+|table|caption|t[dhr]|summary|hr)$/;
const LONGEST_ROW = 600;
const LONGEST_HEADING = 200;

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What two renderings of a text have in common, whatever became of its spaces and punctuation. */
export const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase();

function startsALine(element: Element): boolean {
  const display = element.getAttribute(BLOCK_MARK);
  return display ? !display.startsWith('inline') : BLOCK_TAGS.test(element.localName);
}

function spacedText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return '';
  const inner = Array.from(node.childNodes, spacedText).join('');
  return node.localName === 'br' || node.hasAttribute(BLOCK_MARK) || startsALine(node) ? ` ${inner} ` : inner;
}

/** An element's text on one line, with a space wherever the page breaks it. */
export const textOf = (element: Element): string => tidy(spacedText(element));

function rowText(row: HTMLTableRowElement): string {
  return Array.from(row.cells, textOf).filter(Boolean).join(' | ');
}

/** A row of values, as opposed to a row that lays out a whole page. */
function isDataRow(element: Element): element is HTMLTableRowElement {
  return (
    element instanceof HTMLTableRowElement && !element.querySelector('table') && textOf(element).length <= LONGEST_ROW
  );
}

function columnNames(row: HTMLTableRowElement): string {
  const first = row.closest('table')?.rows[0];
  const isHeader = first && first !== row && [...first.cells].every((cell) => cell.localName === 'th');
  if (!isHeader) return '';
  const values = Array.from(row.cells, textOf);
  // A row leaves its empty cells out, so its values can be paired only with the names of the others.
  const isFilled = (i: number): boolean => first.cells.length !== values.length || values[i] !== '';
  return Array.from(first.cells, textOf)
    .filter((name, i) => name && isFilled(i))
    .join(' | ');
}

/** The text under an element, a block at a time. */
export function blocksOf(root: Element): Block[] {
  const blocks: Block[] = [];
  let heading = '';
  let headingHasText = true;
  let line = '';
  const add = (text: string, under = heading): void => {
    if (!text) return;
    blocks.push({ text, heading: under.slice(0, LONGEST_HEADING) });
    headingHasText = true;
  };
  const endLine = (): void => {
    add(tidy(line));
    line = '';
  };
  // A heading with nothing under it is content in its own right, as in a list of headlines.
  const endSection = (): void => {
    endLine();
    if (!headingHasText) add(heading, '');
  };

  function visit(node: Node): void {
    if (node instanceof Text) line += node.data;
    if (!(node instanceof Element)) return;
    if (/^h[1-6]$/.test(node.localName) && textOf(node).length <= LONGEST_HEADING) {
      endSection();
      [heading, headingHasText] = [textOf(node), false];
    } else if (node.localName === 'pre') {
      endLine();
      for (const paragraph of spacedText(node).split(/\n\s*\n/)) add(tidy(paragraph));
    } else if (isDataRow(node)) {
      endLine();
      add(rowText(node), [heading, columnNames(node)].filter(Boolean).join(': '));
    } else if (node.localName === 'br' || startsALine(node)) {
      endLine();
      node.childNodes.forEach(visit);
      endLine();
    } else {
      node.childNodes.forEach(visit);
      if (node.hasAttribute(BLOCK_MARK)) line += ' ';
    }
  }
  visit(root);
  endSection();
  return blocks;
}

/** Names each element of a page by the last heading before it. */
export function headingsBefore(root: Element): (element: Element) => string {
  const headings = [...root.querySelectorAll('h1, h2, h3, h4')];
  return (element) => {
    const last = headings.findLast((one) => one.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
    return last ? textOf(last).slice(0, LONGEST_HEADING) : '';
  };
}
