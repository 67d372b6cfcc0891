import { z } from 'zod';
import { UserError } from '../../core/app/errors';
import type { NoteHit } from '../../core/integrations/notes';
import type { ObsidianSettings } from '../../core/settings/integrations';
import { checkedKey, readJson, readText, serviceFetch, statusError } from '../http/service-fetch';
import { text } from './text';

const SERVICE = 'Obsidian';

const statusSchema = z.object({ authenticated: z.boolean(), versions: z.object({ self: z.string() }) });
const hitsSchema = z.array(
  z.object({ filename: z.string(), matches: z.array(z.object({ context: z.string() })).default([]) }),
);

type Init = Omit<RequestInit, 'headers'> & { headers?: Record<string, string> };

function vaultPath(path: string): string {
  const parts = path.split('/');
  // The URL parser would resolve these, and lead out of the vault to the plugin's other routes.
  if (parts.some((part) => part === '..' || part === '.'))
    throw new UserError(text.badFolder({ folder: path }), 'bad-folder');
  return `/vault/${parts.map((part) => encodeURIComponent(part.toWellFormed())).join('/')}`;
}

/** The Local REST API plugin, versions 4 and 5. */
export class VaultClient {
  private readonly address: string;

  constructor(
    private readonly settings: ObsidianSettings,
    private readonly send: typeof fetch,
    private readonly signal?: AbortSignal,
  ) {
    this.address = settings.url.replace(/\/+$/, '');
  }

  /** The root answers 200 to any key, so the key is judged by what it says. */
  async version(): Promise<string> {
    const { authenticated, versions } = await readJson(SERVICE, await this.request('/'), statusSchema);
    if (!authenticated) throw statusError(SERVICE, 401);
    return versions.self;
  }

  async read(path: string): Promise<string | undefined> {
    const response = await this.request(vaultPath(path), { headers: { Accept: 'text/markdown' } }, [404]);
    return response.status === 404 ? undefined : readText(response);
  }

  /** Makes the note if need be. Unlike PUT, it can never overwrite. */
  async append(path: string, markdown: string): Promise<void> {
    await this.request(vaultPath(path), {
      method: 'POST',
      headers: { 'Content-Type': 'text/markdown' },
      body: markdown,
    });
  }

  async putFile(path: string, blob: Blob): Promise<void> {
    await this.request(vaultPath(path), {
      method: 'PUT',
      headers: { 'Content-Type': 'application/octet-stream' },
      body: blob,
    });
  }

  /** Changes one field in place, so that an edit made meanwhile is kept. False if the front matter does not allow it. */
  async setField(path: string, field: string, value: unknown, version: string): Promise<boolean> {
    const json = { 'Content-Type': 'application/json' };
    const instruction =
      Number.parseInt(version) >= 5
        ? {
            headers: json,
            body: JSON.stringify({
              targetType: 'frontmatter',
              target: field,
              operation: 'replace',
              value,
              createTargetIfMissing: true,
            }),
          }
        : {
            headers: {
              ...json,
              Operation: 'replace',
              'Target-Type': 'frontmatter',
              Target: field,
              'Create-Target-If-Missing': 'true',
            },
            body: JSON.stringify(value),
          };
    return (await this.request(vaultPath(path), { method: 'PATCH', ...instruction }, [400])).ok;
  }

  async search(query: string): Promise<NoteHit[]> {
    const response = await this.request(`/search/simple/?${new URLSearchParams({ query, contextLength: '100' })}`, {
      method: 'POST',
    });
    const hits = await readJson(SERVICE, response, hitsSchema);
    return hits.map(({ filename, matches }) => ({ path: filename, excerpt: matches[0]?.context ?? '' }));
  }

  private async request(route: string, init: Init = {}, expected: number[] = []): Promise<Response> {
    if (!this.settings.token) throw new UserError(text.noKey(), 'not-set-up');
    const Authorization = `Bearer ${checkedKey(SERVICE, this.settings.token.replace(/^Bearer\s+/i, ''))}`;
    const sending = serviceFetch(SERVICE, this.send)(this.address + route, {
      ...init,
      headers: { ...init.headers, Authorization },
      signal: this.signal,
    });
    const response = await sending.catch((error: unknown) => {
      throw error instanceof UserError && error.code === 'unreachable'
        ? new UserError(this.whyUnreachable(), error.code)
        : error;
    });
    if (!response.ok && !expected.includes(response.status)) throw statusError(SERVICE, response.status);
    return response;
  }

  private whyUnreachable(): string {
    const { protocol, port, origin: address } = new URL(this.address);
    if (protocol === 'https:') return text.certificate({ address });
    return port === '27124' ? text.httpOnSecurePort() : text.closed({ address });
  }
}
