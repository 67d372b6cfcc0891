import fc from 'fast-check';

/** A repeatable stream of numbers from 0 to 1. */
export function seededRandom(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 5000 });
  let next = 0;
  return () => numbers[next++ % numbers.length] / 10_000;
}
