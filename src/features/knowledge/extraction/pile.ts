import type { PageColumn, PageRow, PageRows } from '../../../core/knowledge/reader';

/** The same on any page, even one that lacks a column. */
const identityOf = ({ cells, links = [], index }: PageRow): string =>
  [...cells, ...links].filter(Boolean).join('\t') + (links.some(Boolean) ? '' : `\t${index ?? ''}`);

/** The rows of all the pages and screenfuls so far, under the columns of any of them. */
export class Pile {
  readonly columns: PageColumn[] = [];
  private readonly rows: PageRow[] = [];
  private readonly seen = new Set<string>();
  /** Rows that an earlier page had too. Twins on one page are taken to be meant. */
  private readonly repeats = new Set<PageRow>();
  private footers: PageRow[] = [];
  /** The last batch as the page had it. */
  private latest: string[] = [];

  /** The records so far, without repeats. */
  get count(): number {
    return this.rows.length - this.repeats.size;
  }

  /** Returns how many records were new. "Load more" leaves the earlier rows in place, and those are no repeats. */
  add({ columns, rows }: PageRows): number {
    const before = this.count;
    this.columns.push(...columns.filter(({ id }) => !this.columns.some((known) => known.id === id)));
    const places = this.columns.map(({ id }) => columns.findIndex((column) => column.id === id));
    const arrange = (values: string[]): string[] => places.map((x) => values[x] ?? '');
    const placed = ({ cells, links, images, isFooter }: PageRow): PageRow => ({
      cells: arrange(cells),
      ...(links && { links: arrange(links) }),
      ...(images && { images: arrange(images) }),
      ...(isFooter && { isFooter }),
    });

    const records = rows.filter(({ isFooter }) => !isFooter);
    const identities = records.map(identityOf);
    const hasGrown = records.length > this.latest.length && this.latest.every((each, y) => each === identities[y]);
    for (const record of records.slice(hasGrown ? this.latest.length : 0)) {
      const row = placed(record);
      this.rows.push(row);
      if (this.seen.has(identityOf(record))) this.repeats.add(row);
    }
    for (const identity of identities) this.seen.add(identity);
    this.latest = identities;
    if (records.length < rows.length) this.footers = rows.filter(({ isFooter }) => isFooter).map(placed);
    return this.count - before;
  }

  /** Look-alikes with no link to tell them by are different records if the page's own count needs them. */
  needsRepeats(total: number | undefined): boolean {
    return this.rows.length === total && [...this.repeats].every(({ links }) => !links);
  }

  result(total: number | undefined): { records: PageRow[]; footers: PageRow[]; repeats: number } {
    const records = this.needsRepeats(total) ? this.rows : this.rows.filter((row) => !this.repeats.has(row));
    return { records, footers: this.footers, repeats: this.rows.length - records.length };
  }
}
