import type { ProviderConfig, ProviderKind } from '../core/settings/providers';
import { anthropic } from './apis/anthropic';
import { embedded } from './apis/embedded';
import { gemini } from './apis/gemini';
import { nano } from './apis/nano';
import { openAi } from './apis/openai';
import { openAiCompatible } from './apis/openai-compatible';
import type { Platform, Provider } from './provider';

const FACTORIES: Record<ProviderKind, (config: ProviderConfig, platform: Platform) => Provider> = {
  nano,
  embedded,
  openai: openAi,
  anthropic,
  gemini,
  'openai-compatible': openAiCompatible,
};

/** Keeps one provider for each configuration, so that what it has warmed up or looked up is used again. */
export class ProviderRegistry {
  readonly #made = new Map<string, Provider>();

  constructor(private readonly platform: Platform) {}

  get(config: ProviderConfig): Provider {
    const key = JSON.stringify(config);
    const provider = this.#made.get(key) ?? FACTORIES[config.kind](config, this.platform);
    this.#made.set(key, provider);
    return provider;
  }

  clear(): void {
    this.#made.clear();
  }
}
