import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { cachedModel } from '../../../scripts/encoder-model';
import { SHIPPED_MODELS } from '../../../src/core/models/text-models';
import { LAYERS_READ } from '../../../src/inference/encoder/text-model';
import '../../support/node-20';
import { appFolder, onceFor, run } from '../apps/processes';

const PACKAGES = ['python=3.12', 'pytorch-cpu=2.10.0', 'onnx=1.21.0', 'onnxruntime=1.24.2'];

const encoder = await cachedModel(SHIPPED_MODELS.encoder);
export const tokenizer = new Tokenizer(JSON.parse(readFileSync(encoder.tokenizer)), {});

/** Runs `tests/eval/NAME/train.py` on the data, and so rewrites `src/inference/NAME/NAME.onnx`. */
export async function trainHead(name, data) {
  const folder = appFolder('tagger');
  const python = join(folder, 'python');
  await onceFor(join(folder, '.packages'), PACKAGES.join(' '), () =>
    run('micromamba', ['create', '--yes', '--prefix', python, '--channel', 'conda-forge', ...PACKAGES]),
  );
  const examples = join(folder, `${name}.json`);
  writeFileSync(examples, JSON.stringify({ layers: LAYERS_READ, ...data }));
  const [script, output] = [`../${name}/train.py`, `../../../src/inference/${name}/${name}.onnx`].map((path) =>
    resolve(import.meta.dirname, path),
  );
  const env = { ...process.env, PYTHONPATH: import.meta.dirname, PYTHONDONTWRITEBYTECODE: '1' };
  execFileSync(join(python, 'bin', 'python'), [script, examples, encoder.model, output], { stdio: 'inherit', env });
}
