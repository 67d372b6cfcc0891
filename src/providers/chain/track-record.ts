import { baseUrlOf, type ProviderConfig } from '../../core/settings/providers';
import type { ProviderFailure } from '../failure';

const REST_MS = 60_000;
const LONGEST_REST_MS = 24 * 3_600_000;

export interface Rest {
  until: number;
  reason: string;
  /** The server named the time, so it is not asked sooner even as a last resort. */
  isBinding: boolean;
}

/** Values that outlive the worker. Writing `undefined` deletes one. */
export interface ValueStore {
  read<Value>(key: string): Promise<Value | undefined>;
  write(key: string, value: unknown): Promise<void>;
}

const keyOf = (topic: string, config: ProviderConfig): string =>
  ['provider', topic, config.kind, baseUrlOf(config), config.model].join(' ');

/** A maker's API takes schemas in general, so one that it rejects says nothing about the next. */
const reachOf = (config: ProviderConfig, purpose: string): string =>
  config.kind === 'openai-compatible' ? 'all' : purpose;

/** What has been learnt about each endpoint from asking it. */
export class TrackRecord {
  constructor(private readonly store: ValueStore) {}

  async restOf(config: ProviderConfig): Promise<Rest | undefined> {
    const rest = await this.store.read<Rest>(keyOf('rest', config));
    return rest && rest.until > Date.now() ? rest : undefined;
  }

  /** Rests a provider whose failure the next request would only wait for again. */
  async noteFailure(config: ProviderConfig, { kind, message, retryAfterMs }: ProviderFailure): Promise<void> {
    if (kind !== 'down' && kind !== 'unreachable' && kind !== 'rate-limited') return;
    const until = Date.now() + Math.min(retryAfterMs ?? REST_MS, LONGEST_REST_MS);
    const rest: Rest = { until, reason: message, isBinding: retryAfterMs !== undefined };
    await this.store.write(keyOf('rest', config), rest);
  }

  endRest(config: ProviderConfig): Promise<void> {
    return this.store.write(keyOf('rest', config), undefined);
  }

  async takesSchema(config: ProviderConfig, purpose: string): Promise<boolean> {
    return !(await this.#rejected(config)).includes(reachOf(config, purpose));
  }

  async noteSchemaRejected(config: ProviderConfig, purpose: string): Promise<void> {
    await this.store.write(keyOf('rejected-schemas', config), [
      ...(await this.#rejected(config)),
      reachOf(config, purpose),
    ]);
  }

  forgetRejectedSchemas(config: ProviderConfig): Promise<void> {
    return this.store.write(keyOf('rejected-schemas', config), undefined);
  }

  async #rejected(config: ProviderConfig): Promise<string[]> {
    return (await this.store.read<string[]>(keyOf('rejected-schemas', config))) ?? [];
  }
}
