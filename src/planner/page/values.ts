import { coverage, HOLDS_ALL, nameScore, SAME_NAME, termsOf } from '../words/terms';
import { hintWords, isField, shownWithin } from './controls';
import { nameOf } from './names';
import { saysAnyOf } from '../lexicons/synonyms';
import { columnOf, isCell } from './tables';
import { hasOwnText, lineage, type Part, textOfContent } from './tree';

const NUMBER = /[-−]?\d+(?:[.,]\d+)*/g;
const MONEY = /\p{Sc}\s?\d[\d.,]*|\d[\d.,]*\s?(?:\p{Sc}|USD|EUR|GBP|zł)/u;
const DURATION = /(?:(\d+)\s?h(?:ours?|rs?)?\b\s*)(?:(\d+)\s?m)?|(\d+)\s?min/i;
const FILE_SIZE = /(\d[\d.,]*) ?([KMGT])i?B\b/i;
const SHAPES: [RegExp, RegExp][] = [
  [/price|cost|fare|total/i, MONEY],
  [/e-?mail/i, /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/],
  [/phone|mobile/i, /\+?\(?\d[\d ().-]{6,}\d/],
];

/** Takes "1,234.50" and "1.234,50" alike. */
export function numbersIn(text: string): number[] {
  return (text.replace(/(?<=[\p{L}\d])-/gu, ' ').match(NUMBER) ?? []).map((written) =>
    Number(
      written
        .replace('−', '-')
        .replace(/(?<!^-?0)[.,](?=\d{3}(?:[.,]|$))/g, '')
        .replace(',', '.'),
    ),
  );
}

export const valueOf = (part: Part): string =>
  isField(part) ? (part.value ?? part.control?.state.value ?? '') : part.text;

/** The text that follows a label: in the same line, the next cell or the next block. */
function textAfter(label: Part): string | undefined {
  for (const part of lineage(label).slice(0, 3)) {
    const rest = part.parent?.content.slice(part.parent.content.indexOf(part) + 1) ?? [];
    const [first = ''] = textOfContent(rest, true).split('\n');
    const line = first.replace(/^[:=]\s*/, '');
    if (line) return line;
    if (part.parent?.text !== label.text) break;
  }
  return undefined;
}

export interface Labelled {
  value: string;
  score: number;
}

/** The values that parts show under a label, the likeliest first. */
export function labelledValues(parts: Part[], label: string): Labelled[] {
  const found: Labelled[] = [];
  const add = (name: string, value: string | undefined, weight = 1): void => {
    const score = nameScore(label, name) * weight;
    if (value?.trim() && score >= HOLDS_ALL) found.push({ value, score });
  };
  for (const part of parts) {
    if (isField(part)) add(nameOf(part), valueOf(part), 0.95);
    else if (isCell(part) && columnOf(part)) add(columnOf(part), part.text);
    if (!hasOwnText(part) || part.tag === 'option') continue;
    for (const [, name = '', value] of part.text.matchAll(/^([^:\n]{1,40}): *(.+)$/gm)) add(name, value);
    const isFieldsLabel =
      part.parent &&
      shownWithin(part.parent).some((other) => isField(other) && nameScore(nameOf(other), part.text) > SAME_NAME);
    const isColumnHeading = part.tag === 'th' && part.parent?.children.every(({ tag }) => tag === 'th');
    // A word that stands out in the middle of a sentence is seldom a label.
    const isInSentence = part.inline && !part.parent?.text.startsWith(part.text);
    if (part.text.length <= 40 && !/^\d/.test(part.text) && !isFieldsLabel && !isColumnHeading)
      add(part.text, textAfter(part), isInSentence ? 0.9 : 0.99);
  }
  return found.sort((a, b) => b.score - a.score);
}

/** One attribute of a row or card: by its column, its label, its shape, or the name that its author gave it. */
export function attributeOf(record: Part, attribute: string): string | undefined {
  const pieces = shownWithin(record);
  const shape = SHAPES.find(([name]) => name.test(attribute))?.[1];
  const isHinted = (part: Part): boolean => Boolean(part.text) && saysAnyOf(hintWords(part).join(' '), [attribute]);
  const counted = [...record.text.matchAll(/(\d[\d.,]*) ?(\p{L}+)/gu)].find(
    ([, , unit = '']) => coverage(termsOf(attribute), termsOf(unit)) > 0,
  );
  return (
    labelledValues(pieces, attribute)[0]?.value ??
    (shape && record.text.match(shape)?.[0]) ??
    counted?.[1] ??
    pieces.findLast(isHinted)?.text
  );
}

function minutesIn(text: string): number | undefined {
  const [found, hours = 0, minutes = 0, alone = 0] = DURATION.exec(text) ?? [];
  if (found) return Number(hours) * 60 + Number(minutes) + Number(alone);
  // A lone 3:41 is a running time; two of them are a departure and an arrival.
  const [clock, ...others] = text.match(/\b\d+(?::\d\d){1,2}\b(?! ?[ap]m)/gi) ?? [];
  return clock && others.length === 0
    ? clock.split(':').reduce((sum, unit) => sum * 60 + Number(unit), 0) / 60
    : undefined;
}

function momentIn(text: string): number | undefined {
  const date = /\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4}|\p{L}{3,9} \d\d?, \d{4}|\d\d? \p{L}{3,9} \d{4}/u.exec(text)?.[0];
  const time = /\d\d?:\d\d(?: ?[ap]m)?/i.exec(text)?.[0].replace(/ ?([ap]m)/i, ' $1');
  return date || time ? Date.parse(`${date ?? '2000-01-01'} ${time ?? ''}`) || undefined : undefined;
}

/** A number to compare records by. `measure` is an attribute's name, or empty for whatever number the record shows. */
export function measureOf(record: Part, measure: string): number | undefined {
  if (measure === 'duration') return minutesIn(record.text) ?? measureOf(record, '');
  if (measure === 'date') {
    const year = attributeOf(record, 'year') ?? /\b(?:19|20)\d\d\b/.exec(record.text)?.[0];
    return momentIn(record.text) ?? (Date.parse(`${year}-07-01`) || undefined);
  }
  const [, amount = '', prefix = ''] = (/^(?:size)?$/i.test(measure) && FILE_SIZE.exec(record.text)) || [];
  const [size] = numbersIn(amount);
  if (size !== undefined) return size * 1024 ** 'KMGT'.indexOf(prefix.toUpperCase());
  const shown = measure ? attributeOf(record, measure) : undefined;
  const numbers = numbersIn(shown ?? record.text);
  return shown !== undefined || numbers.length === 1 ? numbers[0] : undefined;
}
