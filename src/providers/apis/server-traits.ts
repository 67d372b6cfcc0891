import type { ListedModel } from '../../core/model';
import type { Traits } from '../provider';

/** An entry of `/v1/models`, with what OpenRouter, vLLM and llama.cpp add to it. */
export interface ModelEntry {
  id: string;
  owned_by?: string;
  context_length?: number;
  max_model_len?: number;
  architecture?: { input_modalities?: string[] };
}

export type ServerKind = 'ollama' | 'llama.cpp' | 'lm-studio' | 'vllm';

/** Asks the server's own API, at a path from its root. Undefined when it has none there. */
export type Lookup = <Reply>(path: string, body?: object) => Promise<Reply | undefined>;

const OWNERS: Record<string, ServerKind> = {
  library: 'ollama',
  llamacpp: 'llama.cpp',
  organization_owner: 'lm-studio',
  vllm: 'vllm',
};

/** What Ollama and LM Studio load a model with, unless told otherwise. */
const DEFAULT_WINDOW = 4096;

export function toListedModel(entry: ModelEntry): ListedModel {
  const vision = entry.architecture?.input_modalities?.includes('image');
  return { id: entry.id, window: entry.context_length ?? entry.max_model_len, vision };
}

export function serverKindOf(entries: ModelEntry[], baseUrl: string): ServerKind | undefined {
  const owners = entries.map((entry) => OWNERS[entry.owned_by ?? '']);
  return owners.find(Boolean) ?? (new URL(baseUrl).port === '11434' ? 'ollama' : undefined);
}

export const isSameModel = (listed: string, chosen: string): boolean => [chosen, `${chosen}:latest`].includes(listed);

/** Ollama drops the start of a long prompt without a word, so the window that counts is the loaded one, not the model's. */
async function ollama(model: string, lookUp: Lookup): Promise<Traits> {
  const [running, shown] = await Promise.all([
    lookUp<{ models?: { name: string; context_length?: number }[] }>('/api/ps'),
    lookUp<{ capabilities?: string[]; parameters?: string; model_info?: object }>('/api/show', { model }),
  ]);
  const loaded = running?.models?.find(({ name }) => isSameModel(name, model))?.context_length;
  const configured = Number(/num_ctx\s+(\d+)/.exec(shown?.parameters ?? '')?.[1]);
  const trained = Object.entries(shown?.model_info ?? {}).find(([key]) => key.endsWith('.context_length'))?.[1];
  const window = Math.min(loaded || configured || DEFAULT_WINDOW, Number(trained) || Infinity);
  return { window, vision: shown?.capabilities?.includes('vision') };
}

async function llamaCpp(_model: string, lookUp: Lookup): Promise<Traits> {
  type Props = { default_generation_settings?: { n_ctx?: number }; modalities?: { vision?: boolean } };
  const props = await lookUp<Props>('/props');
  return { window: props?.default_generation_settings?.n_ctx || undefined, vision: props?.modalities?.vision };
}

async function lmStudio(model: string, lookUp: Lookup): Promise<Traits> {
  interface Entry {
    key: string;
    loaded_instances?: { config?: { context_length?: number } }[];
    capabilities?: { vision?: boolean };
  }
  const entry = (await lookUp<{ models?: Entry[] }>('/api/v1/models'))?.models?.find(({ key }) => key === model);
  const window = entry?.loaded_instances?.[0]?.config?.context_length ?? DEFAULT_WINDOW;
  return { window, vision: entry?.capabilities?.vision };
}

/** For the servers whose model list leaves out the window and image input. */
export const NATIVE_TRAITS: Partial<Record<ServerKind, typeof ollama>> = {
  ollama,
  'llama.cpp': llamaCpp,
  'lm-studio': lmStudio,
};
