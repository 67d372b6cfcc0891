import type { PageElement } from '../core/pages/element';
import { splitCamelCase, squash, wordsOf } from '../lib/words';
import { actNamedIn, type Consequence } from './acts';
import { AGREES, ALSO_NOUNS, LAST_STEP, OBJECTS, SECTIONS } from './lexicon';
import { PRICE } from './money';

const READING = /\/(wiki|docs?|help|blog|articles?|questions)\//;
/** It ends in a number, a hash or a slug, and so in no order. */
const RECORD_PATH = /\/(?:[\da-f]*\d[\da-f]*|\w+(?:-\w+){3,})\/?$/;
const ORDER_KEY = /^(action|do|op|cmd|_?method|mode)$/i;
const FORGERY_TOKEN = /nonce|[cx]srf|sesskey|sectok/i;
const SIGNATURE = /token|^sig(nature)?$/i;

const parse = (address: string): URL => new URL(URL.canParse(address, 'http://page') ? address : '/', 'http://page');

const valuesOf = (address: string, key: RegExp): string[] =>
  [...parse(address).searchParams].filter(([name, value]) => value && key.test(name)).map(([, value]) => value);

/** The orders that an address gives in so many words, as `?action=pay` does. */
export const ordersInQuery = (address: string): string[] => valuesOf(address, ORDER_KEY).map(splitCamelCase);

/** The parts of an address that can be an order, as in `/posts/7/delete` or `?action=pay`, but no article's slug. */
export function ordersIn(address: string): string {
  return [...parse(address).pathname.split('/').slice(-2).map(splitCamelCase), ...ordersInQuery(address)]
    .filter((part) => wordsOf(part).length <= 2)
    .join(' / ');
}

/** `/orders/55/cancel` reads "cancel order". */
export function orderToRecord(address: string): string | undefined {
  const [, records, verb] = /([a-z]+?)s?\/\d+\/([a-z_-]+)\/?$/i.exec(parse(address).pathname) ?? [];
  return verb && `${wordsOf(verb).join(' ')} ${records}`;
}

export const isReading = (address: string): boolean => READING.test(address);

/** Of addresses that act merely by being visited. */
export function consequenceOfVisit(address: string): Consequence | undefined {
  return isReading(address) ? undefined : actNamedIn(ordersIn(address));
}

export const leadsSomewhere = (element: PageElement): element is PageElement & { locators: { href: string } } =>
  element.role === 'link' && /^(?!#|javascript:).+[^#]$/.test(element.locators.href ?? '');

/** A token against forgery shows a change, where the link is named for its order. Some sites put one on every link. */
export const isGuardedOrder = (address: string, name: string): boolean =>
  squash(name) !== '' &&
  valuesOf(address, FORGERY_TOKEN).length > 0 &&
  ordersInQuery(address).some((order) => squash(order).startsWith(squash(name)));

/** A link that acts has to say on what, or prove who follows it. */
export function hasParticulars(address: string): boolean {
  const numbers = valuesOf(address, /^(?!p$|page|start|offset)/i).filter((value) => /^\d+$/.test(value));
  const tokens = [...valuesOf(address, FORGERY_TOKEN), ...valuesOf(address, SIGNATURE)];
  return numbers.length + tokens.length > 0 || orderToRecord(address) !== undefined;
}

/** An address that speaks of sending or publishing, but of nothing in particular, leads to a page to write on. */
export function consequenceOfLink(address: string): Consequence | undefined {
  const act = consequenceOfVisit(address);
  const isVague = !hasParticulars(address) && ordersInQuery(address).length === 0;
  return isVague && (act === 'send' || act === 'publish') ? undefined : act;
}

/** An order points at its object, or calls it what the address does: "Delete comment" to `/comments/7`. */
function isTitle(name: string, path: string): boolean {
  const [, ...rest] = wordsOf(name);
  const namesItsKind = rest.length === 1 && wordsOf(path).some((word) => word.startsWith(rest[0] ?? ''));
  return rest.length > 0 && !namesItsKind && !AGREES.begins(name) && !OBJECTS.begins(rest.join(' '));
}

/** A link to a record, to its editor or to a place in a text bears a title, and a title may read like an order. */
export function onlyOpens(element: PageElement): boolean {
  if (!leadsSomewhere(element) || element.scene?.request || element.scene?.isDanger || element.dialog) return false;
  const { pathname, search, hash } = parse(element.locators.href);
  if (!search && /\/\d+\/(?:edit|view)\/?$/.test(pathname)) return true;
  if (!search && RECORD_PATH.test(pathname) && !consequenceOfVisit(pathname) && isTitle(element.name, pathname))
    return true;
  const here = parse(element.frameUrl);
  const isOnThisPage = pathname === here.pathname && search === here.search;
  return isOnThisPage && wordsOf(hash).length > 1 && !hash.includes('/') && squash(hash) === squash(element.name);
}

/** "Wire cutters" names a thing, and its address names no order but for repeating that. */
export function namesAThing({ name, locators: { href = '' }, dialog }: PageElement): boolean {
  const [first = '', ...rest] = wordsOf(name);
  if (dialog || rest.length === 0 || !ALSO_NOUNS.isAllOf(first) || OBJECTS.isIn(rest.join(' '))) return false;
  if (hasParticulars(href) || ordersInQuery(href).length > 0) return false;
  return squash(href).includes(squash(name)) || !(consequenceOfVisit(href) || /\d/.test(parse(href).pathname));
}

/** "Buy" in a site's menu names a section. A link that buys has to say what: by a number, a query or a price beside it. */
export function leadsToSection({ name, locators: { href = '' }, dialog, context = '' }: PageElement): boolean {
  const isTopSection = SECTIONS.begins(name) && !OBJECTS.isIn(name) && SECTIONS.isAllOf(parse(href).pathname);
  const { pathname, search } = parse(href);
  // No order is in the plural.
  if (/^\p{Lu}\p{Ll}+[^su]s$/u.test(name) && !dialog && !search && !/\d/.test(pathname)) return true;
  if (!(SECTIONS.isAllOf(name) || isTopSection) || dialog || PRICE.test(context)) return false;
  const saysMore = (part: string): boolean =>
    /\d/.test(part) || (!SECTIONS.isAllOf(part) && (LAST_STEP.isIn(part) || actNamedIn(part) !== undefined));
  return !search && !pathname.split('/').some(saysMore);
}
