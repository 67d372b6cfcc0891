import type { ProviderConfig, ProviderKind } from '../core/settings/providers';
import { nano } from './apis/nano';
import { openAiCompatible } from './apis/openai-compatible';
import { ProviderFailure } from './failure';
import type { Platform, Provider } from './provider';
import { text } from './text';

const FACTORIES: Partial<Record<ProviderKind, (config: ProviderConfig, platform: Platform) => Provider>> = {
  nano,
  'openai-compatible': openAiCompatible,
};

/** Keeps one provider for each configuration, so that what it has warmed up or looked up is used again. */
export class ProviderRegistry {
  readonly #made = new Map<string, Provider>();

  constructor(private readonly platform: Platform) {}

  get(config: ProviderConfig): Provider {
    const key = JSON.stringify(config);
    const provider = this.#made.get(key) ?? FACTORIES[config.kind]?.(config, this.platform);
    if (!provider) throw new ProviderFailure('absent', text.nanoAbsent());
    this.#made.set(key, provider);
    return provider;
  }

  clear(): void {
    this.#made.clear();
  }
}
