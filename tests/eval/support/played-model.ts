import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promptAsText } from './chat-wire';

/** The extension reads a model's size from its name. */
export const PLAYED_MODEL = { model: 'played-400b', window: 128_000 };

const POLL_MS = 250;

/** A file may be seen half written, so it has to read the same twice. */
async function settledText(path, signal) {
  for (let before; ; await pause(POLL_MS, undefined, { signal })) {
    const text = await readFile(path, 'utf8').catch(() => '');
    if (text && text === before) return text.trim();
    before = text;
  }
}

/** A large model played through files: whoever watches the folder answers NNN.prompt.md with NNN.reply.txt. */
export function playThroughFiles(folder) {
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, 'finished'), { force: true });
  // Numbered on from an earlier run, whose replies must not answer new prompts.
  let count = Math.max(0, ...readdirSync(folder).map((file) => parseInt(file, 10) || 0));
  return {
    async ask(chat, signal) {
      const stem = join(folder, String(++count).padStart(3, '0'));
      writeFileSync(`${stem}.part`, promptAsText(chat));
      renameSync(`${stem}.part`, `${stem}.prompt.md`);
      return { text: await settledText(`${stem}.reply.txt`, signal) };
    },
    finish: () => writeFileSync(join(folder, 'finished'), ''),
  };
}
