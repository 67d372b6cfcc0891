import type { Dataset, PageRow, PageRows } from '../../core/knowledge/reader';
import { textOf } from './blocks';

/** Rows, each beside the copied element that it was read from. */
export interface Reading extends PageRows {
  elements: Element[];
}

/** A table or a list of cards, in a copy of the page. */
export interface Found extends Reading, Pick<Dataset, 'kind' | 'declared'> {
  root: Element;
  caption?: string;
  /** Reads a later copy of `root`, which may hold only some of the rows. */
  readAgain(copy: Element): Reading;
}

export const BUSY =
  '[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow]), [class*=spinner i], [class*=skeleton i]';
const SAYS_LOADING =
  /^(?:loading|fetching|please wait|wird geladen|laden|lädt|cargando|chargement|ładowanie|wczytywanie|загрузка)(?:(?: \p{L}+){0,3} ?(?:…|\.{2,}))?$/iu;

export const saysLoading = (text: string): boolean => SAYS_LOADING.test(text);

/** It holds the place of rows that are on their way. "Loading" may also be one value of a real row. */
export function isPlaceholder(element: Element, cells = [textOf(element)]): boolean {
  const words = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  if (words.length > 0) return words.every(saysLoading) || (words.length === 1 && element.ariaBusy === 'true');
  return element.matches(BUSY) || element.querySelector(BUSY) !== null;
}

const lines = (addresses: string[]): string => [...new Set(addresses)].join('\n');

export function linksIn(element: Element): string {
  const around = element.closest('a[href]');
  const links = around ? [around] : element.firstElementChild ? [...element.querySelectorAll('a[href]')] : [];
  const here = location.href.split('#')[0];
  const leadsAway = (address: string): boolean =>
    /^(?:https?|mailto|tel|file):/.test(address) && (!address.startsWith(`${here}#`) || /#[/!]./.test(address));
  return lines(links.flatMap((link) => link.getAttribute('href') ?? []).filter(leadsAway));
}

export function imagesIn(element: Element): string {
  if (!element.firstElementChild) return '';
  // Until a lazy picture is scrolled to, `src` is only a stand-in.
  const sources = [...element.querySelectorAll('img')].map((image) => image.dataset.src ?? image.getAttribute('src'));
  const addresses = sources.map((source) => (source && URL.parse(source, document.baseURI)?.href) ?? '');
  return lines(addresses.filter((address) => /^(?:https?|file):/.test(address)));
}

export function rowOf(element: Element, cells: string[], links: string[], images: string[]): PageRow {
  const index = Number(element.getAttribute('aria-rowindex') ?? element.getAttribute('aria-posinset'));
  return {
    cells,
    ...(links.some(Boolean) && { links }),
    ...(images.some(Boolean) && { images }),
    ...(index > 0 && { index }),
    ...(element.parentElement?.localName === 'tfoot' && { isFooter: true }),
  };
}
