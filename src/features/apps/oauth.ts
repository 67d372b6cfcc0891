import type { OAuthClientProvider, OAuthDiscoveryState } from '@modelcontextprotocol/sdk/client/auth.js';
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';
import { isLoopback, isWebAddress } from '../../lib/address';
import { messageOf, UserError } from '../../core/app/errors';
import type { AppSettings } from '../../core/settings/integrations';
import { truncate } from '../../lib/text';
import type { Send } from '../http/service-fetch';
import loadLibrary from './mcp-library?deferred';
import type { AppPlatform } from './platform';
import { text } from './text';

/** All that is needed to use, renew and give up one sign-in. */
export interface Grant {
  server: OAuthDiscoveryState;
  client: OAuthClientInformationMixed;
  tokens: OAuthTokens;
  /** What the app has since asked for, beyond what was granted. */
  wantedScope?: string;
}

const library = (): typeof import('./mcp-library') => loadLibrary();
/** The errors by which a server says that a sign-in is over, rather than that it cannot answer now. */
const ENDED = ['invalid_grant', 'invalid_client', 'unauthorized_client', 'invalid_token', 'invalid_request'];

/** The app names the addresses for signing in. It may not send secrets in the clear, nor a remote one into this machine. */
function checkedAddress(address: string | URL, app: AppSettings): string {
  const url = String(address);
  const isSafe = isLoopback(url) ? isLoopback(app.url) : url.startsWith('https:');
  if (isWebAddress(url) && (isSafe || new URL(url).origin === new URL(app.url).origin)) return url;
  throw new UserError(text.unsafeSignIn({ app: app.name }), 'sign-in');
}

const checking =
  (app: AppSettings, send: Send): Send =>
  async (url, init) =>
    send(checkedAddress(url, app), init);

function failure(app: AppSettings, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(text.signInFailed({ app: app.name, problem: truncate(messageOf(error), 200) }), 'sign-in');
}

/** An app's refusal of a request with no token says where to sign in, and for what. */
async function challengeOf(app: AppSettings, send: Send): Promise<{ resourceMetadataUrl?: URL; scope?: string }> {
  const response = await send(app.url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
  });
  await response.body?.cancel();
  return library().extractWWWAuthenticateParams(response);
}

export function scopeWantedBy(refusal: Response): string | undefined {
  const { error, scope } = library().extractWWWAuthenticateParams(refusal);
  return error === 'insufficient_scope' ? scope : undefined;
}

function codeIn(returned: string | undefined, state: string, app: AppSettings, issuer?: string): string {
  const answer = new URL(returned ?? 'about:blank').searchParams;
  if (!returned || answer.get('error') === 'access_denied') {
    throw new UserError(text.signInCancelled({ app: app.name }), 'sign-in');
  }
  const isFromElsewhere = issuer && answer.has('iss') && answer.get('iss') !== issuer;
  if (answer.get('state') !== state || isFromElsewhere)
    throw new UserError(text.strayAnswer({ app: app.name }), 'sign-in');
  const code = answer.get('code');
  if (!code) throw new Error(answer.get('error_description') ?? answer.get('error') ?? '');
  return code;
}

/** Finds the app's authorisation server, registers with it and has the user sign in there, with PKCE. */
export async function obtainGrant(
  app: AppSettings,
  send: Send,
  window: AppPlatform['signInWindow'],
  earlier?: Grant,
): Promise<Grant> {
  const grant: Partial<Grant> = {};
  const state = crypto.randomUUID();
  const redirectUrl = window.redirectUrl();
  let verifier = '';
  let page = '';
  const provider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: 'Deckhand',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    state: () => state,
    discoveryState: () => grant.server,
    saveDiscoveryState(server) {
      if (!server.authorizationServerMetadata?.registration_endpoint) {
        throw new UserError(text.noSignIn({ app: app.name }), 'sign-in');
      }
      grant.server = server;
    },
    clientInformation: () => grant.client,
    saveClientInformation: (client) => void (grant.client = client),
    tokens: () => undefined,
    saveTokens: (tokens) => void (grant.tokens = tokens),
    codeVerifier: () => verifier,
    saveCodeVerifier: (made) => void (verifier = made),
    redirectToAuthorization: (url) => void (page = checkedAddress(url, app)),
  };
  try {
    const { resourceMetadataUrl, scope } = await challengeOf(app, send);
    const scopes = [scope, earlier?.wantedScope && earlier.tokens.scope, earlier?.wantedScope].join(' ').match(/\S+/g);
    const options = { serverUrl: app.url, resourceMetadataUrl, fetchFn: checking(app, send) };
    await library().auth(provider, { ...options, scope: [...new Set(scopes)].join(' ') });
    const issuer = grant.server?.authorizationServerMetadata?.issuer;
    await library().auth(provider, {
      ...options,
      authorizationCode: codeIn(await window.open(page), state, app, issuer),
    });
    return grant as Grant;
  } catch (error) {
    throw failure(app, error);
  }
}

/** Undefined when the sign-in is over. Rejects when the server could not say. */
export async function renewGrant(app: AppSettings, send: Send, grant: Grant): Promise<Grant | undefined> {
  const { server, client, tokens } = grant;
  if (!tokens.refresh_token) return undefined;
  try {
    const renewed = await library().refreshAuthorization(server.authorizationServerUrl, {
      metadata: server.authorizationServerMetadata,
      clientInformation: client,
      refreshToken: tokens.refresh_token,
      resource: server.resourceMetadata?.resource,
      fetchFn: checking(app, send),
    });
    return { ...grant, tokens: { scope: tokens.scope, ...renewed } };
  } catch (error) {
    if (ENDED.includes((error as { errorCode?: string }).errorCode ?? '')) return undefined;
    // The server's words are left out, as they may quote the token.
    throw error instanceof UserError ? error : new UserError(text.renewalFailed({ app: app.name }), 'service-failed');
  }
}

/** RFC 7009, for which the SDK has no client. */
export async function revokeGrant(app: AppSettings, send: Send, { server, client, tokens }: Grant): Promise<void> {
  const { revocation_endpoint: endpoint } = { ...server.authorizationServerMetadata } as {
    revocation_endpoint?: string;
  };
  if (!endpoint) return;
  const { client_id, client_secret } = client;
  for (const token of [tokens.refresh_token, tokens.access_token]) {
    if (!token) continue;
    const body = new URLSearchParams({ token, client_id, ...(client_secret && { client_secret }) });
    await checking(app, send)(endpoint, { method: 'POST', body });
  }
}
