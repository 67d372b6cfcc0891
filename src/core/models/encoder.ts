export interface Encoder {
  /** Unit vectors, one for each text; undefined when this build has no encoder, and matching goes by words. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[] | undefined>;
}

export function similarity(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- a hot loop over vectors of one length
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}
