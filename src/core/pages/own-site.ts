export interface SiteResponse {
  status: number;
  html?: string;
  location?: string;
}

/** A site that the extension answers for by itself, with no network. */
export interface OwnSite {
  origin: string;
  /** `form` is what a POST sent. */
  respond(url: URL, form?: URLSearchParams): SiteResponse;
}

/** Serves a site to one tab for as long as `work` takes. Resolves with undefined where Chrome does not allow that. */
export type ServeSite = <Result>(
  tabId: number,
  site: OwnSite,
  work: () => Promise<Result>,
) => Promise<Result | undefined>;
