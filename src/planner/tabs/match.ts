import { hostOf, isOnSite, toWebAddress } from '../../lib/address';
import { siteNameOf } from '../../lib/site';
import type { Arrangement, Tab } from '../../core/tabs/tabs';
import { squash, withoutPluralS, wordsOf } from '../../lib/words';
import { addressOfProduct } from '../lexicons/known-sites';

const TRACKING = /^(utm_\w+|fbclid|gclid|msclkid)$/;

/** A short word stays whole, or "news" would pick out every New Tab. */
const singular = (word: string): string => (word.length > 4 ? withoutPluralS(word) : word);

/** Two tabs are duplicates when this is equal. The fragment counts, as many apps keep their place in it. */
export function canonicalAddress(address: string): string {
  if (!URL.canParse(address)) return address;
  const url = new URL(address);
  for (const key of [...url.searchParams.keys()]) if (TRACKING.test(key)) url.searchParams.delete(key);
  return `${url.protocol}//${url.host.replace(/^www\./, '')}${url.pathname.replace(/\/$/, '')}${url.search}${url.hash}`;
}

export function inGroupNamed(name: string, tabs: Tab[], { groups }: Arrangement): Tab[] {
  const ids = groups.filter((group) => group.title && squash(group.title) === squash(name)).map((group) => group.id);
  return tabs.filter((tab) => ids.includes(tab.groupId));
}

export function onSiteNamed(name: string, tabs: readonly Tab[]): Tab[] {
  const address = toWebAddress(name);
  if (!address) {
    const [site, product] = [squash(name), addressOfProduct(name)];
    const onProduct = new Set(product ? onSiteNamed(product, tabs) : []);
    return tabs.filter((tab) => onProduct.has(tab) || (site !== '' && squash(siteNameOf(tab.url)) === site));
  }
  const { pathname, port } = new URL(address);
  return tabs.filter((tab) => {
    if (!isOnSite(tab.url, address)) return false;
    const url = new URL(tab.url);
    return `${url.pathname}/`.startsWith(pathname.replace(/\/?$/, '/')) && (!port || url.port === port);
  });
}

function mentioning(phrase: string, tabs: Tab[]): Tab[] {
  const wanted = wordsOf(phrase).map(singular);
  if (wanted.length === 0) return [];
  return tabs.filter((tab) => {
    const path = URL.canParse(tab.url) ? new URL(tab.url).pathname : '';
    const words = new Set(wordsOf(`${tab.title} ${hostOf(tab.url)} ${path}`).map(singular));
    return wanted.every((word) => words.has(word));
  });
}

/**
 * The tabs that a name picks out. "YouTube" means the site, not an article about it, so a site or group of that name
 * wins; `generous` takes both, which is the safe side for tabs to be spared.
 */
export function tabsNamed(phrase: string, tabs: Tab[], arrangement: Arrangement, generous = false): Tab[] {
  const exact = [...onSiteNamed(phrase, tabs), ...inGroupNamed(phrase, tabs, arrangement)];
  if (exact.length === 0 && phrase.includes('/') && toWebAddress(phrase)) return [];
  const isKindOfSite = /^(news|mail|docs?|shop|blog|video|music|recipes?|wiki)$/i.test(phrase);
  return exact.length > 0 && !generous && !isKindOfSite ? exact : [...exact, ...mentioning(phrase, tabs)];
}
