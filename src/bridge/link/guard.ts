import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

export type Caller = 'program' | 'extension';

/** A site that points its own name at 127.0.0.1 sends no Origin with a GET, but cannot hide that name. */
function isExpectedHost(header: string, ownHost: string): boolean {
  const name = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d+)?$/i.exec(header)?.[1]?.toLowerCase() ?? '';
  const address = name.replace(/^\[|\]$/g, '');
  if (['localhost', '127.0.0.1', '::1', ownHost.toLowerCase()].includes(address)) return true;
  return ['0.0.0.0', '::'].includes(ownHost) && isIP(address) > 0;
}

/** Who is asking. Undefined for a web page, which a browser always marks with Origin or Sec-Fetch-Site. */
export function callerOf({ headers }: IncomingMessage, ownHost: string): Caller | undefined {
  if (!isExpectedHost(headers.host ?? '', ownHost)) return undefined;
  if (headers.origin !== undefined) return /^chrome-extension:\/\/\w+$/.test(headers.origin) ? 'extension' : undefined;
  return (headers['sec-fetch-site'] ?? 'none') === 'none' ? 'program' : undefined;
}

export function isFromThisMachine({ socket }: IncomingMessage): boolean {
  return /^(::ffff:)?127\.|^::1$/.test(socket.remoteAddress ?? '') || socket.remoteAddress === socket.localAddress;
}
