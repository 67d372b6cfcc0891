import type { Dataset, DocumentDatasets, SweepOrder, Swept } from '../../core/knowledge/reader';
import { headingsBefore } from './blocks';
import { findCards } from './cards';
import type { Found } from './rows';
import { captionsOf, parentOf, showsLoading } from './surroundings';
import { mayScroll, Sweeper } from './sweep';
import { findTables } from './tables';
import { originalOf, visibleCopy } from './visible-copy';

const MAX_DATASETS = 40;

let latest: Found[] = [];
let sweeper: Sweeper | undefined;

function isWaiting({ root, rows, isLoading }: Found): boolean {
  if (isLoading || root.closest('[aria-busy=true]')) return true;
  const live = originalOf(root);
  return rows.length === 0 && showsLoading(parentOf(live) ?? live);
}

export function datasets(): DocumentDatasets {
  const { body } = visibleCopy();
  const tables = findTables(body);
  const sizeOf = ({ rows, columns }: Found): number => rows.length * columns.length;
  const largest = (all: Found[]): Set<Found> =>
    new Set(all.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MAX_DATASETS));
  latest = [tables, findCards(body)].flatMap((all) => all.filter(Set.prototype.has, largest(all)));
  const headingBefore = headingsBefore(body);
  const roots = tables.filter(({ rows }) => rows.length > 2).map(({ root }) => root);
  const describe = (found: Found, position: number): Dataset => {
    const { kind, columns, rows, caption, declared, elements, root } = found;
    const heading = headingBefore(kind === 'cards' && elements[0] ? elements[0] : root);
    const facts = { captions: captionsOf(found, roots), mayScroll: mayScroll(found), isLoading: isWaiting(found) };
    return { kind, title: caption || heading, heading, position, columns, rows, declared, ...facts };
  };
  const isBusy = tables.every(({ rows }) => rows.length === 0) && document.body !== null && showsLoading(document.body);
  return { url: location.href, datasets: latest.map(describe), isBusy };
}

export function sweep(order: SweepOrder): Promise<Swept> {
  if (order.move === 'start') {
    const found = latest[order.position];
    sweeper = found && new Sweeper(found);
  }
  if (!sweeper) throw new Error('The page has no such list to scroll through.');
  const swept = sweeper.sweep(order);
  if (order.move === 'end') sweeper = undefined;
  return swept;
}
