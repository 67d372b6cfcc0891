import { readFile } from 'node:fs/promises';
import * as runtime from 'onnxruntime-web';
import { cachedHubFile, ENCODER_FILES } from '../../scripts/encoder-model';
import { loadSentenceEncoder } from '../../src/inference/encoder/sentence-encoder';

/** The real encoder as an `Encoder` port, in Node; undefined where its files cannot be fetched. */
export async function loadEncoder() {
  const files = [ENCODER_FILES.model, ENCODER_FILES.tokenizer];
  const paths = await Promise.all(files.map(cachedHubFile)).catch(() => undefined);
  if (!paths) return undefined;
  const [model, vocabulary] = await Promise.all(paths.map((path) => readFile(path)));
  runtime.env.wasm.numThreads = 1;
  const embed = await loadSentenceEncoder(runtime, model, JSON.parse(vocabulary));
  const known = new Map();
  return {
    async embed(texts) {
      for (const text of texts) if (!known.has(text)) known.set(text, await embed(text));
      return texts.map((text) => known.get(text));
    },
  };
}
