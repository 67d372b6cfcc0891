import { parse } from 'tldts';
import { hostOf } from './address';

const parts = (url: string): ReturnType<typeof parse> => parse(url, { allowPrivateDomains: true });

/** The part of an address that one owner controls: `docs.github.com` is on `github.com`. Empty if not on the web. */
export function siteOf(url: string): string {
  if (!/^https?:/i.test(url) || !URL.canParse(url)) return '';
  return parts(url).domain ?? new URL(url).host;
}

export const isSameSite = (one: string, other: string): boolean =>
  hostOf(one) === hostOf(other) || siteOf(one) === siteOf(other);

/** What people call the site: `github`. */
export function siteNameOf(url: string): string {
  return (/^https?:/i.test(url) && parts(url).domainWithoutSuffix) || siteOf(url);
}

/** Tells `example.com` from `notes.txt`. The endings kept for tests and private networks count too. */
export function hasKnownEnding(url: string): boolean {
  const { isIcann, isIp, publicSuffix } = parse(url);
  return Boolean(isIcann || isIp) || /^(localhost|test|example|invalid|local|internal|lan)$/.test(publicSuffix ?? '');
}
