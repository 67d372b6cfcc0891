import { LANGUAGES } from '../../../lib/text';

/** The segmenter ends a sentence after "Mr.", "U.S.", an initial and a list's "1.". */
const IS_UNFINISHED = /(?:(?:^|[\s.])\p{Lu}|\b(?:Mrs?|Ms|Dr|St|Prof)|^\s*\d+)\. $/u;
/** "No. 5", "Fig. 2". */
const SHORT_LABEL = /(?:^|[\s(])\p{Lu}\p{Ll}{1,2}\. $/u;
const LAST_WORD = /(?<![\p{L}\d])(\p{L}+|\d{1,2})\. $/u;
/** The tail that those patterns need. */
const TAIL = 20;

let segmenter: Intl.Segmenter | undefined;
let months: Record<'short' | 'long', Set<string>> | undefined;

function monthNames(month: 'short' | 'long'): Set<string> {
  const names = [...LANGUAGES, 'en-GB'].flatMap((language) => {
    const { format } = new Intl.DateTimeFormat(language, { month });
    return Array.from({ length: 12 }, (_, i) => format(new Date(2000, i, 15)));
  });
  return new Set(names.map((name) => name.toLowerCase().replace('.', '')));
}

/** "Feb. 23" and "8. April". */
function splitsADate(before: string, after: string): boolean {
  const last = LAST_WORD.exec(before)?.[1]?.toLowerCase();
  const next = /^(?:\p{L}+|\d)/u.exec(after)?.[0].toLowerCase();
  if (!last || !next || /\d/.test(last) === /\d/.test(next)) return false;
  months ??= { short: monthNames('short'), long: monthNames('long') };
  return months.short.has(last) || months.short.has(next) || months.long.has(next);
}

function goesOn(before: string, after: string): boolean {
  const tail = before.slice(-TAIL);
  return IS_UNFINISHED.test(tail) || (SHORT_LABEL.test(tail) && /^\d/.test(after)) || splitsADate(tail, after);
}

/** Each with the space after it, so that they join to the text again. */
export function sentencesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'sentence' });
  const sentences: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    const last = sentences.at(-1);
    sentences.push(last && goesOn(last, segment) ? `${sentences.pop()}${segment}` : segment);
  }
  return sentences;
}
