import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { ModelMessage } from '../../../core/models/model';
import { QUOTED } from '../../words/quotes';
import { requestMessage } from './examples';
import READINGS from './worked-readings.json' with { type: 'json' };

type Reading = [request: string, ...steps: { verb: string; action: string }[]];

/** Each takes about 65 tokens, which the model has to read anew. */
const SHOWN = 5;
const CHARACTERS_COMPARED = 300;

/** How a request is worded: its words and their pairs, with each name, figure and quotation made the same. */
function wordingOf(request: string): string[] {
  const general = request
    .slice(0, CHARACTERS_COMPARED)
    .replace(QUOTED, 'QUOTATION')
    .replace(/\S+@\S+/g, 'ADDRESS')
    .replace(/[^\s,]*\d[^\s,:]*/g, 'FIGURE')
    .replace(/(?<!^)\b\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*|^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/gu, 'NAME');
  const words = (general.match(/\p{L}+|[,:?]/gu) ?? []).map((word) =>
    /^\p{Lu}{4,}$/u.test(word) ? word : stemmer(word),
  );
  return [...words, ...[...words, '$'].map((word, i) => `${words[i - 1] ?? '^'} ${word}`)];
}

let index: MiniSearch | undefined;

function indexed(): MiniSearch {
  if (index) return index;
  index = new MiniSearch({ fields: ['request'], tokenize: wordingOf, processTerm: (term) => term });
  index.addAll(READINGS.map(([request], id) => ({ id, request })));
  return index;
}

/**
 * The worked readings that are worded most like a request, as turns of a chat with the nearest last. A small model
 * follows a near example far better than a rule. They are model-labelled, and were written with no sight of any task.
 */
export function workedReadingsLike(words: string, actions: readonly string[]): ModelMessage[] {
  return indexed()
    .search(words)
    .map(({ id }) => READINGS[id as number] as Reading)
    .filter(([, ...steps]) => steps.every(({ action }) => actions.includes(action)))
    .slice(0, SHOWN)
    .reverse()
    .flatMap(([request, ...steps]): ModelMessage[] => [
      { role: 'user', content: requestMessage(undefined, request) },
      { role: 'assistant', content: JSON.stringify({ steps }) },
    ]);
}

/** Whether the worked readings know a verb as a button's, and never as a way to look at something. */
export function isDeed(verb: string): boolean {
  const actions = (READINGS as Reading[]).flatMap(([, ...steps]) =>
    steps.flatMap((step) => (step.verb === verb ? step.action : [])),
  );
  return actions.includes('act') && !actions.includes('go') && !actions.includes('search');
}
