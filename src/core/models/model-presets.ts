import type { ProviderConfig } from '../settings/providers';

export interface Preset {
  name: string;
  config: ProviderConfig;
}

const server = (name: string, baseUrl: string): Preset => ({ name, config: { kind: 'openai-compatible', baseUrl } });

/** Local servers at their usual ports. */
export const LOCAL_PRESETS: [Preset, ...Preset[]] = [
  server('Ollama', 'http://127.0.0.1:11434/v1'),
  server('LM Studio', 'http://127.0.0.1:1234/v1'),
  server('llama.cpp', 'http://127.0.0.1:8080/v1'),
  server('llama.cpp (9931)', 'http://127.0.0.1:9931/v1'),
  server('vLLM', 'http://127.0.0.1:8000/v1'),
];

export const CLOUD_PRESETS: Preset[] = [
  { name: 'Anthropic', config: { kind: 'anthropic' } },
  { name: 'Google Gemini', config: { kind: 'gemini' } },
  { name: 'OpenAI', config: { kind: 'openai' } },
  server('OpenRouter', 'https://openrouter.ai/api/v1'),
];

export interface SuggestedModel {
  name: string;
  url: string;
  /** Approximate: the hub's own figure is checked before a download. */
  bytes: number;
  licence: string;
}

const suggested = (name: string, repository: string, file: string, bytes: number): SuggestedModel => ({
  name,
  url: `https://huggingface.co/${repository}/resolve/main/${file}`,
  bytes,
  licence: 'Apache-2.0',
});

/** Instruction-tuned, openly licensed and within the runtime's size limit. The first is the one recommended. */
export const SUGGESTED_MODELS: SuggestedModel[] = [
  suggested('Qwen3.5 2B', 'unsloth/Qwen3.5-2B-GGUF', 'Qwen3.5-2B-Q4_K_M.gguf', 1.28e9),
  suggested('SmolLM2 1.7B', 'HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF', 'smollm2-1.7b-instruct-q4_k_m.gguf', 1.06e9),
  suggested('Qwen3.5 0.8B', 'unsloth/Qwen3.5-0.8B-GGUF', 'Qwen3.5-0.8B-Q4_K_M.gguf', 0.53e9),
];
