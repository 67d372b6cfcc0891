import type { ActionContext } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { MAX_EXTRACTED_PAGES, MAX_EXTRACTED_ROWS } from '../../../core/knowledge/extraction';
import type { FoundDataset, PageColumn, PageRow } from '../../../core/knowledge/reader';
import { neverLoaded, turnedDataset } from './await-rows';
import { findPager, isPlainlyAPager, type Pager, press } from './pager';
import { Pile } from './pile';
import { scrollThrough } from './scroll';
import { type StatedCount, statedCount } from './stated-count';
import { text } from './text';

/** Why the reading stopped: the list's `end`, the pages that were wanted, a `limit`, a pager that is `stuck`, or an error. */
export type Ending = 'end' | 'next-page' | 'more-on-scrolling' | 'undrawn' | 'limit' | 'stuck' | UserError;

export interface Gathered {
  columns: PageColumn[];
  records: PageRow[];
  footers: PageRow[];
  pages: number;
  repeats: number;
  stated?: StatedCount;
  ending: Ending;
  /** The reading began after the list's first page. */
  beganLate: boolean;
}

export interface Reach {
  pages: number;
  /** Go back to the list's first page before reading. */
  fromStart: boolean;
  /** Press nothing that may be a link to the next article. */
  onlySurePager?: boolean;
}

const recordsIn = ({ rows }: FoundDataset): number => rows.filter(({ isFooter }) => !isFooter).length;

/** One reading of a list, across its pages. */
class Gathering {
  readonly pile = new Pile();
  pages = 0;
  stated?: StatedCount;
  beganLate = false;
  /** Scrolling the first page brought nothing, so the later ones are spared it. */
  private isPlain = false;
  private hasUnsurePager = false;

  constructor(
    private dataset: FoundDataset,
    private readonly tabId: number,
    private readonly reach: Reach,
    private readonly context: ActionContext,
  ) {}

  async read(): Promise<Ending> {
    const { context, pile } = this;
    const { pages: wanted, fromStart } = this.reach;
    let pager = await this.pagerNow();
    if (fromStart) pager = await this.rewind(pager);
    this.beganLate = pager.previous !== undefined && !this.showsFirstRow();
    this.stated = statedCount(this.dataset, recordsIn(this.dataset));
    for (;;) {
      const before = pile.count;
      const pagesBefore = this.pages;
      const cutShort = await this.readPage(pager);
      if (pile.count > MAX_EXTRACTED_ROWS) return 'limit';
      if (cutShort) return cutShort;
      // A list that has grown may have lost its button, or gained one.
      if (this.pages > pagesBefore + 1) pager = await this.pagerNow();
      if (this.dataset.isLoading && this.isPlain) return neverLoaded();
      // A pager may lead from its last page round to the first.
      const isRound = this.pages > 1 && pile.count === before && !this.stated;
      if (!pager.next || isRound || this.hasAll()) return this.hasUnsurePager ? 'next-page' : 'end';
      if (this.pages >= wanted) return wanted === MAX_EXTRACTED_PAGES ? 'limit' : 'next-page';
      context.status(text.extracting({ page: this.pages + 1, count: pile.count }));
      if (!(await this.turn(pager.next, pager))) return 'stuck';
      pager = await this.pagerNow();
    }
  }

  /** A count that only covers what one page shows says nothing about the next. */
  private hasAll(): boolean {
    const { stated, pile, pages } = this;
    return stated !== undefined && pages > 1 && (pile.count === stated.count || pile.needsRepeats(stated.count));
  }

  private async pagerNow(): Promise<Pager> {
    const { dataset, reach } = this;
    const pager = await findPager(this.tabId, dataset, this.context);
    const hasOtherPages = ((this.stated ?? statedCount(dataset, recordsIn(dataset)))?.count ?? 0) > recordsIn(dataset);
    const isSure = hasOtherPages || [pager.next, pager.previous].some((part) => part && isPlainlyAPager(part));
    if (isSure || !reach.onlySurePager) return pager;
    this.hasUnsurePager = pager.next !== undefined;
    return { page: pager.page };
  }

