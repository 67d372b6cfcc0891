export interface Outbound {
  kind: 'model' | 'embedding' | 'model-list' | 'download' | 'search' | 'obsidian' | 'app' | 'annotation';
  /** The addresses of the pages whose content the request carries. */
  sources?: string[];
}

/** The one way out: it enforces local-only and the private sites, and writes the privacy log. */
export interface Network {
  fetcher(outbound: Outbound): typeof fetch;
}
