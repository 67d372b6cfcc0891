import type { ChatArchive } from '../core/knowledge/memory';
import type { Chat } from '../core/runs/run';
import { chats, latestRuns, runs, turnsOf } from './runs';

const MOST_CHATS = 3;
const TURNS_A_CHAT = 6;
const TURNS_A_WORD = 2000;
const BEST_TURNS = 30;

async function newest(exceptChatId: string | undefined): ReturnType<ChatArchive['find']> {
  const others = chats.orderBy('updatedAt').reverse();
  const found = await others
    .filter(({ id }) => id !== exceptChatId)
    .limit(MOST_CHATS)
    .toArray();
  return Promise.all(found.map(async (chat) => ({ chat, turns: await latestRuns(chat.id, TURNS_A_CHAT) })));
}

export const chatArchive: ChatArchive = {
  async find(stems, exceptChatId) {
    if (stems.length === 0) return newest(exceptChatId);
    const ownTurns = new Set(exceptChatId ? await turnsOf(exceptChatId).primaryKeys() : []);
    const scores = new Map<string, number>();
    for (const stem of stems) {
      const ids = new Set(await runs.where('words').startsWith(stem).limit(TURNS_A_WORD).primaryKeys());
      // A word that few turns hold says more.
      for (const id of ids) scores.set(id, (scores.get(id) ?? 0) + 1 / Math.log(2 + ids.size));
    }
    const best = [...scores]
      .filter(([id]) => !ownTurns.has(id))
      .sort((a, b) => b[1] - a[1])
      .slice(0, BEST_TURNS);
    const turns = (await runs.bulkGet(best.map(([id]) => id))).filter((run) => run !== undefined);
    const chatIds = new Set(turns.flatMap(({ chatId }) => chatId ?? []));
    const found = await chats.bulkGet([...chatIds].slice(0, MOST_CHATS));
    return found
      .filter((chat): chat is Chat => chat !== undefined)
      .map((chat) => {
        const matching = turns.filter(({ chatId }) => chatId === chat.id).slice(0, TURNS_A_CHAT);
        return { chat, turns: matching.sort((a, b) => a.createdAt - b.createdAt) };
      });
  },
};
