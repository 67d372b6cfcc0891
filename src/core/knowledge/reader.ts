import { isOnSite } from '../../lib/address';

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
  /** It shows a form for signing in. */
  asksForPassword?: boolean;
}

export type PageText = Omit<PageDocument, 'url' | 'sources'>;

export interface PageRow {
  cells: string[];
  /** The addresses that each cell links to and the pictures that it shows, a line for each. Absent where no cell has any. */
  links?: string[];
  images?: string[];
  /** Its `aria-rowindex`. */
  index?: number;
  /** It stands in the table's foot, as totals do. */
  isFooter?: boolean;
}

export interface PageColumn {
  /** The same on every page of a list, even where the column has no name or has moved. */
  id: string;
  name: string;
}

export interface PageRows {
  columns: PageColumn[];
  rows: PageRow[];
  /** It says that it is busy, or shows a spinner or placeholders where rows will be. */
  isLoading: boolean;
}

/** A table, or repeated cards laid out as one. */
export interface Dataset extends PageRows {
  kind: 'table' | 'cards';
  /** Its caption, or else the heading above it. */
  title: string;
  heading: string;
  /** Orders the datasets of one kind as their document does, and names this one to `sweep`. */
  position: number;
  /** How many rows and columns its ARIA attributes say that it has, less its headers. */
  declared?: { rows?: number; columns?: number };
  /** Short texts around it that hold a number, such as "1–50 of 153". */
  captions: { text: string; isInPager: boolean }[];
  /** Scrolling may bring other rows. */
  mayScroll: boolean;
}

export interface DocumentDatasets {
  url: string;
  datasets: Dataset[];
  /** The page is new, or shows a spinner, so a table may yet appear. */
  isBusy: boolean;
}

/** A dataset, with the page or frame that holds it. */
export type FoundDataset = Dataset & { url: string; documentId: string };

export interface PageDatasets extends DocumentDatasets {
  /** The likeliest first. */
  datasets: FoundDataset[];
}

export interface SweepOrder {
  position: number;
  /** `start` goes to the top first, `on` goes on from there, and `end` puts the scroll position back. */
  move: 'start' | 'on' | 'end';
  /** How long to wait for rows after a scroll. */
  patienceMs: number;
  /** Stop as soon as the list proves to be one that grows at its end. */
  stopsAtGrowth: boolean;
}

/** The rows that a second or two of scrolling brought, a screenful at a time. */
export interface Swept {
  screens: PageRows[];
  /** How often the list grew at its end. A grid that draws only the visible rows does not. */
  growths: number;
  /** The last scroll brought nothing. */
  isStalled: boolean;
  /** It drew rows as it was scrolled, and its pane has room for many more. */
  hasRoomLeft?: boolean;
  isLoading: boolean;
}

/** What the injected reader offers. */
export interface ReaderScript {
  read(): PageText;
  datasets(): DocumentDatasets;
  /** Scrolls through a dataset of the latest `datasets()`. */
  sweep(order: SweepOrder): Promise<Swept>;
  /** Scrolls to a passage and marks it for a moment. False if the page no longer holds it. */
  reveal(passage: string): boolean;
}

export interface Reader {
  /** Wakes a sleeping tab. Rejects with a `UserError` for a blocked, restricted or empty page. */
  read(tabId: number, signal: AbortSignal): Promise<PageDocument>;
  /** Those of the page and of its frames. */
  datasets(tabId: number, signal: AbortSignal): Promise<PageDatasets>;
  /** The HTTP status that the page came with; 0 if it had none. */
  status(tabId: number, signal: AbortSignal): Promise<number>;
  sweep(tabId: number, documentId: string, order: SweepOrder, signal: AbortSignal): Promise<Swept>;
}

/** Whether an address is of a kind that an extension can read, and on no blocked site. */
export function isReadable(url: string, blockedSites: readonly string[] = []): boolean {
  return /^(https?|file):/i.test(url) && !blockedSites.some((site) => isOnSite(url, site));
}
