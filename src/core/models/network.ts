export interface Outbound {
  kind: 'model' | 'embedding' | 'model-list' | 'download' | 'search' | 'obsidian' | 'app' | 'annotation';
  /** The addresses of the pages whose content the request carries. */
  sources?: string[];
  /** The service counts as outside whatever its address, since a loopback one can only be a relay. */
  cloud?: boolean;
}

/** The one way out: it enforces local-only and the private sites, and writes the privacy log. */
export interface Network {
  /**
   * Its `fetch` sends no cookies and, except for a download, follows no redirect. It rejects with a `UserError`
   * whose code is `local-only`, `private-site` or `redirect`.
   */
  fetcher(outbound: Outbound): typeof fetch;
  /** For a caller that gives up before it has a request to send: logs that one, if the rules would block it. */
  noteIfBlocked(url: string, outbound: Outbound): Promise<void>;
}

/** A line of the privacy log. It has no query, header or body, since those hold keys and content. */
export interface LoggedRequest {
  at: number;
  kind: Outbound['kind'];
  host: string;
  sentBytes: number;
  /** The size that the reply declared, if it did. */
  receivedBytes?: number;
  /** The hosts of the pages whose content it carried. */
  sites: string[];
  route: 'outside' | 'device' | 'blocked';
}
