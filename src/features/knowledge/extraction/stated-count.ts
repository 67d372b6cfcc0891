import type { Dataset } from '../../../core/knowledge/reader';

export interface StatedCount {
  count: number;
  /** False for a number that only stands near the list, and may count something else. */
  isSure: boolean;
}

const NUMBER = String.raw`(\d{1,3}(?:[,.' ]\d{3})+(?!\d)|\d+)`;
const PLAIN_NUMBER = String.raw`(?<!\d[.,]?)(\d{1,3}(?:[,.]\d{3})+(?!\d)|\d+)`;
/** "Of", "out of", "von insgesamt": whatever the words, the numbers must fit the rows that are shown. */
const OF = String.raw`(?: ?/ ?| ((?:\p{L}+ ){1,3}))`;
const RANGE = new RegExp(
  String.raw`${PLAIN_NUMBER}(?: ?(?:[-–—]|\.\.) ?| \p{L}{1,3} )${PLAIN_NUMBER}${OF}${NUMBER}(\+?)`,
  'gu',
);
const SHARE = new RegExp(String.raw`^(?:\p{L}+:? ){0,2}${PLAIN_NUMBER}${OF}${NUMBER}(\+?)(?: \p{L}+){0,2}\.?$`, 'u');
const TOTAL = new RegExp(String.raw`^(?:total(?: \p{L}+)?:? ${NUMBER}|${NUMBER} (\p{L}+)(?: \p{L}+)?\.?)$`, 'iu');
const ROWS = /^(?:results|records|entries|items|rows|matches|total)$/i;
const NOT_ROWS = /(?<!\p{L})(?:pages?|seiten?|páginas?|stron\p{L}*|страниц\p{L}*|per|selected|step)(?!\p{L})/iu;
const ROUGHLY = /about|approx|over|more than|ungefähr|environ|około/i;

const toNumber = (written: string): number => Number(written.replace(/\D/g, ''));

/** How many rows a page says that its list has in all. `shown` is how many it shows at once. */
export function statedCount(
  { declared, captions }: Pick<Dataset, 'declared' | 'captions'>,
  shown: number,
): StatedCount | undefined {
  for (const { text } of captions) {
    for (const [, from = '', to = '', words = '', total = '', plus] of text.matchAll(RANGE)) {
      const fits = toNumber(to) - toNumber(from) + 1 === shown && toNumber(total) >= toNumber(to);
      if (fits && !plus && !ROUGHLY.test(words)) return { count: toNumber(total), isSure: true };
    }
  }
  if (declared?.rows !== undefined) return { count: declared.rows, isSure: true };
  for (const { text, isInPager } of captions.filter((caption) => !NOT_ROWS.test(caption.text))) {
    const [, part = '', words = '', whole, plus] = SHARE.exec(text) ?? [];
    if (whole && shown > 1 && toNumber(part) === shown && toNumber(whole) >= shown && !plus && !ROUGHLY.test(words))
      return { count: toNumber(whole), isSure: true };
    const [, afterTotal, beforeNoun, noun = ''] = TOTAL.exec(text) ?? [];
    const count = toNumber(afterTotal ?? beforeNoun ?? '');
    if (count >= Math.max(shown, 1) && (isInPager || ROWS.test(noun) || (afterTotal && !/^total:? \d/i.test(text))))
      return { count, isSure: false };
  }
  return undefined;
}
