import { UserError } from '../../../core/app/errors';
import { onlyReads } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { areAtOdds } from '../../lexicons/synonyms';
import { describe } from '../../page/description';
import { findRecords } from '../../page/find';
import { IS_THE_USER, isPressable, userOf } from '../../page/regions';
import { passesTest, rowTestOf, termsOfColumns, termsOfRow } from '../../page/row-test';
import { cellsWithWords, fitOf, holdsTerms, LEADING_CELLS, linkOfRow, mainRowsOf } from '../../page/rows';
import { isTableRow } from '../../page/tables';
import { hasOwnText, isShown, type Part, subtree } from '../../page/tree';
import { pickersOf } from '../../widgets/picker';
import { askToGoOn } from '../../widgets/which';
import { splitList } from '../../words/sealed';
import { isFiller, termsOf } from '../../words/terms';
import { narrow } from './filters';
import { backToList, pagesOfList, searchFor } from './lists';
import type { Pursuit } from './pursuit';
import { seriesOf } from './series';
import { text } from './text';

/** "Who works at" only leads up to a name. "That expired in" and "that are late for" say more. */
const LEADS_UP = /\b((?:who|that|which) (?!\p{Ll}+ed )\p{Ll}+) (?:at|in|for|from|to|by|with|under) /u;

const SAME_STATE = 0.5;
const LONGEST_CELL = 80;

/** They say how rows belong together, and stand in none. */
const COLLECTIVES = 'title name range line series category group';

/** A link's query may name the record, and may also carry the list's page and filters, which change. */
function recordAddressOf(href = ''): string {
  const [path = '', query = ''] = href.split('?');
  return [path, ...query.split('&').filter((pair) => /^\w*id=/i.test(pair))].join(' ');
}

const linkedNameOf = (row: Part): string =>
  `${linkOfRow(row)?.text ?? row.text.split('\n').slice(0, 2).join(' ')}`.replace(/\s+/g, ' ') +
  `\n${recordAddressOf(linkOfRow(row)?.attributes.href)}`;

/** What tells a row from the others, and stays the same when the row is changed. */
export function identityOf(row: Part): string {
  const link = linkOfRow(row);
  const cells = isTableRow(row) ? cellsWithWords(row) : [];
  // A link in a later column leads to another record, which several rows may share: the post of a comment.
  const before = cells.filter(({ last }) => link !== undefined && last < link.order);
  if (before.length < LEADING_CELLS) return linkedNameOf(row);
  return `${before.map((cell) => truncate(cell.text.split('\n')[0] ?? '', LONGEST_CELL)).join(': ')}\n${linkedNameOf(row)}`;
}

export const nameIn = (identity: string): string => identity.replace(/\n.*/s, '');

/** The rows in sight that a description takes. A state such as "closed" is a cell of its own, where any row has it so. */
function fitting({ page, goal }: Pursuit, words: string): { rows: Part[]; inCell: Part[] } {
  const rows = mainRowsOf(page, goal.noun);
  if (describe(`all ${goal.noun} ${words}`).tests.length > 0) {
    const found = findRecords(page, `all ${goal.noun} ${words}`).parts;
    return { rows: rows.filter((row) => found.includes(row)), inCell: [] };
  }
  const hasCell = (row: Part): boolean =>
    subtree(row).some((part) => hasOwnText(part) && fitOf(part.text, words) === 'same');
  const names = seriesOf(words, goal.noun);
  const test = rowTestOf(words);
  const fits = (row: Part): boolean =>
    passesTest(row, test) || (names.length > 1 && names.some((name) => holdsTerms(row.text, name)));
  return { rows: rows.filter(fits), inCell: words ? rows.filter(hasCell) : [] };
}

/**
 * A description without the words that no row has and that only join it up: the kind of record, the name of a field, or
 * what leads up to a name. Any other word is a condition that no row meets, and some word has to be left to pick rows by.
 */
function withoutJoints({ page, goal, exploration }: Pursuit, words: string, known: Set<string>): string {
  const isKnown = (word: string): boolean => termsOf(word).some((term) => known.has(term));
  const joints = [
    goal.noun,
    LEADS_UP.exec(exploration.goal)?.[1],
    ...pickersOf(page).map(({ label }) => label),
    COLLECTIVES,
  ];
  const plainer = words
    .split(' ')
    .filter((word) => isKnown(word) || isFiller(word) || !holdsTerms(joints.join(' '), word))
    .join(' ');
  return rowTestOf(plainer).has.length > 0 ? plainer : words;
}

