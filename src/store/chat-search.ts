import type { Chat } from '../core/runs/run';
import { wordsOf } from '../lib/words';
import { chats, runs } from './runs';

export interface ChatMatch {
  chat: Chat;
  /** A turn that holds one of the words. */
  runId?: string;
}

/** Read from the index alone: no turn is loaded to learn which chat it is in. */
async function chatIdsByRun(): Promise<Map<string, string>> {
  const chatIds = new Map<string, string>();
  await runs
    .orderBy('[chatId+createdAt]')
    .eachKey((key, { primaryKey }) => void chatIds.set(primaryKey, (key as [string, number])[0]));
  return chatIds;
}

/** The chats, newest first, in whose title or turns every word of the query starts some word. */
export async function searchChats(query: string): Promise<ChatMatch[]> {
  const words = [...new Set(wordsOf(query))];
  if (words.length === 0) return [];
  const [all, chatIds, runIdsByWord] = await Promise.all([
    chats.orderBy('updatedAt').reverse().toArray(),
    chatIdsByRun(),
    Promise.all(words.map((word) => runs.where('words').startsWith(word).primaryKeys())),
  ]);
  const hitsByWord = runIdsByWord.map((runIds) => new Map(runIds.map((runId) => [chatIds.get(runId), runId])));
  return all.flatMap((chat) => {
    const titleWords = wordsOf(chat.title);
    const isInTitle = words.map((start) => titleWords.some((word) => word.startsWith(start)));
    const hitsNeeded = hitsByWord.filter((_, index) => !isInTitle[index]);
    return hitsNeeded.every((hits) => hits.has(chat.id)) ? [{ chat, runId: hitsNeeded[0]?.get(chat.id) }] : [];
  });
}
