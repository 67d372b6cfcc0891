import type { Dataset } from '../../core/reader';
import { termsOf } from '../retrieval/terms';
import { text } from '../text';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const POSITION = new RegExp(
  String.raw`\b(?:(${ORDINALS.join('|')}|last)|(\d+)(?:st|nd|rd|th)) table|\btable (\d+)`,
  'i',
);
/** Words for the rows as a whole, which name no column and no one table. */
const GENERAL = new Set(
  termsOf(
    'table data row column list item card result entry record listing product everything content every each only just',
  ),
);

const tellingTerms = (words: string): string[] =>
  termsOf(words.replace(POSITION, '')).filter((term) => !GENERAL.has(term));

/** Every column gets a name, and no two the same. */
export function withColumnNames(dataset: Dataset): Dataset {
  const columns: string[] = [];
  for (const [i, given] of dataset.columns.entries()) {
    const name = given || text.column({ number: i + 1 });
    let free = name;
    for (let count = 2; columns.includes(free); count++) free = `${name} ${count}`;
    columns.push(free);
  }
  return { ...dataset, columns };
}

/** The dataset that the user's words fit best; of equals, the page's likeliest. */
export function chooseDataset(datasets: Dataset[], what = ''): Dataset | undefined {
  const tables = datasets.filter(({ kind }) => kind === 'table');
  const [, word, ...digits] = POSITION.exec(what) ?? [];
  const number = word ? ORDINALS.indexOf(word.toLowerCase()) + 1 : Number(digits.find(Boolean) ?? NaN);
  if (number >= 0) return tables.toSorted((a, b) => a.position! - b.position!).at(number - 1);

  const terms = tellingTerms(what);
  const fitOf = ({ title, columns }: Dataset): number => {
    const held = new Set(termsOf([title, ...columns].join(' ')));
    return terms.filter((term) => held.has(term)).length;
  };
  const candidates = /\btable\b/i.test(what) && tables.length > 0 ? tables : datasets;
  return candidates.toSorted((a, b) => fitOf(b) - fitOf(a))[0];
}

/** The columns that the user's words list, and the words that fit no column. Neither means "all of them". */
export function columnsNamed(what: string, { title, columns }: Dataset): { found: number[]; missing: string[] } {
  // In "the names and prices of the laptops", only what stands before "of" can be columns.
  const list = what.split(/\s(?:of|from|for|in)\s/i)[0]!;
  const wanted = /\b(?:table|list)\b/i.test(list) ? [] : list.split(/\s*(?:,|&|\band\b)\s*/i);
  const parts = wanted.filter((part) => tellingTerms(part).length > 0);
  const synonymous = (words: string): string[] =>
    termsOf(words.replace(/\btitles?\b/gi, 'name').replace(/\burls?\b/gi, 'link'));
  const indexes = parts.map((part) => {
    const fits = columns.map((name) => synonymous(name).filter((term) => synonymous(part).includes(term)).length);
    return Math.max(...fits) > 0 ? fits.indexOf(Math.max(...fits)) : -1;
  });
  // One word alone, as in "extract the books", is more often what the rows are than a column that is missing.
  const namesTheRows =
    parts.length === 1 && (indexes[0] === -1 || tellingTerms(parts[0]!).every((term) => termsOf(title).includes(term)));
  if (namesTheRows) return { found: [], missing: [] };
  return { found: [...new Set(indexes.filter((i) => i >= 0))], missing: parts.filter((_, i) => indexes[i] === -1) };
}
