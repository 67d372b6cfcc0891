import type { Poll } from '../../core/pages/page-engine';
import type { Change } from '../../core/pages/pages';
import { isSameSite } from '../../lib/site';

const TELEMETRY =
  /\/(?:analytics|telemetry|beacon|rum)(?:\/|$)|\/track\/(?:page|event|view)|\/(?:metrics|collect|track|heartbeat|ping|poll)\/?$/i;
const OFF_BEAT_MS = 250;

interface Request {
  method: string;
  url: URL;
  startedAt: number;
  loadsPage: boolean;
  isOwnSite: boolean;
  wasRedirected?: boolean;
  /** 0 where it failed with no answer. */
  status?: number;
}

export type Traffic = Pick<Change, 'sent' | 'pageStatus' | 'isUnanswered' | 'hadFailedRead'> & {
  /** The page now shown is the very answer to a form, with no redirect between. */
  isDirectAnswer: boolean;
};

function isOnBeat({ url, startedAt, loadsPage }: Request, { address, lastAt, everyMs }: Poll): boolean {
  if (loadsPage || address !== url.origin + url.pathname) return false;
  const since = startedAt - lastAt;
  const beats = Math.max(1, Math.round(since / everyMs));
  return Math.abs(since - beats * everyMs) < OFF_BEAT_MS;
}

/** The requests that a tab's watched frames make from now until `signal` aborts. It needs no debugger. */
export class Requests {
  private readonly seen = new Map<string, Request>();
  private hasNewPage = false;

  constructor(
    tabId: number,
    private readonly frameIds: number[],
    signal: AbortSignal,
    private readonly writes: { began(key: string): void; ended(key: string): void },
  ) {
    const { onBeforeRequest, onResponseStarted, onErrorOccurred } = chrome.webRequest;
    const filter: chrome.webRequest.RequestFilter = {
      tabId,
      urls: ['http://*/*', 'https://*/*'],
      types: ['main_frame', 'sub_frame', 'xmlhttprequest'],
    };
    const begin = (details: chrome.webRequest.OnBeforeRequestDetails): undefined => void this.begin(details);
    const answer = ({ requestId, statusCode }: { requestId: string; statusCode: number }): void =>
      this.end(requestId, statusCode);
    // A request that the page itself gave up, as by leaving, says nothing either way.
    const fail = ({ requestId, error }: { requestId: string; error: string }): void =>
      this.end(requestId, error === 'net::ERR_ABORTED' ? undefined : 0);
    onBeforeRequest.addListener(begin, filter);
    onResponseStarted.addListener(answer, filter);
    onErrorOccurred.addListener(fail, filter);
    signal.addEventListener('abort', () => {
      onBeforeRequest.removeListener(begin);
      onResponseStarted.removeListener(answer);
      onErrorOccurred.removeListener(fail);
    });
  }

  /** What the act caused: all but the requests that the page's own `polls` account for. */
  traffic(polls: Poll[]): Traffic {
    const caused = [...this.seen.values()].filter((request) => !polls.some((poll) => isOnBeat(request, poll)));
    const own = caused.filter(({ isOwnSite }) => isOwnSite);
    const writes = own.filter(({ method }) => method !== 'GET');
    const page = caused.findLast(({ loadsPage }) => loadsPage);
    return {
      sent: writes.flatMap(({ method, status, url }) =>
        status === undefined ? [] : { method, status, path: url.pathname },
      ),
      pageStatus: page?.status,
      isUnanswered: writes.some(({ status }) => status === undefined),
      hadFailedRead: own.some(({ method, status = 200 }) => method === 'GET' && (status === 0 || status >= 400)),
      isDirectAnswer: page !== undefined && page.method !== 'GET' && !page.wasRedirected,
    };
  }

  private begin(details: chrome.webRequest.OnBeforeRequestDetails): void {
    const { requestId, method, type, frameId, initiator = '', timeStamp } = details;
    const known = this.seen.get(requestId);
    if (known) return void (known.wasRedirected = true);
    const url = new URL(details.url);
    const isWatched = this.frameIds.includes(frameId);
    const isScripted = type === 'xmlhttprequest';
    // A form may be aimed at a hidden frame. What a new page's scripts ask for is that page's business.
    const matters = isScripted
      ? isWatched && !this.hasNewPage && method !== 'OPTIONS' && method !== 'HEAD' && !TELEMETRY.test(url.pathname)
      : isWatched || (method !== 'GET' && !this.hasNewPage);
    if (!matters) return;
    const isOwnSite = isSameSite(details.url, initiator);
    this.seen.set(requestId, { method, url, startedAt: timeStamp, loadsPage: isWatched && !isScripted, isOwnSite });
    if (isOwnSite && method !== 'GET') this.writes.began(`write ${requestId}`);
  }

  private end(requestId: string, status: number | undefined): void {
    const request = this.seen.get(requestId);
    if (!request || request.status !== undefined) return;
    if (status === undefined) this.seen.delete(requestId);
    request.status = status;
    this.hasNewPage ||= request.loadsPage && status !== undefined;
    this.writes.ended(`write ${requestId}`);
  }
}
