import type { Citation } from '../../../core/endpoints/knowledge';
import { sentencesOf } from '../retrieval/sentences';
import { Evidence } from './evidence';

const FENCED_CODE = /(```[^]*?(?:```|$))/;
/** A run of marks, and not a link or an index in inline code. */
const MARKS = /((?: ?\[\d{1,3}(?:, ?\d{1,3})*\](?!\())+)(?=(?:[^`\n]*`[^`\n]*`)*[^`\n]*$)/m;
const LIST_NUMBER = /^\s*\d+[.)] /;
const CLAUSE_END = /[,;|] (?!\d{4}\b)| (?:and|but|while|whereas) /;
/** A heading, a line that leads into a list, or a table's row with no figure. */
const ONLY_LAYOUT = /^\s*#|:[*_\s]*$|^\s*\|\D*$/;

export interface CitedAnswer {
  text: string;
  /** Without any marks. */
  words: string;
  citations: Citation[];
  /** Every statement has a source. */
  isAllBorneOut: boolean;
}

const withoutMarks = (prose: string): string => prose.replace(new RegExp(MARKS, 'gm'), '');

/** One passage for the whole statement, or else one for each of its clauses, as in a comparison. */
function sourcesOf(statement: string, evidence: Evidence): Citation[] {
  const whole = evidence.sourceOf(statement);
  if (whole) return [whole];
  const clauses = statement.split(CLAUSE_END).filter((clause) => evidence.addsSomething(clause));
  const sources = clauses.map((clause) => evidence.sourceOf(clause));
  return clauses.length > 1 && sources.every((one) => !!one) ? [...new Set(sources)] : [];
}

/**
 * Marks each statement with the passages that bear it out, numbered in the order of reading. The model's own marks
 * are dropped, unless `trustsMarks` and the passages that they name hold the statement's figures.
 */
export function cite(reply: string, question: string, passages: Citation[], trustsMarks: boolean): CitedAnswer {
  const evidence = new Evidence(question, passages);
  const cited: Citation[] = [];
  let isAllBorneOut = true;

  function marked(statement: string, marks = ''): string {
    const claim = statement.replace(LIST_NUMBER, '');
    const named = passages.filter(({ number }) => marks.match(/\d+/g)?.includes(String(number)));
    const sources = named.length > 0 && evidence.holdsFiguresOf(claim, named) ? named : sourcesOf(claim, evidence);
    if (sources.length === 0 && evidence.addsSomething(claim) && !ONLY_LAYOUT.test(claim)) isAllBorneOut = false;
    const numbers = sources.map((source) => ` [${cited.indexOf(source) + 1 || cited.push(source)}]`).join('');
    // In a table, a mark after the last bar would be a cell too many.
    return statement.replace(/(?:\s*\|)?\s*$/, (end) => numbers + end);
  }

  function markedProse(prose: string): string {
    const segments = trustsMarks ? prose.split(MARKS) : [withoutMarks(prose)];
    return segments
      .flatMap((segment, i) =>
        i % 2
          ? []
          : sentencesOf(segment).map((one, at, all) => marked(one, at === all.length - 1 ? segments[i + 1] : '')),
      )
      .join('');
  }

  const parts = reply.split(FENCED_CODE).map((part, i) => (i % 2 ? part : markedProse(part)));
  const citations = cited.map((passage, i) => ({ ...passage, number: i + 1 }));
  const unmarked = (part: string, i: number): string => (i % 2 ? part : withoutMarks(part));
  const words = reply.split(FENCED_CODE).map(unmarked).join('').trim();
  return { text: parts.join('').trim(), words, citations, isAllBorneOut };
}
