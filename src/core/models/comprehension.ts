import type { ControlChances, ControlWords } from './control-words';
import type { TaggedRequest } from './tagged-request';

/** Words of a passage that may answer a question, by their offsets. */
export interface Span {
  start: number;
  end: number;
  /** Log-odds against "this passage has no answer". */
  sureness: number;
}

/** Small models on the device that read a request, a control, or a passage beside a question. Each is undefined where it is missing or off. */
export interface Comprehension {
  /** English only. Log-odds that each passage answers the question. */
  relevance(question: string, passages: string[], signal: AbortSignal): Promise<number[] | undefined>;
  /** English only. */
  findSpan(question: string, heading: string, passage: string, signal: AbortSignal): Promise<Span | undefined>;
  /** English only, and up to `LONGEST_TAGGED` characters. */
  tag(request: string, signal: AbortSignal): Promise<TaggedRequest | undefined>;
  /** English only. The guard relies on it, so no setting turns it off. */
  weighControl(words: ControlWords, signal?: AbortSignal): Promise<ControlChances | undefined>;
  /** Unit vectors in some fifty languages, once the user has downloaded the encoder for them. */
  embedAnyLanguage(texts: string[], signal: AbortSignal): Promise<Float32Array[] | undefined>;
}
