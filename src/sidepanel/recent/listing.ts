import type { Chat } from '../../core/runs/run';
import { truncate } from '../../lib/text';
import { fold, wordsOf } from '../../lib/words';
import { searchChats } from '../../store/chat-search';
import { latestChats } from '../../store/chats';
import { runs, searchableText } from '../../store/runs';

const WORDS_BEFORE_HIT = 4;
const EXCERPT_LENGTH = 140;

export interface Listing {
  entries: { chat: Chat; excerpt?: string }[];
  hasMore: boolean;
  /** How many chats a search found. */
  found?: number;
}

function excerptOf(content: string, query: string): string {
  const wanted = wordsOf(query);
  const words = content.split(/\s+/);
  const hit = words.findIndex((word) => wanted.some((each) => fold(word).includes(each)));
  const start = Math.max(0, hit - WORDS_BEFORE_HIT);
  return truncate(`${start > 0 ? '…' : ''}${words.slice(start).join(' ')}`, EXCERPT_LENGTH);
}

/** The latest `limit` chats, or with a query the latest that match it. */
export async function listChats(query: string, limit: number): Promise<Listing> {
  if (!query) {
    const chats = await latestChats(limit + 1);
    return { entries: chats.slice(0, limit).map((chat) => ({ chat })), hasMore: chats.length > limit };
  }
  const matches = await searchChats(query);
  const shown = matches.slice(0, limit);
  const hits = await runs.bulkGet(shown.map(({ runId }) => runId ?? ''));
  const entries = shown.map(({ chat }, at) => ({
    chat,
    excerpt: hits[at] && excerptOf(searchableText(hits[at]), query),
  }));
  return { entries, hasMore: matches.length > limit, found: matches.length };
}
