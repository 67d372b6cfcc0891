import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { InvalidGrantError, InvalidTokenError, ServerError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js';
import { getOAuthProtectedResourceMetadataUrl, mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js';
import { answerMcp } from './mcp-app';

/** The accounts behind the SDK's OAuth routes. A refresh token works once. */
function accounts(app) {
  const clients = new Map();
  const codes = new Map();

  function issue(scopes, resource) {
    if (resource?.href !== app.mcpUrl) throw new InvalidGrantError('The token must be for this server');
    const tokens = { access_token: randomUUID(), refresh_token: randomUUID() };
    app.accessTokens.set(tokens.access_token, scopes);
    app.refreshTokens.set(tokens.refresh_token, scopes);
    app.issued.push(...Object.values(tokens));
    return { ...tokens, token_type: 'Bearer', expires_in: 3600, scope: scopes.join(' ') };
  }

  return {
    clientsStore: {
      getClient: (id) => clients.get(id),
      registerClient: (client) => (clients.set(client.client_id, client), client),
    },
    authorize(_client, asked, response) {
      const code = randomUUID();
      codes.set(code, asked);
      const back = (answer) => `${asked.redirectUri}?${new URLSearchParams({ ...answer, state: asked.state })}`;
      response.send(`<a href="${back({ code })}">Allow</a> <a href="${back({ error: 'access_denied' })}">Deny</a>`);
    },
    challengeForAuthorizationCode: (_client, code) => codes.get(code).codeChallenge,
    exchangeAuthorizationCode: (_client, code, _verifier, _redirectUri, resource) =>
      issue(codes.get(code).scopes, resource),
    exchangeRefreshToken(_client, token, _scopes, resource) {
      if (app.isDown) throw new ServerError(`Could not look up ${token}`);
      const scopes = app.refreshTokens.get(token);
      if (!app.refreshTokens.delete(token)) throw new InvalidGrantError('Unknown refresh token');
      return issue(scopes, resource);
    },
    verifyAccessToken(token) {
      if (!app.accessTokens.has(token)) throw new InvalidTokenError('Unknown token');
      return { token, scopes: app.accessTokens.get(token), expiresAt: Date.now() / 1000 + 3600 };
    },
    revokeToken(_client, { token }) {
      app.accessTokens.delete(token);
      app.refreshTokens.delete(token);
    },
  };
}

/** An MCP server behind the SDK's own OAuth server. Tests end tokens by clearing `accessTokens` or `refreshTokens`. */
export async function startOAuthApp(tools) {
  const routes = createMcpExpressApp();
  const server = routes.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const app = {
    url,
    mcpUrl: `${url}/mcp`,
    tools,
    calls: [],
    issued: [],
    accessTokens: new Map(),
    refreshTokens: new Map(),
    requiredScopes: ['read'],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const provider = accounts(app);
  const resourceServerUrl = new URL(app.mcpUrl);
  const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resourceServerUrl);
  const guard = requireBearerAuth({ verifier: provider, requiredScopes: app.requiredScopes, resourceMetadataUrl });
  routes.use(mcpAuthRouter({ provider, issuerUrl: new URL(url), resourceServerUrl }));
  routes.post('/mcp', guard, (request, response) => answerMcp(app, request, response, request.body));
  return app;
}
