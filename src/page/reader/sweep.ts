import type { PageRows, SweepOrder, Swept } from '../../core/knowledge/reader';
import type { Found } from './rows';
import { parentOf, showsLoading } from './surroundings';
import { originalOf, visibleCopyOf } from './visible-copy';

/** An ancestor with this much more text holds more than the list. */
const MORE_THAN_THE_LIST = 1.5;
/** Of a row's height. Less is a margin. */
const ROOM_FOR_A_ROW = 0.9;
/** One call ends about here, so that Stop and the count of rows are never far behind. */
const TURN_MS = 1500;
const REDRAW_MS = 300;
/** Only a list that draws a few rows at a time reuses their elements. */
const MOST_ROWS_REUSED = 500;
const FOOTER_PX = 1200;
const FEWEST_ROWS = 4;

function scrollerOf(row: Element): Element {
  for (let above = parentOf(row); above && above !== document.documentElement; above = parentOf(above)) {
    if (above.scrollHeight > above.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(above).overflowY)) {
      if (above === document.body && getComputedStyle(document.documentElement).overflowY === 'visible') break;
      return above;
    }
  }
  return document.scrollingElement ?? document.documentElement;
}

/** How far down the scrolled content an element begins. */
function offsetIn(scroller: Element, element: Element): number {
  const top = scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().top;
  return element.getBoundingClientRect().top - top + scroller.scrollTop;
}

/** A feed ends where its page does, and a grid that draws only the visible rows keeps empty room for the rest. */
export function mayScroll({ elements }: Found): boolean {
  const [first, last] = [elements[0], elements.at(-1)].map((row) => row && originalOf(row));
  if (!first || !last || elements.length < FEWEST_ROWS || document.scripts.length === 0) return false;
  const scroller = scrollerOf(first);
  if (scroller.scrollHeight <= scroller.clientHeight + 1) return false;
  if (scroller.scrollHeight - offsetIn(scroller, last) < FOOTER_PX) return true;
  const span = Math.abs(offsetIn(scroller, last) - offsetIn(scroller, first));
  const length = first.parentElement?.textContent.length ?? 0;
  for (
    let above = parentOf(first);
    above && above.textContent.length < MORE_THAN_THE_LIST * length;
    above = parentOf(above)
  )
    if (above.scrollHeight > span + FOOTER_PX) return true;
  return false;
}

/** Resolves with whether `root` changed in time. */
function changeIn(root: Element, limitMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (hasChanged: boolean): void => {
      observer.disconnect();
      clearTimeout(timer);
      resolve(hasChanged);
    };
    const observer = new MutationObserver(() => end(true));
    const timer = setTimeout(end, limitMs, false);
    observer.observe(root, { childList: true, characterData: true, attributeFilter: ['aria-rowindex'], subtree: true });
  });
}

const stampOf = (row: Element): string => `${row.ariaRowIndex} ${row.textContent}`;

/** Scrolls through one list, and reads each row once: the rows that it has read are not even copied again. */
export class Sweeper {
  private readonly root: Element;
  private readonly readAgain: Found['readAgain'];
  private readonly scroller: Element;
  private readonly startedAt: number;
  private readonly stamps = new WeakMap<Element, string>();
  /** The rows of the last screenful, by their place and values: they may be drawn again with new elements. */
  private recent = new Set<string>();
  private lastOffset = 0;
  private screensRead = 0;
  private extent: number;
  private reusesRows = true;

  constructor({ root, elements, readAgain }: Found) {
    this.root = originalOf(root);
    this.readAgain = readAgain;
    this.scroller = scrollerOf(originalOf(elements[0] ?? root));
    this.startedAt = this.scroller.scrollTop;
    this.extent = this.scroller.scrollHeight;
  }

  async sweep({ move, patienceMs, stopsAtGrowth }: SweepOrder): Promise<Swept> {
    const swept: Swept = { screens: [], growths: 0, isStalled: false, isLoading: false };
    if (move !== 'on' && this.scrollTo(move === 'end' ? this.startedAt : 0) && move === 'start')
      await changeIn(this.root, REDRAW_MS);
    if (move === 'end') return swept;
    for (const until = performance.now() + TURN_MS; performance.now() < until;) {
      const isAtEnd = this.scroller.scrollTop + 2 * this.scroller.clientHeight >= this.extent;
      const screen = await this.nextScreen(patienceMs);
      if (!screen) return { ...swept, isStalled: true, isLoading: this.isLoading(), hasRoomLeft: this.hasRoomLeft() };
      const { scrollTop, scrollHeight, clientHeight } = this.scroller;
      const hasGrown = scrollHeight > this.extent + 1 && (isAtEnd || scrollTop + 2 * clientHeight >= this.extent);
      this.extent = scrollHeight;
      if (hasGrown) swept.growths++;
      swept.screens.push(screen);
      this.screensRead++;
      if (hasGrown && stopsAtGrowth) break;
    }
    return swept;
  }

