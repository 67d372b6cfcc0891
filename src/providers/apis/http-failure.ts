import type { FailureKind } from '../../core/models/model';
import { baseUrlOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { oneLine, truncate } from '../../lib/text';
import { ProviderFailure } from '../failure';
import { text } from '../text';

const OVERFLOW =
  /context[ _](length|window|size)|maximum context|prompt is too long|too many tokens|token count.*exceeds|input.*too long/i;
const NO_SUCH_MODEL =
  /model.{0,200}(not[ _]found|does not exist)|(unknown|invalid|not a valid|no such) model|"model: /i;
const CANNOT_CHAT =
  /not a chat model|(not support|not supported in).{0,12}(chat|generateContent)|only supported in v1\/responses/i;
const RETIRED = /decommissioned|retired|no longer (available|supported)|has been deprecated|no endpoints found for/i;
const NO_SUCH_ROUTE =
  /unexpected endpoint|(invalid|unknown)( request)? (url|path|route|endpoint)|no route|route .*not found|cannot (post|get)|^(404:? )?((page|file|resource) )?not found\W*$|method not allowed/i;
const OVER_ALLOWED =
  /max_?(completion_?|output_?)?tokens.{0,80}(too large|maximum|at most|less than|range)|fewer max_tokens/i;
const RATE_LIMIT = /rate[ _-]?limit|too many requests/i;
const NO_IMAGES = /(image|vision|multimodal).{0,80}(support|mmproj)|support.{0,80}(image|vision|multimodal)/i;
const BAD_KEY = /api[ _]key.{0,20}(not valid|invalid|expired)|invalid.{0,5}api[ _]key/i;
const ABOUT_SCHEMA = /schema|grammar|response_format/i;

const hostOf = (config: ProviderConfig): string => new URL(baseUrlOf(config)).host;

/** Servers quote the key that they were sent, whole or in part. */
function withoutKey(words: string, { apiKey }: ProviderConfig): string {
  return (apiKey ? words.replaceAll(apiKey, '[key]') : words).replace(/\b(sk-|AIza)[\w*.-]{6,}/g, '[key]');
}

/** The server's own words, from any of the usual error bodies. */
function detailOf(body: string, config: ProviderConfig): string {
  let said = body;
  try {
    const parsed = JSON.parse(body) as { error?: { message?: unknown }; message?: unknown; detail?: unknown };
    const candidates = [parsed.error?.message, parsed.error, parsed.message, parsed.detail];
    said = candidates.find((candidate) => typeof candidate === 'string') ?? body;
  } catch {
    // Plain text is its own message.
  }
  return truncate(oneLine(withoutKey(said, config)), 200);
}

/** `Retry-After` is seconds or a date. Gemini puts its delay in the body. */
function retryAfterMs(headers: Headers, body: string): number | undefined {
  const after = headers.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
  const ms = Number(headers.get('retry-after-ms')) || Number(after) * 1000 || Date.parse(after) - Date.now();
  return ms > 0 ? ms : undefined;
}

const typeOf = (response: Response): string => response.headers.get('content-type') ?? '';
const isWebPage = (response: Response): boolean => typeOf(response).includes('html');

function errorIn(body: string): { code?: unknown } | undefined {
  try {
    return (JSON.parse(body) as { error?: object }).error;
  } catch {
    return undefined;
  }
}

/** LM Studio answers an unknown path, and OpenRouter a host's fault, with 200 and an error in the body. */
export async function isFailure(response: Response): Promise<boolean> {
  if (!response.ok || isWebPage(response)) return true;
  return typeOf(response).includes('application/json') && Boolean(errorIn(await response.clone().text()));
}

/** For an error that comes as an event, once the stream has begun. */
export function streamFailure(words: string, config: ProviderConfig): ProviderFailure {
  if (OVERFLOW.test(words)) return new ProviderFailure('overflow', text.overflow());
  if (RATE_LIMIT.test(words)) return new ProviderFailure('rate-limited', text.rateLimited({ host: hostOf(config) }));
  const message = text.streamError({ detail: detailOf(words, config) });
  return new ProviderFailure(ABOUT_SCHEMA.test(words) ? 'rejected' : 'down', message);
}

/** Names the cause of an error response, and its fix. */
export function httpFailure(response: Response, body: string, config: ProviderConfig): ProviderFailure {
  const stated = response.ok ? Number(errorIn(body)?.code) : NaN;
  const status = stated >= 400 && stated < 600 ? stated : response.status;
  const detail = detailOf(body, config);
  const about = { host: hostOf(config), model: config.model ?? '', status };
  const wait = retryAfterMs(response.headers, body);
  const quoting = (kind: FailureKind, message: string): ProviderFailure =>
    new ProviderFailure(kind, detail ? text.serverSaid({ message, detail }) : message, wait);

  if (status !== 429 && OVER_ALLOWED.test(body) && !OVERFLOW.test(body)) {
    return quoting('over-allowed', status === 402 ? text.noCredit(about) : text.rejected(about));
  }
  if (status === 402 || /insufficient_quota|credit balance/.test(body)) {
    return new ProviderFailure('misconfigured', text.noCredit(about));
  }
  if (status === 429) {
    const message = wait ? text.rateLimitedFor({ ...about, seconds: Math.ceil(wait / 1000) }) : text.rateLimited(about);
    return new ProviderFailure('rate-limited', message, wait);
  }
  if (status === 401 || BAD_KEY.test(body)) return new ProviderFailure('misconfigured', text.wrongKey(about));
  if (isWebPage(response) || /^\s*<(!doctype|html)/i.test(body)) {
    return new ProviderFailure(status >= 500 ? 'down' : 'misconfigured', text.webPage(about), wait);
  }
  if (status === 403) {
    return quoting('misconfigured', placeOf(config) === 'cloud' ? text.forbidden(about) : text.originRefused(about));
  }
  if (status === 413 || OVERFLOW.test(body)) return new ProviderFailure('overflow', text.overflow());
  if (NO_SUCH_ROUTE.test(detail)) return quoting('misconfigured', text.wrongAddress(about));
  if (NO_SUCH_MODEL.test(body)) return quoting('misconfigured', text.wrongModel(about));
  if (CANNOT_CHAT.test(body) || (/model|endpoints/i.test(body) && RETIRED.test(body) && !ABOUT_SCHEMA.test(body))) {
    return quoting('misconfigured', text.unusableModel(about));
  }
  if (NO_IMAGES.test(body)) return new ProviderFailure('unsuited', text.noVision());
  // OpenRouter answers 404 when no host of the model takes the parameters that were sent.
  if (/no endpoints found/i.test(body)) return quoting('rejected', text.rejected(about));
  if (status === 404 || status === 405 || status === 410) {
    // An error in the API's own form shows that the address is right.
    const isAboutModel = config.model && status !== 405 && (errorIn(body) ?? /model/i.test(body));
    return quoting('misconfigured', isAboutModel ? text.unusableModel(about) : text.wrongAddress(about));
  }
  if (status === 408 || (status >= 500 && !ABOUT_SCHEMA.test(body))) return quoting('down', text.serverFault(about));
  return quoting('rejected', text.rejected(about));
}
