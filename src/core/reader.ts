import { isOnSite } from './address';

/** A paragraph, list item or table row, as plain text. */
export interface Block {
  text: string;
  /** The heading that it stands under; for a table row, the column names too. */
  heading: string;
  /** In a PDF, from 1. */
  page?: number;
}

export interface PageDocument {
  url: string;
  title: string;
  /** The main content. */
  markdown: string;
  /** The main content again, as plain text. */
  blocks: Block[];
  /** Visible text that the main content leaves out, such as a price box, a footer or a frame. */
  aside: Block[];
  /** The addresses that the text comes from: the page's own and its frames'. */
  sources: string[];
  /** The page is longer than the reader takes, and this is its start. */
  truncated: boolean;
}

export type PageText = Omit<PageDocument, 'url' | 'sources'>;

/** A table, or repeated cards laid out as one. */
export interface Dataset {
  kind: 'table' | 'cards';
  /** Its caption or the heading above it. */
  title: string;
  /** Orders the datasets of one kind as the page does. */
  position?: number;
  columns: string[];
  rows: string[][];
}

export interface PageDatasets {
  url: string;
  /** The likeliest first. */
  datasets: Dataset[];
  /** A selector for the control that leads to the next page. */
  next?: string;
}

/** What the injected reader offers. */
export interface ReaderScript {
  read(): PageText;
  datasets(): PageDatasets;
  /** Scrolls to a passage and marks it for a moment. False if the page no longer holds it. */
  reveal(passage: string): boolean;
}

export interface Reader {
  /** Wakes a sleeping tab. Rejects with a `UserError` for a blocked, restricted or empty page. */
  read(tabId: number, signal: AbortSignal): Promise<PageDocument>;
  datasets(tabId: number, signal: AbortSignal): Promise<PageDatasets>;
}

/** Whether an address is of a kind that an extension can read, and on no blocked site. */
export function isReadable(url: string, blockedSites: readonly string[] = []): boolean {
  return /^(https?|file):/i.test(url) && !blockedSites.some((site) => isOnSite(url, site));
}