/** The one word that no row has may be the user's for a state that several show: "waiting" for Pending. */
async function withSitesState(pursuit: Pursuit, words: string, known: Set<string>, cells: string[]): Promise<string> {
  const { has } = rowTestOf(words);
  const [word, ...others] = words
    .split(' ')
    .filter((each) => termsOf(each).some((term) => has.includes(term) && !known.has(term)));
  if (!word || others.length > 0 || !/^\p{Ll}+$/u.test(word)) return words;
  const states = [...Map.groupBy(cells, String)].flatMap(([cell, { length }]) =>
    length > 1 && /^\p{L}+$/u.test(cell) && !areAtOdds(word, cell) ? cell : [],
  );
  const likeness = await pursuit.likeness(word, states);
  const [best] = states.sort((a, b) => likeness(b) - likeness(a));
  if (!best || likeness(best) < SAME_STATE) return words;
  // Opposites are much alike to the encoder, so a write waits for a yes.
  if (onlyReads(pursuit.goal)) pursuit.exploration.guess(best, word);
  else await askToGoOn(pursuit.exploration, text.standIn({ name: best, words: word }));
  return words.replace(word, best);
}

/** The way to a list may lead out of the place that the request names. Only rows that name it are then meant. */
function isInPlace({ page, exploration: { place, scope } }: Pursuit, row: Part): boolean {
  if (!place || (scope && page.index.url.startsWith(scope))) return true;
  const rows = row.parent ?? row;
  const above = page.parts.filter((part) => part.last < rows.order && hasOwnText(part) && isShown(part));
  const around = [page.index.title, page.index.url, ...above.map((part) => part.text)].join(' ');
  return (
    holdsTerms(around, place) ||
    holdsTerms(
      subtree(row)
        .map((part) => part.text)
        .join(' '),
      place,
    )
  );
}

export interface RowsTaken {
  list: string;
  identities: string[];
  /** The other rows, one of which may be a namesake of a row that is taken. */
  passed: { identity: string; shown: string }[];
  /** How many rows the list showed in all. */
  count: number;
}

/** Every row that the goal takes, over all the list's pages, which the site's own filter or search cuts short. */
export async function rowsToTake(pursuit: Pursuit, identify = identityOf, searched?: string): Promise<RowsTaken> {
  const { goal } = pursuit;
  const spared = splitList(goal.except).map((name) => (IS_THE_USER.test(name) && userOf(pursuit.page)) || name);
  const words = searched ?? (splitList(goal.name).length > 1 ? goal.name : await narrow(pursuit, goal.name));
  const known = new Set<string>();
  const list = pursuit.page.index.url;
  const seen: string[] = [];
  const cells: string[] = [];
  const listed: { identity: string; shown: string; key?: string; fits: boolean; isInCell: boolean }[] = [];
  let pages = 0;
  for await (const _ of pagesOfList(pursuit)) {
    pages++;
    const { rows, inCell } = fitting(pursuit, words);
    const isKept = (row: Part): boolean =>
      isInPlace(pursuit, row) && !spared.some((name) => holdsTerms(row.text, name));
    for (const row of mainRowsOf(pursuit.page, goal.noun)) {
      const [fits, isInCell] = [rows.includes(row) && isKept(row), inCell.includes(row) && isKept(row)];
      const key = fits || isInCell ? identify(row) : undefined;
      for (const term of [...termsOfRow(row), ...termsOfColumns(row)]) known.add(term);
      cells.push(...subtree(row).flatMap((part) => (hasOwnText(part) && !isPressable(part) ? part.text : [])));
      listed.push({ identity: identityOf(row), shown: row.text, key, fits, isInCell });
    }
    seen.push(...rows.map((row) => row.text));
  }
  if (pursuit.mostTurns > 0 && pages > pursuit.mostTurns) {
    await backToList(pursuit, list);
    if (!searched && words && (await searchFor(pursuit, words))) return rowsToTake(pursuit, identify, words);
    throw new UserError(text.tooManyRows({ pages: pursuit.mostTurns }), 'too-long');
  }
  const plainer =
    seen.length === 0 ? await withSitesState(pursuit, withoutJoints(pursuit, words, known), known, cells) : words;
  if (plainer !== words) {
    await backToList(pursuit, list);
    return rowsToTake(pursuit, identify, plainer);
  }
  // Every row lacks a word that the list never uses.
  if (rowTestOf(words).lacks.some((term) => !known.has(term)))
    return { list, identities: [], passed: listed, count: listed.length };
  const unspared = spared.find((name) => !seen.some((row) => holdsTerms(row, name)));
  if (unspared) throw new UserError(text.nothingToSpare({ words: unspared }), 'not-found');
  const names = seriesOf(words, goal.noun);
  const missing = names.filter((name) => !listed.some(({ shown }) => holdsTerms(shown, name)));
  if (missing.length < names.length)
    pursuit.exploration.doubts.push(...missing.map((name) => text.noRowFor({ words: name })));
  const sign = listed.some(({ isInCell }) => isInCell) ? 'isInCell' : 'fits';
  const identities = [...new Set(listed.flatMap((row) => (row[sign] ? (row.key ?? []) : [])))];
  return { list, identities, passed: listed.filter((row) => !row[sign]), count: listed.length };
}
