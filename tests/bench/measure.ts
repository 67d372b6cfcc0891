import { parseArgs } from 'node:util';

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export async function timeMs(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The value of `--name`, among flags that may be meant for other suites. */
export function flag(args, name) {
  return parseArgs({ args, strict: false, options: { [name]: { type: 'string' } } }).values[name];
}

/** Prints our figure beside its peer's, and whether the ratio is within `atMost`. */
export function reportRatio(what, ours, peer, { unit = 'ms', atMost } = {}) {
  const ratio = ours / peer;
  const verdict = atMost === undefined ? '' : ` (target ≤ ${atMost}: ${ratio <= atMost ? 'met' : 'MISSED'})`;
  console.log(`${what}: ${ours.toFixed(1)} / ${peer.toFixed(1)} ${unit} = ${ratio.toFixed(2)}${verdict}`);
}
