const sizeOf = (unit: string): number => (/m/i.test(unit) ? 1e6 : /b/i.test(unit) ? 1e9 : 1e12);
/** `70.6B`, `8x7b` or Gemma's `e4b`, but not the `a3b` that counts only a mixture's active part. */
const COUNT = /(?<![\d.a-z])(?:(\d+)x|e)?(\d+(?:\.\d+)?)([mbt])(?![a-z\d])/gi;
/** A lower figure in a name, such as `1m`, is its window. */
const FEWEST = 50e6;

/** The number of parameters that a server's label or a model's name states. */
export function parametersIn(label?: string | null): number | undefined {
  return [...(label ?? '').matchAll(COUNT)]
    .map(([, experts = 1, count, unit = '']) => Number(experts) * Number(count) * sizeOf(unit))
    .find((count) => count >= FEWEST);
}
