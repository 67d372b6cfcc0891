import type { RunContext } from '../../core/action';
import { text } from '../text';
import { closenessTo, type Meaning } from './rank';

const BATCH = 12;

/** The encoder knows English, and some of its neighbours; its vectors for other scripts are noise. */
export function isLatin(words: string): boolean {
  return (words.match(/\p{sc=Latin}/gu)?.length ?? 0) * 2 > (words.match(/\p{L}/gu)?.length ?? 0);
}

function byEncoder({ services, signal, status }: RunContext): Meaning {
  let percent = 0;
  return async (question, passages) => {
    if (!isLatin(question) || !isLatin(passages.join(''))) return undefined;
    const texts = [question, ...passages];
    const vectors: Float32Array[] = [];
    while (vectors.length < texts.length) {
      percent = Math.max(percent, Math.round((100 * vectors.length) / texts.length));
      status(text.searching({ percent }));
      const batch = await services.encoder.embed(texts.slice(vectors.length, vectors.length + BATCH), signal);
      if (!batch) return undefined;
      vectors.push(...batch);
    }
    return closenessTo(vectors);
  };
}

function byProvider({ model }: RunContext, sources: string[]): Meaning {
  return async (question, passages) => {
    const vectors = await model.embed?.([question, ...passages], sources);
    return vectors?.length === passages.length + 1 ? closenessTo(vectors) : undefined;
  };
}

/** The ways that a run has of comparing by meaning. */
export function meaningsFor(context: RunContext, sources: string[]): Meaning[] {
  return [byEncoder(context), byProvider(context, sources)];
}
