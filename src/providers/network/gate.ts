import { hostOf } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import type { LoggedRequest, Network, Outbound } from '../../core/models/network';
import { catalogue } from '../../lib/text';
import { leavesDevice, type PrivacyRules, refusalOf } from './rules';

const text = catalogue('network.gate', {
  redirect: '{host} sent the request on to another address, which was not followed. Use the final address.',
});

const SITES_LOGGED = 20;

export interface GateDependencies {
  rules(): Promise<PrivacyRules>;
  log: {
    add(request: LoggedRequest): Promise<number>;
    noteReceived(id: number, bytes: number): Promise<void>;
  };
}

async function lineFor(request: Request | { url: string }, outbound: Outbound): Promise<LoggedRequest> {
  const { host, search } = new URL(request.url);
  const body = request instanceof Request && request.body ? await request.clone().arrayBuffer() : undefined;
  return {
    at: Date.now(),
    kind: outbound.kind,
    host,
    sentBytes: search.length + (body?.byteLength ?? 0),
    sites: [...new Set(outbound.sources?.map(hostOf))].filter(Boolean).slice(0, SITES_LOGGED),
    route: leavesDevice(request.url, outbound) ? 'outside' : 'device',
  };
}

export function createNetwork({ rules, log }: GateDependencies): Network {
  async function send(outbound: Outbound, asked: Request): Promise<Response> {
    const current = await rules();
    const line = await lineFor(asked, outbound);
    const refusal = refusalOf(asked.url, outbound, current);
    if (refusal) {
      await log.add({ ...line, sentBytes: 0, route: 'blocked' });
      throw refusal;
    }
    // Status checks of local servers would drown the log. The line comes first: what cannot be logged is not sent.
    const isLocalLookup = line.route === 'device' && asked.method === 'GET' && outbound.kind !== 'download';
    const id = isLocalLookup ? undefined : await log.add(line);

    // A browser hides where a redirect leads until it has been followed. Only a download, which carries
    // nothing of the user's and which hubs always redirect, may follow one.
    const follows = outbound.kind === 'download' && !current.localOnly;
    const response = await fetch(asked, { credentials: 'omit', redirect: follows ? 'follow' : 'manual' });
    if (response.type === 'opaqueredirect' || (response.status >= 300 && response.headers.has('location'))) {
      throw new UserError(text.redirect({ host: line.host }), 'redirect');
    }

    const receivedBytes = (asked.method !== 'HEAD' && Number(response.headers.get('content-length'))) || undefined;
    if (response.redirected && new URL(response.url).host !== line.host) {
      await log.add({ ...(await lineFor(new Request(response.url), outbound)), receivedBytes });
    } else if (id !== undefined && receivedBytes) await log.noteReceived(id, receivedBytes);
    return response;
  }

  return {
    fetcher: (outbound) => async (input, init) => send(outbound, new Request(input, init)),
    async noteIfBlocked(url, outbound) {
      if (!URL.canParse(url) || !refusalOf(url, outbound, await rules())) return;
      await log.add({ ...(await lineFor({ url }, outbound)), route: 'blocked' });
    },
  };
}
