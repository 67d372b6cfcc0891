import type { ActionContext, Outcome } from '../../core/action';
import { delay } from '../../core/async';
import { UserError } from '../../core/errors';
import { type Extraction, knowledgeCard, MAX_EXTRACTED_PAGES } from '../../core/knowledge';
import type { Dataset } from '../../core/reader';
import type { Tab } from '../../core/tabs';
import { text } from '../text';
import { chooseDataset, withColumnNames } from './choose';
import { pickColumns } from './columns';

export const MAX_ROWS = 20_000;
const NEW_ROWS_LIMIT_MS = 8000;
const POLL_MS = 200;

interface Sheet {
  url: string;
  dataset: Dataset;
  next?: string;
}

const keyOf = (rows: string[][]): string => JSON.stringify(rows);

/** The same table on a later page, which may lack a column or have a new one. */
function sameAs(first: Dataset, datasets: Dataset[]): Dataset | undefined {
  const likeness = ({ columns, title }: Dataset): number =>
    columns.filter((name) => first.columns.includes(name)).length + (title === first.title ? 0.5 : 0);
  return datasets
    .map(withColumnNames)
    .filter((dataset) => dataset.kind === first.kind && likeness(dataset) > first.columns.length / 2)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** Clicks "next" by the runner's own road, then waits for rows that have not been seen. */
async function turnPage(from: Sheet, seen: Set<string>, context: ActionContext): Promise<Sheet> {
  await context.perform({ action: 'clickElement', input: { target: { selector: from.next } } });
  for (const until = Date.now() + NEW_ROWS_LIMIT_MS; Date.now() < until; await delay(POLL_MS, context.signal)) {
    const tab = await context.tab();
    const page = await context.services.reader.datasets(tab.id, context.signal).catch((error: unknown) => {
      // The old page may go while it is being read.
      if (!(error instanceof UserError) || error.code !== 'unreadable') throw error;
    });
    const dataset = page ? sameAs(from.dataset, page.datasets) : undefined;
    if (page && dataset && !seen.has(keyOf(dataset.rows))) return { ...page, dataset };
  }
  throw new UserError(text.nextShowedNothing());
}

/** Adds a page's rows under the columns so far. "Load more" leaves the earlier rows in place; those are skipped. */
function append(all: Dataset, { columns, rows }: Dataset, before: Dataset | undefined): void {
  const kept = before?.rows.length ?? 0;
  const valuesOf = (some: string[][]): string => keyOf(some.map((row) => row.filter(Boolean)));
  const fresh = before && valuesOf(rows.slice(0, kept)) === valuesOf(before.rows) ? rows.slice(kept) : rows;
  all.columns.push(...columns.filter((name) => !all.columns.includes(name)));
  for (const row of fresh) all.rows.push(all.columns.map((name) => row[columns.indexOf(name)] ?? ''));
}

async function gather(
  first: Sheet,
  wanted: number,
  context: ActionContext,
): Promise<{ all: Dataset; pages: number; note?: string; isCutShort?: boolean }> {
  const all: Dataset = { ...first.dataset, columns: [], rows: [] };
  const seen = new Set<string>();
  let before: Dataset | undefined;
  for (let sheet = first, pages = 1; ; pages++) {
    context.noteRead(sheet.url, sheet.dataset.rows.map((row) => row.join('\t')).join('\n'));
    seen.add(keyOf(sheet.dataset.rows));
    append(all, sheet.dataset, before);
    before = sheet.dataset;
    if (all.rows.length > MAX_ROWS || (sheet.next && pages === MAX_EXTRACTED_PAGES)) {
      return {
        all,
        pages,
        note: text.stoppedAtLimit({ pages: MAX_EXTRACTED_PAGES, rows: MAX_ROWS }),
        isCutShort: true,
      };
    }
    if (!sheet.next || pages === wanted) return { all, pages, note: sheet.next && wanted === 1 ? text.hasMore() : '' };
    context.status(text.extracting({ page: pages + 1, count: all.rows.length }));
    try {
      sheet = await turnPage(sheet, seen, context);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { all, pages, note: text.stoppedEarly({ reason: error.message }), isCutShort: true };
    }
  }
}

/** Code copies every value; a model at most picks the columns. */
export async function extract(
  { what = '', pages: wanted }: Extraction,
  tab: Tab,
  context: ActionContext,
): Promise<Outcome> {
  const page = await context.services.reader.datasets(tab.id, context.signal);
  const chosen = chooseDataset(page.datasets, what);
  if (!chosen) throw new UserError(page.datasets.length > 0 ? text.noSuchData({ what }) : text.noData(), 'not-found');
  if (wanted > 1) context.follow(tab.id);
  const { all, pages, note, isCutShort } = await gather({ ...page, dataset: withColumnNames(chosen) }, wanted, context);
  const { kept, missing } = await pickColumns(what, all, page.url, context);

  const columns = kept.map((x) => all.columns[x]!);
  const rows = all.rows.slice(0, MAX_ROWS).map((row) => kept.map((x) => row[x] ?? ''));
  context.say('', knowledgeCard('dataset', { title: all.title || tab.title, columns, rows }));
  const summary = [
    pages > 1 ? text.extractedAcross({ count: rows.length, pages }) : text.extracted({ count: rows.length }),
    missing.length > 0 && text.missingColumns({ names: missing.map((name) => `“${name}”`).join(', ') }),
    note,
  ];
  const evidence = isCutShort || missing.length > 0 ? undefined : text.copied();
  return { summary: summary.filter(Boolean).join(' '), evidence, data: { columns, rows } };
}
