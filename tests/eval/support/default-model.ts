import { createWriteStream, existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { cacheFolder } from '../../../scripts/encoder-model';
import { convertSmolLm } from './convert-smollm';
import { createModel, ensureServer, installOllama, originAt } from './ollama';

const PORT = 11434;

/** The stand-in for Gemini Nano. Its window is the smallest that Nano is given. */
export const DEFAULT_MODEL = { port: PORT, baseUrl: `${originAt(PORT)}/v1`, model: 'smollm3-3b', window: 6144 };
export const TOKENIZER_FILE = join(cacheFolder(), DEFAULT_MODEL.model, 'tokenizer.json');

const REPOSITORY = 'HuggingFaceTB/SmolLM3-3B';
const FILES = ['config.json', 'model-00001-of-00002.safetensors', 'model-00002-of-00002.safetensors'];

// The model's own template with thinking off, less the date, which would change every prompt daily. Like the
// original, it leaves the system turn unclosed. Ollama's own penalty on repeated words would keep it from copying.
const ASSISTANT = '<|im_start|>assistant\n<think>\n\n</think>\n';
const MODELFILE = `FROM ./model.gguf
TEMPLATE """<|im_start|>system
## Metadata

Knowledge Cutoff Date: June 2025
Reasoning Mode: /no_think

## Custom Instructions

{{ if .System }}{{ .System }}{{ else }}You are a helpful AI assistant.{{ end }}

{{ range .Messages }}{{ if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ else if eq .Role "assistant" }}${ASSISTANT}{{ .Content }}<|im_end|>
{{ end }}{{ end }}${ASSISTANT}"""
PARAMETER stop <|im_end|>
PARAMETER num_ctx ${DEFAULT_MODEL.window}
PARAMETER repeat_penalty 1
`;

export async function download(path, repository = REPOSITORY) {
  if (existsSync(path)) return;
  const file = basename(path);
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  console.log(`Downloading ${repository}/${file}`);
  const response = await fetch(`${hub}/${repository}/resolve/main/${file}`);
  if (!response.ok) throw new Error(`The model hub answered ${response.status} for ${file}.`);
  await mkdir(dirname(path), { recursive: true });
  // Renamed into place, so that a broken download is not taken for a whole one.
  await pipeline(response.body, createWriteStream(`${path}.part`));
  await rename(`${path}.part`, path);
}

async function importFromHub() {
  const folder = join(dirname(TOKENIZER_FILE), 'download');
  await Promise.all(FILES.map((file) => download(join(folder, file))));
  await copyFile(TOKENIZER_FILE, join(folder, 'tokenizer.json'));
  console.log('Converting to four bits');
  convertSmolLm(folder, join(folder, 'model.gguf'));
  await writeFile(join(folder, 'Modelfile'), MODELFILE);
  createModel(PORT, DEFAULT_MODEL.model, folder);
  await rm(folder, { recursive: true });
}

/** Serves SmolLM3-3B, quantised to four bits, from Ollama. Does only what is still missing. */
export async function setUpDefaultModel() {
  installOllama();
  await download(TOKENIZER_FILE);
  if (!(await ensureServer(PORT)).includes(DEFAULT_MODEL.model)) await importFromHub();
  console.log(`${DEFAULT_MODEL.model} is served at ${DEFAULT_MODEL.baseUrl}.`);
}
