// npm run train-tagger: rewrites src/inference/tagger/tagger.onnx and labels.json; see docs/evaluation.md
import { writeFileSync } from 'node:fs';
import { inputsFor, wordsIn } from '../../../src/inference/tagger/words';
import { tokenizer, trainHead } from '../support/train-head';
import { markedRequests, marksOf, textOf } from './marked-requests';

const FEWEST_EXAMPLES = 12;

const { training, heldOut } = markedRequests();

/** Those that are common enough to learn. Any other counts as the first, which is none. */
function common(labels) {
  const groups = [...Map.groupBy(labels.filter(Boolean), String)];
  return ['', ...groups.flatMap(([label, { length }]) => (length >= FEWEST_EXAMPLES ? label : [])).sort()];
}

const pieces = training.flatMap((request) => request.pieces);
const labels = {
  kinds: common(training.map(({ kind }) => kind)).slice(1),
  words: common(training.map(({ word }) => word)),
  types: common(training.map(({ type }) => type)),
  roles: common(pieces.map(({ role }) => role)),
  labels: common(pieces.map(({ label }) => label)),
};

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

await trainHead('tagger', { labels, training: training.map(exampleOf), heldOut: heldOut.map(exampleOf) });
writeFileSync(new URL('../../../src/inference/tagger/labels.json', import.meta.url), `${JSON.stringify(labels)}\n`);
