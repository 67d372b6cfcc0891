import { z } from 'zod';
import { type Engine, RESULTS_WANTED } from './engine';

const reply = z.object({
  results: z.array(z.object({ title: z.string(), url: z.string(), content: z.string().default('') })),
});

export const tavily: Engine = {
  name: 'Tavily',
  baseUrl: 'https://api.tavily.com',
  request: (query, { apiKey }) => ({
    path: '/search',
    headers: { Authorization: `Bearer ${apiKey}` },
    json: { query, search_depth: 'basic', max_results: RESULTS_WANTED },
  }),
  parse: (json) => reply.parse(json).results.map(({ title, url, content }) => ({ title, url, snippet: content })),
};