  private scrollTo(top: number): boolean {
    const { scroller } = this;
    const before = scroller.scrollTop;
    scroller.scrollTo({ top, behavior: 'instant' });
    // A hidden tab draws no frames, and so sends no scroll events of its own.
    if (document.hidden)
      (scroller === document.scrollingElement ? document : scroller).dispatchEvent(
        new Event('scroll', { bubbles: true }),
      );
    return Math.abs(scroller.scrollTop - before) >= 1;
  }

  /** Brings the last row read to the top, so that none can be passed over, and waits for those after it. */
  private async nextScreen(patienceMs: number): Promise<PageRows | undefined> {
    const until = performance.now() + patienceMs;
    for (let hasMoved = false; ; hasMoved = true) {
      const screen = this.freshRows();
      if (screen?.rows.length) return screen;
      const left = until - performance.now();
      if (!screen || (hasMoved && left <= 0)) return undefined;
      const change = changeIn(this.root, Math.max(left, 0));
      const room = this.scroller.scrollHeight - this.lastOffset;
      // What makes a feed grow may stand below its last row, and would be out of sight with that row at the top.
      this.scrollTo(room < this.scroller.clientHeight ? this.scroller.scrollHeight : this.lastOffset);
      await change;
    }
  }

  private isRead(element: Element): boolean {
    const stamp = this.stamps.get(element);
    return stamp !== undefined && (!this.reusesRows || stamp === stampOf(element));
  }

  private hasRoomLeft(): boolean {
    const { scroller, screensRead, lastOffset } = this;
    return screensRead > 1 && scroller !== document.scrollingElement && scroller.scrollHeight - lastOffset > FOOTER_PX;
  }

  private isLoading(): boolean {
    return showsLoading(parentOf(this.root) ?? this.root, (element) => this.isRead(element));
  }

  /** Undefined once the list has left the page. */
  private freshRows(): PageRows | undefined {
    let drawn = 0;
    const copy = this.root.isConnected && visibleCopyOf(this.root, (element) => this.isRead(element) && ++drawn > 0);
    if (!copy) return undefined;
    this.reusesRows = drawn <= MOST_ROWS_REUSED;
    const { columns, rows, elements, isLoading } = this.readAgain(copy);
    const all = rows.map((row, y) => {
      if (!elements[y]) throw new Error('A row was read from no element.');
      const live = originalOf(elements[y]);
      const offset = offsetIn(this.scroller, live);
      return { row, live, offset, key: `${row.index ?? Math.round(offset)} ${row.cells.join('\t')}` };
    });
    // Placeholders among the rows would be scrolled past, and those at the end only announce the next rows.
    if (isLoading && drawn + rows.length <= MOST_ROWS_REUSED && this.hasGapAbove(all))
      return { columns, rows: [], isLoading };
    const fresh = all.filter(({ key }) => !this.recent.has(key)).sort((a, b) => a.offset - b.offset);
    for (const { live } of all) this.stamps.set(live, stampOf(live));
    if (fresh.length > 0)
      this.recent = new Set([...[...this.recent].slice(-MOST_ROWS_REUSED), ...fresh.map(({ key }) => key)]);
    for (const { offset, row } of fresh) if (!row.isFooter) this.lastOffset = offset;
    return { columns, rows: fresh.map(({ row }) => row), isLoading };
  }

  /** Whether room for a row is left between the last one read and the last of these. */
  private hasGapAbove(rows: { live: Element; offset: number }[]): boolean {
    let bottom: number | undefined;
    for (const { live, offset } of rows.toSorted((a, b) => a.offset - b.offset)) {
      const { height } = live.getBoundingClientRect();
      if (offset - (bottom ?? (this.lastOffset ? this.lastOffset + height : offset)) > ROOM_FOR_A_ROW * height)
        return true;
      bottom = offset + height;
    }
    return false;
  }
}
