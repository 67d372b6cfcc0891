import { isWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import type { Services } from '../../core/app/services';
import { catalogue, oneLine, truncate } from '../../lib/text';
import type { SearchResult } from '../../core/integrations/web-search';
import { checkedKey, readJson, serviceFetch, statusError } from '../http/service-fetch';
import { brave } from './brave';
import { RESULTS_WANTED } from './engine';
import { openrouter } from './openrouter';
import { serpapi } from './serpapi';
import { tavily } from './tavily';

const text = catalogue('searchEngines', {
  noKey: 'Enter a key for {service} first.',
  works: {
    one: '{service} works: a test search gave {count} result.',
    other: '{service} works: a test search gave {count} results.',
  },
});

const ENGINES = { brave, serpapi, tavily, openrouter };

const tidy = (words: string, length: number): string => truncate(oneLine(words), length);

export async function searchWeb(query: string, services: Services, signal?: AbortSignal): Promise<SearchResult[]> {
  const { webSearch } = await services.settings.read();
  const engine = ENGINES[webSearch.engine];
  if (!checkedKey(engine.name, webSearch.apiKey))
    throw new UserError(text.noKey({ service: engine.name }), 'not-set-up');
  const { path, headers, json } = engine.request(query, webSearch);
  const send = serviceFetch(engine.name, services.network.fetcher({ kind: 'search', cloud: true }));
  const response = await send((webSearch.baseUrl || engine.baseUrl).replace(/\/+$/, '') + path, {
    method: json ? 'POST' : 'GET',
    headers: { Accept: 'application/json', ...(json && { 'Content-Type': 'application/json' }), ...headers },
    body: json && JSON.stringify(json),
    signal,
  });
  if (!response.ok) throw statusError(engine.name, response.status === engine.badKeyStatus ? 401 : response.status);
  const results = (await readJson(engine.name, response, engine)).filter(({ url }) => isWebAddress(url));
  return [...new Map(results.map((result) => [result.url, result])).values()]
    .slice(0, RESULTS_WANTED)
    .map(({ title, url, snippet }) => ({
      title: tidy(title || url, 150),
      url: new URL(url).href,
      snippet: tidy(snippet, 1500),
    }));
}

export async function testSearch(services: Services): Promise<string> {
  const { length: count } = await searchWeb('weather', services);
  return text.works({ service: ENGINES[(await services.settings.read()).webSearch.engine].name, count });
}
