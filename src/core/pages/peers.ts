import { z } from 'zod';
import { wordsOf } from '../../lib/words';

const MAX_NAMES = 24;
const MAX_ROWS = 100;
const MAX_IDS = 6;
const NAME_LENGTH = 80;

/** What stood beside an element, so that once it is gone a routine cannot mistake a neighbour for it. */
export const peersSchema = z.object({
  /** The names of the other elements most like it, and nearest to it. */
  names: z.array(z.string().max(NAME_LENGTH)).max(MAX_NAMES),
  /** For each element of the same name, a digest of its row: other rows' text is not worth keeping. */
  rows: z.array(z.string().max(8)).max(MAX_ROWS),
  /** The nearest ids. While these last, ids have not been renamed, so an element with a new one is a new element. */
  ids: z.array(z.string().max(NAME_LENGTH)).max(MAX_IDS).optional(),
});
export type Peers = z.infer<typeof peersSchema>;

interface Named {
  name: string;
  context?: string;
  locators: { id?: string };
}

export function rowDigest(context = ''): string {
  let hash = 0;
  for (const character of wordsOf(context).join(' '))
    hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return hash.toString(36);
}

/** `others` are the page's elements in document order, and `position` is where `element` stands among them. */
export function peersOf(element: Named, others: readonly Named[], position: number): Peers {
  const nearestFirst = others
    .map((other, index) => ({ other, distance: Math.abs(index - position) }))
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => a.distance - b.distance)
    .map(({ other }) => other);
  const words = wordsOf(element.name);
  const names = [...new Set(nearestFirst.map(({ name }) => name))].filter((name) => name && name !== element.name);
  const alike = names.filter((name) => words.some((word) => name.toLowerCase().includes(word)));
  const twins = nearestFirst.filter(({ name }) => name === element.name);
  return {
    names: [...new Set([...alike.slice(0, MAX_NAMES / 2), ...names])]
      .slice(0, MAX_NAMES)
      .map((name) => name.slice(0, NAME_LENGTH)),
    rows: twins.slice(0, MAX_ROWS).map(({ context }) => rowDigest(context)),
    ids: nearestFirst.flatMap(({ locators: { id } }) => (id && id.length <= NAME_LENGTH ? [id] : [])).slice(0, MAX_IDS),
  };
}

/** An element of a page's index, with its peers. */
export function withPeers<Element extends Named & { ref: number }>(
  element: Element,
  all: readonly Element[],
): Element & { peers?: Peers } {
  const position = all.findIndex(({ ref }) => ref === element.ref);
  return position < 0 ? element : { ...element, peers: peersOf(element, all, position) };
}
