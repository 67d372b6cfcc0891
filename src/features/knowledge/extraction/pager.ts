import type { ActionContext } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import type { Dataset } from '../../../core/knowledge/reader';
import { squash } from '../../../lib/words';
import { isClickable, isHinted } from '../../../planner/page/controls';
import { captionOf, nameOf } from '../../../planner/page/names';
import { isInSideBar } from '../../../planner/page/regions';
import { isTableRow } from '../../../planner/page/tables';
import {
  buildPage,
  holds,
  innermost,
  isShown,
  lineage,
  type Page,
  type Part,
  roleOf,
  subtree,
} from '../../../planner/page/tree';
import { inPager, pagerOf } from '../../../planner/widgets/paging';
import { text } from './text';

const CELLS_COMPARED = 4;
const CELL_LENGTH = 60;

export interface Pager {
  page: Page;
  next?: Part;
  previous?: Part;
  /** Leads straight to the first page. */
  first?: Part;
}

/** The part that shows a dataset's first row. */
function firstRowOf(page: Page, { rows, columns }: Dataset): Part | undefined {
  const cells = (rows[0]?.cells ?? []).filter((cell, x) => cell && columns[x]?.id.includes('#'));
  const wanted = cells.slice(0, CELLS_COMPARED).map((cell) => squash(cell.slice(0, CELL_LENGTH)));
  const [first] = wanted;
  if (first === undefined) return undefined;
  const showing = page.parts.filter((part) => {
    const shown = isShown(part) && part.text.length >= first.length ? squash(part.text) : '';
    return wanted.every((cell) => shown.includes(cell));
  });
  const [inner] = innermost(showing);
  return inner && (lineage(inner).find(isTableRow) ?? inner);
}

const isTable = (part: Part): boolean =>
  (part.tag === 'table' || /^(?:table|grid)$/.test(roleOf(part))) &&
  subtree(part).some((cell) => cell.tag === 'th' || roleOf(cell) === 'columnheader');

const turnsSomethingElse = (part: Part): boolean =>
  lineage(part).some((above) => isHinted(above, /^(?:carousel|slider|slideshow|datepicker|calendar)$/)) ||
  Boolean(part.attributes['aria-haspopup']);

/** The places where a list's own pager may stand, the likeliest first: after it, then before it. */
function placesAround(page: Page, row: Part | undefined): Part[][] {
  const parts = page.parts.filter((part) => !turnsSomethingElse(part));
  if (!row) return [parts];
  const isTwin = (other: Part): boolean =>
    other.tag === row.tag &&
    (row.tag === 'tr'
      ? other.children.length === row.children.length
      : other.attributes.class === row.attributes.class);
  const rows = new Set(row.parent?.children.filter(isTwin));
  const beside = parts.filter(
    (part) => !lineage(part).some((above) => rows.has(above)) && (isInSideBar(row) || !isInSideBar(part)),
  );
  const tables = beside.filter((part) => isShown(part) && !holds(part, row) && isTable(part));
  const end = tables.find(({ order }) => order > row.order)?.order ?? Infinity;
  // What stands between two tables belongs to the first.
  const isFirst = !tables.some(({ order }) => order < row.order);
  return [
    beside.filter(({ order }) => order > row.order && order < end),
    isFirst ? beside.filter(({ order }) => order < row.order) : [],
  ];
}

function firstBeside(previous: Part): Part | undefined {
  const around = previous.parent?.parent ?? previous.parent ?? previous;
  const near = subtree(around).filter((part) => isShown(part) && isClickable(part));
  return innermost(near.filter((part) => /^(?:1|[«‹< ]*(?:go to )?first(?: page)?)$/i.test(nameOf(part))))[0];
}

/** The controls that turn this dataset's pages, and not those of another table or of a slide show. */
export async function findPager(tabId: number, dataset: Dataset, { services, signal }: ActionContext): Promise<Pager> {
  const page = buildPage(await services.pages.index(tabId, signal), await services.pages.outline(tabId, signal, true));
  for (const parts of placesAround(page, firstRowOf(page, dataset))) {
    const [next, previous] = [pagerOf({ ...page, parts }), pagerOf({ ...page, parts }, 'prev')];
    if (next ?? previous) return { page, next, previous, first: previous && firstBeside(previous) };
  }
  return { page };
}

/** A bare "Next" may as well lead to the next chapter. */
export const isPlainlyAPager = (part: Part): boolean =>
  inPager(part) || /[?&/](?:p|page)[=/]\d/.test(part.attributes.href ?? '') || /^load more/i.test(nameOf(part));

/** Clicks by the runner's own road, as an ordinary, checked step. */
export async function press(part: Part, { page }: Pager, context: ActionContext): Promise<void> {
  const { tabId, pageId } = page.index;
  const ref = part.control?.ref ?? (await context.services.pages.byKey(tabId, part.key, context.signal))?.ref;
  if (ref === undefined) throw new UserError(text.nextShowedNothing(), 'not-found');
  await context.perform({ action: 'clickElement', input: { target: { ref, pageId, text: captionOf(part) } } });
}
