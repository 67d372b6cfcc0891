import { z } from 'zod';
import type { RunContext } from '../actions/action';
import type { Chat, Run } from '../runs/run';

export const MAX_MEMORY_LENGTH = 1000;

export const memorySchema = z.object({
  id: z.string().min(1).max(100),
  text: z.string().trim().min(1).max(MAX_MEMORY_LENGTH),
  pinned: z.boolean().default(false),
  /** `captured`: noticed in a message, not asked for. */
  origin: z.enum(['told', 'captured']).default('told'),
  createdAt: z.number().default(() => Date.now()),
  /** When the list is full, the memory that was used longest ago goes. */
  usedAt: z.number().default(() => Date.now()),
});
export type Memory = z.infer<typeof memorySchema>;

/** The memories that have to go for `limit` to be left, of a list with the most recently used first. Pinned ones stay. */
export function leastRecentlyUsed(memories: Memory[], limit: number): Memory[] {
  const unpinned = memories.filter(({ pinned }) => !pinned);
  return unpinned.toReversed().slice(0, Math.max(memories.length - limit, 0));
}

/** What one write did, and so how to take it back. */
export interface MemoryChange {
  added: Memory[];
  removed: Memory[];
}

export interface MemoryStore {
  /** The most recently used first. */
  all(): Promise<Memory[]>;
  touch(ids: string[]): Promise<void>;
  /** Works out a change from the present memories and applies it, in one transaction. */
  change(decide: (memories: Memory[]) => MemoryChange): Promise<MemoryChange>;
}

export interface ChatArchive {
  /** The latest turns of the other chats that hold most of these word beginnings; with none, of the newest chats. */
  find(stems: string[], exceptChatId: string | undefined): Promise<{ chat: Chat; turns: Run[] }[]>;
}

export interface Memories {
  /** The memories that bear on some words. They are refreshed, and the turn shows that it used them. */
  recall(words: string, context: RunContext): Promise<string[]>;
  /** The memories that a phrase names, or with none all of them. Refreshes nothing. */
  find(phrase?: string): Promise<Memory[]>;
  /** Keeps each statement as a memory. Replaces an older statement of the same fact, and makes room if the list is full. */
  add(text: string, origin: Memory['origin']): Promise<MemoryChange>;
  edit(id: string, text: string): Promise<MemoryChange>;
  remove(memories: Memory[]): Promise<MemoryChange>;
  revert(change: MemoryChange): Promise<void>;
}

/** The code of the error that asks for a fact which is not stored. */
export const NOT_REMEMBERED = 'not-remembered';

/** What a page calls a field. */
export interface FieldNames {
  label: string;
  /** The heading or legend above it. */
  section: string;
  /** What its author called it, the surest first. */
  hints: string[];
  type: string;
  isEmpty: boolean;
}

export interface FactEntry {
  name: string;
  /** The position of the field that takes it. */
  at: number;
  /** Empty where the field holds a piece of an older value, and the fact has none to replace it. */
  value: string;
}

/** The user's memories as facts with a subject. A name is what the user calls one, such as "my office address". */
export interface Facts {
  /** The names that stand in a request in the place of a value. */
  namedIn(words: string): Promise<string[]>;
  /** Whether a name, such as "my details", stands for whatever a form asks. */
  isEverything(name: string): boolean;
  /** Whether a field asks for that kind of fact, or for a part of one. */
  suits(name: string, field: FieldNames): boolean;
  /** Whether a field plainly asks for some kind of fact, as Name and Email do and Note does not. */
  isForAFact(field: FieldNames): boolean;
  /** Whether a text is a stored value, a part of one or made of one. */
  holds(value: string): Promise<boolean>;
  /** Asks which one is meant, if several may be. Throws `NOT_REMEMBERED` rather than give a neighbour. */
  valueOf(name: string, context: RunContext): Promise<string>;
  /** Shares facts out over the fields that ask for them. Throws `NOT_REMEMBERED` for one that has a field and no value. */
  entriesFor(names: string[], fields: FieldNames[], context: RunContext): Promise<FactEntry[]>;
}
