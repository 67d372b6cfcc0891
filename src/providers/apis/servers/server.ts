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
  /** The server may hold it against a word that it was used just before, which keeps a model from copying. */
  penalisesRepeats?: boolean;
}

/** What a kind of local server offers beyond OpenAI's format. */
export interface Server {
  inspect(model: string, lookUp: Lookup): Promise<Findings>;
  /** Whether each model can chat, where the server says. */
  canChat?(models: string[], lookUp: Lookup): Promise<(boolean | undefined)[]>;
  /** Chats through the server's own API, where only that can set the window and the penalty. */
  ownChat?(config: ProviderConfig, platform: Platform, completion: Completion, effort?: string): Promise<Ending>;
}

export const isSameModel = (listed: string, chosen: string): boolean => [chosen, `${chosen}:latest`].includes(listed);

/** gpt-oss has levels of thinking, and no way to turn it off. */
export const leastEffortOf = (family: string): string => (/gpt-?oss/i.test(family) ? 'low' : 'none');
