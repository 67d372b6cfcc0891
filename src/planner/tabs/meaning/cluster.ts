type Members<Item> = [Item, ...Item[]];

interface Cluster<Item> {
  members: Members<Item>;
  /** Its likeness to each other cluster, by that one's `column`. */
  row: Float32Array;
  column: number;
}

// eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- the inner loop's read of a square table
const between = <Item>(a: Cluster<Item>, b: Cluster<Item>): number => a.row[b.column]!;

/** Joins the two most alike clusters, by the mean likeness of their members, until none are as alike as `least`. */
export function cluster<Item>(items: Item[], likeness: (a: Item, b: Item) => number, least: number): Members<Item>[] {
  const clusters = new Set<Cluster<Item>>();
  for (const [column, item] of items.entries()) {
    const row = new Float32Array(items.length);
    for (const other of clusters) row[other.column] = other.row[column] = likeness(item, other.members[0]);
    clusters.add({ members: [item], row, column });
  }

  // Following nearest neighbours until two are each other's finds every join in quadratic time.
  const finished: Members<Item>[] = [];
  const chain: Cluster<Item>[] = [];
  for (;;) {
    const last = chain.pop() ?? clusters.values().next().value;
    if (!last) return finished;
    const before = chain.at(-1);
    let nearest = before;
    for (const other of clusters) {
      if (other !== last && (!nearest || between(last, other) > between(last, nearest))) nearest = other;
    }
    if (!nearest || between(last, nearest) < least) {
      finished.push(last.members);
      clusters.delete(last);
    } else if (nearest === before) {
      const share = last.members.length / (nearest.members.length + last.members.length);
      for (const other of clusters) {
        const mean = (1 - share) * between(nearest, other) + share * between(last, other);
        other.row[nearest.column] = nearest.row[other.column] = mean;
      }
      nearest.members.push(...last.members);
      clusters.delete(last);
      chain.pop();
    } else chain.push(last, nearest);
  }
}
