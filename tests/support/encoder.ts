import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import * as runtime from 'onnxruntime-web';
import { cachedModel } from '../../scripts/encoder-model';
import { textsOfControl } from '../../src/core/models/control-words';
import { SHIPPED_MODELS } from '../../src/core/models/text-models';
import { embed } from '../../src/inference/encoder/tasks';
import { loadTextModel } from '../../src/inference/encoder/text-model';
import { weighControl } from '../../src/inference/guard/weigh';
import { tag } from '../../src/inference/tagger/tag';

async function loadModel(heads) {
  const paths = await cachedModel(SHIPPED_MODELS.encoder);
  runtime.env.wasm.numThreads = 1;
  return loadTextModel(runtime, await readFile(paths.model), JSON.parse(await readFile(paths.tokenizer)), heads);
}

const headCalled = (name) => openAsBlob(new URL(`../../src/inference/${name}/${name}.onnx`, import.meta.url));

/** The real tagger, in Node, as a function of a request. */
export async function loadTagger() {
  const model = await loadModel({ tagger: await headCalled('tagger') });
  return (request) => tag(model, request);
}

/** The guard's real classifier, in Node. */
export async function loadControlClassifier() {
  const model = await loadModel({ guard: await headCalled('guard') });
  return { weighControl: (words) => weighControl(model, ...textsOfControl(words)) };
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
