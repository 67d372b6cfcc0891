import { isWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import { catalogue } from '../../lib/text';

const text = catalogue('services', {
  badAddress: '{service} has no valid address. Enter one that starts with http:// or https:// in Settings.',
  badKey: '{service} refused the key. Copy it again into Settings.',
  keyCharacters: 'The key for {service} holds characters that no key has. Copy it again into Settings.',
  rateLimited: '{service} says that its rate or plan limit is used up. Wait a while, or check your plan.',
  unreachable: '{service} did not answer at {host}. Check that it is running, and the address in Settings.',
  brokeOff: 'The reply from {service} broke off. If you asked it to change something, check there before you retry.',
  tooLarge: '{service} sent more than {megabytes} MB, so the reply was dropped. Ask for less.',
  notJson: '{service} sent a reply that is not its API’s. Check the address in Settings.',
  failed: '{service} answered with error {status}. Try again later.',
});

const MAX_REPLY_MEGABYTES = 8;
const TIME_LIMIT_MS = 60_000;

export function statusError(service: string, status: number): UserError {
  if (status === 401 || status === 403) return new UserError(text.badKey({ service }), 'bad-key');
  if ([402, 429, 432, 433].includes(status)) return new UserError(text.rateLimited({ service }), 'rate-limited');
  return new UserError(text.failed({ service, status }), 'service-failed');
}

function limited(response: Response, service: string, stop?: AbortSignal | null): Response {
  if (!response.body || [204, 205, 304].includes(response.status)) return response;
  const reader = response.body.getReader();
  let bytes = 0;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        throw stop?.aborted ? error : new UserError(text.brokeOff({ service }), 'unreachable');
      });
      if (done) return controller.close();
      if ((bytes += value.length) <= MAX_REPLY_MEGABYTES * 2 ** 20) return controller.enqueue(value);
      controller.error(new UserError(text.tooLarge({ service, megabytes: MAX_REPLY_MEGABYTES }), 'too-large'));
      await reader.cancel();
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(body, response);
}

export type Send = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** Wraps a `fetch` with a time limit, a size limit and errors that name the service. No error holds the address. */
export function serviceFetch(service: string, send: typeof fetch): Send {
  return async (url, init = {}) => {
    if (!isWebAddress(String(url))) throw new UserError(text.badAddress({ service }), 'bad-address');
    const signal = AbortSignal.any([AbortSignal.timeout(TIME_LIMIT_MS), ...(init.signal ? [init.signal] : [])]);
    try {
      return limited(await send(url, { cache: 'no-store', ...init, signal }), service, init.signal);
    } catch (error) {
      if (error instanceof UserError || init.signal?.aborted) throw error;
      throw new UserError(text.unreachable({ service, host: new URL(url).host }), 'unreachable');
    }
  };
}

export function checkedKey(service: string, key: string): string {
  if (/[^\x20-\x7e]/.test(key)) throw new UserError(text.keyCharacters({ service }), 'bad-key');
  return key;
}

/** `Response.text()` would hide why the stream failed. */
export async function readText(response: Response): Promise<string> {
  let body = '';
  for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) body += piece;
  return body;
}

export async function readJson<Value>(
  service: string,
  response: Response,
  schema: { parse(value: unknown): Value },
): Promise<Value> {
  const body = await readText(response);
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    throw new UserError(text.notJson({ service }), 'bad-reply');
  }
}
