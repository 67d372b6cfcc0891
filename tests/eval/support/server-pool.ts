// Chrome keeps a Nano session for each system prompt, but an Ollama server remembers one prefix, and reading it again
// takes a minute. So each system prompt gets a server of its own.
import { join } from 'node:path';
import { cacheFolder } from '../../../scripts/encoder-model';
import { DEFAULT_MODEL } from './default-model';
import { readJson, writeJson } from './json-file';
import { ensureServer, originAt } from './ollama';
import { shortHash } from './reply-cache';

const PORTS = [1, 2, 3, 4, 5, 6].map((step) => DEFAULT_MODEL.port + step);
/** Least recently used first. A file, because the servers outlive an evaluation. */
const ASSIGNMENTS = join(cacheFolder(), DEFAULT_MODEL.model, 'servers.json');

function claimPort(hash) {
  const known = readJson(ASSIGNMENTS) ?? [];
  const slots = [
    ...PORTS.filter((port) => known.every((slot) => slot.port !== port)).map((port) => ({ port })),
    ...known,
  ];
  const { port } = slots.find((slot) => slot.hash === hash) ?? slots[0];
  writeJson(ASSIGNMENTS, [...slots.filter((slot) => slot.port !== port), { port, hash }]);
  return port;
}

/** The origin of a running server for the request's system prompt. */
export async function serverFor({ messages }) {
  const port = claimPort(shortHash(messages.filter(({ role }) => role === 'system')));
  if ((await ensureServer(port)).includes(DEFAULT_MODEL.model)) return originAt(port);
  throw new Error(
    `The server on port ${port} lacks ${DEFAULT_MODEL.model}. Run \`npm run eval -- --setup\`. ` +
      'If Ollama runs as a service, set OLLAMA_MODELS to its model folder.',
  );
}
