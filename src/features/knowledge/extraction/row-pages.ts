import type { ActionContext } from '../../../core/actions/action';
import { delay } from '../../../lib/async';
import { hasCode, UserError } from '../../../core/app/errors';
import type { PageRow } from '../../../core/knowledge/reader';
import { isSameSite } from '../../../lib/site';
import type { Tab } from '../../../core/tabs/tabs';
import { destroysUnasked } from '../../../planner/page/records';
import { lookAt } from '../../../planner/page/tree';
import { valueOnPage } from './record-values';
import { text } from './text';

/** A few rows may lack a page of their own. */
const NEARLY_ALL = 0.9;
const MAX_ROW_PAGES = 5000;
/** More tabs at once would be quicker, and no way for a guest to behave. */
const TABS_AT_ONCE = 2;
const DRAW_LIMIT_MS = 3000;
const POLL_MS = 200;
/** After this many pages in a row that show none of the values, the rest will not either. */
const GIVE_UP_AFTER = 30;
/** Until a value has been seen, only so many pages are given time to draw it. */
const PAGES_AWAITED = 4;
const OPENS_A_ROW = /\b(?:view|open|read|details?|more|show|edit|profile)\b/i;
const IS_A_FILE = /\.(?:pdf|zip|gz|tgz|csv|xlsx?|docx?|pptx?|exe|dmg|png|jpe?g|gif|mp[34])$/i;

function pageLinkOf({ links }: PageRow, x: number): string {
  const address = links?.[x]?.split('\n')[0] ?? '';
  return /^https?:/.test(address) && !IS_A_FILE.test(new URL(address).pathname) ? address : '';
}

/**
 * The address of each row's own page. It is in the first column where the rows lead to different pages, on this site if
 * any do. A word that every row repeats is an action, and is followed only if it says that it opens the row.
 */
export function rowAddresses(rows: PageRow[], listUrl: string): string[] | undefined {
  const width = rows[0]?.cells.length ?? 0;
  const candidates = Array.from({ length: width }, (_, x) => {
    const addresses = rows.map((row) => pageLinkOf(row, x));
    const words = [...new Set(rows.flatMap((row, y) => (addresses[y] ? [row.cells[x] ?? ''] : [])))];
    const isAction =
      words.length <= Math.min(2, rows.length - 1) || (rows.length === 1 && destroysUnasked(words[0] ?? '', []));
    const isSafe = !isAction || words.every((word) => OPENS_A_ROW.test(word.replace(/ .*/s, '')));
    return {
      addresses,
      first: addresses.find(Boolean),
      isAction,
      distinct: isSafe ? new Set(addresses.filter(Boolean)).size : 0,
    };
  }).filter(({ distinct }) => distinct > rows.length / 2);
  const rank = ({ first, isAction, distinct }: (typeof candidates)[number]): number =>
    4 * Number(first !== undefined && isSameSite(first, listUrl)) +
    2 * Number(distinct > NEARLY_ALL * rows.length) +
    Number(!isAction);
  return candidates.toSorted((a, b) => rank(b) - rank(a))[0]?.addresses;
}

/** A value for each label; undefined where the page has no such thing. */
export type RowValues = (string | undefined)[];

class Visitor {
  private tab?: Tab;

  constructor(
    private readonly list: Tab,
    private readonly context: ActionContext,
  ) {}

  async read(url: string, labels: string[], isExpected: (x: number) => boolean): Promise<RowValues | undefined> {
    const { context } = this;
    await context.authorize({ kind: 'visit', url });
    const { id } = await this.load(url);
    if ((await context.services.reader.status(id, context.signal)) >= 400) return undefined;
    for (const until = Date.now() + DRAW_LIMIT_MS; ; await delay(POLL_MS, context.signal)) {
      const isLate = Date.now() > until;
      const page = await lookAt(id, context);
      const values = labels.map((label) => valueOnPage(page, label));
      // A script may yet draw what other rows' pages have shown.
      const isDrawn = values.every((value, x) => value !== undefined || !isExpected(x));
      if (!isDrawn && !isLate) continue;
      context.noteRead(page.index.url, values.join('\n'));
      return values;
    }
  }

  async close(): Promise<void> {
    if (this.tab) await this.context.services.tabs.close([this.tab.id]).catch(() => undefined);
  }

  private async load(url: string): Promise<Tab> {
    const { context, list } = this;
    const { tabs } = context.services;
    // A change of the fragment alone loads nothing, and the last row's values would be read again.
    if (this.tab && !url.includes('#')) await tabs.navigate(this.tab.id, url);
    else {
      await this.close();
      this.tab = await tabs.open(url, { active: false, windowId: list.windowId });
      context.follow(this.tab.id, true);
      context.follow(list.id);
    }
    const tab = await tabs.loaded(this.tab.id, context.signal);
    // A redirect may have led to a blocked site.
    if (!isSameSite(tab.url, url)) await context.authorize({ kind: 'visit', url: tab.url });
    return tab;
  }
}

/** Reads some labelled values on each row's page, in background tabs. A row whose page fails gets undefined. */
export async function readRowPages(
  addresses: string[],
  labels: string[],
  list: Tab,
  context: ActionContext,
): Promise<(RowValues | undefined)[]> {
  const count = addresses.length;
  if (count > MAX_ROW_PAGES) throw new UserError(text.tooManyRowPages({ count, limit: MAX_ROW_PAGES }), 'too-long');
  const found: (RowValues | undefined)[] = addresses.map(() => []);
  const wasSeen = labels.map(() => false);
  let next = 0;
  let refusal: Error | undefined;

  async function work(): Promise<void> {
    const visitor = new Visitor(list, context);
    try {
      while (next < count && !refusal && (next < GIVE_UP_AFTER || wasSeen.includes(true))) {
        const y = next++;
        if (!addresses[y]) continue;
        context.status(text.visiting({ number: y + 1, count }));
        const isExpected = (x: number): boolean => wasSeen[x] || y < PAGES_AWAITED;
        const values = await visitor.read(addresses[y], labels, isExpected).catch((error: unknown) => {
          const isThePages = error instanceof UserError && !hasCode(error, 'denied', 'needs-user');
          if (!isThePages || context.signal.aborted) refusal = error as Error;
          return undefined;
        });
        values?.forEach((value, x) => (wasSeen[x] ||= value !== undefined));
        found[y] = values;
      }
    } finally {
      await visitor.close();
    }
  }
  // A question about another site must not be put twice at once.
  const isOneSite = addresses.every((address) => !address || isSameSite(address, list.url));
  await Promise.all(Array.from({ length: isOneSite ? TABS_AT_ONCE : 1 }, work));
  if (refusal) throw refusal;
  return found;
}
