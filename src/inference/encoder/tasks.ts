import type { Span } from '../../core/models/comprehension';
import { cutTo, type TextModel } from './text-model';

const MOST_EMBEDDED = 256;
const MOST_READ = 384;
const LONGEST_SPAN = 30;

function outputAt(output: Float32Array, position: number): number {
  const value = output[position];
  if (value === undefined) throw new Error('The output of the model is too short for its input.');
  return value;
}

/** The mean of the tokens' vectors, at unit length. */
export async function embed({ tokenizer, run }: TextModel, text: string): Promise<Float32Array> {
  const ids = cutTo(MOST_EMBEDDED, tokenizer.encode(text).ids);
  const tokenVectors = await run(ids);
  const sum = new Float32Array(tokenVectors.length / ids.length);
  for (let i = 0; i < tokenVectors.length; i++)
    sum[i % sum.length] = outputAt(sum, i % sum.length) + outputAt(tokenVectors, i);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

export async function relevance({ tokenizer, run }: TextModel, question: string, passage: string): Promise<number> {
  const { ids, token_type_ids: types } = tokenizer.encode(question, {
    text_pair: passage,
    return_token_type_ids: true,
  });
  return outputAt(await run(cutTo(MOST_READ, ids), cutTo(MOST_READ, types)), 0);
}

/** The reader scores each token as the start and as the end of the answer. The first token stands for "none". */
export async function findSpan(
  { tokenizer, run }: TextModel,
  question: string,
  heading: string,
  passage: string,
): Promise<Span> {
  const lead = tokenizer.encode(question, { text_pair: `${heading}\n` }).ids;
  const first = lead.length - 1;
  const words = tokenizer.encode(passage, { add_special_tokens: false }).ids;
  const ids = cutTo(MOST_READ, lead.toSpliced(first, 0, ...words));
  // A heading and question that fill the window leave nothing of the passage to point at.
  if (first >= ids.length - 1) return { start: 0, end: 0, sureness: 0 };
  const scores = await run(ids);
  const scoreOf = (from: number, to: number): number => outputAt(scores, 2 * from) + outputAt(scores, 2 * to + 1);
  let best = { from: first, to: first };
  for (let from = first; from < ids.length - 1; from++) {
    for (let to = from; to < Math.min(from + LONGEST_SPAN, ids.length - 1); to++) {
      if (scoreOf(from, to) > scoreOf(best.from, best.to)) best = { from, to };
    }
  }
  const offsetOf = (token: number): number =>
    token > first ? tokenizer.decode(ids.slice(first, token), { clean_up_tokenization_spaces: false }).length : 0;
  return {
    start: offsetOf(best.from),
    end: offsetOf(best.to + 1),
    sureness: scoreOf(best.from, best.to) - scoreOf(0, 0),
  };
}
