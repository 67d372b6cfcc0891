import type { Dataset } from '../../../core/knowledge/reader';
import { termsOf } from '../../../planner/words/terms';
import type { Column } from './sheet';

/** A table's own title and columns count in full. A heading may be shared, and a row names one thing only. */
const WEIGHT = { heading: 0.5, row: 0.25 };
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const POSITION = new RegExp(
  String.raw`\b(?:(${ORDINALS.join('|')}|last)|(\d+)(?:st|nd|rd|th)) table|\btable (\d+)`,
  'i',
);
/** Words for the rows as a whole, which name no column and no one table. */
const GENERAL = new Set(
  termsOf(
    'table grid data row column list item card result entry record listing product everything content all whole entire every each only just',
  ),
);
const ROWS_SAMPLED = 30;

export const tellingTerms = (words: string): string[] =>
  termsOf(`${words.replace(POSITION, '')} table`).filter((term) => !GENERAL.has(term));

/** How well some words fit a dataset: by what it is called, by its columns, and least by what its rows begin with. */
export function fitOf(terms: string[], { title, heading, columns, rows }: Dataset): number {
  const held = (texts: (string | undefined)[]): number => {
    const own = new Set(texts.flatMap((each) => (each ? termsOf(each) : [])));
    return terms.filter((term) => own.has(term)).length;
  };
  const names = columns.map(({ name }) => name);
  const rowNames = rows.slice(0, ROWS_SAMPLED).map(({ cells }) => cells[0]);
  return held([title, ...names]) + WEIGHT.heading * held([heading]) + WEIGHT.row * held(rowNames);
}

/** The dataset that the user's words fit best; of equals, the page's likeliest. */
export function chooseDataset<Found extends Dataset>(datasets: Found[], what = ''): Found | undefined {
  const tables = datasets.filter(({ kind }) => kind === 'table');
  const [, word, ...digits] = POSITION.exec(what) ?? [];
  const number = word ? ORDINALS.indexOf(word.toLowerCase()) + 1 : Number(digits.find(Boolean) ?? NaN);
  if (number >= 0) return tables.toSorted((a, b) => a.position - b.position).at(number - 1);

  const terms = tellingTerms(what);
  const candidates = /\btable\b/i.test(what) && tables.length > 0 ? tables : datasets;
  return candidates.toSorted((a, b) => fitOf(terms, b) - fitOf(terms, a))[0];
}

/** The items of "name, phone and email". */
export const itemsOf = (list: string): string[] =>
  list.split(/\s*(?:,\s*and\b|,|&|\band\b)\s*/i).filter((item) => tellingTerms(item).length > 0);

const synonymous = (words: string): readonly string[] =>
  termsOf(
    words
      .replace(/\btitles?\b/gi, 'name')
      .replace(/\b(?:image|picture|photo|thumbnail)s?(?: (?:urls?|links?|address(?:es)?))?\b/gi, 'image')
      .replace(/\b(?:urls?|hrefs?|web address(?:es)?)\b/gi, 'link'),
  );

/** The column that some words name. Asked for a link or a picture, the address is meant and not the word over it. */
export function columnNamed(words: string, columns: Column[]): Column | undefined {
  const wanted = synonymous(words);
  const fits = columns.map(({ name, address }) => {
    const shared = new Set(synonymous(name).filter((term) => wanted.includes(term))).size;
    if (!address) return shared && shared + 0.1 / synonymous(name).length;
    return wanted.includes(address === 'links' ? 'link' : 'imag') ? shared + 0.5 : 0;
  });
  const best = Math.max(...fits);
  return best > 0 ? columns[fits.indexOf(best)] : undefined;
}

/** The columns that the user's words list, and the words that fit no column. Neither means "all of them". */
export function columnsNamed(what: string, title: string, columns: Column[]): { found: Column[]; missing: string[] } {
  // In "the names and prices of the laptops", only what stands before "of" can be columns.
  const [list = ''] = what.split(/\s(?:of|from|for|in)\s/i);
  const parts = /\b(?:table|list|grid)\b/i.test(list) ? [] : itemsOf(list);
  const named = parts.map((part) => columnNamed(part, columns));
  // One word alone, as in "extract the books", is more often what the rows are than a column that is missing.
  const namesTheRows =
    parts.length === 1 && (!named[0] || parts.flatMap(tellingTerms).every((term) => termsOf(title).includes(term)));
  if (namesTheRows) return { found: [], missing: [] };
  return { found: [...new Set(named.flatMap((column) => column ?? []))], missing: parts.filter((_, i) => !named[i]) };
}
