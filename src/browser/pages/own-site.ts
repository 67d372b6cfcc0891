import { toBase64 } from '../../lib/base64';
import type { OwnSite, ServeSite } from '../../core/pages/own-site';
import { onProtocolEvent } from './debugger';
import { withHold } from './holds';

interface Paused {
  requestId: string;
  request: { url: string; method: string; postData?: string };
}

function fulfilment(site: OwnSite, { requestId, request: { url, method, postData } }: Paused): object {
  const {
    status,
    html = '',
    location,
  } = site.respond(new URL(url), method === 'POST' ? new URLSearchParams(postData) : undefined);
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Cache-Control': 'no-store',
    ...(location && { location }),
  };
  return {
    requestId,
    responseCode: status,
    responseHeaders: Object.entries(headers).map(([name, value]) => ({ name, value })),
    body: toBase64(new TextEncoder().encode(html)),
  };
}

/** Chrome lets no script be injected into an extension's page, so the debugger answers for a web address instead. */
export const serveSite: ServeSite = (tabId, site, work) =>
  withHold(tabId, async (hold) => {
    const ending = new AbortController();
    try {
      await hold.attach(ending.signal);
      const send = hold.sender(ending.signal);
      if (!send) return undefined;
      onProtocolEvent<Paused>(tabId, 'Fetch.requestPaused', ending.signal, (paused) => {
        // The tab may have left the page that asked.
        send('Fetch.fulfillRequest', fulfilment(site, paused)).catch(() => undefined);
      });
      await send('Fetch.enable', { patterns: [{ urlPattern: `${site.origin}/*` }] });
      return await work();
    } finally {
      ending.abort();
    }
  });
