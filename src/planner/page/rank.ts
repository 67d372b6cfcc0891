import type { PageElement } from '../../core/element';
import { type Encoder, similarity } from '../../core/encoder';
import { hasRole } from './kinds';
import type { Reading } from './readings';
import { isSynonym } from '../lexicons/synonyms';
import { coverage, HOLDS_ALL, identifierWords, nameScore, termsOf } from '../words/terms';

export interface Ranked<Item = PageElement> {
  item: Item;
  score: number;
}

/** Embedding takes about 10 ms a name, so a huge page is cut to this many. */
const MAX_EMBEDDED = 400;
/** Enough to match, but less than any name that holds the very words. */
const SYNONYM = HOLDS_ALL + 0.02;

export const bestFirst = <Item>(ranked: Ranked<Item>[]): Ranked<Item>[] => ranked.toSorted((a, b) => b.score - a.score);

/** What the page's author called an element, for one that shows no name. */
export function hintsOf({ locators, type }: PageElement): string[] {
  const { placeholder, fieldName, id, testId, autocomplete } = locators;
  return [placeholder, fieldName, id, testId, autocomplete, type === 'text' || type === 'button' ? '' : type]
    .filter((hint): hint is string => Boolean(hint))
    .map(identifierWords);
}

export function labelOf(element: PageElement): string {
  return element.name || hintsOf(element)[0] || element.context || '';
}

function wordScore(element: PageElement, name: string): number {
  const byName = isSynonym(name, element.name)
    ? Math.max(SYNONYM, nameScore(name, element.name))
    : nameScore(name, element.name);
  if (byName > 0.85) return byName;
  const hints = element.name ? hintsOf(element) : [...hintsOf(element), element.context ?? ''];
  const byHint = Math.max(0, ...hints.map((hint) => nameScore(name, hint))) * (element.name ? 0.7 : 0.85);
  // "Delete Bob" names a button and its row.
  const wanted = termsOf(name);
  const isNameAndPlace =
    element.context &&
    coverage(termsOf(element.name), wanted) === 1 &&
    coverage(wanted, termsOf(`${element.name} ${element.context}`)) === 1;
  return Math.max(byName, byHint, isNameAndPlace ? HOLDS_ALL + 0.05 : 0);
}

export function isWithin(element: PageElement, place: string): boolean {
  return coverage(termsOf(place), termsOf(`${element.context ?? ''} ${element.dialog ?? ''}`)) >= 0.9;
}

/** A kind that does not fit only lowers the score: many a "button" is a link underneath. */
export function rankByWords(elements: PageElement[], { name, roles, within }: Reading): Ranked[] {
  const ranked = elements
    .filter((element) => !within || isWithin(element, within))
    .map((item) => {
      const fits = !roles || hasRole(item, roles);
      return { item, score: name ? wordScore(item, name) - (fits ? 0 : 0.15) : fits ? HOLDS_ALL + 0.1 : 0 };
    });
  return bestFirst(ranked.filter(({ score }) => score > 0));
}

/**
 * The order in which to embed names where not all can be. Menus and toolbars are short runs of like elements, and
 * articles and long lists are long ones, which words find well enough.
 */
export function worthEmbeddingFirst(ranked: Ranked[]): PageElement[] {
  const runs = Map.groupBy(ranked, ({ item }) => `${item.role} ${item.locators.xpath?.replace(/\[\d+\]/g, '') ?? ''}`);
  const weighed = [...runs.values()].flatMap((run) =>
    run.map(({ item, score }) => ({ item, score: score - Math.log(run.length) / 30 - item.name.length / 2000 })),
  );
  return bestFirst(weighed).map(({ item }) => item);
}

/** Undefined when this build has no encoder. */
export async function rankByMeaning<Item>(
  phrase: string,
  items: Item[],
  textOf: (item: Item) => string,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Ranked<Item>[] | undefined> {
  const texts = items.map((item) => textOf(item).slice(0, 120));
  const distinct = [...new Set(texts)].filter(Boolean).slice(0, MAX_EMBEDDED);
  if (distinct.length === 0) return [];
  const [wanted, ...vectors] = (await encoder.embed([phrase, ...distinct], signal)) ?? [];
  if (!wanted) return undefined;
  const scores = new Map(distinct.map((text, i) => [text, similarity(wanted, vectors[i]!)]));
  return bestFirst(items.map((item, i) => ({ item, score: scores.get(texts[i]!) ?? 0 })));
}
