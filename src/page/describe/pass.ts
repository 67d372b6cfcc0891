const caches: Map<unknown, unknown>[] = [];
let depth = 0;

/** Remembers answers for the length of one pass, during which the page cannot change. */
export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  caches.push(cache);
  return (key) => {
    if (depth === 0) return compute(key);
    let value = cache.get(key);
    if (value === undefined && !cache.has(key)) cache.set(key, (value = compute(key)));
    return value as Value;
  };
}

/** `read` must not change the page. */
export function inOnePass<Result>(read: () => Result): Result {
  depth++;
  try {
    return read();
  } finally {
    if (--depth === 0) for (const cache of caches) cache.clear();
  }
}
