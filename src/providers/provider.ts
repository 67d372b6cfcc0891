import type { StoredModel } from '../core/models/embedded';
import type { Generated, Generation } from '../core/endpoints/embedded';
import type { ListedModel, Prompt } from '../core/models/model';
import type { Network } from '../core/models/network';
import type { JsonSchema } from './json-schema';

/** What a model can take. */
export interface Traits {
  /** In tokens. Undefined where the server does not say. */
  window?: number;
  /** The most that the window can be raised to. */
  longestWindow?: number;
  vision?: boolean;
  parameters?: number;
  /** Its thinking cannot be turned off. */
  alwaysThinks?: boolean;
}

export interface Completion {
  prompt: Prompt;
  /** For the reply and any thinking before it. */
  maxTokens: number;
  /** The reply is held to it. */
  schema?: JsonSchema;
  /** The reply is data, whether or not it is held to a schema, so the likeliest one is wanted. */
  isClosed: boolean;
  language?: string;
  sources?: string[];
  signal: AbortSignal;
  /** Called with each piece of the reply, and with an empty one at any other sign of life. */
  onDelta(delta: string): void;
}

export interface Ending {
  /** `lost` is a stream that stopped without saying why. */
  reason: 'complete' | 'length' | 'refused' | 'lost';
  /** It spent tokens on thinking. */
  hasThought?: boolean;
  inputTokens?: number;
  outputTokens?: number;
}

/** Where a schema goes: to the API as a constraint, into the prompt, or both, where the model would not see it. */
export type SchemaPlace = 'constraint' | 'prompt' | 'both';

/** One model behind one API. Its methods reject with a `ProviderFailure`. */
export interface Provider {
  /** Rejects when the model cannot be asked now. Sends nothing to a cloud service. */
  traits(): Promise<Traits>;
  complete(completion: Completion): Promise<Ending>;
  /** Without this, every schema is a constraint. */
  placeFor?(schema: JsonSchema): SchemaPlace;
  /** For a model that knows only some languages. */
  knows?(language: string): Promise<boolean>;
  embed?(texts: string[], sources: string[], signal: AbortSignal): Promise<number[][]>;
  /** Those that can chat. */
  listModels?(signal: AbortSignal): Promise<ListedModel[]>;
}

/** What providers need from the browser. */
export interface Platform {
  network: Network;
  hideOriginFrom(url: string): Promise<void>;
  /** The embedded model's files and the page that runs them. */
  runtime: {
    models(): Promise<StoredModel[]>;
    generate(
      generation: Omit<Generation, 'id'>,
      signal: AbortSignal,
      onDelta: Completion['onDelta'],
    ): Promise<Generated>;
  };
}
