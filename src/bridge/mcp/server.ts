import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { messageOf, UserError } from '../../core/app/errors';
import { Member } from '../hub/member';
import { hubAddress } from '../hub/protocol';
import { packageVersion } from '../places';
import type { ToolResult } from '../tools/arguments';
import { type Tool, TOOLS } from '../tools/definitions';
import { BrowserSession, type SessionOptions } from '../tools/session';
import { AnnotationInbox } from './annotation-inbox';

export type McpOptions = Omit<SessionOptions, 'name' | 'attach'> & { attach: boolean };

/** The SDK's own listing adds a `$schema` address and an `execution` block to every tool, which agents pay for. */
function listing({ name, description, input }: Tool): object {
  const { $schema, ...inputSchema } = z.toJSONSchema(input, { io: 'input' });
  return { name, description, inputSchema };
}

function contentOf({ text, image }: ToolResult): CallToolResult['content'] {
  return [
    { type: 'text', text },
    ...(image ? [{ type: 'image' as const, data: image.base64, mimeType: image.mimeType }] : []),
  ];
}

function clientGone(): Promise<unknown> {
  return new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.on('error', resolve);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
}

/** Serves the tools on stdio until the client goes. */
export async function serveMcp(options: McpOptions): Promise<void> {
  const server = new Server({ name: 'deckhand', version: packageVersion() }, { capabilities: { tools: {} } });
  const name = (): string => server.getClientVersion()?.name || 'MCP client';
  const inbox = new AnnotationInbox(name);
  const member = new Member(hubAddress(), inbox);
  const browser = new BrowserSession({ ...options, name, attach: options.attach ? () => member : undefined });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS.map(listing) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    inbox.noteUse();
    const annotations = (waitMs: number): Promise<string> => member.joined().then(() => inbox.take(waitMs, signal));
    try {
      const tool = TOOLS.find(({ name }) => name === params.name);
      if (!tool)
        throw new UserError(
          `There is no tool "${params.name}". Use one of: ${TOOLS.map(({ name }) => name).join(', ')}.`,
        );
      return {
        content: contentOf(await tool.run(params.arguments, { browser, annotations, signal, folder: process.cwd() })),
      };
    } catch (error) {
      return { content: contentOf({ text: messageOf(error) }), isError: true };
    }
  });

  const gone = clientGone();
  await server.connect(new StdioServerTransport());
  await gone;
  member.leave();
  await browser.stop();
}
