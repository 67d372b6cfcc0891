/** Joins the two most alike clusters, by the mean likeness of their members, until none are as alike as `least`. */
export function cluster<Item>(items: Item[], likeness: (a: Item, b: Item) => number, least: number): Item[][] {
  const clusters = new Map(items.map((item, i) => [i, [item]]));
  const table = items.map(() => new Float32Array(items.length));
  for (let a = 0; a < items.length; a++) {
    for (let b = 0; b < a; b++) table[a]![b] = table[b]![a] = likeness(items[a]!, items[b]!);
  }

  // Following nearest neighbours until two are each other's finds every join in quadratic time.
  const finished: Item[][] = [];
  const chain: number[] = [];
  while (clusters.size > 0) {
    if (chain.length === 0) chain.push(clusters.keys().next().value!);
    const [last, before] = [chain.at(-1)!, chain.at(-2)];
    const row = table[last]!;
    let nearest = before;
    for (const other of clusters.keys()) {
      if (other !== last && (nearest === undefined || row[other]! > row[nearest]!)) nearest = other;
    }
    if (nearest === undefined || row[nearest]! < least) {
      finished.push(clusters.get(chain.pop()!)!);
      clusters.delete(last);
    } else if (nearest === before) {
      const [kept, joined] = [clusters.get(before)!, clusters.get(last)!];
      const share = joined.length / (kept.length + joined.length);
      for (const other of clusters.keys()) {
        table[other]![before] = table[before]![other] = (1 - share) * table[before]![other]! + share * row[other]!;
      }
      kept.push(...joined);
      clusters.delete(last);
      chain.length -= 2;
    } else chain.push(nearest);
  }
  return finished;
}
