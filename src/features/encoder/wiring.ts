import { encoder as encoderFiles, ranker, reader } from 'virtual:encoder-files';
import {
  embedOffscreen,
  findSpanOffscreen,
  forgetEmbeddings,
  relevanceOffscreen,
  tagOffscreen,
  weighControlOffscreen,
} from '../../browser/encoder';
import { keepingAlive } from '../../browser/keep-alive';
import { callOffscreen } from '../../browser/offscreen';
import type { Comprehension } from '../../core/models/comprehension';
import type { Encoder } from '../../core/models/encoder';
import { handle } from '../../core/endpoints/endpoint';
import * as endpoints from '../../core/endpoints/encoder';
import type { App, Supplier } from '../../core/app/feature';
import { MULTILINGUAL_ENCODER } from '../../core/models/text-models';
import { groupsByTopic } from '../../planner/tabs/meaning/by-topic';
import { EncoderDownload } from '../../providers/embedded/encoder-download';
import { encoderShelf } from '../../store/model-shelf';

export default function encoder({ services }: App): Supplier<'encoder' | 'comprehension' | 'topics'> {
  const multilingual = new EncoderDownload({
    source: MULTILINGUAL_ENCODER,
    shelf: encoderShelf,
    send: (url, init) => services.network.fetcher({ kind: 'download' })(url, init),
    convert: () => callOffscreen(endpoints.convertMultilingual, {}),
    keepingAlive,
  });
  const mayUse = async (model: unknown): Promise<boolean> =>
    Boolean(model) && (await services.settings.read()).matchByMeaning;

  const embed: Encoder['embed'] = async (...given) =>
    (await mayUse(encoderFiles)) ? embedOffscreen(...given) : undefined;
  const comprehension: Comprehension = {
    relevance: async (...given) => ((await mayUse(ranker)) ? relevanceOffscreen(...given) : undefined),
    findSpan: async (...given) => ((await mayUse(reader)) ? findSpanOffscreen(...given) : undefined),
    tag: async (...given) => ((await mayUse(encoderFiles)) ? tagOffscreen(...given) : undefined),
    weighControl: async (...given) => (encoderFiles ? weighControlOffscreen(...given) : undefined),
    embedAnyLanguage: async (texts, signal) =>
      (await mayUse(await multilingual.isReady())) ? embedOffscreen(texts, signal, true) : undefined,
  };
  return {
    services: { encoder: { embed }, comprehension, topics: { group: groupsByTopic } },
    handlers: [
      handle(endpoints.downloadMultilingual, () => multilingual.start()),
      handle(endpoints.deleteMultilingual, () => multilingual.delete()),
      handle(endpoints.settleMultilingual, () => multilingual.settle()),
    ],
    async erase() {
      await multilingual.delete();
      await forgetEmbeddings();
    },
  };
}
