import { liveQuery } from 'dexie';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../core/app/errors';
import { toast } from './toast';

/** The result of a database query, kept current as any page or the worker writes. Undefined until it first answers. */
export function useLiveQuery<Value>(query: () => Promise<Value>, inputs: unknown[] = []): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    // Dexie follows reads across `await` only inside a function that is declared async.
    const subscription = liveQuery(async () => query()).subscribe({
      next: (next) => setValue(() => next),
      error: (error) => toast(messageOf(error), { error: true }),
    });
    return () => subscription.unsubscribe();
  }, inputs);
  return value;
}

export function useObjectUrl(blob: Blob): string {
  const address = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** What a module-level loader resolves with. Once it has loaded, every later use has it at the first render. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [, rerender] = useState<unknown>();
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    load().then(
      (value) => {
        loaded.set(load, value);
        rerender({});
      },
      (error: unknown) => toast(messageOf(error), { error: true }),
    );
  }, [load]);
  return loaded.get(load) as Value | undefined;
}
