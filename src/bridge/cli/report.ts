import { toCsv } from '../../lib/csv';
import type { Table } from '../../core/knowledge/extraction';
import type { VisibleTab } from '../../core/endpoints/browser-methods';
import type { Run, StepRecord } from '../../core/runs/run';

const MARKS: Record<StepRecord['state'], string> = {
  done: '✓',
  failed: '✗',
  acting: '?',
  running: '?',
  pending: '·',
  skipped: '·',
};

/** Titles and page text may hold escape sequences, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** Replies are Markdown, in which a page's own punctuation is escaped. */
export const unescaped = (markdown: string): string => markdown.replace(/\\([!-/:-@[-`{-~])/g, '$1');

function stepLine({ state, label, outcome, parentId }: StepRecord): string {
  const result = state === 'done' && outcome ? `: ${outcome}` : '';
  return `${parentId ? '  ' : ''}${MARKS[state]} ${label}${result}`;
}

/** Empty for a plain reply, and for a run that is not done. */
export function outcomeLine({ outcome, evidence, doubt }: Run): string {
  if (outcome === 'unconfirmed') return printable(`Unconfirmed: ${doubt ?? 'check that it worked.'}`);
  return evidence ? printable(`Confirmed: ${evidence}`) : '';
}

/** A run's steps and replies, without its outcome or failure. */
export function describeRun(run: Run): string {
  return printable([...run.steps.map(stepLine), ...run.replies.map((reply) => unescaped(reply.text))].join('\n'));
}

export const tablesOf = ({ replies }: Run): Table[] =>
  replies.flatMap(({ card }) => (card?.kind === 'dataset' ? [card.data as Table] : []));

export const asLines = ({ columns, rows }: Table): string =>
  printable([columns, ...rows].map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')).join('\t')).join('\n'));

/** Without the byte order mark, which a program would take for part of the first name. */
export const asCsv = ({ columns, rows }: Table): string => printable(toCsv([columns, ...rows]).slice(1)).trimEnd();

export function describeTab({ title, url, group }: VisibleTab): string {
  return printable(`${group ? `[${group}] ` : ''}${title} (${url})`);
}
