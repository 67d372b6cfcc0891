import { join, resolve } from 'node:path';
import { z } from 'zod';
import { Member } from '../hub/member';
import { hubAddress } from '../hub/protocol';
import { agentProfile, PROGRAMS_FOLDER } from '../places';
import { type Tool, TOOLS } from '../tools/definitions';
import { BrowserSession, DEFAULT_IDLE_MINUTES, MAX_IDLE_MINUTES } from '../tools/session';
import type { Hooks, OpenCodeTool, PluginInput } from './host';
import { OpenCodeSessions } from './sessions';

const optionsSchema = z.object({
  headless: z.boolean().default(false),
  attach: z.boolean().default(false),
  profile: z.string().min(1).optional(),
  idleMinutes: z.number().positive().max(MAX_IDLE_MINUTES).default(DEFAULT_IDLE_MINUTES),
});

/** OpenCode calls every export of this module as a plugin, so there is only this one. */
export default async function deckhand(host: PluginInput, given?: unknown): Promise<Hooks> {
  const { attach, profile = agentProfile(), ...options } = optionsSchema.parse(given ?? {});
  const sessions = new OpenCodeSessions(host);
  const member = new Member(hubAddress(), sessions);
  const browsers = new Map<string, BrowserSession>();

  /** Each chat has pages of its own. */
  function browserFor(sessionId: string): BrowserSession {
    const place = { profile: resolve(host.directory, profile), attach: attach ? () => member : undefined };
    const browser = browsers.get(sessionId) ?? new BrowserSession({ ...options, ...place, name: () => 'OpenCode' });
    browsers.set(sessionId, browser);
    return browser;
  }

  async function annotations(): Promise<string> {
    await member.joined();
    return 'No annotations are waiting: in OpenCode they arrive as messages from the user.';
  }

  const adapt = ({ description, input, run }: Tool): OpenCodeTool => ({
    description,
    args: input.shape,
    async execute(values, { sessionID, directory = host.directory, abort = new AbortController().signal }) {
      const { text, image } = await run(values, {
        browser: browserFor(sessionID),
        annotations,
        signal: abort,
        folder: directory,
      });
      if (!image) return text;
      const url = `data:${image.mimeType};base64,${image.base64}`;
      return { output: text, attachments: [{ type: 'file', mime: image.mimeType, url }] };
    },
  });

  return {
    tool: Object.fromEntries(TOOLS.map((tool) => [tool.name, adapt(tool)])),
    async config(config) {
      config.skills = { ...config.skills, paths: [...(config.skills?.paths ?? []), join(PROGRAMS_FOLDER, 'skills')] };
    },
    async event({ event: { type, properties } }) {
      const sessionId = properties?.sessionID ?? properties?.info?.id;
      if (sessionId && (type === 'session.created' || type === 'tui.session.select')) sessions.noteUse(sessionId);
      if (sessionId && type === 'session.deleted') await browsers.get(sessionId)?.stop();
    },
    'chat.message': async ({ sessionID, agent, model }) => sessions.noteUse(sessionID, { agent, model }),
    async dispose() {
      member.leave();
      await Promise.all([...browsers.values()].map((browser) => browser.stop()));
    },
  };
}
