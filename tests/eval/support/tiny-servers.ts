import { existsSync } from 'node:fs';
import { copyFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from '../../../scripts/encoder-model';
import { freePort, removeFolder, serve, temporaryFolder } from '../apps/processes';
import { convertSmolLm } from './convert-smollm';
import { DEFAULT_MODEL, download } from './default-model';
import { createModel, installOllama, installProgram, originAt } from './ollama';

const REPOSITORY = 'HuggingFaceTB/SmolLM2-135M-Instruct';
export const TINY_MODEL = 'smollm2-135m';
const MODELFILE = `FROM ./model.gguf
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_ctx ${DEFAULT_MODEL.window}
PARAMETER num_thread 1
`;

async function tinyGguf() {
  const folder = join(cacheFolder(), TINY_MODEL);
  const gguf = join(folder, 'model.gguf');
  if (existsSync(gguf)) return gguf;
  await Promise.all(
    ['config.json', 'tokenizer.json', 'model.safetensors'].map((file) => download(join(folder, file), REPOSITORY)),
  );
  convertSmolLm(folder, `${gguf}.part`);
  await rename(`${gguf}.part`, gguf);
  return gguf;
}

async function startOllama(port) {
  const folder = temporaryFolder('ollama');
  await copyFile(await tinyGguf(), join(folder, 'model.gguf'));
  await writeFile(join(folder, 'Modelfile'), MODELFILE);
  const env = { OLLAMA_HOST: originAt(port), OLLAMA_MODELS: join(folder, 'models'), OLLAMA_NO_CLOUD: '1' };
  const { stop } = await serve(installOllama(), ['serve'], { env }, originAt(port));
  createModel(port, TINY_MODEL, folder);
  return { stop: () => stop().then(() => removeFolder(folder)) };
}

async function startLlamaCpp(port) {
  const model = ['--model', await tinyGguf(), '--alias', TINY_MODEL, '--chat-template', 'chatml'];
  const limits = ['--ctx-size', String(DEFAULT_MODEL.window), '--threads', '1', '--parallel', '1'];
  const address = ['--host', '127.0.0.1', '--port', String(port)];
  const server = await serve(
    installProgram('llama-server', 'llama.cpp'),
    [...model, ...limits, ...address],
    {},
    originAt(port),
  );
  // It answers 503 until the model is loaded.
  while (!(await fetch(`${originAt(port)}/health`)).ok) await new Promise((resolve) => setTimeout(resolve, 200));
  return server;
}

export const SERVERS = { ollama: startOllama, 'llama-cpp': startLlamaCpp };

/** A server of its own on a free loopback port, with a model that is too small to be right and quick enough to prove wiring. */
export async function startTinyServer(name) {
  const port = await freePort();
  return { origin: originAt(port), ...(await SERVERS[name](port)) };
}
