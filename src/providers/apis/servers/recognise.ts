import type { ListedModel } from '../../../core/models/model';
import { lmStudio } from './lm-studio';
import { ollama } from './ollama';
import type { Server } from './server';

/** An entry of `/v1/models`, with what OpenRouter, vLLM and llama.cpp add to it. */
export interface ModelEntry {
  id: string;
  owned_by?: string;
  context_length?: number;
  max_model_len?: number;
  architecture?: { input_modalities?: string[]; output_modalities?: string[] };
  meta?: { n_params?: number } | null;
}

const leastThinking = { chat_template_kwargs: { enable_thinking: false } };

const llamaCpp: Server = {
  async inspect(_model, lookUp) {
    type Props = { default_generation_settings?: { n_ctx?: number }; modalities?: { vision?: boolean } };
    const props = await lookUp<Props>('/props');
    const window = props?.default_generation_settings?.n_ctx || undefined;
    return { traits: { window, vision: props?.modalities?.vision }, leastThinking };
  },
};

const vllm: Server = { inspect: async () => ({ traits: {}, leastThinking }) };

const BY_OWNER = new Map([
  ['library', ollama],
  ['llamacpp', llamaCpp],
  ['organization_owner', lmStudio],
  ['vllm', vllm],
]);

export function recognise(entries: ModelEntry[], baseUrl: string): Server | undefined {
  const owners = entries.map((entry) => BY_OWNER.get(entry.owned_by ?? ''));
  return owners.find(Boolean) ?? (new URL(baseUrl).port === '11434' ? ollama : undefined);
}

export function toListedModel(entry: ModelEntry): ListedModel {
  const vision = entry.architecture?.input_modalities?.includes('image');
  return { id: entry.id, window: entry.context_length ?? entry.max_model_len, vision };
}
