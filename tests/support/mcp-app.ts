import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { serveHttp } from './server';

/** Answers one message. As the specification demands, it refuses an origin that it does not know. */
export async function answerMcp({ tools, calls }, request, response, message) {
  const app = new McpServer({ name: 'app', version: '1' });
  for (const [name, { run, ...definition }] of Object.entries(tools)) {
    app.registerTool(name, definition, async (args) => {
      calls.push([name, args]);
      const result = await run(args);
      const content = [{ type: 'text', text: typeof result === 'string' ? result : JSON.stringify(result) }];
      return definition.outputSchema ? { content, structuredContent: result } : { content };
    });
  }
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableDnsRebindingProtection: true,
    allowedOrigins: ['http://localhost'],
  });
  await app.connect(transport);
  await transport.handleRequest(request, response, message);
}

/** A real MCP server. `tools` maps a name to its SDK definition plus `run`; `accepts` checks a request's headers. */
export async function startMcpApp(tools, accepts = () => true) {
  const calls = [];
  const server = await serveHttp(async (request, response, body) => {
    if (!accepts(request.headers)) return response.writeHead(401).end();
    if (request.url === '/tool_router/session')
      return response.writeHead(201).end(JSON.stringify({ mcp: { url: `${server.url}/mcp` } }));
    if (request.url !== '/mcp') return response.writeHead(404).end('<html>Not found</html>');
    await answerMcp({ tools, calls }, request, response, body.length ? JSON.parse(body) : undefined);
  });
  return { ...server, calls };
}
