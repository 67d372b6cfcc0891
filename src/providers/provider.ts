import type { StoredModel } from '../core/embedded';
import type { Generated, Generation } from '../core/endpoints/embedded';
import type { ListedModel, Prompt } from '../core/model';
import type { Network } from '../core/network';
import type { JsonSchema } from './json-schema';

/** What a model can take. */
export interface Traits {
  /** In tokens. Undefined where the server does not say. */
  window?: number;
  vision?: boolean;
  /** Set where it knows only some. */
  languages?: readonly string[];
}

export interface Completion {
  prompt: Prompt;
  maxTokens: number;
  /** The reply is held to it. */
  schema?: JsonSchema;
  language?: string;
  sources?: string[];
  signal: AbortSignal;
  /** Called with each piece of the reply, and with an empty one at any other sign of life. */
  onDelta(delta: string): void;
}

export interface Ending {
  /** `lost` is a stream that stopped without saying why. */
  reason: 'complete' | 'length' | 'refused' | 'lost';
  inputTokens?: number;
  outputTokens?: number;
}

/** One model behind one API. Its methods reject with a `ProviderFailure`. */
export interface Provider {
  /** Rejects when the model cannot be asked now. Sends nothing to a cloud service. */
  traits(): Promise<Traits>;
  complete(completion: Completion): Promise<Ending>;
  embed?(texts: string[], sources: string[], signal: AbortSignal): Promise<number[][]>;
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
