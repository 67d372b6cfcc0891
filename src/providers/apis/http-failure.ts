import { baseUrlOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { truncate } from '../../core/text';
import { type FailureKind, ProviderFailure } from '../failure';
import { text } from '../text';

const OVERFLOW =
  /context[ _](length|window|size)|maximum context|prompt is too long|too many tokens|token count.*exceeds|input.*too long/i;
const NO_SUCH_MODEL =
  /model.{0,200}(not[ _]found|does not exist)|(unknown|invalid|not a valid|no such) model|"model: /i;
const NO_IMAGES = /(image|vision|multimodal).{0,80}(support|mmproj)|support.{0,80}(image|vision|multimodal)/i;
const BAD_KEY = /api[ _]key.{0,20}(not valid|invalid|expired)|invalid.{0,5}api[ _]key/i;
const ABOUT_SCHEMA = /schema|grammar|response_format/i;

/** Servers quote the key that they were sent, whole or in part. */
function withoutKey(words: string, { apiKey }: ProviderConfig): string {
  return (apiKey ? words.replaceAll(apiKey, '[key]') : words).replace(/\b(sk-|AIza)[\w*.-]{6,}/g, '[key]');
}

/** The server's own words, from any of the usual error bodies. */
export function detailOf(body: string, config: ProviderConfig): string {
  let said = body;
  try {
    const parsed = JSON.parse(body) as { error?: { message?: unknown }; message?: unknown; detail?: unknown };
    const candidates = [parsed.error?.message, parsed.error, parsed.message, parsed.detail];
    said = candidates.find((candidate) => typeof candidate === 'string') ?? body;
  } catch {
    // Plain text is its own message.
  }
  return truncate(withoutKey(said, config).replace(/\s+/g, ' ').trim(), 200);
}

/** `Retry-After` is seconds or a date. Gemini puts its delay in the body. */
function retryAfterMs(headers: Headers, body: string): number | undefined {
  const after = headers.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
  const ms = Number(headers.get('retry-after-ms')) || Number(after) * 1000 || Date.parse(after) - Date.now();
  return ms > 0 ? ms : undefined;
}

export const isWebPage = (response: Response): boolean => /html/.test(response.headers.get('content-type') ?? '');

/** Names the cause of an error response, and its fix. */
export function httpFailure(response: Response, body: string, config: ProviderConfig): ProviderFailure {
  const { status } = response;
  const about = { host: new URL(baseUrlOf(config)).host, model: config.model ?? '', status };
  const wait = retryAfterMs(response.headers, body);
  const quoting = (kind: FailureKind, message: string): ProviderFailure => {
    const detail = detailOf(body, config);
    return new ProviderFailure(kind, detail ? text.serverSaid({ message, detail }) : message, wait);
  };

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
  if (NO_IMAGES.test(body)) return new ProviderFailure('unsuited', text.noVision());
  if (NO_SUCH_MODEL.test(body)) return new ProviderFailure('misconfigured', text.wrongModel(about));
  // OpenRouter answers 404 when no host of the model takes the parameters that were sent.
  if (/no endpoints found/i.test(body)) return quoting('rejected', text.rejected(about));
  if (status === 404 || status === 405) return new ProviderFailure('misconfigured', text.wrongAddress(about));
  if (status === 408 || (status >= 500 && !ABOUT_SCHEMA.test(body))) return quoting('down', text.serverFault(about));
  return quoting('rejected', text.rejected(about));
}
