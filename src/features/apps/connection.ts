import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { z } from 'zod';
import { abortable } from '../../lib/async';
import { messageOf, UserError } from '../../core/app/errors';
import type { AppSettings } from '../../core/settings/integrations';
import { truncate } from '../../lib/text';
import type { Tool, ToolArguments } from '../../core/integrations/tools';
import { checkedKey, readJson, readText, type Send, statusError } from '../http/service-fetch';
import { type Line, type Redact, redacting, withToken } from './line';
import loadLibrary from './mcp-library?deferred';
import { text } from './text';

const MAX_TOOLS = 5000;
const REQUEST_TIMED_OUT = -32001;

const sessionSchema = z.object({ mcp: z.object({ url: z.url() }) });

export interface Connection {
  tools(): Promise<Tool[]>;
  call(name: string, args: ToolArguments): Promise<string>;
}

function headersOf({ name, kind, apiKey }: AppSettings): Record<string, string> {
  if (!checkedKey(name, apiKey)) return {};
  if (kind === 'mcp') return { Authorization: `Bearer ${apiKey.replace(/^Bearer\s+/i, '')}` };
  return { [kind === 'composio' ? 'x-consumer-api-key' : 'x-api-key']: apiKey };
}

/** A Composio project key opens a session, which has an MCP address of its own. */
async function addressOf(app: AppSettings, send: Send, signal: AbortSignal): Promise<string> {
  if (app.kind !== 'composio-project') return app.url;
  const response = await send(`${app.url.replace(/\/+$/, '')}/tool_router/session`, {
    method: 'POST',
    headers: { ...headersOf(app), 'Content-Type': 'application/json' },
    body: JSON.stringify({ user_id: 'deckhand', workbench: { enable: false } }),
    signal,
  });
  if (!response.ok) throw statusError(app.name, response.status);
  const { url } = (await readJson(app.name, response, sessionSchema)).mcp;
  if (new URL(url).origin !== new URL(app.url).origin) throw new UserError(text.foreignSession({ app: app.name }));
  return url;
}

function explain(error: unknown, { name: app, apiKey }: AppSettings, isConnected: boolean, redact: Redact): UserError {
  if (error instanceof UserError) return error;
  const { code } = error as { code?: number };
  if (code === REQUEST_TIMED_OUT) return new UserError(text.timedOut({ app }), 'timeout');
  const problem = truncate(redact(messageOf(error).replace(/^.*Error POSTing to endpoint: /, '')), 300);
  if (code === 403) return new UserError(text.forbidden({ app, problem }), 'forbidden');
  if (code === 401 && !apiKey) return new UserError(text.signInNeeded({ app }), 'sign-in');
  if (code && code > 400 && code !== 404 && code !== 405) return statusError(app, code);
  return new UserError(isConnected ? text.toolFailed({ app, problem }) : text.notMcp({ app }), 'service-failed');
}

function connectionOver(client: Client, app: string, redact: Redact): Connection {
  return {
    async tools() {
      const tools: Tool[] = [];
      let cursor: string | undefined;
      do {
        const page = await client.listTools({ cursor });
        for (const { name, title, description, inputSchema, annotations } of page.tools) {
          tools.push({
            name,
            description: description ?? title ?? '',
            inputSchema,
            readOnly: annotations?.readOnlyHint,
          });
        }
        cursor = page.tools.length > 0 ? page.nextCursor : undefined;
      } while (cursor && tools.length < MAX_TOOLS);
      return tools;
    },

    async call(name, args) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
      const parts =
        (content as { type: string; text?: string; uri?: string; resource?: { text?: string } }[] | undefined) ?? [];
      const said = redact(
        parts.map((part) => part.text ?? part.resource?.text ?? part.uri ?? `[${part.type}]`).join('\n'),
      );
      if (isError) throw new UserError(text.toolFailed({ app, problem: truncate(said, 300) }), 'tool-failed');
      return said || (structuredContent ? redact(JSON.stringify(structuredContent)) : '');
    },
  };
}

/** Connects for the length of `work` only, so that nothing stays open while Deckhand is idle. */
export async function withConnection<T>(
  app: AppSettings,
  line: Line,
  signal: AbortSignal,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const library = loadLibrary<typeof import('./mcp-library')>();
  const send = withToken(line);
  const redact = redacting(app, line);
  // The SDK leaves a request waiting when its reply's stream fails, so the failure has to end the work from here.
  const broken = new AbortController();
  const post: Send = async (url, init) => {
    // A GET would hold a stream open for notifications, which nothing here listens to.
    if ((init?.method ?? 'GET') === 'GET') return new Response(null, { status: 405 });
    const response = await send(url, init);
    readText(response.clone()).catch((error: unknown) => error instanceof UserError && broken.abort(error));
    return response;
  };
  // The default validator compiles code, which the extension's content policy forbids.
  const client = new library.Client(
    { name: 'deckhand', version: '1' },
    { jsonSchemaValidator: new library.CfWorkerJsonSchemaValidator() },
  );
  const address = await addressOf(app, send, signal);
  if (!URL.canParse(address)) await send(address);
  const transport = new library.StreamableHTTPClientTransport(new URL(address), {
    fetch: post,
    requestInit: { headers: headersOf(app) },
  });
  const ended = AbortSignal.any([signal, broken.signal]);
  let isConnected = false;
  try {
    await abortable(client.connect(transport), ended);
    isConnected = true;
    return await abortable(work(connectionOver(client, app.name, redact)), ended);
  } catch (error) {
    throw signal.aborted ? error : explain(broken.signal.reason ?? error, app, isConnected, redact);
  } finally {
    void transport
      .terminateSession()
      .catch(() => undefined)
      .finally(() => client.close());
  }
}
