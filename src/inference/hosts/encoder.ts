import * as shipped from 'virtual:encoder-files';
import { handle } from '../../core/endpoints/endpoint';
import {
  convertMultilingual,
  embedTexts,
  findSpan,
  forgetVectors,
  judgeRelevance,
  packVector,
  tagRequest,
  weighControl,
} from '../../core/endpoints/encoder';
import { modelFolder, modelParts } from '../../lib/model-folder';
import { MULTILINGUAL_ENCODER } from '../../core/models/text-models';
import { fetchFiles, ModelThread } from '../encoder/model-thread';
import guard from '../guard/guard.onnx?url';
import tagger from '../tagger/tagger.onnx?url';

const { shape, stored } = MULTILINGUAL_ENCODER;

const encoder = new ModelThread<'embed' | 'tag' | 'weighControl'>(() =>
  fetchFiles(shipped.encoder && { ...shipped.encoder, tagger, guard }),
);
const ranker = new ModelThread<'relevance'>(() => fetchFiles(shipped.ranker));
const reader = new ModelThread<'findSpan'>(() => fetchFiles(shipped.reader));
const multilingual = new ModelThread<'embed'>(async () => ({
  model: new Blob(await modelParts(stored.model)),
  tokenizer: new Blob(await modelParts(stored.tokenizer)),
}));

async function convert(): Promise<void> {
  const { bertToOnnx } = await import('../convert/bert');
  const model = await bertToOnnx(new Blob(await modelParts(stored.weights)), shape);
  const file = await (await modelFolder(stored.model)).getFileHandle('0', { create: true });
  await model.stream().pipeTo(await file.createWritable());
}

export default [
  handle(convertMultilingual, convert),
  handle(embedTexts, ({ texts, anyLanguage }) =>
    Promise.all(texts.map((text) => (anyLanguage ? multilingual : encoder).run('embed', text).then(packVector))),
  ),
  handle(judgeRelevance, ({ question, passages }) =>
    Promise.all(passages.map((one) => ranker.run('relevance', question, one))),
  ),
  handle(findSpan, ({ question, heading, passage }) => reader.run('findSpan', question, heading, passage)),
  handle(tagRequest, ({ request }) => encoder.run('tag', request)),
  handle(weighControl, ({ parts }) => encoder.run('weighControl', ...parts)),
  handle(forgetVectors, async () => {
    await Promise.all([encoder, ranker, reader, multilingual].map((thread) => thread.forget()));
  }),
];
