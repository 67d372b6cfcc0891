export interface PageDocument {
  url: string;
  title: string;
  /** The main content. In a PDF, each page is under a heading `## Page N`. */
  markdown: string;
  /** Blocks of visible text that the main content leaves out, such as a price box or a footer. */
  aside: string[];
  kind: 'page' | 'pdf';
  /** The page is longer than the reader takes, and this is its start. */
  truncated: boolean;
}

/** A table, or repeated cards laid out as one. */
export interface Dataset {
  kind: 'table' | 'cards';
  /** Its caption or the heading above it. */
  title: string;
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

export interface Reader {
  /** Wakes a sleeping tab. Rejects with a `UserError` for a blocked, restricted or empty page. */
  read(tabId: number, signal: AbortSignal): Promise<PageDocument>;
  datasets(tabId: number, signal: AbortSignal): Promise<PageDatasets>;
}

declare module './services' {
  interface Services {
    reader: Reader;
  }
}
