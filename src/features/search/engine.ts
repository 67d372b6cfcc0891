import type { WebSearchSettings } from '../../core/settings/integrations';
import type { SearchResult } from '../../core/integrations/web-search';

export const RESULTS_WANTED = 8;

export interface Engine {
  name: string;
  baseUrl: string;
  request(
    query: string,
    settings: WebSearchSettings,
  ): { path: string; headers?: Record<string, string>; json?: object };
  /** Throws if the reply is not this API's. */
  parse(reply: unknown): SearchResult[];
  /** A status that this API gives to a wrong key, besides 401 and 403. */
  badKeyStatus?: number;
}
