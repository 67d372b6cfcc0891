import { z } from 'zod';
import { type Engine, RESULTS_WANTED } from './engine';

const citation = z.object({ url: z.string(), title: z.string().default(''), content: z.string().default('') });
const message = z.object({ annotations: z.array(z.object({ url_citation: citation.optional() })).nullish() });
const reply = z.object({ choices: z.array(z.object({ message })) });

/** Only the query goes to OpenRouter, and only its sources are used: the answer is the user's own model's. */
export const openrouter: Engine = {
  name: 'OpenRouter',
  baseUrl: 'https://openrouter.ai/api/v1',
  request: (query, { apiKey, model }) => ({
    path: '/chat/completions',
    headers: { Authorization: `Bearer ${apiKey}` },
    json: {
      model: model || 'openrouter/auto',
      messages: [
        { role: 'system', content: 'Search the web for the user’s query, and cite every source that you find.' },
        { role: 'user', content: query },
      ],
      tools: [{ type: 'openrouter:web_search', parameters: { max_results: RESULTS_WANTED, max_uses: 1 } }],
    },
  }),
  parse: (json) =>
    (reply.parse(json).choices[0]?.message.annotations ?? []).flatMap(({ url_citation: cited }) =>
      cited ? [{ title: cited.title, url: cited.url, snippet: cited.content }] : [],
    ),
};
