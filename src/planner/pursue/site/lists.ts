import pluralize from 'pluralize';
import { saysAnyOf } from '../../lexicons/synonyms';
import { searchBoxOf } from '../../page/forms';
import { isInReach } from '../../page/regions';
import { holdsTerms, isProperName } from '../../page/rows';
import { again, type Page, type Part } from '../../page/tree';
import { fill, press } from '../../widgets/act';
import { loadMore, turnBack, turnPage } from '../../widgets/paging';
import { openSiteMenu } from '../../widgets/reveal';
import { isFiller } from '../../words/terms';
import type { Pursuit } from './pursuit';

const WORDS_TRIED = 2;
const RESULTS_MS = 1200;

/** A box that finds a person may belong to a form whose button blocks or invites them, and Enter presses that. */
function sendsMoreThanAQuery({ control }: Part): boolean {
  const { method, submitName } = control?.form ?? {};
  return method === 'post' && Boolean(submitName) && !saysAnyOf(submitName ?? '', ['search', 'filter', 'go']);
}

/** Uses the page's search box. Resolves with whether it has one. */
export async function searchFor({ exploration }: Pursuit, query: string): Promise<boolean> {
  const box = searchBoxOf(exploration.page, query);
  if (!box || sendsMoreThanAQuery(box)) return false;
  if (!isInReach(box)) await openSiteMenu(exploration);
  const [before, { pageId }] = [exploration.page.parts[0]?.text ?? '', exploration.page.index];
  await fill(exploration, box, query);
  const filled = again(exploration.page, box);
  if (filled) await press(exploration, 'Enter', filled);
  // A list that a script searches may stand empty while it waits for the typing to end.
  const hasAnswered = ({ index, parts: [body] }: Page): boolean =>
    body?.text !== before && (index.pageId !== pageId || query === '' || holdsTerms(body?.text ?? '', query));
  await exploration.until(hasAnswered, RESULTS_MS);
  return true;
}

/** As `searchFor`, unless this box has been given these words before. */
export async function searchOnce(pursuit: Pursuit, query: string): Promise<boolean> {
  const { url } = pursuit.page.index;
  const box = searchBoxOf(pursuit.page);
  const key = `${new URL(box?.control?.form?.action || url).pathname}${new URL(url).hash} ${box?.attributes.placeholder} ${query}`;
  if (!box || pursuit.searches.has(key)) return false;
  pursuit.searches.add(key);
  return searchFor(pursuit, query);
}

/** Shows a list's first page again. */
export async function backToList(pursuit: Pursuit, list: string): Promise<void> {
  await pursuit.returnTo(list);
  await turnBack(pursuit.exploration);
}

/** Shows the whole list again. A page that filters by script keeps its address, so its box is emptied. */
export async function endSearch(pursuit: Pursuit, list: string): Promise<void> {
  await pursuit.returnTo(list);
  const box = searchBoxOf(pursuit.page);
  if (box?.value ?? box?.control?.state.value) await searchFor(pursuit, '');
}

/** Stops at each page of a list in turn, beginning with this one. */
export async function* pagesOfList({ exploration, mostTurns }: Pursuit): AsyncGenerator<void> {
  for (let turned = 0; turned <= mostTurns; turned++) {
    yield;
    if (turned === mostTurns || !((await turnPage(exploration)) || (await loadMore(exploration)))) return;
  }
}

/** Many sites match letter for letter, so that "teapots" misses a teapot, and a description with one word too many all. */
export function shorterQueries(query: string): string[] {
  if (isProperName(query)) return [];
  const words = query.split(/\s+/).filter((word) => word.length > 2 && !isFiller(word.toLowerCase()));
  // A name tells most, and then a long word.
  const worth = (word: string): number => word.length + 10 * Number(/\p{Lu}|\d/u.test(word));
  const single = words.length > 1 ? words.toSorted((a, b) => worth(b) - worth(a)) : [];
  const telling = words.length > 1 ? [words.join(' ')] : [];
  return [...new Set([query, ...telling, ...single.slice(0, WORDS_TRIED)].map(pluralize.singular))].filter(
    (each) => each !== query,
  );
}
