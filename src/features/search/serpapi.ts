import { z } from 'zod';
import type { Engine } from './engine';

const result = z.object({ title: z.string(), link: z.string().default(''), snippet: z.string().default('') });
// A search that finds nothing is a success with no `organic_results`.
const reply = z.object({ organic_results: z.array(result).default([]) });

export const serpapi: Engine = {
  name: 'SerpAPI',
  baseUrl: 'https://serpapi.com',
  request: (q, { apiKey }) => ({
    path: `/search?${new URLSearchParams({ engine: 'google', output: 'json', q, api_key: apiKey })}`,
  }),
  parse: (json) => reply.parse(json).organic_results.map(({ title, link, snippet }) => ({ title, url: link, snippet })),
};
