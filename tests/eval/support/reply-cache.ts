import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { lastUserText } from './chat-wire';
import { readJson, writeJson } from './json-file';

const FOLDER = resolve(import.meta.dirname, '../../../.cache/eval/replies');

export const shortHash = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const keyOf = ({ model, messages, response_format }) => shortHash([model, messages, response_format]);

/** A reply that was cut short does not answer a request that allows more. */
const ifLongEnough = (reply, chat) =>
  reply?.cutAt < (chat.max_tokens ?? chat.max_completion_tokens) ? undefined : reply;

export const cacheFileFor = (key) => join(FOLDER, `${key}.json`);

/** One file a reply, so that several processes can share it. */
export const folderCache = {
  get: (chat) => ifLongEnough(readJson(cacheFileFor(keyOf(chat))), chat),
  set: (chat, reply) => writeJson(cacheFileFor(keyOf(chat)), reply),
};

/** One sorted file, fit to commit. */
export const fileCache = (path) => ({
  get(chat) {
    const entry = readJson(path)?.[keyOf(chat)];
    return entry && ifLongEnough({ text: entry.reply, cutAt: entry.cutAt }, chat);
  },
  set(chat, { text, cutAt }) {
    const entries = { ...readJson(path), [keyOf(chat)]: { asked: lastUserText(chat), reply: text, cutAt } };
    writeJson(path, Object.fromEntries(Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1))));
  },
});
