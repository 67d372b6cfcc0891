import type { SiteGoal } from '../../../core/site-goal';
import { BULLET, changeOfLine, type TextChange } from '../../../core/text-change';
import { coverage, termsOf } from '../../words/terms';

const HEADING = /^\s*(?:#+ |=+ ?)/;
const FIGURE = /\d+(?:[.,:-]\d+)*/g;
const AT_THE_START = /^(?:the )?(?:top|start|beginning)$/i;
const AT_THE_END = /^(?:the )?(?:end|bottom|)$/i;

const literal = (words: string): RegExp =>
  new RegExp(
    String.raw`(?<![\p{L}\d])${words
      .trim()
      .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
      .replace(/\s+/g, String.raw`\s+`)}(?![\p{L}\d])`,
    'giu',
  );

/** The one line that has most of these words, where it has at least half of them. */
function lineAbout(lines: string[], words: string, among = lines.map((_, i) => i)): number | undefined {
  const shares = among.map((i) => coverage(termsOf(words), termsOf(lines[i]!)));
  const best = Math.max(0.5, ...shares);
  const fitting = among.filter((_, i) => shares[i] === best);
  return fitting.length === 1 ? fitting[0] : fitting.find((i) => HEADING.test(lines[i]!));
}

function added(lines: string[], words: string, part: string): TextChange | undefined {
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const first = lines.findIndex((line) => line.trim() !== '' && !HEADING.test(line));
  if (AT_THE_START.test(part) && first >= 0) return changeOfLine(lines, first, [words, '', lines[first]!]);
  const about = AT_THE_END.test(part) ? last : lineAbout(lines, part.replace(/\b(?:list|section)\b/gi, ''));
  if (last < 0 || about === undefined) return last < 0 ? { find: '', replace: words } : undefined;
  const nextHeading = lines.findIndex((line, i) => i > about && HEADING.test(line));
  const section = lines.map((_, i) => i).slice(about, nextHeading < 0 ? undefined : nextHeading);
  const item = section.find((i) => BULLET.test(lines[i]!) && !BULLET.test(lines[i + 1] ?? ''));
  // A whole sentence after a list is a paragraph, and anything else one more item.
  const bullet = item !== undefined && (about !== last || !/[.!?]$/.test(words)) && BULLET.exec(lines[item]!)![0];
  if (bullet)
    return changeOfLine(lines, item, [
      lines[item]!,
      bullet.replace(/\d+/, (number) => String(Number(number) + 1)) + words,
    ]);
  const end = section.findLast((i) => lines[i]!.trim() !== '')!;
  return changeOfLine(lines, end, [lines[end]!, ...(lines.includes('') ? [''] : []), words]);
}

function removed(lines: string[], words: string): TextChange | undefined {
  const exact = lines.flatMap((line, i) => (literal(words).test(line) ? [i] : []));
  const at = exact.length === 1 ? exact[0] : lineAbout(lines, words);
  if (at === undefined || coverage(termsOf(words), termsOf(lines[at]!)) < 1) return undefined;
  // One of a series goes by itself, with its comma or its "and".
  const { source } = literal(words);
  const member = new RegExp(
    String.raw`, ${source}(?=,| and | or )|(?<=, [^,.]+),? (?:and|or) ${source}(?=[.!]|$)`,
    'iu',
  );
  if (member.test(lines[at]!)) return changeOfLine(lines, at, [lines[at]!.replace(member, '')]);
  const sentences = BULLET.test(lines[at]!) ? [] : lines[at]!.split(/(?<=[.!?]) +/);
  const isMeant = (sentence: string): boolean => coverage(termsOf(words), termsOf(sentence)) === 1;
  const kept = sentences.some(isMeant) ? sentences.filter((sentence) => !isMeant(sentence)) : [];
  return changeOfLine(lines, at, kept.length > 0 ? [kept.join(' ')] : []);
}

function replaced(lines: string[], old: string, words: string, part: string): TextChange | undefined {
  const holding = lines.flatMap((line, i) => (literal(old).test(line) ? [i] : []));
  const at = holding.length === 1 ? holding[0] : lineAbout(lines, part, holding);
  return at === undefined ? undefined : changeOfLine(lines, at, [lines[at]!.replace(literal(old), () => words)]);
}

/** With no old words given: the one figure in the line about a thing, or what follows its colon. */
function restated(lines: string[], part: string, words: string): TextChange | undefined {
  const at = lineAbout(lines, part);
  if (at === undefined || coverage(termsOf(part), termsOf(lines[at]!)) < 1) return undefined;
  const line = lines[at]!;
  const figures = line.replace(BULLET, '').match(FIGURE) ?? [];
  const [figure] = words.match(FIGURE) ?? [];
  if (figure) return figures.length === 1 ? replaced(lines, figures[0], figure, line) : undefined;
  return /^[^:]{1,40}: \S/.test(line) ? changeOfLine(lines, at, [line.replace(/(?<=: ).*/, () => words)]) : undefined;
}

/** What a goal changes in a text. Undefined where the text has no such part, or has several. */
export function textChangeFor(
  whole: string,
  { kind, about, old, new: words, values }: SiteGoal,
): TextChange | undefined {
  const lines = whole.split('\n');
  if (kind === 'change') {
    const [only, ...others] = values;
    if (!only || only.implied || others.length > 0) return undefined;
    return old ? replaced(lines, old, only.value, only.field) : restated(lines, only.field, only.value);
  }
  if (!words) return removed(lines, old || about);
  if (old) return replaced(lines, old, words, about);
  const isFigure = /^\p{Sc}?[\d.,:-]+\S{0,3}$/u.test(words) && !AT_THE_END.test(about);
  return isFigure ? restated(lines, about, words) : added(lines, words, about);
}
