/** A script that is injected on demand, and leaves an object of methods under a global of the extension's own world. */
export interface PageScript<Methods> {
  file: string;
  global: string;
  /** Carries the methods' types; never set. */
  methods?: Methods;
}

type Arguments<Method> = Method extends (...args: infer Given) => unknown ? Given : never;
type Result<Method> = Method extends (...args: never[]) => infer Value ? Awaited<Value> : never;

/** Runs in the page. An element whose id is the global's name would show through as it, so the type is what counts. */
function forward(global: string, method: string, args: unknown[]): unknown {
  const called: unknown = Reflect.get(globalThis, global)?.[method];
  return typeof called === 'function' ? called(...args) : null;
}

/**
 * Calls a method of a script in some frames, after injecting the script if `inject` says so. Resolves with the first
 * frame's result, which is undefined where the script is not there.
 */
export async function callScript<Methods, Name extends keyof Methods & string>(
  { file, global }: PageScript<Methods>,
  target: chrome.scripting.InjectionTarget,
  { inject, signal }: { inject: boolean; signal?: AbortSignal },
  method: Name,
  ...args: Arguments<Methods[Name]>
): Promise<Result<Methods[Name]> | undefined> {
  const where = { target, injectImmediately: true };
  if (inject) await chrome.scripting.executeScript({ ...where, files: [file] });
  signal?.throwIfAborted();
  const [first] = await chrome.scripting.executeScript({ ...where, func: forward, args: [global, method, args] });
  return (first?.result ?? undefined) as Result<Methods[Name]> | undefined;
}
