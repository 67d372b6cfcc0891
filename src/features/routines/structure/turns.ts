import type { ActionContext, Outcome } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { type Loop, type LoopRow, MAX_LOOP_PAGES, presentRow, ROW_GONE } from '../../../core/routines/loop';
import { type SiteGoal, siteGoal } from '../../../core/pages/site-goal';
import { judgeWrite } from '../../../planner/judge/judge';
import { mainRowsOf } from '../../../planner/page/rows';
import type { Part } from '../../../planner/page/tree';
import { ownNameOn } from '../../../planner/pursue/site/find-record';
import { pagesOfList } from '../../../planner/pursue/site/lists';
import { Pursuit } from '../../../planner/pursue/site/pursuit';
import { writeTo, writeToPage } from '../../../planner/pursue/site/write';
import { Expedition } from '../../../planner/widgets/expedition';
import { turnPage } from '../../../planner/widgets/paging';
import { isListed, listOf, openerOf } from './present-row';
import { text } from './text';

const DRAWN_MS = 3000;

export const awaitRows = (trip: Expedition, noun: string): Promise<unknown> =>
  trip.until((page) => mainRowsOf(page, noun).length > 0, DRAWN_MS);

/** Turns back to a list's first page. An arrow that leaves the list is taken back. */
export async function rewind(trip: Expedition, noun: string): Promise<void> {
  for (let turned = 0; turned < MAX_LOOP_PAGES; turned++) {
    const { url } = trip.page.index;
    if (!(await turnPage(trip, 'prev'))) return;
    const isSameList = listOf(trip.page.index.url).replace(/\/\d+$/, '') === listOf(url).replace(/\/\d+$/, '');
    if (!isSameList || mainRowsOf(trip.page, noun).length === 0) return trip.goTo(url);
  }
}

/** Sought onward from the last row's page, and then from the list's start: acting may have moved it either way. */
async function seek(trip: Expedition, loop: Loop, listed: LoopRow): Promise<Part | undefined> {
  const { list, noun, found } = loop;
  const pursuit = new Pursuit(trip, siteGoal({ kind: 'go', noun }));
  pursuit.mostTurns = MAX_LOOP_PAGES;
  const here = (): Part | undefined => mainRowsOf(trip.page, noun).find((row) => isListed(row, listed));
  const isNext = (): boolean => trip.page.index.url === (found?.url ?? list);
  const starts = [
    () => pursuit.returnTo(found?.url ?? list),
    () => pursuit.returnTo(list).then(() => rewind(trip, noun)),
    // A record that opens in place keeps the list's address, and only a new load brings the list back.
    () => trip.goTo(list),
  ];
  for (const start of starts) {
    const wasThere = isNext();
    await start();
    if (!wasThere && !here()) await awaitRows(trip, noun);
    for await (const _ of pagesOfList(pursuit)) {
      const row = here();
      if (!row) continue;
      loop.found = { url: trip.page.index.url, pageId: trip.page.index.pageId, key: row.key };
      return row;
    }
  }
  return undefined;
}

/** The last row's steps may have led to another tab, and the loop's own may be gone. */
async function setOut(words: string, context: ActionContext): Promise<{ trip: Expedition; loop: Loop; row: LoopRow }> {
  const { run, services } = context;
  const present = presentRow(context.step, run);
  if (!present) throw new UserError(text.outsideLoop(), 'bad-routine');
  const { loop } = present;
  const tab = loop.tabId === undefined ? undefined : await services.tabs.get(loop.tabId);
  if (!tab) await context.perform({ action: 'usePage', input: { url: loop.list } });
  else if (tab.id !== run.workingTabId) {
    context.follow(tab.id);
    if (!run.background) await services.tabs.activate(tab.id);
  }
  loop.tabId = run.workingTabId;
  const trip = new Expedition(words, context);
  await trip.look();
  return { trip, ...present };
}

export async function showRow(context: ActionContext): Promise<void> {
  const { trip, loop, row } = await setOut('', context);
  if (!(await seek(trip, loop, row))) throw new UserError(text.rowGone({ name: row.name }), ROW_GONE);
}

/** Always begins at the list, so that a second try meets no half-filled form. */
export async function changeRow(words: string, change: SiteGoal, context: ActionContext): Promise<Outcome> {
  const { trip, loop, row: listed } = await setOut(words, context);
  const { name: title, address } = listed;
  const row = await seek(trip, loop, listed);
  const goal = { ...change, noun: loop.noun, name: title };
  // An earlier change may have taken it off the list.
  if (!row && address) await trip.goTo(address);
  if (!row && !(address && ownNameOn(trip.page, goal))) throw new UserError(text.rowGone({ name: title }), ROW_GONE);
  const pursuit = new Pursuit(trip, goal);
  const isMade = await (row ? writeTo(pursuit, { title, row, opener: openerOf(row) }) : writeToPage(pursuit, title));
  if (!isMade) throw pursuit.failure(words);
  const evidence = judgeWrite(trip, goal);
  const doubt = trip.doubts.join(' ') || (evidence ? undefined : trip.writing?.doubt);
  return { summary: trip.remarks.join(' '), unverified: trip.doubts.length > 0, evidence, doubt };
}
