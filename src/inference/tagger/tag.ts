import type { Mark, Role, TaggedRequest } from '../../core/models/tagged-request';
import type { TextModel } from '../encoder/text-model';
import LABELS from './labels.json' with { type: 'json' };
import { inputsFor, type Word, wordsIn } from './words';

const WORTH_NAMING = 0.02;

type Chances = ArrayLike<number>;

function likeliest(labels: string[], chances: Chances = []): { label: string; chance: number } {
  const all = Array.from(chances);
  const chance = Math.max(...all);
  return { label: labels[all.indexOf(chance)] ?? '', chance };
}

function rowOf(labels: string[], table: Float32Array | undefined, row: number): Chances | undefined {
  return table?.subarray(row * labels.length, (row + 1) * labels.length);
}

/** Neighbours of one role are one mark, unless the second begins another. */
function marksOf(words: Word[], { roles, begins, labels }: Record<string, Float32Array>): [Mark[], number[]] {
  const marks: Mark[] = [];
  const chances: number[] = [];
  words.forEach(({ start, end }, i) => {
    const { label: role, chance } = likeliest(LABELS.roles, rowOf(LABELS.roles, roles, i));
    const last = marks.at(-1);
    const beginning = last?.role === role && last.end === words[i - 1]?.end ? (begins?.[i] ?? 1) : 1;
    chances.push(chance, Math.max(beginning, 1 - beginning));
    if (last && beginning < 0.5) last.end = end;
    else if (role) {
      const { label, chance: ofLabel } = likeliest(LABELS.labels, rowOf(LABELS.labels, labels, i));
      if (role === 'then') chances.push(ofLabel);
      marks.push({ role: role as Role, start, end, label: role === 'value' || role === 'then' ? label : '' });
    }
  });
  return [marks, chances];
}

export async function tag({ tokenizer, runHead }: TextModel, request: string): Promise<TaggedRequest> {
  const { ids, words } = inputsFor(tokenizer, request);
  const outputs = await runHead('tagger', ids, words);
  const { label, chance } = likeliest(LABELS.kinds, outputs.kinds);
  const word = likeliest(LABELS.words, outputs.words);
  const [marks, chances] = marksOf(wordsIn(request), outputs);
  const types = LABELS.types
    .map((type, i) => ({ type, chance: outputs.types?.[i] ?? 0 }))
    .filter((each) => each.type && each.chance >= WORTH_NAMING);
  const kind = label.replace('*', '') as TaggedRequest['kind'];
  return {
    kind,
    many: label.endsWith('*'),
    word: word.label,
    types: types.sort((a, b) => b.chance - a.chance).map(({ type }) => type),
    marks,
    // The name of a fact is only a hint, where a verb decides what is done.
    sureness: { kind: chance, whole: Math.min(chance, kind === 'ask' ? 1 : word.chance, ...chances) },
  };
}
