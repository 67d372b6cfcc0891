import { escapeRegExp } from '../../lib/text';
import { QUOTED } from './quotes';

/** What no reading may leave out: a quotation, an address, a secret, anything with a digit. */
export const LITERAL = new RegExp(String.raw`${QUOTED.source}|[^\s,;()]*(?:\d|\w@)[^\s,;()]*`, 'gu');
/** Capitals that open a sentence say nothing. */
export const PROPER_NAME = /(?<=[\p{L},] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*(?![\p{L}\d@-])/gu;

export const isNegated = (words: string): boolean => /\b(?:not?|never|nobody|none|without)\b|n['’]t\b/i.test(words);

/** Finds words as they stand, whatever their case and spacing. */
export const patternFor = (words: string, flags = 'giu'): RegExp =>
  new RegExp(
    String.raw`(?<![\p{L}\d])${escapeRegExp(words.trim()).replace(/\s+/g, String.raw`\s+`)}(?![\p{L}\d])`,
    flags,
  );

export const namesIn = (runs: string[]): string[] => runs.flatMap((run) => run.match(PROPER_NAME) ?? []);
