import { abortable } from '../../lib/async';
import { promptApi } from '../../core/models/nano';
import { ProviderFailure } from '../failure';
import { text } from '../text';

/** Each holds its prefix in the model's memory. */
const KEPT = 4;

interface Warm {
  api: typeof LanguageModel;
  session: Promise<LanguageModel>;
}

export function requirePromptApi(): typeof LanguageModel {
  const api = promptApi();
  if (!api) throw new ProviderFailure('absent', text.nanoAbsent());
  return api;
}

/** Sessions that have already read a system prompt and its examples. They are only ever cloned, never prompted. */
export class WarmSessions {
  readonly #byOptions = new Map<string, Warm>();

  /** A fresh context that starts from the prefix in `options`. The caller destroys it. */
  async clone(options: LanguageModelCreateOptions, signal: AbortSignal): Promise<LanguageModel> {
    const key = JSON.stringify(options);
    const wasWarm = this.#byOptions.has(key);
    try {
      return await (await abortable(this.#base(key, options), signal)).clone({ signal });
    } catch (error) {
      if (signal.aborted) throw error;
      this.#drop(key);
      // Chrome destroys sessions when its model process restarts.
      if (wasWarm) return this.clone(options, signal);
      throw error;
    }
  }

  #base(key: string, options: LanguageModelCreateOptions): Promise<LanguageModel> {
    const api = requirePromptApi();
    if (this.#byOptions.get(key)?.api !== api) this.#drop(key);
    // No signal: aborting one would destroy the session for every later call.
    const warm = this.#byOptions.get(key) ?? { api, session: api.create(options) };
    this.#byOptions.delete(key);
    this.#byOptions.set(key, warm);
    const [leastRecent = key] = this.#byOptions.keys();
    if (this.#byOptions.size > KEPT) this.#drop(leastRecent);
    return warm.session;
  }

  #drop(key: string): void {
    this.#byOptions
      .get(key)
      ?.session.then((session) => session.destroy())
      .catch(() => undefined);
    this.#byOptions.delete(key);
  }
}
