import { handle } from '../../core/endpoints/endpoint';
import { testWebSearch } from '../../core/endpoints/integrations';
import type { App, Supplier } from '../../core/app/feature';
import { searchWeb, testSearch } from './search';

export default function webSearch({ services }: App): Supplier<'webSearch'> {
  return {
    services: { webSearch: { search: (query, signal) => searchWeb(query, services, signal) } },
    handlers: [handle(testWebSearch, () => testSearch(services))],
  };
}
