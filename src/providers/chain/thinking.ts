import { placeOf } from '../../core/settings/providers';
import { MARGIN_TOKENS, windowOf } from './budget';
import type { Candidate } from './candidate';

/** How many tokens a model may spend on thinking, which every API counts against the reply's limit. */
export type Thinking = 'none' | 'usual' | 'long';

/** `long` is what OpenAI advises. It is not the start, as it is more than some models may write. */
const CLOUD_TOKENS: Record<Thinking, number> = { none: 0, usual: 4096, long: 25_000 };
/** Minutes of work for a local model. */
const LOCAL_TOKENS = 8192;
const SHARE_OF_WINDOW = 1 / 4;

/** Where nothing has been learnt yet. A local model is asked not to think, and most obey. */
export function usualThinking({ config, traits }: Candidate): Thinking {
  if (traits.alwaysThinks) return 'long';
  return placeOf(config) === 'cloud' ? 'usual' : 'none';
}

function wanted({ config }: Candidate, thinking: Thinking): number {
  return placeOf(config) === 'cloud' || thinking === 'none' ? CLOUD_TOKENS[thinking] : LOCAL_TOKENS;
}

/** What the prompt has to leave free. */
export function roomForThinking(candidate: Candidate, thinking: Thinking): number {
  const share = Math.floor(windowOf(candidate.config, candidate.traits) * SHARE_OF_WINDOW);
  return Math.min(wanted(candidate, thinking), share);
}

/** As much as is wanted and fits beside the `taken` tokens of the prompt and the reply. */
export function thinkingTokens(candidate: Candidate, thinking: Thinking, taken: number): number {
  const free = (candidate.traits.window ?? Infinity) - taken - MARGIN_TOKENS;
  return Math.max(0, Math.min(wanted(candidate, thinking), free));
}
