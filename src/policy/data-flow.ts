import { hostOf } from '../lib/address';
import { siteNameOf, siteOf } from '../lib/site';
import { wordsOf } from '../lib/words';
import type { Facts } from './facts';

/** An app's results and the vault have made-up addresses, such as `app://host`. */
const ownerOf = (url: string): string => siteOf(url.replace(/^app:/, 'http:')) || url;

export function isInUsersWords(text: string, request: string): boolean {
  const said = new Set(wordsOf(request));
  return wordsOf(text).every((word) => said.has(word));
}

/** An address in the request names its own site and no other: `bank.com` does not name `bank.evil`. */
export function isNamed(url: string, request: string): boolean {
  const addresses: string[] = request.match(/(?:[\p{L}\d-]+\.)+[\p{L}\d-]+(?::\d+)?|localhost(?::\d+)?/giu) ?? [];
  if (addresses.some((address) => siteOf(`http://${address}`) === siteOf(url))) return true;
  const name = siteNameOf(url);
  const said = wordsOf(addresses.reduce((rest, address) => rest.replace(address, ' '), request)).join(' ');
  // A site called "the" or "copy" would be named by any request, so the name must stand where a place does.
  return (
    new RegExp(
      `(?:^| )(?:to|into|in|on|at|from|open|do|na|z|en|a|de|sur|dans|auf|bei|von|в|на|из)(?: the| my)? ${wordsOf(name).join(' ')}(?: |$)`,
    ).test(said) && name.length > 3
  );
}

/**
 * The other sites whose data a model may be carrying to `destination` in `payload`. A model can reword or encode what
 * it read, so anything that is not the user's own words counts, whether or not it is found in a page.
 */
export function sourcesCarried(payload: string, destination: string, facts: Facts): string[] {
  if (facts.stepsAreUsersOwn || isInUsersWords(payload, facts.request)) return [];
  const foreign = facts.readings.map(({ url }) => url).filter((url) => ownerOf(url) !== ownerOf(destination));
  const isExpected = (url: string): boolean =>
    ownerOf(url) === ownerOf(facts.firstPageUrl) || isNamed(url, facts.request);
  if (isNamed(destination, facts.request) && foreign.every(isExpected)) return [];
  return [...new Set(foreign.map((url) => hostOf(url) || url))];
}
