import type { z } from 'zod';

// The parts of OpenCode's plugin interface that Deckhand uses, as of @opencode-ai/plugin 1.19.

export interface OpenCodeSession {
  id: string;
  title?: string;
  directory?: string;
  /** Set on the session of a subagent. */
  parentID?: string;
  time?: { created?: number; updated?: number; archived?: number };
}

/** Its client reports a failure in `error`, and does not throw. */
interface Answer<Data> {
  data?: Data;
  error?: unknown;
}

/** Who answered the user's last turn. Without these, a new turn falls back to the default agent. */
export interface Speaker {
  agent?: string;
  model?: { providerID: string; modelID: string };
}

export interface PluginInput {
  directory: string;
  client: {
    session: {
      list(): Promise<Answer<OpenCodeSession[]>>;
      promptAsync(request: {
        path: { id: string };
        body: Speaker & { parts: { type: 'text'; text: string }[] };
      }): Promise<Answer<unknown> | undefined>;
    };
  };
}

export interface OpenCodeEvent {
  type: string;
  properties?: { sessionID?: string; info?: { id?: string } };
}

export interface OpenCodeTool {
  description: string;
  args: z.ZodRawShape;
  execute(
    input: unknown,
    context: { sessionID: string; directory?: string; abort?: AbortSignal },
  ): Promise<string | { output: string; attachments: { type: 'file'; mime: string; url: string }[] }>;
}

export interface Hooks {
  tool: Record<string, OpenCodeTool>;
  config(config: { skills?: { paths?: string[] } }): Promise<void>;
  event(input: { event: OpenCodeEvent }): Promise<void>;
  'chat.message'(input: Speaker & { sessionID: string }): Promise<void>;
  dispose(): Promise<void>;
}
