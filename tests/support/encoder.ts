import { readFile } from 'node:fs/promises';
import * as runtime from 'onnxruntime-web';
import { cachedModel } from '../../scripts/encoder-model';
import { SHIPPED_MODELS } from '../../src/core/models/text-models';
import { embed } from '../../src/inference/encoder/tasks';
import { loadTextModel } from '../../src/inference/encoder/text-model';
import { LAYERS_READ, tag } from '../../src/inference/tagger/tag';

async function loadModel(head) {
  const paths = await cachedModel(SHIPPED_MODELS.encoder);
  runtime.env.wasm.numThreads = 1;
  return loadTextModel(runtime, await readFile(paths.model), JSON.parse(await readFile(paths.tokenizer)), head);
}

/** The real tagger, in Node, as a function of a request. */
export async function loadTagger() {
  const head = await readFile(new URL('../../src/inference/tagger/tagger.onnx', import.meta.url));
  const model = await loadModel({ model: head, layers: LAYERS_READ });
  return (request) => tag(model, request);
}

/** The real encoder as an `Encoder` port, in Node. Rejects where its files cannot be fetched. */
export async function loadEncoder() {
  const model = await loadModel();
  const known = new Map();
  return {
    async embed(texts) {
      for (const text of texts) if (!known.has(text)) known.set(text, await embed(model, text));
      return texts.map((text) => known.get(text));
    },
  };
}
