import type { ProviderConfig } from '../../../core/settings/providers';
import type { Completion, Ending, Platform, Traits } from '../../provider';

/** What Ollama and LM Studio load a model with, unless told otherwise. */
export const DEFAULT_WINDOW = 4096;

/** Asks the server's own API, at a path from its root. Undefined when it has none there. */
export type Lookup = <Reply>(path: string, body?: object) => Promise<Reply | undefined>;

export interface Findings {
  traits: Traits;
  /** The fields of a request that ask for the least thinking. */
  leastThinking: { reasoning_effort?: string; chat_template_kwargs?: object };
}

/** What a kind of local server offers beyond OpenAI's format. */
export interface Server {
  inspect(model: string, lookUp: Lookup): Promise<Findings>;
  /** Whether each model can chat, where the server says. */
  canChat?(models: string[], lookUp: Lookup): Promise<(boolean | undefined)[]>;
  /** Chats with the window that the user has set, where a request can set one. */
  chatInWindow?(config: ProviderConfig, platform: Platform, completion: Completion, effort?: string): Promise<Ending>;
}

export const isSameModel = (listed: string, chosen: string): boolean => [chosen, `${chosen}:latest`].includes(listed);

/** gpt-oss has levels of thinking, and no way to turn it off. */
export const leastEffortOf = (family: string): string => (/gpt-?oss/i.test(family) ? 'low' : 'none');
