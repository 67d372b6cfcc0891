// npm run train-tagger: rewrites src/inference/tagger/tagger.onnx and labels.json; see docs/evaluation.md
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { cachedModel } from '../../../scripts/encoder-model';
import { SHIPPED_MODELS } from '../../../src/core/models/text-models';
import { inputsFor, wordsIn } from '../../../src/inference/tagger/words';
import '../../support/node-20';
import { appFolder, onceFor, run } from '../apps/processes';
import { markedRequests, marksOf, textOf } from './marked-requests';

const PACKAGES = ['python=3.12', 'pytorch-cpu=2.10.0', 'onnx=1.21.0', 'onnxruntime=1.24.2'];
const LAYERS = [
  '/embeddings/LayerNorm/Add_1_output_0',
  '/encoder/layer.1/output/LayerNorm/Add_1_output_0',
  '/encoder/layer.3/output/LayerNorm/Add_1_output_0',
];
const FEWEST_EXAMPLES = 12;

const { training, heldOut } = markedRequests();

/** Those that are common enough to learn. Any other counts as the first, which is none. */
function common(labels) {
  const groups = [...Map.groupBy(labels.filter(Boolean), String)];
  return ['', ...groups.flatMap(([label, { length }]) => (length >= FEWEST_EXAMPLES ? label : [])).sort()];
}

const pieces = training.flatMap((request) => request.pieces);
const labels = {
  layers: LAYERS,
  kinds: common(training.map(({ kind }) => kind)).slice(1),
  words: common(training.map(({ word }) => word)),
  types: common(training.map(({ type }) => type)),
  roles: common(pieces.map(({ role }) => role)),
  labels: common(pieces.map(({ label }) => label)),
};

const encoder = await cachedModel(SHIPPED_MODELS.encoder);
const tokenizer = new Tokenizer(JSON.parse(readFileSync(encoder.tokenizer)), {});
const indexIn = (list, label) => Math.max(0, labels[list].indexOf(label ?? ''));
const UNLEARNED = -100;

function exampleOf(request) {
  const text = textOf(request);
  const { ids, words } = inputsFor(tokenizer, text);
  const all = marksOf(request);
  const marks = wordsIn(text).map((word) => all.find(({ start, end }) => start < word.end && word.start < end));
  return {
    ids,
    ...words,
    kinds: indexIn('kinds', request.kind),
    words: indexIn('words', request.word),
    types: indexIn('types', request.type),
    roles: marks.map((mark) => indexIn('roles', mark?.role)),
    begins: marks.map((mark, i) => Number(mark !== marks[i - 1])),
    labels: marks.map((mark) => (/^(?:value|then)$/.test(mark?.role) ? indexIn('labels', mark.label) : UNLEARNED)),
  };
}

const folder = appFolder('tagger');
const python = join(folder, 'python');
await onceFor(join(folder, '.packages'), PACKAGES.join(' '), () =>
  run('micromamba', ['create', '--yes', '--prefix', python, '--channel', 'conda-forge', ...PACKAGES]),
);
const examples = { training: training.map(exampleOf), heldOut: heldOut.map(exampleOf) };
writeFileSync(join(folder, 'examples.json'), JSON.stringify({ labels, ...examples }));

const shipped = resolve(import.meta.dirname, '../../../src/inference/tagger');
const args = [join(import.meta.dirname, 'train.py'), join(folder, 'examples.json'), encoder.model];
execFileSync(join(python, 'bin', 'python'), [...args, join(shipped, 'tagger.onnx')], { stdio: 'inherit' });
writeFileSync(join(shipped, 'labels.json'), `${JSON.stringify(labels)}\n`);
