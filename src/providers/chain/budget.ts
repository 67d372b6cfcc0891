import { estimateTokens, type ModelCapacity, type ModelRequest, type Prompt } from '../../core/models/model';
import { withoutCardNumbers } from '../../lib/secrets';
import { placeOf, type ProviderConfig } from '../../core/settings/providers';
import type { Traits } from '../provider';
import { sizeOf } from './model-size';

/** Where the server does not say: the least that local servers start with, and that cloud models have. */
const ASSUMED_WINDOW = { local: 4096, cloud: 32_000 };
/** More than this costs time and money and seldom helps. */
const MOST_INPUT_TOKENS = 48_000;
/** For the chat template, a short schema, and the note that asks for a second try. */
export const MARGIN_TOKENS = 200;
const IMAGE_TOKENS = 600;

export const windowOf = (config: ProviderConfig, traits: Traits): number =>
  traits.window ?? ASSUMED_WINDOW[placeOf(config) === 'cloud' ? 'cloud' : 'local'];

/** `reserved` is the reply's tokens, and those of whatever the chain adds to the prompt. */
export function capacityOf(config: ProviderConfig, traits: Traits, reserved: number): ModelCapacity {
  const inputTokens = Math.max(0, Math.min(windowOf(config, traits) - reserved - MARGIN_TOKENS, MOST_INPUT_TOKENS));
  return { inputTokens, vision: traits.vision === true, size: sizeOf(config, traits) };
}

export function tokensIn({ system, examples = [], messages }: Prompt): number {
  return [...examples, ...messages].reduce(
    (sum, { content, images }) => sum + estimateTokens(content) + (images?.length ?? 0) * IMAGE_TOKENS,
    estimateTokens(system),
  );
}

/** The prompt as a model gets it: fitted to its window, with `additions` after the built-in rules, and no card number. */
export function buildPrompt(request: ModelRequest, capacity: ModelCapacity, additions: string[]): Prompt {
  const { system, examples, messages } =
    typeof request.prompt === 'function' ? request.prompt(capacity) : request.prompt;
  const cleaned = (turns: Prompt['messages']): Prompt['messages'] =>
    turns.map((turn) => ({ ...turn, content: withoutCardNumbers(turn.content) }));
  return {
    system: withoutCardNumbers([system, ...additions].filter(Boolean).join('\n\n')),
    examples: examples && cleaned(examples),
    messages: cleaned(messages),
  };
}
