const forgetters: (() => void)[] = [];
let depth = 0;

/** Remembers answers for the length of one pass, during which the page cannot change. */
export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  // Questions come in runs about one element, and those need no look-up.
  let lastKey: Key | undefined;
  let lastValue: Value | undefined;
  forgetters.push(() => {
    cache.clear();
    lastKey = lastValue = undefined;
  });
  return (key) => {
    if (key === lastKey) return lastValue as Value;
    if (depth === 0) return compute(key);
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = compute(key)));
    lastKey = key;
    return (lastValue = value);
  };
}

/** `read` must not change the page. */
export function inOnePass<Result>(read: () => Result): Result {
  depth++;
  try {
    return read();
  } finally {
    if (--depth === 0) for (const forget of forgetters) forget();
  }
}
