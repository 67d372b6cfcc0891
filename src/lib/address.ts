export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\.|\.$/g, '') : '';
}

/** The scheme, host and port: who receives a key. Empty for what is no web address. */
export const originOf = (url: string): string => (isWebAddress(url) ? new URL(url).origin : '');

export function isWebAddress(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url);
}

export function isLoopback(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostOf(url));
}

/** True when `url` is on `site` or one of its subdomains. `site` may be typed as a host or a whole address. */
export function isOnSite(url: string, site: string): boolean {
  const typed = site.trim().replace(/^\*\./, '');
  const wanted = hostOf(typed.includes('://') ? typed : `https://${typed}`);
  const host = hostOf(url);
  return wanted !== '' && (host === wanted || host.endsWith(`.${wanted}`));
}

/** Completes an address as people type it. Anything but http(s), such as `javascript:` or `file:`, gives undefined. */
export function toWebAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/\s/.test(text)) return undefined;
  if (isWebAddress(text)) return new URL(text).href;
  const bare =
    /^(localhost|\[[\da-f:]+\]|\d{1,3}(?:\.\d{1,3}){3}|(?:[\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+)(:\d+)?([/?#].*)?$/iu;
  const host = bare.exec(text)?.[1];
  if (!host) return undefined;
  const isLocal = /^(\[.*|[\d.]+|(.+\.)?localhost)$/i.test(host);
  const url = `${isLocal ? 'http' : 'https'}://${text}`;
  return URL.canParse(url) ? new URL(url).href : undefined;
}

/** Whether an address fits a pattern in which `*` stands for anything. */
export function matchesPattern(url: string, pattern: string): boolean {
  const [first, ...rest] = pattern.split('*') as [string, ...string[]];
  const last = rest.pop();
  if (last === undefined) return url === first;
  if (!url.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    at = url.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return url.slice(at).endsWith(last);
}
