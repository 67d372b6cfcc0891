import type { z } from 'zod';
import { abortable, delay } from '../../lib/async';
import type { UserError } from '../../core/app/errors';
import { logger } from '../../lib/log';
import {
  estimateTokens,
  type LanguageGuess,
  type Model,
  type ModelCall,
  type ModelCaller,
  type ModelCapacity,
  type ModelRequest,
  type Prompt,
} from '../../core/models/model';
import type { Network } from '../../core/models/network';
import type { Settings, SettingsStore } from '../../core/settings';
import { baseUrlOf, modelNameOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { currentLanguage } from '../../lib/text';
import { ProviderFailure } from '../failure';
import type { Provider } from '../provider';
import { text } from '../text';
import { type Answer, askModel, type Errand } from './ask-model';
import { capacityOf, tokensIn } from './budget';
import { type Candidate, toCandidate, withheld } from './candidate';
import { Consent } from './consent';
import { embedTexts } from './embed';
import { requestLanguage } from './request-language';
import { Setbacks } from './setbacks';
import type { Rest, TrackRecord } from './track-record';

const log = logger('models');

/** A `Retry-After` up to this long is waited out, when no other model can answer. */
const LONGEST_WAIT_MS = 30_000;
const USUAL_REPLY_TOKENS = 512;

export interface ChainDependencies {
  settings: SettingsStore;
  providers: { get(config: ProviderConfig): Provider };
  record: TrackRecord;
  network: Pick<Network, 'noteIfBlocked'>;
  guessLanguage(words: string): Promise<LanguageGuess | undefined>;
}

type Task<Value> = Pick<Errand<Value>, 'request' | 'schema' | 'onText'>;

/** The models in the user's order, on behalf of one caller. */
export class Chain implements Model {
  readonly #consent: Consent;
  readonly #withheld = new Set<string>();
  #language?: Promise<string | undefined>;

  constructor(
    private readonly dependencies: ChainDependencies,
    private readonly caller: ModelCaller,
  ) {
    this.#consent = new Consent(dependencies.settings, (question) => caller.ask(question));
  }

  async capacity(needs?: { vision: boolean }): Promise<ModelCapacity | undefined> {
    const settings = await this.dependencies.settings.read();
    let lastResort: ModelCapacity | undefined;
    for (const [, config] of this.#entries(settings)) {
      const candidate = await this.#candidate(config, settings).catch(() => undefined);
      if (!candidate || this.#consent.wasDenied(config) || (needs?.vision && !candidate.traits.vision)) continue;
      const capacity = capacityOf(config, candidate.traits, USUAL_REPLY_TOKENS + estimateTokens(settings.systemPrompt));
      if (!(await this.dependencies.record.restOf(config))) return capacity;
      lastResort ??= capacity;
    }
    return lastResort;
  }

  async obstacle(): Promise<UserError | undefined> {
    const settings = await this.dependencies.settings.read();
    const setbacks = new Setbacks();
    for (const [position, config] of this.#entries(settings)) {
      await this.#candidate(config, settings).catch((error: unknown) => {
        if (error instanceof ProviderFailure) setbacks.note({ position, config }, error);
      });
    }
    const error = setbacks.toError();
    return error.code === 'no-model' ? undefined : error;
  }

  text(request: ModelRequest, onText?: (textSoFar: string) => void): Promise<string> {
    return this.#answer<string>({ request, onText });
  }

  json<Value>(request: ModelRequest, schema: z.ZodType<Value>): Promise<Value> {
    return this.#answer({ request, schema });
  }

  embed(texts: string[], sources: string[]): Promise<Float32Array[] | undefined> {
    return embedTexts(this.dependencies, texts, sources, this.caller.signal);
  }

  #entries({ providers }: Settings): [position: number, ProviderConfig][] {
    return [...providers.entries()].slice(this.caller.firstProvider ?? 0);
  }

  async #answer<Value>(task: Task<Value>): Promise<Value> {
    const { record } = this.dependencies;
    const settings = await this.dependencies.settings.read();
    const setbacks = new Setbacks();
    const queue = this.#entries(settings).map(([position, config]) => ({ position, config, isLastResort: false }));

    for (const entry of queue) {
      const { position, config, isLastResort } = entry;
      const rest = await record.restOf(config);
      if (rest && !isLastResort) {
        setbacks.note(entry, new ProviderFailure('down', text.resting({ reason: rest.reason })));
        queue.push({ ...entry, isLastResort: true });
        continue;
      }
      if (rest?.isBinding && !(await this.#waitOut(rest, config))) continue;

      try {
        const { value, ...usage } = await this.#ask(config, settings, task, setbacks.otherThan(position));
        if (rest) await record.endRest(config);
        const who = {
          provider: config.kind,
          model: modelNameOf(config),
          position,
          onDevice: placeOf(config) === 'device',
        };
        this.caller.record({ purpose: task.request.purpose, ...who, ...usage, skipped: setbacks.otherThan(position) });
        log(task.request.purpose, who.model, usage);
        return value;
      } catch (error) {
        this.caller.signal.throwIfAborted();
        if (!(error instanceof ProviderFailure)) throw error;
        log(task.request.purpose, modelNameOf(config), error.kind);
        setbacks.note(entry, error);
        await record.noteFailure(config, error);
        if (error.retryAfterMs && !isLastResort) queue.push({ ...entry, isLastResort: true });
      }
    }
    throw setbacks.toError();
  }

  /** False when the wait would be too long. */
  async #waitOut({ until }: Rest, config: ProviderConfig): Promise<boolean> {
    const wait = until - Date.now();
    if (wait > LONGEST_WAIT_MS) return false;
    this.caller.status(text.backingOff({ model: modelNameOf(config), seconds: Math.ceil(wait / 1000) }));
    await delay(wait, this.caller.signal);
    return true;
  }

  async #candidate(config: ProviderConfig, settings: Settings, sources?: string[]): Promise<Candidate> {
    const refusal = withheld(config, settings, sources);
    // A run looks for a model many times, and the log needs one line for each that was kept from it.
    if (refusal && !this.#withheld.has(baseUrlOf(config))) {
      this.#withheld.add(baseUrlOf(config));
      await this.dependencies.network.noteIfBlocked(baseUrlOf(config), { kind: 'model', sources, cloud: true });
    }
    if (refusal) throw refusal;
    return abortable(toCandidate(config, this.dependencies.providers.get(config)), this.caller.signal);
  }

  /** The language of the user's words, for a model that knows only some. Rejects when it is not among them. */
  async #languageFor({ provider }: Candidate): Promise<string | undefined> {
    if (!provider.knows || !this.caller.request) return undefined;
    const language = await (this.#language ??= requestLanguage(this.caller.request, this.dependencies.guessLanguage));
    if (!language || (await provider.knows(language))) return language;
    const name = new Intl.DisplayNames(currentLanguage(), { type: 'language' }).of(language) ?? language;
    throw new ProviderFailure('unsuited', text.noLanguage({ language: name }));
  }

  async #ask<Value>(
    config: ProviderConfig,
    settings: Settings,
    task: Task<Value>,
    skipped: ModelCall['skipped'],
  ): Promise<Answer<Value>> {
    const { holds, sources } = task.request;
    const candidate = await this.#candidate(config, settings, sources);
    const clear = async (prompt: Prompt): Promise<void> => {
      if (placeOf(config) !== 'cloud') return;
      if (await this.#consent.obtain(config, { holds, sources, skipped, tokens: tokensIn(prompt) })) return;
      throw new ProviderFailure('withheld', text.declined({ host: new URL(baseUrlOf(config)).host }));
    };
    let hasShownText = false;
    const errand: Errand<Value> = {
      ...task,
      clear,
      customRules: settings.systemPrompt,
      language: await this.#languageFor(candidate),
      signal: this.caller.signal,
      status: (words) => this.caller.status(words),
      onText(textSoFar) {
        hasShownText = true;
        task.onText?.(textSoFar);
      },
    };
    return askModel(candidate, errand, this.dependencies.record).catch((error: unknown) => {
      // Half an answer must not stand as if it were the next model's. After Stop, it stays.
      if (hasShownText && !this.caller.signal.aborted) task.onText?.('');
      throw error;
    });
  }
}
