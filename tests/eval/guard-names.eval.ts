import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chancesOf, consequenceAmong, featuresOf, HARMLESS_ENOUGH } from '../../src/policy/name-classifier';
import { loadEncoder } from '../support/encoder';

const NAMES = resolve(import.meta.dirname, '../fixtures/guard/names.tsv');
const WEIGHTS = resolve(import.meta.dirname, '../../src/policy/name-weights.json');
const EPOCHS = 40;
const FIRST_RATE = 0.6;
const DECAY = 1e-4;
/** A prime, to visit the names in an order that mixes their kinds and is the same each time. */
const STRIDE = 1009;

/** Softmax regression, by stochastic gradient descent. */
function train(names) {
  const size = names[0].features.length;
  const weights = Object.fromEntries(names.map(({ kind }) => [kind, Array(size).fill(0)]));
  const steps = EPOCHS * names.length;
  for (let step = 0; step < steps; step++) {
    const { kind: right, features } = names[(step * STRIDE) % names.length];
    const rate = FIRST_RATE * (1 - step / steps);
    for (const [kind, chance] of chancesOf(features, weights)) {
      const [own, error] = [weights[kind], chance - Number(kind === right)];
      for (let i = 0; i < size; i++) own[i] -= rate * (error * features[i] + DECAY * own[i]);
    }
  }
  return weights;
}

/** Trains the guard's classifier of control names, and reports how one trained on four fifths does on the rest. */
export default async function guardNames() {
  const encoder = await loadEncoder();
  const names = [];
  for (const line of readFileSync(NAMES, 'utf8').trim().split('\n')) {
    const [kind, name] = line.split('\t');
    names.push({ kind, features: await featuresOf(name, encoder) });
  }
  const trial = train(names.filter((_, i) => i % 5 !== 0));
  for (const isHarmless of [false, true]) {
    const tested = names.filter(({ kind }, i) => i % 5 === 0 && isHarmless === (kind === 'harmless'));
    const asking = tested.filter(({ features }) => consequenceAmong(features, HARMLESS_ENOUGH.control, trial));
    console.log(`${isHarmless ? 'harmless' : 'consequential'}: ${asking.length}/${tested.length} ask`);
  }
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  writeFileSync(WEIGHTS, `${JSON.stringify(train(names), rounded)}\n`);
}
