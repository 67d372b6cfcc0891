import type { ActionContext, Outcome } from '../../../core/actions/action';
import { hasCode, UserError } from '../../../core/app/errors';
import { type Extraction, MAX_EXTRACTED_PAGES, type Table } from '../../../core/knowledge/extraction';
import { knowledgeCard } from '../../../core/knowledge/knowledge';
import type { Dataset, PageRow } from '../../../core/knowledge/reader';
import type { Tab } from '../../../core/tabs/tabs';
import { truncate } from '../../../lib/text';
import { firstDataset } from './await-rows';
import { columnNamed, fitOf, itemsOf, tellingTerms } from './choose';
import { pickColumns } from './columns';
import { type Remark, remarksOn } from './coverage';
import { gather } from './gather';
import { readRowPages, rowAddresses } from './row-pages';
import { type Column, columnsOf, namingColumn, rowsOf, withFreeNames } from './sheet';
import { text } from './text';

/** Fewer words may be the user's own for a column. */
const TERMS_OF_A_DESCRIPTION = 3;
const ROWS_NAMED = 5;

const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(', ');

/** One column for each label, from the rows' own pages. What those lack may stand in the list itself. */
async function fromRowPages(
  labels: string[],
  rows: PageRow[],
  listed: Column[],
  tab: Tab,
  context: ActionContext,
): Promise<{ columns: Column[]; remarks: Remark[]; unread?: boolean[] }> {
  const addresses = rows.length > 0 ? rowAddresses(rows, tab.url) : [];
  if (!addresses) return { columns: [], remarks: [{ words: text.noRowPages(), weight: 'missing' }] };
  const found = await readRowPages(addresses, labels, tab, context);
  const remarks: Remark[] = [];
  const absent: string[] = [];
  const columns = labels.flatMap((label, x): Column[] => {
    const inList = columnNamed(label, listed);
    if (rows.length > 0 && found.every((values) => values?.[x] === undefined)) {
      if (!inList) absent.push(label);
      return inList ? [inList] : [];
    }
    const name = label.replace(/^(?:the|its|their) /i, '').replace(/^./u, (letter) => letter.toUpperCase());
    const lacking = found.filter((values) => values && values[x] === undefined).length;
    if (lacking > 0)
      remarks.push({
        words: text.rowPagesLack({ name, count: lacking }),
        weight: lacking > rows.length / 2 ? 'doubt' : undefined,
      });
    return [{ name, values: found.map((values) => values?.[x] ?? '') }];
  });
  const names = namingColumn(listed)?.values ?? [];
  const failed = found.flatMap((values, y) => (values ? [] : [truncate(names[y] || `${y + 1}`, 40)]));
  if (absent.length > 0 && failed.length === 0)
    remarks.push({ words: text.notOnRowPages({ names: quoted(absent) }), weight: 'missing' });
  if (failed.length > 0) {
    const some = failed.slice(0, ROWS_NAMED).join(', ') + (failed.length > ROWS_NAMED ? ', …' : '');
    remarks.push({ words: text.rowPagesFailed({ count: failed.length, rows: some }), weight: 'missing' });
  }
  return { columns, remarks, unread: found.map((values) => !values) };
}

function remarksOnChoice(what: string, dataset: Dataset, others: Dataset[]): Remark[] {
  const terms = tellingTerms(what);
  const isOneOfTables = /\btable\b/i.test(what) && terms.length > 0 && others.some(({ kind }) => kind === 'table');
  const isDescribed = terms.length >= TERMS_OF_A_DESCRIPTION && itemsOf(what).length === 1;
  const isGuess = (isOneOfTables || isDescribed) && fitOf(terms, dataset) === 0;
  const [total, count] = [dataset.declared?.columns ?? 0, dataset.columns.length];
  return [
    ...(isGuess ? [{ words: text.notByThatName({ what }), weight: 'doubt' as const }] : []),
    ...(total > count ? [{ words: text.columnsUndrawn({ total, count }), weight: 'doubt' as const }] : []),
  ];
}

/** Adds the addresses behind the columns that are kept, and those that stand under no words. */
function withAddresses(kept: Column[], all: Column[], request: Extraction, remarks: Remark[]): Column[] {
  const kinds = (['links', 'images'] as const).filter((kind) => request[kind]);
  const showsLinks = all.some(({ values }) => /^https?:/.test(values[0] ?? ''));
  for (const kind of kinds) {
    if (all.some(({ address }) => address === kind) || (kind === 'links' && showsLinks)) continue;
    remarks.push({ words: kind === 'links' ? text.noLinks() : text.noImages(), weight: 'doubt' });
  }
  const isWanted = ({ address, name }: Column): boolean =>
    address ? kinds.includes(address) : request.links === true && name === 'Link';
  return kinds.length > 0 ? all.filter((column) => kept.includes(column) || isWanted(column)) : kept;
}

/** Code copies every value; a model at most picks the columns. */
export async function extract(request: Extraction, tab: Tab, context: ActionContext): Promise<Outcome> {
  const { what = '', pages: wanted, fromRowPages: labels } = request;
  const { dataset, others } = await firstDataset(tab.id, what, context);
  if (wanted > 1 || labels) context.follow(tab.id);
  const gathered = await gather(dataset, tab.id, { pages: wanted, fromStart: wanted === MAX_EXTRACTED_PAGES }, context);
  const { records, footers, pages, stated, ending } = gathered;
  const rows = labels ? records : [...records, ...footers];
  const remarks = [...remarksOn(gathered), ...remarksOnChoice(what, dataset, others)];

  const all = columnsOf(gathered.columns, rows);
  const { kept, missing } = await pickColumns(what, dataset, all, context);
  if (missing.length > 0) remarks.push({ words: text.missingColumns({ names: quoted(missing) }), weight: 'doubt' });
  let columns = withAddresses(kept, all, request, remarks);
  let unread: boolean[] = [];
  if (labels) {
    const added = await fromRowPages(itemsOf(labels), rows, all, tab, context);
    const isOnlyThose = !what && !request.links && !request.images && added.columns.length > 0;
    const naming = isOnlyThose && namingColumn(all);
    const own = naming ? [naming] : columns;
    const addedNames = new Set(added.columns.map(({ name }) => tellingTerms(name).join()));
    columns = withFreeNames([
      ...own.filter(({ name }) => !addedNames.has(tellingTerms(name).join())),
      ...added.columns,
    ]);
    remarks.push(...added.remarks);
    unread = added.unread ?? [];
  }

  const table: Table = {
    title: dataset.title || tab.title,
    columns: columns.map(({ name }) => name),
    rows: rowsOf(columns, rows.length),
  };
  context.say('', knowledgeCard('dataset', table));
  const count = rows.length;
  const summary = [
    pages > 1 ? text.extractedAcross({ count, pages }) : text.extracted({ count }),
    ...remarks.map(({ words }) => words),
    // The blanks of a row whose page failed would replace what was collected before.
    await context.services.results.keep({ ...table, rows: table.rows.filter((_, y) => !unread[y]) }, context),
  ]
    .join(' ')
    .trim();
  if (remarks.some(({ weight }) => weight === 'missing')) {
    const isRefusal = ending instanceof UserError && hasCode(ending, 'denied', 'needs-user');
    throw new UserError(summary, isRefusal ? ending.code : 'incomplete');
  }
  const doubt = remarks.find(({ weight }) => weight)?.words;
  const evidence = stated?.count === records.length ? text.counted({ count: stated.count }) : text.copied();
  return { summary, ...(doubt ? { doubt } : { evidence }), data: { columns: table.columns, rows: table.rows } };
}
