import { handle } from '../../core/endpoint';
import { testWebSearch } from '../../core/endpoints/integrations';
import type { App, Supplier } from '../../core/feature';
import { searchWeb, testSearch } from '../../integrations/search/search';

export default function webSearch({ services }: App): Supplier<'webSearch'> {
  return {
    services: { webSearch: { search: (query, signal) => searchWeb(query, services, signal) } },
    handlers: [handle(testWebSearch, () => testSearch(services))],
  };
}
