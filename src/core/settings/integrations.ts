import { z } from 'zod';

const address = z.string().trim().max(2000);
const key = z.string().trim().max(4000).default('');

export const SEARCH_ENGINES = ['brave', 'serpapi', 'tavily', 'openrouter'] as const;
export const APP_KINDS = ['mcp', 'composio', 'composio-project'] as const;

const obsidian = z.object({
  url: address.default('http://127.0.0.1:27123'),
  token: key,
  folder: z.string().trim().max(200).default('Deckhand'),
});

const webSearch = z.object({
  enabled: z.boolean().default(false),
  engine: z.enum(SEARCH_ENGINES).default('brave'),
  apiKey: key,
  /** In place of the engine's own address, such as a company's gateway. */
  baseUrl: address.optional(),
  /** The model that runs OpenRouter's search. */
  model: z.string().trim().max(200).optional(),
});

const app = z.object({
  name: z.string().trim().min(1).max(60),
  kind: z.enum(APP_KINDS).default('mcp'),
  url: address,
  apiKey: key,
});

export const integrationSettings = {
  obsidian: obsidian.prefault({}),
  webSearch: webSearch.prefault({}),
  apps: z.array(app).max(50).default([]),
};

export type ObsidianSettings = z.infer<typeof obsidian>;
export type WebSearchSettings = z.infer<typeof webSearch>;
export type AppSettings = z.infer<typeof app>;

export const hasObsidian = (settings: { obsidian: ObsidianSettings }): boolean => Boolean(settings.obsidian.token);

/** A key takes the place of a sign-in. */
export const canSignIn = ({ kind, apiKey }: AppSettings): boolean => kind !== 'composio-project' && !apiKey;

export function canSearchWeb({ webSearch }: { webSearch: WebSearchSettings }): boolean {
  return webSearch.enabled && Boolean(webSearch.apiKey);
}
