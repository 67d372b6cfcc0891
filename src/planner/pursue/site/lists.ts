import { searchBoxOf } from '../../page/forms';
import { isList } from '../../page/controls';
import { addressOf, frontOf, isPressable, labelOf } from '../../page/regions';
import { fitOf, mainRowsOf } from '../../page/rows';
import { again, holds, isShown, type Part } from '../../page/tree';
import { click, fill, press, selectOption } from '../../widgets/act';
import { loadMore, turnPage } from '../../widgets/paging';
import type { Pursuit } from './pursuit';

const RESULTS_MS = 1200;

/** Uses the page's search box. Resolves with whether it has one. */
export async function searchFor({ trip }: Pursuit, query: string): Promise<boolean> {
  const box = searchBoxOf(trip.page);
  if (!box) return false;
  const before = trip.page.parts[0]?.text;
  await fill(trip, box, query);
  const filled = again(trip.page, box);
  if (filled) await press(trip, 'Enter', filled);
  await trip.until((page) => page.parts[0]?.text !== before, RESULTS_MS);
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

/** Shows the whole list again. A page that filters by script keeps its address, so its box is emptied. */
export async function endSearch(pursuit: Pursuit, list: string): Promise<void> {
  await pursuit.returnTo(list);
  const box = searchBoxOf(pursuit.page);
  if (box?.value ?? box?.control?.state.value) await searchFor(pursuit, '');
}

/** Stops at each page of a list in turn, beginning with this one. */
export async function* pagesOfList({ trip, mostTurns }: Pursuit): AsyncGenerator<void> {
  for (let turned = 0; turned <= mostTurns; turned++) {
    yield;
    if (turned === mostTurns || !((await turnPage(trip)) || (await loadMore(trip)))) return;
  }
}

/** Narrows the list in front with the site's own filter for a state, a category or the like. */
export async function filterBy(pursuit: Pursuit, words: string): Promise<boolean> {
  const { trip, page, goal } = pursuit;
  const rows = mainRowsOf(page, goal.noun);
  const beside = frontOf(page).filter((part) => !rows.some((row) => holds(row, part)));
  const isNamed = (label: string): boolean => fitOf(label, words, goal.noun) === 'same';
  const isThisList = (address?: string): boolean => address?.split('?')[0] === page.index.url.split('?')[0];
  const link = beside.find((part) => isPressable(part) && isNamed(labelOf(part)) && isThisList(addressOf(part, page)));
  if (link) {
    await (isShown(link) ? click(trip, link) : trip.goTo(addressOf(link, page)!));
    return true;
  }
  const optionOf = (list: Part): string | undefined => list.control?.state.options?.find(isNamed);
  // A list in a form that is posted changes something, where a filter only shows.
  const list = beside.find(
    (part) => isShown(part) && isList(part) && optionOf(part) && part.control?.form?.method !== 'post',
  );
  if (!list) return false;
  await selectOption(trip, list, optionOf(list)!);
  const stillThere = trip.page.index.pageId === page.index.pageId ? again(trip.page, list) : undefined;
  const apply =
    stillThere?.control?.form &&
    trip.page.parts.find(({ control }) => control?.form?.submits && control.form.action === list.control!.form!.action);
  if (apply) await click(trip, apply);
  return true;
}
