import { basename } from 'node:path';
import { ask } from './provider-contract';

/** `URL,MODEL` as a provider. */
export function serverAt(flagValue) {
  const [baseUrl, model] = flagValue.split(',');
  return { kind: 'openai-compatible', baseUrl, model };
}

/** Imports a GGUF file through Settings, and returns its provider. */
export async function importGguf({ panel }, path) {
  await panel.getByRole('tab', { name: 'Settings' }).click();
  await panel.getByLabel('Import model').setInputFiles(path);
  await panel.getByText('From your disk').waitFor({ timeout: 300_000 });
  await panel.getByRole('tab', { name: 'Chat' }).click();
  return { kind: 'embedded', model: basename(path) };
}

/** Asks in a new chat, and resolves once the first words of the reply are stored. */
export async function firstWords(deckhand, question) {
  deckhand.chatId = crypto.randomUUID();
  const { runId, read } = await ask(deckhand, question);
  for (;;) {
    const run = await read();
    if (run.failure) throw new Error(run.failure.message);
    if (run.replies[0]?.text) return { runId, run };
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
