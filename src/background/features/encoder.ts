import files from 'virtual:encoder-files';
import { embedOffscreen, forgetEmbeddings } from '../../browser/encoder';
import type { Encoder } from '../../core/encoder';
import type { App, Supplier } from '../../core/feature';
import { groupsByTopic } from '../../planner/tabs/meaning/by-topic';

export default function encoder({ services }: App): Supplier<'encoder' | 'topics'> {
  const embed: Encoder['embed'] = async (texts, signal) =>
    files && (await services.settings.read()).matchByMeaning ? embedOffscreen(texts, signal) : undefined;
  return { services: { encoder: { embed }, topics: { group: groupsByTopic } }, erase: forgetEmbeddings };
}
