import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { baseUrlOf, type ProviderConfig } from '../../core/settings/providers';
import type { ProviderFailure } from '../failure';
import type { JsonSchema } from '../json-schema';
import type { Thinking } from './thinking';

const REST_MS = 60_000;
const LONGEST_REST_MS = 24 * 3_600_000;
const REJECTIONS_KEPT = 50;
const REJECTIONS_TO_GIVE_UP = 3;
const NO_SCHEMAS = /response_format|json_schema|structured output/i;
const THIS_SCHEMA =
  /invalid schema|grammar|convert|conversion|keyword|too (large|many|long|complex)|(max|min)(Length|Items)/i;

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

const fingerprintOf = (schema: JsonSchema): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(schema))));

interface SchemaRecord {
  /** Fingerprints, the latest last. */
  rejected: string[];
  /** How many schemas the endpoint has shown that it takes. */
  takes?: 'some' | 'none';
}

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

  async takesSchema(config: ProviderConfig, schema: JsonSchema): Promise<boolean> {
    const { takes, rejected } = await this.#schemas(config);
    return takes !== 'none' && !rejected.includes(fingerprintOf(schema));
  }

  async noteSchemaTaken(config: ProviderConfig): Promise<void> {
    const known = await this.#schemas(config);
    if (!known.takes) await this.store.write(keyOf('schemas', config), { ...known, takes: 'some' });
  }

  /** One rejection speaks for that schema alone, unless the server says that it takes none, or has yet to take one. */
  async noteSchemaRejected(config: ProviderConfig, schema: JsonSchema, { message }: ProviderFailure): Promise<void> {
    const known = await this.#schemas(config);
    const rejected = [...known.rejected, fingerprintOf(schema)].slice(-REJECTIONS_KEPT);
    const saysNone = NO_SCHEMAS.test(message) && !THIS_SCHEMA.test(message);
    const takes = known.takes ?? (saysNone || rejected.length >= REJECTIONS_TO_GIVE_UP ? 'none' : undefined);
    await this.store.write(keyOf('schemas', config), { rejected, takes });
  }

  /** Undefined until the usual allowance has proved wrong. */
  thinkingOf(config: ProviderConfig): Promise<Thinking | undefined> {
    return this.store.read(keyOf('thinking', config));
  }

  noteThinking(config: ProviderConfig, thinking: Thinking): Promise<void> {
    return this.store.write(keyOf('thinking', config), thinking);
  }

  /** For when the server or its model may have changed. */
  async forgetHabits(config: ProviderConfig): Promise<void> {
    for (const topic of ['schemas', 'thinking']) await this.store.write(keyOf(topic, config), undefined);
  }

  async #schemas(config: ProviderConfig): Promise<SchemaRecord> {
    return (await this.store.read<SchemaRecord>(keyOf('schemas', config))) ?? { rejected: [] };
  }
}
