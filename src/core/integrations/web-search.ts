export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}

export interface WebSearch {
  /** Plain text and web addresses only, best first. */
  search(query: string, signal: AbortSignal): Promise<SearchResult[]>;
}
