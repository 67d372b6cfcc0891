import type { ReaderScript } from '../../core/knowledge/reader';
import { datasets, sweep } from './datasets';
import { readMainContent } from './main-content';
import { reveal } from './reveal';

declare global {
  var deckhandReader: ReaderScript | undefined;
}

globalThis.deckhandReader ??= { read: readMainContent, reveal, datasets, sweep };
