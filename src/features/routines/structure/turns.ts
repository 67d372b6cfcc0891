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
import { Exploration } from '../../../planner/widgets/exploration';
import { turnPage } from '../../../planner/widgets/paging';
import { isListed, listOf, openerOf } from './present-row';
import { text } from './text';

const DRAWN_MS = 3000;

export const awaitRows = (exploration: Exploration, noun: string): Promise<unknown> =>
  exploration.until((page) => mainRowsOf(page, noun).length > 0, DRAWN_MS);

/** Turns back to a list's first page. An arrow that leaves the list is taken back. */
export async function rewind(exploration: Exploration, noun: string): Promise<void> {
  for (let turned = 0; turned < MAX_LOOP_PAGES; turned++) {
    const { url } = exploration.page.index;
    if (!(await turnPage(exploration, 'prev'))) return;
    const isSameList = listOf(exploration.page.index.url).replace(/\/\d+$/, '') === listOf(url).replace(/\/\d+$/, '');
    if (!isSameList || mainRowsOf(exploration.page, noun).length === 0) return exploration.goTo(url);
  }
}

/** Sought onward from the last row's page, and then from the list's start: acting may have moved it either way. */
async function seek(exploration: Exploration, loop: Loop, listed: LoopRow): Promise<Part | undefined> {
  const { list, noun, found } = loop;
  const pursuit = new Pursuit(exploration, siteGoal({ kind: 'go', noun }));
  pursuit.mostTurns = MAX_LOOP_PAGES;
  const here = (): Part | undefined => mainRowsOf(exploration.page, noun).find((row) => isListed(row, listed));
  const isNext = (): boolean => exploration.page.index.url === (found?.url ?? list);
  const starts = [
    () => pursuit.returnTo(found?.url ?? list),
    () => pursuit.returnTo(list).then(() => rewind(exploration, noun)),
    // A record that opens in place keeps the list's address, and only a new load brings the list back.
    () => exploration.goTo(list),
  ];
  for (const start of starts) {
    const wasThere = isNext();
    await start();
    if (!wasThere && !here()) await awaitRows(exploration, noun);
    for await (const _ of pagesOfList(pursuit)) {
      const row = here();
      if (!row) continue;
      loop.found = { url: exploration.page.index.url, pageId: exploration.page.index.pageId, key: row.key };
      return row;
    }
  }
  return undefined;
}

/** The last row's steps may have led to another tab, and the loop's own may be gone. */
async function setOut(
  words: string,
  context: ActionContext,
): Promise<{ exploration: Exploration; loop: Loop; row: LoopRow }> {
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
  const exploration = new Exploration(words, context);
  await exploration.look();
  return { exploration, ...present };
}

export async function showRow(context: ActionContext): Promise<void> {
  const { exploration, loop, row } = await setOut('', context);
  if (!(await seek(exploration, loop, row))) throw new UserError(text.rowGone({ name: row.name }), ROW_GONE);
}

/** Always begins at the list, so that a second try meets no half-filled form. */
export async function changeRow(words: string, change: SiteGoal, context: ActionContext): Promise<Outcome> {
  const { exploration, loop, row: listed } = await setOut(words, context);
  const { name: title, address } = listed;
  const row = await seek(exploration, loop, listed);
  const goal = { ...change, noun: loop.noun, name: title };
  // An earlier change may have taken it off the list.
  if (!row && address) await exploration.goTo(address);
  if (!row && !(address && ownNameOn(exploration.page, goal)))
    throw new UserError(text.rowGone({ name: title }), ROW_GONE);
  const pursuit = new Pursuit(exploration, goal);
  const isMade = await (row ? writeTo(pursuit, { title, row, opener: openerOf(row) }) : writeToPage(pursuit, title));
  if (!isMade) throw pursuit.failure(words);
  const evidence = judgeWrite(exploration, goal);
  const doubt = exploration.doubts.join(' ') || (evidence ? undefined : exploration.writing?.doubt);
  return { summary: exploration.remarks.join(' '), unverified: exploration.doubts.length > 0, evidence, doubt };
}
