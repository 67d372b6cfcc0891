import { z } from 'zod';
import { type Engine, RESULTS_WANTED } from './engine';

const MAX_WORDS = 50;
const result = z.object({ title: z.string(), url: z.string(), description: z.string().default('') });
const reply = z.object({ web: z.object({ results: z.array(result) }).optional() });

export const brave: Engine = {
  name: 'Brave Search',
  baseUrl: 'https://api.search.brave.com',
  badKeyStatus: 422,
  request(query, { apiKey }) {
    const q = query.split(/\s+/).slice(0, MAX_WORDS).join(' ');
    const parameters = new URLSearchParams({ q, count: String(RESULTS_WANTED), text_decorations: 'false' });
    return { path: `/res/v1/web/search?${parameters}`, headers: { 'X-Subscription-Token': apiKey } };
  },
  parse: (json) =>
    (reply.parse(json).web?.results ?? []).map(({ title, url, description }) => ({ title, url, snippet: description })),
};