  private async turn(control: NonNullable<Pager['next']>, pager: Pager): Promise<boolean> {
    await press(control, pager, this.context);
    const turned = await turnedDataset(this.tabId, this.dataset, this.context);
    this.dataset = turned ?? this.dataset;
    return turned !== undefined;
  }

  /** "All pages" starts at the first, wherever the user or the last extraction left the list. */
  private async rewind(from: Pager): Promise<Pager> {
    const seen = new Set<string>();
    let pager = from;
    while (pager.previous && seen.size < MAX_EXTRACTED_PAGES) {
      const firstRow = JSON.stringify(this.dataset.rows[0]);
      if (seen.has(firstRow) || this.showsFirstRow()) return { ...pager, previous: undefined };
      seen.add(firstRow);
      const { url } = pager.page.index;
      if (!(await this.turn(pager.first ?? pager.previous, pager))) {
        // What looked like a way back led off the list, or was a button that the first page leaves on.
        if ((await this.context.tab()).url !== url) await this.context.perform({ action: 'goBack', input: {} });
        return { ...(await this.pagerNow()), previous: undefined };
      }
      pager = await this.pagerNow();
    }
    return pager;
  }

  private showsFirstRow(): boolean {
    return this.dataset.captions.some(({ text: caption }) => /^\D*1 ?(?:[-–—]|\.\.|\p{L}+ |\/) ?\d/u.test(caption));
  }

  /** Resolves with the reason, if scrolling stopped before the last row. */
  private async readPage({ next }: Pager): Promise<Ending | undefined> {
    const { dataset, pile, context, stated, tabId } = this;
    context.noteRead(dataset.url, dataset.rows.map(({ cells }) => cells.join('\t')).join('\n'));
    const shown = recordsIn(dataset);
    const before = pile.count;
    const isShort = stated !== undefined && !next && before + shown < stated.count && !this.beganLate;
    const mayHaveMore = isShort || (dataset.mayScroll && !(stated?.isSure && stated.count === shown));
    this.pages++;
    if (this.isPlain || !mayHaveMore || shown === 0) {
      this.isPlain = true;
      pile.add(dataset);
      return undefined;
    }
    const isAll = this.reach.pages === MAX_EXTRACTED_PAGES || (isShort && dataset.declared?.rows !== undefined);
    const growths = isAll ? Infinity : this.reach.pages - this.pages;
    const total = next || this.beganLate ? undefined : stated?.count;
    const scrolled = await scrollThrough(
      dataset,
      { tabId, pile, growths, total, hasPager: next !== undefined },
      context,
    );
    this.pages += scrolled.growths;
    this.isPlain = pile.count - before <= shown && !dataset.isLoading;
    // The list may have been drawn afresh under the sweep.
    if (pile.count === 0) pile.add(dataset);
    return scrolled.ending;
  }
}

/** Reads a list to its end or as far as `reach` says. An error on the way ends the reading and keeps the rows so far. */
export async function gather(
  first: FoundDataset,
  tabId: number,
  reach: Reach,
  context: ActionContext,
): Promise<Gathered> {
  const gathering = new Gathering(first, tabId, reach, context);
  const ending = await gathering.read().catch((error: unknown) => {
    if (error instanceof UserError && !context.signal.aborted) return error;
    throw error;
  });
  const { pile, pages, stated, beganLate } = gathering;
  if (pile.columns.length === 0) pile.add(first);
  const { records, footers, repeats } = pile.result(stated?.count);
  const kept = { records: records.slice(0, MAX_EXTRACTED_ROWS), footers: pages > 1 ? [] : footers };
  return { columns: pile.columns, ...kept, pages, repeats, stated, ending, beganLate };
}
