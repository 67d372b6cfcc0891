import { isWebAddress } from '../../lib/address';
import { wordsOf } from '../../lib/words';

function isVariable(segment: string, values: string[]): boolean {
  const words = wordsOf(new URLSearchParams(`segment=${segment}`).get('segment') ?? '').join(' ');
  return /^\d|\d{2}|\d\D+\d/.test(segment) || values.some((value) => value && ` ${words} `.includes(` ${value} `));
}

/**
 * The kind of page that an address is: its query is dropped, and `*` stands for each part of the path that looks like
 * an id or holds one of the routine's `values`.
 */
export function patternOf(url: string, values: string[] = []): string | undefined {
  if (!isWebAddress(url)) return undefined;
  const { origin, pathname } = new URL(url);
  const phrases = values.map((value) => wordsOf(value).join(' '));
  const segments = pathname.split('/').filter(Boolean);
  const path = segments.map((segment) => (isVariable(segment, phrases) ? '*' : segment)).join('/');
  return `${origin}/${path}*`.replace(/\*+$/, '*');
}
