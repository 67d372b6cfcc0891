import type { Block } from '../../../core/knowledge/reader';

const CELLS = ' | ';

/** A table's row with each value named, which is how models read it best. Any other line stays as it is. */
export function spellOut(line: string, heading: string): string {
  const values = line.trimEnd().split(CELLS);
  const names = heading.split(CELLS).map((name, i) => (i === 0 ? name.replace(/^.*: /s, '') : name));
  if (values.length < 2 || values.length !== names.length) return line;
  return `${values.map((value, i) => `${names[i]}: ${value}`).join(', ')}.\n`;
}

/** The heading without the names of a table's columns. */
export const sectionOf = (heading: string): string =>
  heading.includes(CELLS) ? heading.slice(0, heading.indexOf(CELLS)).split(': ').slice(0, -1).join(': ') : heading;

export function asProse({ heading, text }: Block): string {
  const lines = text.split('\n').map((line) => spellOut(line, heading).trimEnd());
  return [sectionOf(heading), ...lines].join('\n').trim();
}
