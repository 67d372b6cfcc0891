import { hostOf, isOnSite } from '../../lib/address';
import { abortable, delay } from '../../lib/async';
import { type Citation, readPdf } from '../../core/endpoints/knowledge';
import { UserError } from '../../core/app/errors';
import { escapeMarkdown } from '../../lib/markdown';
import {
  type Dataset,
  isReadable,
  type Swept,
  type SweepOrder,
  type PageDatasets,
  type PageDocument,
  type PageText,
  type Reader,
} from '../../core/knowledge/reader';
import type { Services } from '../../core/app/services';
import { callOffscreen } from '../offscreen';
import { callReader, type OpenDocument, openDocument, type ReadFrame, readFrames } from './inject';
import { text } from './text';

/** Less than this may be only a word such as "Loading". */
const SHORTEST_CONTENT = 30;
const REDRAW_POLL_MS = 250;
const ROWS_EXPECTED = 20;

const withoutFragment = (url: string): string => url.replace(/#.*/s, '');
const lengthOf = ({ blocks }: PageText): number => blocks.reduce((sum, block) => sum + block.text.length, 0);

/** A real table says that it is data; repeated boxes only suggest it. One that is still loading is expected to be large. */
function weightOf({ kind, rows, declared, columns, isLoading }: Dataset): number {
  const filled = rows.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0);
  const expected = (declared?.rows ?? (isLoading ? ROWS_EXPECTED : 0)) * columns.length;
  return kind === 'table' ? 3 * Math.max(filled, expected) : filled;
}

export class PageReader implements Reader {
  private latestPdf?: { documentId: string; content: PageText };

  constructor(private readonly services: Services) {}

  async read(tabId: number, signal: AbortSignal): Promise<PageDocument> {
    for (;;) {
      const open = await this.open(tabId, signal);
      const page = await (open.isPdf ? this.readPdf(open, signal) : this.readPage(open, signal));
      if (lengthOf(page) < SHORTEST_CONTENT && open.mayStillDraw && !open.isPdf) await delay(REDRAW_POLL_MS, signal);
      else if (page.blocks.length === 0) throw new UserError(open.isPdf ? text.scanned() : text.empty(), 'empty-page');
      else return { ...page, title: page.title.trim() || (await this.services.tabs.get(tabId))?.title || page.url };
    }
  }

  async datasets(tabId: number, signal: AbortSignal): Promise<PageDatasets> {
    const open = await this.open(tabId, signal);
    const inDocument = async (where: Pick<OpenDocument, 'documentId' | 'hasReader'>): Promise<PageDatasets> => {
      const { documentId } = where;
      const found = await callReader({ ...where, tabId }, signal, 'datasets');
      const url = isReadable(found.url) ? found.url : open.url;
      return { ...found, datasets: found.datasets.map((dataset) => ({ ...dataset, url, documentId })) };
    };
    const frames = open.hasFrames ? await this.framesOf(tabId) : [];
    // A frame may go at any time, and the page is worth reading without it.
    const framed = Promise.all(frames.map((frame) => inDocument(frame).catch(() => [])));
    const all = [await inDocument(open), ...(await framed).flat()];
    return {
      url: open.url,
      datasets: all.flatMap(({ datasets }) => datasets).sort((a, b) => weightOf(b) - weightOf(a)),
      isBusy: open.mayStillDraw || all.some(({ isBusy }) => isBusy),
    };
  }

  async status(tabId: number, signal: AbortSignal): Promise<number> {
    return (await this.open(tabId, signal)).status;
  }

  sweep(tabId: number, documentId: string, order: SweepOrder, signal: AbortSignal): Promise<Swept> {
    return callReader({ tabId, documentId, hasReader: true }, signal, 'sweep', order);
  }

  /** Fills the page's cache. A sleeping tab stays asleep, and a PDF is not downloaded. */
  async readAhead(tabId: number, signal: AbortSignal): Promise<void> {
    if ((await this.services.tabs.get(tabId))?.discarded) return;
    const open = await this.open(tabId, signal);
    if (!open.isPdf) await callReader(open, signal, 'read');
  }

  /** Brings a cited passage into view, in its own tab if that still shows the page. */
  async show({ tabId, url, page, text: passage }: Citation, signal: AbortSignal): Promise<void> {
    const { tabs } = this.services;
    await this.checkAddress(url);
    const showing = (await tabs.arrangement()).tabs.filter((tab) => withoutFragment(tab.url) === withoutFragment(url));
    const existing = showing.find(({ id }) => id === tabId) ?? showing[0];
    const address = page ? `${withoutFragment(url)}#page=${page}` : url;
    const tab = existing ?? (await tabs.open(address, { active: true }));
    await tabs.activate(tab.id);
    if (!page) {
      const found = await callReader(await this.open(tab.id, signal), signal, 'reveal', passage);
      if (!found) throw new UserError(text.passageGone(), 'not-found');
    } else if (existing) {
      // The viewer reads the page number only as it loads.
      await tabs.navigate(tab.id, address);
      await tabs.reload(tab.id);
    }
  }

  forget(): void {
    this.latestPdf = undefined;
  }

  private async checkAddress(url: string): Promise<void> {
    if (!isReadable(url)) throw new UserError(text.restricted(), 'restricted');
    const { blockedSites } = await this.services.settings.read();
    if (!isReadable(url, blockedSites)) throw new UserError(text.blocked({ host: hostOf(url) }), 'blocked');
  }

  private async open(tabId: number, signal: AbortSignal): Promise<OpenDocument> {
    const { tabs, pages } = this.services;
    const tab = await tabs.get(tabId);
    if (!tab) throw new UserError(text.closed(), 'tab-closed');
    await this.checkAddress(tab.url);
    await pages.ready(tabId, signal);
    const open = await openDocument(tabId, signal);
    // Loading may have ended on another site.
    await this.checkAddress(open.url);
    return open;
  }

  private async readPdf({ url, documentId }: OpenDocument, signal: AbortSignal): Promise<PageDocument> {
    if (this.latestPdf?.documentId !== documentId) {
      this.latestPdf = { documentId, content: await abortable(callOffscreen(readPdf, { url }), signal) };
    }
    return { ...this.latestPdf.content, url, sources: [url] };
  }

  private async framesOf(tabId: number): Promise<ReadFrame[]> {
    const { blockedSites } = await this.services.settings.read();
    return readFrames(tabId, (url) => !blockedSites.some((site) => isOnSite(url, site)));
  }

  private async readPage(open: OpenDocument, signal: AbortSignal): Promise<PageDocument> {
    const [own, frames] = await Promise.all([
      callReader(open, signal, 'read'),
      open.hasFrames ? this.framesOf(open.tabId) : [],
    ]);
    const lines = frames.flatMap((frame) => frame.text.split(/\s*\n\s*/));
    const framed = lines.map((line) => ({ text: line, heading: '' }));
    const sources = [open.url, ...frames.map((frame) => frame.url).filter((url) => isReadable(url))];
    const page = { ...own, url: open.url, sources };
    // Some pages are only a shell around a frame.
    if (lines.join('').length <= lengthOf(own)) return { ...page, aside: [...own.aside, ...framed] };
    const markdown = [own.markdown, ...lines.map(escapeMarkdown)].join('\n\n').trim();
    return { ...page, markdown, blocks: [...own.blocks, ...framed] };
  }
}
