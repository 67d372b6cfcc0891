import type { Exploration } from './exploration';
import { isClickable, isDisabled, isHinted, isOn, isThing, withWrappers } from '../page/controls';
import { authorsName, nameOf } from '../page/names';
import { listsOf } from '../page/records';
import { isTableRow } from '../page/tables';
import { innermost, lineage, type Page, type Part, shownParts, subtree } from '../page/tree';
import { click } from './act';

export const MAX_PAGES = 25;
/** A shorter list is all there is. */
const ROWS_OF_A_FEED = 8;
const LOAD_MS = 1500;

const ONWARD = /^(?:next page|(?:load|show|see) more(?: \w+)?|more results|older(?: \w+)?|[›>→▶»]|next ?[›>→»])$/i;
const BACKWARD = /^(?:prev(?:ious)? page|newer(?: \w+)?|[‹<←◀«]|[‹<←«] ?prev(?:ious)?)$/i;
/** These begin a pager's label, and a wizard's too. */
const WORDS = {
  next: /^(?:next|następn\p{L}+|dalej|(?:página )?siguiente|(?:page )?suivante?|weiter|nächste|далее|следующая|впер[её]д|下一页|次へ)(?!\p{L})|^go to (?:the )?next|^(?:mehr laden|cargar más|charger plus|pokaż więcej|показать ещё)$/iu,
  prev: /^[‹<←« ]*(?:prev(?:ious)?|poprzedni\p{L}*|(?:página )?anterior|(?:page )?précédente?|vorherige|предыдущая|上一页|前へ)(?!\p{L})|^go to (?:the )?prev/iu,
};

/** "Next departure" is a field, and "Next results" a pager. */
const NAMES_A_THING = /^(?:next|previous) (?!page)\p{L}+(?<!s)$/iu;

export const inPager = (part: Part): boolean =>
  lineage(part)
    // A web component wraps each piece twice more.
    .filter(({ tag }, i) => i === 0 || (tag !== 'slot' && (!tag.includes('-') || /pagin/.test(tag))))
    .slice(0, 4)
    .some(
      (above) =>
        isHinted(above, /^(pagination|paginator|pager|paging|pages)$/) ||
        /pagination|^pages$/i.test(above.attributes['aria-label'] ?? ''),
    );

/** The control that turns a list's page. A bare "Next" in a form moves a wizard on, so it does not count. */
export function pagerOf(page: Page, way: 'next' | 'prev' = 'next'): Part | undefined {
  const controls = shownParts(page).filter(
    (part) => isThing(part) && isClickable(part) && !lineage(part).slice(0, 2).some(isDisabled),
  );
  const turns = controls.filter((part) => {
    // "Show more details" unfolds one row.
    if (/\bdetails$/i.test(nameOf(part)) && lineage(part).some(isTableRow)) return false;
    if (part.attributes.rel === way || (way === 'next' ? ONWARD : BACKWARD).test(nameOf(part))) return true;
    return (
      WORDS[way].test(nameOf(part) || authorsName(part)) &&
      (inPager(part) || (!part.control?.form && !NAMES_A_THING.test(nameOf(part))))
    );
  });
  // Beside a single arrow, a double one jumps to the end.
  if (turns.length > 0) return turns.find((part) => !/[»«]/.test(nameOf(part))) ?? turns[0];
  const numbered = innermost(shownParts(page).filter((part) => /^\d+$/.test(part.text) && inPager(part)));
  const isMarked = (part: Part): boolean =>
    withWrappers(part).some(
      (each) => (each.attributes['aria-current'] ?? 'false') !== 'false' || isOn(each) || isHinted(each, /^current$/),
    );
  // Some libraries only give the current page's button their main colour.
  const [coloured, ...others] = numbered.filter((part) =>
    withWrappers(part).some((each) => isHinted(each, /^primary$/)),
  );
  const current =
    numbered.find(isMarked) ??
    (others.length === 0 ? coloured : undefined) ??
    numbered.find((part) => !isClickable(part));
  return current && numbered.findLast((part) => Number(part.text) === Number(current.text) + (way === 'next' ? 1 : -1));
}

const contentOf = (page: Page): string => page.parts[0]?.text + (listsOf(page)[0] ?? []).map(({ text }) => text).join();

/** Resolves with whether the list moved on. */
export async function turnPage(exploration: Exploration, way: 'next' | 'prev' = 'next'): Promise<boolean> {
  const pager = pagerOf(exploration.page, way);
  if (!pager) return false;
  const [before, { url }] = [contentOf(exploration.page), exploration.page.index];
  await click(exploration, pager);
  if (!(await exploration.until((page) => contentOf(page) !== before, LOAD_MS))) return false;
  if (exploration.page.index.url !== url) return true;
  exploration.turnsInPlace += way === 'next' ? 1 : -1;
  exploration.forgetLatestTry();
  return true;
}

/** Turns a list back to where it began, where its address does not say which page it shows. */
export async function turnBack(exploration: Exploration): Promise<void> {
  while (exploration.turnsInPlace > 0) if (!(await turnPage(exploration, 'prev'))) exploration.turnsInPlace = 0;
}

/** The record at a position that may lie on a later page of its list. */
export async function recordAt(exploration: Exploration, position: number, noun: string): Promise<Part | undefined> {
  let passed = 0;
  for (let turned = 0; turned < MAX_PAGES; turned++) {
    const records = listsOf(exploration.page, noun)[0] ?? [];
    if (position - passed <= records.length) return records[position - passed - 1];
    if (!(await turnPage(exploration))) break;
    const next = listsOf(exploration.page, noun)[0] ?? [];
    const hasGrown = next.length > records.length && records.every(({ text }, i) => next[i]?.text === text);
    if (!hasGrown) passed += records.length;
  }
  return undefined;
}

/** A feed with no pager may grow when it is scrolled to its end. Resolves with whether it did. */
export async function loadMore(exploration: Exploration): Promise<boolean> {
  const rows = pagerOf(exploration.page) ? [] : (listsOf(exploration.page)[0] ?? []);
  const last = rows.length >= ROWS_OF_A_FEED && !pagerOf(exploration.page, 'prev') ? rows.at(-1) : undefined;
  const isOffScreen = last && subtree(last).some(({ control }) => control && !control.inViewport);
  if (!isOffScreen) return false;
  const before = contentOf(exploration.page);
  const pane = lineage(last).find(({ control }) => control?.state.scrollable);
  await exploration.perform({
    action: 'scroll',
    input: { direction: 'bottom', target: pane && (await exploration.targetOf(pane)) },
  });
  return Boolean(await exploration.until((page) => contentOf(page) !== before, LOAD_MS));
}
