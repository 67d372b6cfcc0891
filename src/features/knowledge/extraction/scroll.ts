import type { ActionContext } from '../../../core/actions/action';
import { MAX_EXTRACTED_ROWS } from '../../../core/knowledge/extraction';
import type { FoundDataset, SweepOrder, Swept } from '../../../core/knowledge/reader';
import { LOADING_LIMIT_MS, neverLoaded } from './await-rows';
import type { Pile } from './pile';
import { text } from './text';

/** How long a scroll may take to bring rows, when nothing says that any are coming. */
const PATIENCE_MS = { glance: 700, thorough: 2000 };
/** The same, when the page's own count says that some are. */
const OWED_MS = 5000;

export interface Scrolling {
  tabId: number;
  pile: Pile;
  /** How often the list may grow at its end. */
  growths: number;
  total?: number;
  /** A list with a pager seldom grows too, and is not waited for long. */
  hasPager: boolean;
}

/** Adds the rows of a list that draws or loads them as it is scrolled, and puts the scroll position back. */
export async function scrollThrough(
  { documentId, position }: FoundDataset,
  { tabId, pile, growths: allowed, total, hasPager }: Scrolling,
  context: ActionContext,
): Promise<{ growths: number; ending?: 'more-on-scrolling' | 'undrawn' }> {
  const { services, signal } = context;
  const isThorough = allowed > 0 && !hasPager;
  // A hidden tab draws nothing unless it is held, and only a held one shows which of its requests are open.
  const isHeld = allowed > 0 || !(await services.tabs.get(tabId))?.active;
  const control = isHeld ? await services.pages.control(tabId, context) : undefined;
  const patienceMs = isThorough ? PATIENCE_MS.thorough : PATIENCE_MS.glance;
  let growths = 0;
  const sweep = (move: SweepOrder['move']): Promise<Swept> =>
    services.reader.sweep(
      tabId,
      documentId,
      { position, move, patienceMs, stopsAtGrowth: allowed < MAX_EXTRACTED_ROWS },
      signal,
    );

  let lastRowsAt = Date.now();
  let isSecondLook = false;
  try {
    for (let move: SweepOrder['move'] = 'start'; ; move = 'on') {
      let swept!: Swept;
      const act = async (): Promise<unknown> => (swept = await sweep(move));
      await (control && isThorough && !isSecondLook ? control.observe(act, { readsBack: true }) : act());
      growths += swept.growths;
      const isOneTooMany = growths > allowed;
      for (const screen of isOneTooMany ? swept.screens.slice(0, -1) : swept.screens) pile.add(screen);
      if (isOneTooMany || pile.count > MAX_EXTRACTED_ROWS)
        return { growths: Math.min(growths, allowed), ending: 'more-on-scrolling' };
      context.status(text.scrolling({ count: pile.count }));
      if (swept.screens.length > 0) [lastRowsAt, isSecondLook] = [Date.now(), false];
      if (!swept.isStalled) continue;
      if (total !== undefined && pile.count >= total) return { growths };
      if (swept.isLoading && allowed === 0 && total === undefined) return { growths, ending: 'more-on-scrolling' };
      const waited = Date.now() - lastRowsAt;
      if (swept.isLoading && waited > LOADING_LIMIT_MS) throw neverLoaded();
      const isOwed = (total !== undefined || swept.hasRoomLeft) && waited < OWED_MS;
      // The requests that were open have been answered by now, so one more look sees what they brought.
      if (!swept.isLoading && !isOwed && (isSecondLook || !isThorough))
        return { growths, ending: swept.hasRoomLeft && total === undefined ? 'undrawn' : undefined };
      isSecondLook = true;
    }
  } finally {
    await sweep('end').catch(() => undefined);
  }
}
