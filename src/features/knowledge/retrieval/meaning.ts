import type { RunContext } from '../../../core/actions/action';
import { text } from '../text';
import { closenessTo, type Judges, type Meaning } from './rank';
import { isEnglish, isLatin } from './terms';

const BATCH = 12;

type Embed = (texts: string[], signal: AbortSignal) => Promise<Float32Array[] | undefined>;

function byEncoder(embed: Embed, { signal, status }: RunContext): Meaning {
  let percent = 0;
  return async (question, passages) => {
    const texts = [question, ...passages];
    const vectors: Float32Array[] = [];
    while (vectors.length < texts.length) {
      percent = Math.max(percent, Math.round((100 * vectors.length) / texts.length));
      status(text.searching({ percent }));
      const batch = await embed(texts.slice(vectors.length, vectors.length + BATCH), signal);
      if (!batch) return undefined;
      vectors.push(...batch);
    }
    return closenessTo(vectors);
  };
}

/** The built-in encoder knows English, and some of its neighbours; its vectors for other scripts are noise. */
function onDevice(context: RunContext): Meaning {
  const { encoder, comprehension } = context.services;
  const builtIn = byEncoder((...given) => encoder.embed(...given), context);
  const multilingual = byEncoder((...given) => comprehension.embedAnyLanguage(...given), context);
  return async (question, passages) => {
    const all = [question, passages.join('\n')];
    const closeness = all.every(isEnglish) ? undefined : await multilingual(question, passages);
    return closeness ?? (all.every(isLatin) ? builtIn(question, passages) : undefined);
  };
}

function byProvider({ model }: RunContext, sources: string[]): Meaning {
  return async (question, passages) => {
    const vectors = await model.embed?.([question, ...passages], sources);
    return vectors?.length === passages.length + 1 ? closenessTo(vectors) : undefined;
  };
}

/** The ways that a run has of comparing by meaning. */
export function judgesFor(context: RunContext, sources: string[]): Judges {
  return {
    meanings: [onDevice(context), byProvider(context, sources)],
    relevance: async (question, passages) =>
      isEnglish(question) && isEnglish(passages.join('\n'))
        ? context.services.comprehension.relevance(question, passages, context.signal)
        : undefined,
  };
}
