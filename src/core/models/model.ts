import type { z } from 'zod';
import type { UserError } from '../app/errors';
import type { Asker } from '../runs/question';

export interface ModelMessage {
  role: 'user' | 'assistant';
  content: string;
  /** Data URLs. */
  images?: string[];
}

export interface Prompt {
  /** `system` and `examples` are the fixed prefix, which providers keep warm: put what varies in `messages`. */
  system: string;
  examples?: ModelMessage[];
  messages: ModelMessage[];
}

/** What the model that is about to be asked can take. */
export interface ModelCapacity {
  /** Tokens left for the prompt once the reply is set aside. */
  inputTokens: number;
  vision: boolean;
  /** Small models get closed questions and short views; large ones get more of both. */
  size: 'small' | 'large';
}

/** An entry of a provider's own list, with what that says about it. */
export interface ListedModel {
  id: string;
  window?: number;
  vision?: boolean;
}

export interface LanguageGuess {
  /** Such as `pl`. */
  language: string;
  isReliable: boolean;
}

export interface ModelRequest {
  /** A word for the log and the turn's details, such as `plan` or `summary`. */
  purpose: string;
  /** A function is called for each model that is tried, so that the prompt fits that model's window. */
  prompt: Prompt | ((capacity: ModelCapacity) => Prompt);
  maxTokens: number;
  /** What the prompt holds beyond the user's request, for the consent question and the privacy log. */
  holds?: ('history' | 'memories' | 'tabs' | 'page' | 'screenshot' | 'notes' | 'search')[];
  /** The addresses of the pages that it draws on, for the list of sites whose content never leaves. */
  sources?: string[];
}

export interface ModelCall {
  purpose: string;
  provider: string;
  model: string;
  /** Its place in the `providers` setting. */
  position: number;
  onDevice: boolean;
  inputTokens: number;
  outputTokens: number;
  /** The models that were passed over first, and why. */
  skipped: { model: string; reason: string }[];
}

/** The run, or other caller, on whose behalf a model is asked. */
export interface ModelCaller {
  signal: AbortSignal;
  ask: Asker;
  /** The user's own words, whose language a model must know. */
  request?: string;
  /** Start the chain at this position: "Try with <next model>". */
  firstProvider?: number;
  status(text: string): void;
  record(call: ModelCall): void;
}

/**
 * The fallback chain. `text` and `json` reject with a `UserError` whose code is `no-model` when there is none to ask,
 * `model-withheld` when the user's choices ruled out those that there are, and otherwise `model-failed`.
 */
export interface Model {
  /** The first model that could answer now, or undefined when there is none. Asks nothing, and sends nothing out. */
  capacity(needs?: { vision: boolean }): Promise<ModelCapacity | undefined>;
  /** Why there is no capacity, where a model is set up but cannot be reached or may not be used. */
  obstacle?(): Promise<UserError | undefined>;
  /** `onText` gets the whole text so far, so a fallback replaces what was streamed and never doubles it. */
  text(request: ModelRequest, onText?: (textSoFar: string) => void): Promise<string>;
  json<Value>(request: ModelRequest, schema: z.ZodType<Value>): Promise<Value>;
  /**
   * Unit vectors from the first provider that has an embedding model and may be sent the texts without a question.
   * Undefined when there is none, or it fails.
   */
  embed?(texts: string[], sources: string[]): Promise<Float32Array[] | undefined>;
}

export interface Models {
  /** One for each run: a consent that the user gives lasts as long as it does. */
  for(caller: ModelCaller): Model;
}

/** Errs on the high side: other scripts than Latin take about a token a character. */
export function estimateTokens(text: string): number {
  const wide = text.match(/[^\p{ASCII}]/gu)?.length ?? 0;
  return Math.ceil((text.length - wide) / 3.3) + wide;
}

/** Why one provider gave no answer. */
export type FailureKind =
  /** There is no such model on this machine, or it is not set up. */
  | 'absent'
  | 'downloadable'
  | 'downloading'
  /** A setting or an answer of the user's rules it out. */
  | 'withheld'
  /** It lacks the language or image input. */
  | 'unsuited'
  /** A wrong key, address or model name. */
  | 'misconfigured'
  | 'unreachable'
  /** It broke off, timed out or has a fault of its own. */
  | 'down'
  | 'rate-limited'
  | 'overflow'
  /** It turned down the form of the request, most often the schema. */
  | 'rejected'
  /** It was allowed a longer reply than it can write. */
  | 'over-allowed'
  | 'refused'
  | 'invalid';
