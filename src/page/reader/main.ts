import type { Dataset, ReaderScript } from '../../core/reader';
import { findCards } from './cards';
import { readMainContent } from './main-content';
import { findNextPage } from './next-page';
import { reveal } from './reveal';
import { findTables } from './tables';
import { visibleCopy } from './visible-copy';

declare global {
  var deckhandReader: ReaderScript | undefined;
}

const MAX_DATASETS = 40;

/** A real table says that it is data; repeated boxes only suggest it. */
function weightOf({ kind, rows }: Dataset): number {
  return rows.flat().filter(Boolean).length * (kind === 'table' ? 3 : 1);
}

globalThis.deckhandReader ??= {
  read: readMainContent,
  reveal,
  datasets() {
    const { body } = visibleCopy();
    const datasets = [...findTables(body), ...findCards(body)]
      .map((dataset, position) => ({ ...dataset, position }))
      .sort((a, b) => weightOf(b) - weightOf(a));
    return { url: location.href, datasets: datasets.slice(0, MAX_DATASETS), next: findNextPage() };
  },
};
