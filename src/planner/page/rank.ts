import type { PageElement } from '../../core/pages/element';
import { type Encoder, similarity } from '../../core/models/encoder';
import { identifierWords } from '../words/terms';

export interface Ranked<Item = PageElement> {
  item: Item;
  score: number;
}

/** Embedding takes about 10 ms a name, so a huge page is cut to this many. */
const MAX_EMBEDDED = 400;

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
  const scores = new Map(vectors.map((vector, i) => [distinct[i], similarity(wanted, vector)]));
  return bestFirst(items.map((item, i) => ({ item, score: scores.get(texts[i]) ?? 0 })));
}
