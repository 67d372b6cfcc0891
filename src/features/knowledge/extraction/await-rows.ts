import type { ActionContext } from '../../../core/actions/action';
import { delay } from '../../../lib/async';
import { UserError } from '../../../core/app/errors';
import type { Dataset, FoundDataset, PageDatasets } from '../../../core/knowledge/reader';
import { chooseDataset } from './choose';
import { text } from './text';

export const LOADING_LIMIT_MS = 30_000;
const TURN_LIMIT_MS = 8000;
const POLL_MS = 200;
/** A page that has just loaded gets this long to add to its rows. */
const STILL_MS = 400;

export const neverLoaded = (): UserError =>
  new UserError(text.neverLoaded({ seconds: LOADING_LIMIT_MS / 1000 }), 'still-loading');

/** Undefined while one page gives way to the next. */
async function look(tabId: number, { services, signal }: ActionContext): Promise<PageDatasets | undefined> {
  return services.reader.datasets(tabId, signal).catch((error: unknown) => {
    if (error instanceof UserError && error.code === 'unreadable') return undefined;
    throw error;
  });
}

/** The dataset that the user's words fit, once it has its rows. */
export async function firstDataset(
  tabId: number,
  what: string,
  context: ActionContext,
): Promise<{ dataset: FoundDataset; others: Dataset[] }> {
  const { services, signal } = context;
  let page = await services.reader.datasets(tabId, signal);
  let before: string | undefined;
  for (const until = Date.now() + LOADING_LIMIT_MS; ; page = (await look(tabId, context)) ?? page) {
    const dataset = chooseDataset(page.datasets, what);
    const isLate = Date.now() > until;
    const shape = `${dataset?.position} ${dataset?.rows.length}`;
    const isSettled = !page.isBusy || isLate || (shape === before && Boolean(dataset?.rows.length));
    if (dataset?.isLoading && isLate && dataset.rows.length === 0) throw neverLoaded();
    if (dataset && isSettled && (!dataset.isLoading || isLate))
      return { dataset, others: page.datasets.filter((other) => other !== dataset) };
    if (!dataset && isSettled)
      throw new UserError(page.datasets.length > 0 ? text.noSuchData({ what }) : text.noData(), 'not-found');
    if (before !== undefined) context.status(text.waiting());
    before = shape;
    await delay(STILL_MS, signal);
  }
}

/** The same table on a later page, which may lack a column or have a new one. */
function sameAs(first: Dataset, datasets: FoundDataset[]): FoundDataset | undefined {
  const shared = ({ columns }: Dataset): number =>
    columns.filter(({ id }) => first.columns.some((own) => own.id === id)).length;
  const likeness = (other: Dataset): number =>
    shared(other) + (other.title === first.title ? 0.5 : 0) + (other.position === first.position ? 0.25 : 0);
  return datasets
    .filter(
      (other) => other.kind === first.kind && shared(other) >= Math.min(first.columns.length, other.columns.length) / 2,
    )
    .filter((other) => shared(other) > 0)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** After a click on a pager: the same table with other rows, or undefined if it never shows any. */
export async function turnedDataset(
  tabId: number,
  from: Dataset,
  context: ActionContext,
): Promise<FoundDataset | undefined> {
  const started = Date.now();
  const before = JSON.stringify(from.rows);
  for (let busyAt = started; ; await delay(POLL_MS, context.signal)) {
    const lookedAt = Date.now();
    // A slow server leaves the old page in place, and that time is not held against the pager.
    const isOnItsWay = (await context.services.tabs.get(tabId))?.loading;
    const page = await look(tabId, context);
    const dataset = page && sameAs(from, page.datasets);
    if (dataset?.rows.length && !dataset.isLoading && JSON.stringify(dataset.rows) !== before) return dataset;
    if (isOnItsWay || dataset?.isLoading || !page) {
      busyAt = Date.now();
      if (lookedAt - started > LOADING_LIMIT_MS) throw neverLoaded();
    } else if (lookedAt - busyAt > TURN_LIMIT_MS) return dataset?.rows.length === 0 ? dataset : undefined;
  }
}
