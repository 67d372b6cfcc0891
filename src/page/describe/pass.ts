const forgetters: (() => void)[] = [];
let depth = 0;

export const isInPass = (): boolean => depth > 0;

export const afterEachPass = (forget: () => void): void => void forgetters.push(forget);

/** Remembers answers for the length of one pass, during which the page cannot change. */
export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  afterEachPass(() => cache.clear());
  return (key) => {
    if (depth === 0) return compute(key);
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = compute(key)));
    return value;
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
