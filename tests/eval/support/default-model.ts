import { spawn, spawnSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { cacheFolder } from '../../../scripts/encoder-model';

export const DEFAULT_MODEL = { baseUrl: 'http://127.0.0.1:11434/v1', model: 'smollm2-1.7b' };

const REPOSITORY = 'HuggingFaceTB/SmolLM2-1.7B-Instruct';
const FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
  'model.safetensors',
];
const SERVER_SETTINGS = { OLLAMA_NO_CLOUD: '1', OLLAMA_CONTEXT_LENGTH: '8192', OLLAMA_KEEP_ALIVE: '-1' };
const START_ATTEMPTS = 60;

/** Undefined when no server answers. */
export async function servedModels(baseUrl = DEFAULT_MODEL.baseUrl) {
  const response = await fetch(`${baseUrl}/models`).catch(() => undefined);
  return response?.ok ? ((await response.json()).data ?? []).map(({ id }) => id.replace(/:latest$/, '')) : undefined;
}

async function startOllama() {
  const server = spawn('ollama', ['serve'], {
    env: { ...SERVER_SETTINGS, ...process.env },
    detached: true,
    stdio: 'ignore',
  });
  server.unref();
  for (let attempt = 0; !(await servedModels()); attempt++) {
    if (attempt === START_ATTEMPTS) throw new Error('Ollama did not start. Run `ollama serve` to see why.');
    await pause(500);
  }
  console.log(`Started Ollama as process ${server.pid}; it keeps running.`);
}

async function importFromHub() {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const folder = join(cacheFolder(), DEFAULT_MODEL.model);
  await mkdir(folder, { recursive: true });
  for (const file of FILES) {
    console.log(`Downloading ${REPOSITORY}/${file}`);
    const response = await fetch(`${hub}/${REPOSITORY}/resolve/main/${file}`);
    if (!response.ok) throw new Error(`The model hub answered ${response.status} for ${file}.`);
    await pipeline(response.body, createWriteStream(join(folder, file)));
  }
  await writeFile(join(folder, 'Modelfile'), 'FROM .\n');
  const { status } = spawnSync('ollama', ['create', DEFAULT_MODEL.model, '-q', 'q4_K_M'], {
    cwd: folder,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`Ollama could not import ${folder}.`);
  await rm(folder, { recursive: true });
}

/** Serves SmolLM2-1.7B, quantised to four bits, from Ollama. Does only what is still missing. */
export async function setUpDefaultModel() {
  if (!(await servedModels())?.includes(DEFAULT_MODEL.model)) {
    if (spawnSync('ollama', ['--version']).error) throw new Error('Install Ollama and put it on the PATH first.');
    if (!(await servedModels())) await startOllama();
    if (!(await servedModels()).includes(DEFAULT_MODEL.model)) await importFromHub();
  }
  console.log(`${DEFAULT_MODEL.model} is served at ${DEFAULT_MODEL.baseUrl}.`);
}
