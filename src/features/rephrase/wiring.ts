import { keepingAlive } from '../../browser/keep-alive';
import { call } from '../../browser/messaging';
import { handle } from '../../core/endpoints/endpoint';
import { cancelRephrase, rephraseQuestion, rephraseWords, type Rewrite } from '../../core/endpoints/rephrase';
import type { App, Feature } from '../../core/app/feature';
import { rephrase } from './rephrase';

export default function rephrasing(app: App): Feature {
  const underWay = new Map<string, AbortController>();

  async function start({ requestId, words }: { requestId: string; words: string }): Promise<Rewrite> {
    const controller = new AbortController();
    underWay.set(requestId, controller);
    const rewrite = rephrase(words, app, {
      signal: controller.signal,
      ask: (question) => call(rephraseQuestion(requestId), question),
    });
    return keepingAlive(rewrite).finally(() => underWay.delete(requestId));
  }

  return {
    handlers: [
      handle(rephraseWords, start),
      handle(cancelRephrase, ({ requestId }) => underWay.get(requestId)?.abort()),
    ],
  };
}
