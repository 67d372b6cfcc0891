import { z } from 'zod';
import { isLoopback } from '../../lib/address';

const PROVIDER_KINDS = ['nano', 'embedded', 'openai', 'anthropic', 'gemini', 'openai-compatible'] as const;
export const MAX_PROVIDERS = 20;
export const MAX_SYSTEM_PROMPT = 4000;

const name = z.string().trim().max(300);

/** OpenRouter's `provider` object, under its own names. */
const routing = z.object({
  order: z.array(name).max(50).optional(),
  ignore: z.array(name).max(50).optional(),
  only: z.array(name).max(50).optional(),
  allow_fallbacks: z.boolean().optional(),
  sort: z.enum(['price', 'throughput', 'latency']).optional(),
  data_collection: z.enum(['allow', 'deny']).optional(),
  zdr: z.boolean().optional(),
});

export const providerConfig = z.object({
  kind: z.enum(PROVIDER_KINDS),
  baseUrl: z.string().trim().max(2000).optional(),
  /** For `embedded`, the name of a stored model file. */
  model: name.optional(),
  /** The only secret among these settings. */
  apiKey: z.string().trim().max(4000).optional(),
  /** The user's own server on another machine: asked without the cloud question. */
  own: z.boolean().optional(),
  embeddingModel: name.optional(),
  /** These three override what the server says, or stand in where it says nothing. */
  contextWindow: z.int().min(512).max(100_000_000).optional(),
  vision: z.boolean().optional(),
  size: z.enum(['small', 'large']).optional(),
  /** How long the model may stay silent. */
  timeoutSeconds: z.number().min(1).max(3600).optional(),
  routing: routing.optional(),
});

export type ProviderConfig = z.infer<typeof providerConfig>;
export type ProviderKind = ProviderConfig['kind'];

export const providerSettings = {
  /** In fallback order. */
  providers: z
    .array(providerConfig)
    .max(MAX_PROVIDERS)
    .default([{ kind: 'nano' }]),
  cloudFallback: z.enum(['ask', 'always', 'never']).default('ask'),
  /** "Always allow", each for one provider at one address. */
  cloudApprovals: z
    .array(z.object({ kind: z.enum(PROVIDER_KINDS), baseUrl: z.string().max(2000) }))
    .max(1000)
    .default([]),
  /** No request goes beyond loopback. */
  localOnly: z.boolean().default(false),
  /** The content of these sites never leaves the device. */
  privateSites: z.array(z.string().max(300)).max(5000).default([]),
  /** Added to the built-in rules of every prompt. */
  systemPrompt: z.string().max(MAX_SYSTEM_PROMPT).default(''),
};

export const DEFAULT_BASE_URLS: Partial<Record<ProviderKind, string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com',
  gemini: 'https://generativelanguage.googleapis.com',
};

/** Empty for the kinds that run inside the browser. */
export function baseUrlOf(config: ProviderConfig): string {
  return (config.baseUrl || DEFAULT_BASE_URLS[config.kind] || '').replace(/\/+$/, '');
}

export type Place = 'device' | 'own' | 'cloud';

/** Ollama listens on loopback, but hands a model tagged `cloud` to its maker's servers. */
export const isOllamaCloud = (config: ProviderConfig): boolean => /:(.+-)?cloud$/.test(config.model ?? '');

export function placeOf(config: ProviderConfig): Place {
  if (config.kind === 'nano' || config.kind === 'embedded') return 'device';
  if (config.kind !== 'openai-compatible' || isOllamaCloud(config)) return 'cloud';
  if (isLoopback(baseUrlOf(config))) return 'device';
  return config.own ? 'own' : 'cloud';
}

/** What the user knows the model by. */
export function modelNameOf(config: ProviderConfig): string {
  return config.kind === 'nano' ? 'Gemini Nano' : config.model?.replace(/\.gguf$/i, '') || config.kind;
}

/** Adds a private model ahead of the cloud ones, so that it is tried before anything leaves the device. */
export function withPrivateProvider(providers: ProviderConfig[], added: ProviderConfig): ProviderConfig[] {
  const firstCloud = providers.findIndex((config) => placeOf(config) === 'cloud');
  return providers.toSpliced(firstCloud < 0 ? providers.length : firstCloud, 0, added);
}
