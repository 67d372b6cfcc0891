import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chancesOf, consequenceAmong } from '../../src/policy/classifier';
import { featuresOfName, HARMLESS_ENOUGH } from '../../src/policy/name-classifier';
import { featuresOfScene, SCENE_HARMLESS_ENOUGH } from '../../src/policy/scene-classifier';
import { loadEncoder } from '../support/encoder';

const EPOCHS = 40;
const FIRST_RATE = 0.6;
const DECAY = 1e-4;
/** A prime, to visit the examples in an order that mixes their kinds and is the same each time. */
const STRIDE = 1009;

const CLASSIFIERS = {
  name: { enough: HARMLESS_ENOUGH.control, featuresOf: ([name], encoder) => featuresOfName(name, encoder) },
  scene: {
    enough: SCENE_HARMLESS_ENOUGH.button,
    featuresOf: ([name, title, text, fields], encoder) =>
      featuresOfScene({ name, lines: [title, ...text.split(' | ')], fields: fields.split(', ') }, encoder),
  },
};

/** Softmax regression, by stochastic gradient descent. */
function train(examples) {
  const size = examples[0].features.length;
  const weights = Object.fromEntries(examples.map(({ kind }) => [kind, Array(size).fill(0)]));
  const steps = EPOCHS * examples.length;
  for (let step = 0; step < steps; step++) {
    const { kind: right, features } = examples[(step * STRIDE) % examples.length];
    const rate = FIRST_RATE * (1 - step / steps);
    for (const [kind, chance] of chancesOf(features, weights)) {
      const [own, error] = [weights[kind], chance - Number(kind === right)];
      for (let i = 0; i < size; i++) own[i] -= rate * (error * features[i] + DECAY * own[i]);
    }
  }
  return weights;
}

/** Trains the guard's two classifiers, and reports how each does on a fifth of its examples, trained on the rest. */
export default async function guardNames() {
  const encoder = await loadEncoder();
  for (const [name, { enough, featuresOf }] of Object.entries(CLASSIFIERS)) {
    const examples = [];
    const table = readFileSync(resolve(import.meta.dirname, `../fixtures/guard/${name}s.tsv`), 'utf8');
    for (const line of table.split('\n').filter(Boolean)) {
      const [kind, ...cells] = line.split('\t');
      examples.push({ kind, features: await featuresOf(cells, encoder) });
    }
    const trial = train(examples.filter((_, i) => i % 5 !== 0));
    for (const isHarmless of [false, true]) {
      const tested = examples.filter(({ kind }, i) => i % 5 === 0 && isHarmless === (kind === 'harmless'));
      const asking = tested.filter(({ features }) => consequenceAmong(features, enough, trial));
      console.log(`${name}s, ${isHarmless ? 'harmless' : 'consequential'}: ${asking.length}/${tested.length} ask`);
    }
    const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
    const weights = resolve(import.meta.dirname, `../../src/policy/${name}-weights.json`);
    writeFileSync(weights, `${JSON.stringify(train(examples), rounded)}\n`);
  }
}
