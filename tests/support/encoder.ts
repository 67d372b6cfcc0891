import { readFile } from 'node:fs/promises';
import * as runtime from 'onnxruntime-web';
import { cachedModel } from '../../scripts/encoder-model';
import { SHIPPED_MODELS } from '../../src/core/models/text-models';
import { embed } from '../../src/inference/encoder/tasks';
import { loadTextModel } from '../../src/inference/encoder/text-model';

/** The real encoder as an `Encoder` port, in Node. Rejects where its files cannot be fetched. */
export async function loadEncoder() {
  const paths = await cachedModel(SHIPPED_MODELS.encoder);
  runtime.env.wasm.numThreads = 1;
  const model = await loadTextModel(runtime, await readFile(paths.model), JSON.parse(await readFile(paths.tokenizer)));
  const known = new Map();
  return {
    async embed(texts) {
      for (const text of texts) if (!known.has(text)) known.set(text, await embed(model, text));
      return texts.map((text) => known.get(text));
    },
  };
}
