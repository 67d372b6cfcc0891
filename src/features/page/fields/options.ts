import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { fold, holdsWords } from '../../../lib/words';
import type { Page } from '../page';
import { text } from '../text';

const OPTIONS_NAMED = 12;

export interface Option {
  label: string;
  value?: string;
}

export function exactOptions<Item extends Option>(options: Item[], wanted: string): Item[] {
  const tests: ((option: Item) => boolean)[] = [
    ({ label }) => label === wanted.trim(),
    ({ label }) => fold(label) === fold(wanted.trim()),
    ({ value }) => value?.toLowerCase() === wanted.toLowerCase(),
  ];
  return tests.map((test) => options.filter(test)).find((found) => found.length > 0) ?? [];
}

/** The options that fit best: by their whole label or value, or else by holding all the wanted words in a row. */
export function fittingOptions<Item extends Option>(options: Item[], wanted: string): Item[] {
  const exact = exactOptions(options, wanted);
  return exact.length > 0 ? exact : options.filter(({ label }) => holdsWords(label, wanted));
}

export type Match = typeof exactOptions;

/** A flag before a label, and a count or a price after it. */
const TRIMMINGS = /^[\p{RI}\p{Extended_Pictographic}\s\ufe0f]+|\s+(?:[([\p{Sc}]|[–—·-]\s).*\d.*$/gsu;

function sameOptions<Item extends Option>(options: Item[], wanted: string): Item[] {
  const exact = exactOptions(options, wanted);
  return exact.length > 0
    ? exact
    : options.filter(({ label }) => fold(label.replace(TRIMMINGS, '')) === fold(wanted.trim()));
}

function sameOrLongerOptions<Item extends Option>(options: Item[], wanted: string): Item[] {
  const same = sameOptions(options, wanted);
  return same.length > 0 ? same : options.filter(({ label }) => fold(label).startsWith(`${fold(wanted.trim())} `));
}

/**
 * Nobody reads what a routine chose before it is sent, so there an option must be the value: "Sudan" is not "South
 * Sudan". Only a value that a command gave when the routine was saved may stay short for its option.
 */
export async function matchFor({ context: { step, services } }: Page, value: string): Promise<Match> {
  if (!step.tag) return fittingOptions;
  return (await services.routines.wasSavedWith(step.tag, value)) ? sameOrLongerOptions : sameOptions;
}

function listed(options: Option[]): string {
  const labels = [...new Set(options.map(({ label }) => truncate(label, 40)).filter(Boolean))];
  return [...labels.slice(0, OPTIONS_NAMED), ...(labels.length > OPTIONS_NAMED ? ['…'] : [])].join(', ');
}

/** The one option that is meant. Throws, naming the options, when there is none or several. */
export function theOption<Item extends Option>(
  options: Item[],
  value: string,
  name: string,
  match: Match = fittingOptions,
): Item {
  const [first, ...others] = match(options, value);
  if (!first) {
    const say = options.length > 0 ? text.noOption : text.noOptionsShown;
    throw new UserError(
      say({ name, value, options: listed([...fittingOptions(options, value), ...options]) }),
      'no-option',
    );
  }
  if (others.some(({ label }) => label !== first.label))
    throw new UserError(text.severalOptions({ name, value, options: listed([first, ...others]) }), 'ambiguous');
  return first;
}
