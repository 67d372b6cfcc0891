import type { SiteGoal } from '../../../core/pages/site-goal';
import { BULLET, changeOfLine, type TextChange } from '../../../core/pages/text-change';
import { holdsTerms } from '../../page/rows';
import { LITERAL, patternFor } from '../../words/literals';
import { isQuoted, unquote } from '../../words/quotes';
import { coverage, COVERS, holdsPhrase, isFiller, termsOf } from '../../words/terms';

const WORDS_TO_A_FIGURE = 2;
const HEADING = /^\s*(?:#+ |=+ ?)/;
const TABLE_ROW = /^\s*\|.*\|\s*$/;
/** What is added, and not where. */
export const IS_A_PIECE = /^(?:an? )?(?:new )?(?:line|row|bullet|item|point|entry|sentence|paragraph)$/i;
const FIGURE = /\d+(?:[.,:-]\d+)*/g;
export const IS_A_PLACE = /^(?:the )?(?:top|start|beginning|end|bottom)$/i;
const AT_THE_START = /^(?:the )?(?:top|start|beginning)$/i;
const AT_THE_END = /^(?:the )?(?:end|bottom|)$/i;

export interface NumberedLine {
  line: string;
  at: number;
}

export const numbered = (lines: string[]): NumberedLine[] => lines.map((line, at) => ({ line, at }));

/** The one heading that has most of its words among these. */
export function headingAmong(whole: string, words: string): string | undefined {
  const [heading, ...rivals] = whole
    .split('\n')
    .filter((line, i) => i > 0 && HEADING.test(line) && coverage(termsOf(line), termsOf(words)) >= COVERS.half);
  return rivals.length === 0 ? heading : undefined;
}

/** The one line that has most of these words, where it has at least half of them. */
function lineAbout(among: NumberedLine[], words: string): NumberedLine | undefined {
  const shares = among.map(({ line }) => coverage(termsOf(words), termsOf(line)));
  const best = Math.max(0.5, ...shares);
  const fitting = among.filter((_, i) => shares[i] === best);
  return fitting.length === 1 ? fitting[0] : fitting.find(({ line }) => HEADING.test(line));
}

/** Words in as many pieces as a text's one table has columns are a row of it. */
function addedRow(lines: string[], words: string): TextChange | undefined {
  const ends = lines.flatMap((line, i) => (TABLE_ROW.test(line) && !TABLE_ROW.test(lines[i + 1] ?? '') ? i : []));
  const cells = words.split(/\s*\|\s*|[:,;] | [-–/] /).filter(Boolean);
  const [at = -1] = ends;
  const row = lines[at] ?? '';
  const above = row.split('|').slice(1, -1);
  if (ends.length !== 1 || above.length < 2 || cells.length !== above.length) return undefined;
  // A column of bare figures takes "room 12" as 12.
  const fitted = cells.map((cell, i) => (/^[\s\d.,-]+$/.test(above[i] ?? '') && cell.match(FIGURE)?.[0]) || cell);
  return changeOfLine(lines, at, [row, `| ${fitted.join(' | ')} |`]);
}

function added(lines: string[], words: string, described: string): TextChange | undefined {
  const part = described.replace(IS_A_PIECE, '');
  const isForATable =
    /^(?:an? )?(?:new )?(?:line|row|entry)$|\btable\b/i.test(described) || (!described && !/[.!?]$/.test(words));
  const row = isForATable && addedRow(lines, words);
  if (row) return row;
  const all = numbered(lines);
  const last = all.findLast(({ line }) => line.trim() !== '');
  if (!last) return { find: '', replace: words };
  const first = all.find(({ line }) => line.trim() !== '' && !HEADING.test(line));
  if (AT_THE_START.test(part) && first) return changeOfLine(lines, first.at, [words, '', first.line]);
  const about = AT_THE_END.test(part) ? last : lineAbout(all, part.replace(/\b(?:list|section)\b/gi, ''));
  if (!about) return undefined;
  const nextHeading = all.find(({ line, at }) => at > about.at && HEADING.test(line));
  const section = all.slice(about.at, nextHeading?.at);
  const item = section.find(({ line, at }) => BULLET.test(line) && !BULLET.test(lines[at + 1] ?? ''));
  // A whole sentence after a list is a paragraph, and anything else one more item.
  const bullet = item && (about !== last || !/[.!?]$/.test(words)) && BULLET.exec(item.line)?.[0];
  const countOn = (number: string): string => String(Number(number) + 1);
  if (bullet) return changeOfLine(lines, item.at, [item.line, bullet.replace(/\d+/, countOn) + words]);
  const end = section.findLast(({ line }) => line.trim() !== '') ?? about;
  return changeOfLine(lines, end.at, [end.line, ...(lines.includes('') ? [''] : []), words]);
}

/** A section ends at the next heading of a kind that has come before, which is no subheading of its own. */
function withoutSection(lines: string[], at: number): TextChange | undefined {
  const markOf = (line: string): string | undefined => HEADING.exec(line)?.[0].trim();
  const above = lines.slice(0, at + 1).map(markOf);
  const next = lines.findIndex((line, i) => i > at && markOf(line) && above.includes(markOf(line)));
  const find = lines.slice(at, next < 0 ? undefined : next).join('\n') + (next < 0 ? '' : '\n');
  return above.filter(Boolean).length > 1 && lines.join('\n').split(find).length === 2
    ? { find, replace: '' }
    : undefined;
}

function removed(lines: string[], described: string): TextChange | undefined {
  const words = described.replace(/^(?:whole|entire) | section$|^\p{L}+ about /giu, '');
  const heading = lines.findIndex(
    (line) =>
      HEADING.test(line) &&
      coverage(termsOf(words), termsOf(line)) === 1 &&
      coverage(termsOf(line), termsOf(words)) === 1,
  );
  if (heading >= 0) return withoutSection(lines, heading);
  const exact = numbered(lines).filter(({ line }) => patternFor(words).test(line));
  const meant = exact.length === 1 ? exact[0] : lineAbout(numbered(lines), words);
  if (!meant || coverage(termsOf(words), termsOf(meant.line)) < 1) return undefined;
  const { line, at } = meant;
  // One of a series goes by itself, with its comma or its "and".
  const { source } = patternFor(words);
  const member = new RegExp(
    String.raw`, ${source}(?=,| and | or )|(?<=, [^,.]+),? (?:and|or) ${source}(?=[.!]|$)`,
    'iu',
  );
  if (member.test(line)) return changeOfLine(lines, at, [line.replace(member, '')]);
  const sentences = BULLET.test(line) ? [] : line.split(/(?<=[.!?]) +/);
  const isMeant = (sentence: string): boolean => coverage(termsOf(words), termsOf(sentence)) === 1;
  const kept = sentences.some(isMeant) ? sentences.filter((sentence) => !isMeant(sentence)) : [];
  return changeOfLine(lines, at, kept.length > 0 ? [kept.join(' ')] : []);
}

function replaced(lines: string[], old: string, words: string, part: string): TextChange | undefined {
  const holding = numbered(lines).filter(({ line }) => patternFor(old).test(line));
  // A bare figure may stand anywhere, so its line has to be about what the request says that it is the figure of.
  const isElsewhere = (i: number): boolean =>
    /^[\d.,]+$/.test(old) &&
    termsOf(part).length > 1 &&
    coverage(termsOf(part), termsOf(lines.slice(Math.max(0, i - 2), i + 1).join(' '))) === 0;
  const meant = holding.length === 1 ? holding.find(({ at }) => !isElsewhere(at)) : lineAbout(holding, part);
  if (!meant) return undefined;
  // "40 kg, make that 30" keeps its unit.
  const [, oldUnit] = /^[\d.,]+$/.test(words) ? (/^[\d.,]+( \D+)$/.exec(old) ?? []) : [];
  if (oldUnit) return replaced(lines, old, words + oldUnit, part);
  // "30 kg, not 40" gives the unit once, and the text has it already.
  const [, ...unit] = words.split(' ');
  const withUnit = patternFor([old, ...unit].join(' '));
  const going = meant.line.search(withUnit) >= 0 ? withUnit : patternFor(old);
  return changeOfLine(lines, meant.at, [meant.line.replace(going, () => words)]);
}

/** The figure that stands nearest to a thing's name. "Locker 14" is a locker number, though it does not say so. */
function refigured(lines: string[], part: string, figure: string): TextChange | undefined {
  const terms = termsOf(part);
  const sentences = numbered(lines).flatMap(({ line, at }) =>
    line.split(/(?<=[.!?]) +/).map((sentence) => ({ sentence, line, at })),
  );
  const about = (wanted: readonly string[]): typeof sentences =>
    sentences.filter(
      ({ sentence }) => /\d/.test(sentence.replace(BULLET, '')) && coverage(wanted, termsOf(sentence)) === 1,
    );
  const thing = terms.length > 2 ? terms.slice(0, -1) : termsOf(part.replace(/ number$/i, ''));
  const [meant, ...rivals] = about(terms).length > 0 ? about(terms) : about(thing);
  if (!meant || rivals.length > 0) return undefined;
  const { sentence, line, at } = meant;
  const words = sentence.split(' ');
  const named = words.findIndex((word) => termsOf(word)[0] === terms[0]);
  const near = words
    .slice(named + 1, named + 1 + terms.length + WORDS_TO_A_FIGURE)
    .findIndex((word) => /\d/.test(word));
  // Of "10 to 15", either end may be meant.
  if (/^(?:to|until|–) \d/.test(words.slice(named + 2 + near).join(' '))) return undefined;
  const changed = words.map((word, i) => (i === named + 1 + near ? word.replace(FIGURE, figure) : word)).join(' ');
  return named >= 0 && near >= 0 ? changeOfLine(lines, at, [line.replace(sentence, () => changed)]) : undefined;
}

/** With no old words given: the one figure in the line about a thing, or what follows its colon. */
function restated(lines: string[], part: string, words: string): TextChange | undefined {
  const meant = lineAbout(numbered(lines), part);
  const [figure] = words.match(FIGURE) ?? [];
  if (!meant || coverage(termsOf(part), termsOf(meant.line)) < 1)
    return figure ? refigured(lines, part, figure) : undefined;
  const { line, at } = meant;
  const figures = line.replace(BULLET, '').match(FIGURE) ?? [];
  if (figure) return figures.length === 1 ? replaced(lines, figures[0], figure, line) : refigured(lines, part, figure);
  return /^[^:]{1,40}: \S/.test(line) ? changeOfLine(lines, at, [line.replace(/(?<=: ).*/, () => words)]) : undefined;
}

/** From its first place to its last, so that one edit takes them all. */
function replacedEverywhere(whole: string, old: string, words: string): TextChange | undefined {
  const [first, ...later] = whole.matchAll(patternFor(old));
  const last = later.at(-1);
  const find = first && last && whole.slice(first.index, last.index + last[0].length);
  return find ? { find, replace: find.replace(patternFor(old), () => words) } : undefined;
}

/** Of the request's two figures or two names, the one that the text has gives way to the one that it lacks. */
export function swapIn(whole: string, request: string, record: string): Pick<SiteGoal, 'old' | 'new'> | undefined {
  const bare = (literal: string): string => (isQuoted(literal) ? unquote(literal) : literal.replace(/[.!]$/, ''));
  const names = request.match(/(?<![\p{L}\d])\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu) ?? [];
  for (const kind of [request.match(LITERAL) ?? [], names]) {
    const said = kind.map(bare).filter((each) => !holdsPhrase(record, each) && !isFiller(each.toLowerCase()));
    const isIn = (each: string): boolean => patternFor(each, 'u').test(whole);
    const [there, absent] = [said.find(isIn), said.find((each) => !isIn(each))];
    if (there && absent && said.length === 2) return { old: there, new: absent };
  }
  return undefined;
}

/** What a goal changes in a text. Undefined where the text has no such part, or has several. */
export function textChangeFor(
  whole: string,
  { kind, about, old, new: words, values }: SiteGoal,
  isEverywhere = false,
): TextChange | undefined {
  const lines = whole.split('\n');
  if (kind === 'change') {
    const [only, ...others] = values;
    if (!only || only.implied || others.length > 0) return undefined;
    return old ? replaced(lines, old, only.value, only.field) : restated(lines, only.field, only.value);
  }
  if (!words && old && /\bsection$/i.test(about)) {
    const [heading, ...rivals] = numbered(lines).filter(({ line }) => HEADING.test(line) && holdsTerms(line, old));
    return heading && rivals.length === 0 ? withoutSection(lines, heading.at) : undefined;
  }
  if (!words) return removed(lines, old || about);
  // The reader may take the name of a figure for the words that go.
  if (old && !/\d/.test(old) && /^\p{Sc}?\d\S*$/u.test(words) && !patternFor(old).test(whole))
    return restated(lines, old, words);
  if (old) return (isEverywhere && replacedEverywhere(whole, old, words)) || replaced(lines, old, words, about);
  const isFigure = /^\p{Sc}?[\d.,:-]+\S{0,3}$/u.test(words) && !AT_THE_END.test(about);
  return isFigure ? restated(lines, about, words) : added(lines, words, about);
}
