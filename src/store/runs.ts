import type { Collection } from 'dexie';
import { type Chat, outcomeText, type Run } from '../core/runs/run';
import { truncate } from '../lib/text';
import { wordsOf } from '../lib/words';
import { db } from './db';

export interface RunRow extends Run {
  /** The full-text index. */
  words?: string[];
  /** It came from a backup, so its steps are a record and must never be resumed. */
  imported?: boolean;
}

export const chats = db.table<Chat, string>('chats');
export const runs = db.table<RunRow, string>('runs');

const TITLE_LENGTH = 80;
const INTENT_LENGTH = 200;
export const MESSAGES_IN_A_TURN = 2;

/** A chat's turns, oldest first, from one time up to another. */
export function turnsOf(chatId: string, from = -Infinity, before = Infinity): Collection<RunRow, string> {
  return runs.where('[chatId+createdAt]').between([chatId, from], [chatId, before]);
}

export const searchableText = (run: Run): string => [run.prompt, run.original ?? '', outcomeText(run)].join(' ');

/** Indexing waits for the run's end, as it would otherwise be redone at each streamed word. */
export function toRunRow(run: Run): RunRow {
  if (!run.endedAt || !run.chatId) return run;
  return { ...run, words: [...new Set(wordsOf(searchableText(run)))] };
}

export function addRun(run: Run): Promise<void> {
  return db.transaction('rw', chats, runs, async () => {
    await runs.add(run);
    if (!run.chatId) return;
    const chat = (await chats.get(run.chatId)) ?? {
      id: run.chatId,
      title: truncate(run.prompt.replace(/\s+/g, ' '), TITLE_LENGTH),
      intent: run.prompt.slice(0, INTENT_LENGTH),
      createdAt: run.createdAt,
      messageCount: 0,
    };
    await chats.put({ ...chat, updatedAt: run.createdAt, messageCount: chat.messageCount + MESSAGES_IN_A_TURN });
  });
}

/** A run whose chat was deleted meanwhile stays deleted. */
export function saveRun(run: Run): Promise<void> {
  return db.transaction('rw', runs, async () => {
    if (await runs.where('id').equals(run.id).count()) await runs.put(toRunRow(run));
  });
}

/** A chat's latest turns before a time, oldest first. */
export async function latestRuns(chatId: string, limit: number, before = Infinity): Promise<Run[]> {
  return (await turnsOf(chatId, -Infinity, before).reverse().limit(limit).toArray()).reverse();
}

/** The time at which a chat's latest `count` turns begin, or -Infinity if it has no more than those. */
export async function startOfLatest(chatId: string, count: number): Promise<number> {
  const latest = turnsOf(chatId).reverse();
  const keys = (await latest.limit(count + 1).keys()) as unknown as [chatId: string, createdAt: number][];
  const [oldest, earlier] = keys.slice(count - 1);
  return oldest && earlier ? oldest[1] : -Infinity;
}

export const unfinishedRuns = (): Promise<Run[]> => runs.where('state').anyOf('running', 'waiting').toArray();
