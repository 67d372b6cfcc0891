let enabled = false;

export function setDebugLog(on: boolean): void {
  enabled = on;
}

/** Log names, counts and timings only: never a key, a typed value or page text. */
export function logger(module: string): (...details: unknown[]) => void {
  return (...details) => {
    if (enabled) console.log(`[deckhand:${module}]`, ...details);
  };
}
