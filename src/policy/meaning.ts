import { type Encoder, similarity } from '../core/models/encoder';
import type { Intent } from '../core/actions/intent';
import { wordsOf } from '../lib/words';
import type { Consequence } from './acts';
import { completesBox, isAboutCookies, isWordless, questionPutBy } from './box';
import { choiceActs, LONGEST_ORDER, mayAct } from './by-scene';
import { type Examples, NAMES, SHORT_NAMES, WARNINGS } from './examples';
import { namesAction, ordersAmong } from './fields';
import { mayBeEnglish } from './language';
import { BACKS_OUT, SAVES } from './lexicon';
import { buttonNameOf, type Press, pressOf, submitsForm } from './press';
import { isNoncommittal, onlyChangesView } from './quiet';

const LEAD_OVER_HARMLESS = 0.04;
/** Other words for an act score low against every example, but still far above anything harmless. */
const LOOSELY_LIKE = 0.35;
const SENTENCES_READ = 6;

/** Words to measure, what against, and how like an example they must be. */
interface Comparison {
  words: string;
  examples: Examples;
  least: number;
}

const asName = (words: string): Comparison => ({
  words,
  examples: wordsOf(words).length <= 2 ? SHORT_NAMES : NAMES,
  least: 0.48,
});

/** Sentences that say the same share fewer words than names do. */
const asWarning = (words: string): Comparison => ({ words, examples: WARNINGS, least: 0.4 });

const mayBeOrder = (words: string): boolean => /\p{L}{2}/u.test(words) && wordsOf(words).length <= LONGEST_ORDER;

function comparisonsOfPress(press: Press): Comparison[] {
  const { element, isEnter } = press;
  const { role, state, scene } = element;
  if (isEnter && !submitsForm(press)) return [];
  if (state.expanded !== undefined || role === 'option' || !mayAct(element)) return [];
  const name = isWordless(element) && !isEnter ? (scene?.hints[0] ?? element.name) : buttonNameOf(press);
  if (isAboutCookies(element) || onlyChangesView(element) || SAVES.isIn(name) || BACKS_OUT.isAllOf(name)) return [];
  const completes = isEnter || completesBox(element);
  const actionLists = completes
    ? (scene?.box.fields ?? []).filter((field) => field.kind === 'select' && namesAction(field))
    : [];
  const chosen = ordersAmong(actionLists).filter(mayBeOrder).map(asName);
  if (isNoncommittal(name)) return chosen;
  const sentences = (completes ? questionPutBy(element) : [])
    .flatMap((line) => line.split(/(?<=[.?!]) /))
    .filter((sentence) => wordsOf(sentence).length > 3);
  // A lone word may as well be a noun, unless something is handed in under it.
  const names = wordsOf(name).length > 1 || submitsForm(press) ? [name] : [];
  return [...names.filter(mayBeOrder).map(asName), ...chosen, ...sentences.slice(0, SENTENCES_READ).map(asWarning)];
}

function comparisonsOf(intent: Intent): Comparison[] {
  if (!('element' in intent) || !intent.element || !mayBeEnglish(intent.element)) return [];
  if (intent.kind === 'enter' && choiceActs(intent.element)) {
    // An option is an order, or else the state to put something in.
    return [intent.value, `make ${intent.value}`].filter(mayBeOrder).map(asName);
  }
  const press = pressOf(intent);
  return press ? comparisonsOfPress(press) : [];
}

function nearestKind(
  { words, examples, least }: Comparison,
  vectors: Map<string, Float32Array>,
): Consequence | undefined {
  const ranked = Object.entries(examples)
    .flatMap(([kind, phrases]) =>
      phrases.map((phrase) => ({ kind, score: similarity(vectors.get(words)!, vectors.get(phrase)!) })),
    )
    .sort((a, b) => b.score - a.score);
  const { kind, score } = ranked[0]!;
  const harmless = ranked.find((each) => each.kind === 'harmless')!;
  const lead = score - harmless.score;
  const isLike = score >= least ? lead >= LEAD_OVER_HARMLESS : score >= LOOSELY_LIKE && lead >= 2 * LEAD_OVER_HARMLESS;
  return isLike ? (kind as Consequence) : undefined;
}

/** A further reason to ask, from what the control's name or its dialog means. Without an encoder there is none. */
export async function consequenceMeant(
  intent: Intent,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Consequence | undefined> {
  const comparisons = comparisonsOf(intent);
  const texts = [...new Set(comparisons.flatMap(({ words, examples }) => [words, ...Object.values(examples).flat()]))];
  const embedded = texts.length > 0 ? await encoder.embed(texts, signal) : undefined;
  if (!embedded) return undefined;
  const vectors = new Map(texts.map((words, i) => [words, embedded[i]!]));
  return comparisons.map((comparison) => nearestKind(comparison, vectors)).find(Boolean);
}
