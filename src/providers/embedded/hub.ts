import { toWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import { text } from './text';

const LOOKUP_TIMEOUT_MS = 20_000;
const MOST_POINTER_BYTES = 1024;

export interface HubFile {
  size: number;
  sha256?: string;
}

/** Takes the address of a file's page on the hub as well as its download link. */
export function locate(typed: string): { url: string; name: string } {
  const address = toWebAddress(typed);
  const url = address === undefined ? undefined : new URL(address);
  const name = url?.pathname.split('/').at(-1);
  if (!url || !name || !/^.{1,200}\.gguf$/i.test(name)) throw new UserError(text.badAddress(), 'bad-address');
  url.pathname = url.pathname.replace('/blob/', '/resolve/');
  url.searchParams.delete('download');
  return { url: url.href, name };
}

/** Rejects with a message for the user unless the hub sends what was asked for. */
export async function askHub(send: typeof fetch, url: string, init: RequestInit): Promise<Response> {
  const { host } = new URL(url);
  const response = await send(url, { ...init, cache: 'no-store' }).catch((error: unknown) => {
    throw error instanceof UserError ? error : new UserError(text.hubUnreachable({ host }), 'unreachable');
  });
  const { ok, status } = response;
  if (ok) return response;
  if (status === 401 || status === 403) throw new UserError(text.hubGated({ host }), 'hub');
  throw new UserError(status === 404 ? text.hubMissing({ host, status }) : text.hubFault({ host, status }), 'hub');
}

/** The hub states the hash in a header of its redirect, which a browser cannot read, and in the file's Git LFS pointer. */
async function fromPointer(send: typeof fetch, url: string, signal: AbortSignal): Promise<HubFile | undefined> {
  if (!url.includes('/resolve/')) return undefined;
  const response = await askHub(send, url.replace('/resolve/', '/raw/'), { signal });
  if (Number(response.headers.get('content-length')) > MOST_POINTER_BYTES) return void response.body?.cancel();
  const [, sha256, size] = /^oid sha256:([\da-f]{64})\nsize (\d+)$/m.exec(await response.text()) ?? [];
  return sha256 ? { sha256, size: Number(size) } : undefined;
}

async function fromHeaders(send: typeof fetch, url: string, signal: AbortSignal): Promise<HubFile> {
  const { headers, redirected, status } = await askHub(send, url, { method: 'HEAD', signal });
  const size = Number(headers.get('x-linked-size') ?? headers.get('content-length'));
  if (!size) throw new UserError(text.hubMissing({ host: new URL(url).host, status }), 'hub');
  // The tag that a content network gives can look like a SHA-256 and be another hash.
  const tag = headers.get('x-linked-etag') ?? (redirected ? '' : headers.get('etag'));
  return { size, sha256: /^"?([\da-f]{64})"?$/.exec(tag ?? '')?.[1] };
}

export async function describeFile(send: typeof fetch, url: string): Promise<HubFile> {
  const signal = AbortSignal.timeout(LOOKUP_TIMEOUT_MS);
  const pointed = await fromPointer(send, url, signal).catch((error: unknown) => {
    if (error instanceof UserError && error.code === 'hub') return undefined;
    throw error;
  });
  return pointed ?? fromHeaders(send, url, signal);
}
