import { UserError } from '../../../core/errors';
import { truncate } from '../../../core/text';
import { fold, wordsOf } from '../../../core/words';
import { text } from '../text';

const OPTIONS_NAMED = 12;

export interface Option {
  label: string;
  value?: string;
}

const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;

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
  if (exact.length > 0 || wordsOf(wanted).length === 0) return exact;
  return options.filter(({ label }) => spaced(label).includes(spaced(wanted)));
}

function listed(options: Option[]): string {
  const labels = [...new Set(options.map(({ label }) => truncate(label, 40)).filter(Boolean))];
  return [...labels.slice(0, OPTIONS_NAMED), ...(labels.length > OPTIONS_NAMED ? ['…'] : [])].join(', ');
}

/** The one option that is meant. Throws, naming the options, when there is none or several. */
export function theOption<Item extends Option>(options: Item[], value: string, name: string): Item {
  const [first, ...others] = fittingOptions(options, value);
  if (!first) {
    const say = options.length > 0 ? text.noOption : text.noOptionsShown;
    throw new UserError(say({ name, value, options: listed(options) }), 'no-option');
  }
  if (others.some(({ label }) => label !== first.label))
    throw new UserError(text.severalOptions({ name, value, options: listed([first, ...others]) }), 'ambiguous');
  return first;
}
