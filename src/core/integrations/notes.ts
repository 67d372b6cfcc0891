import type { Run } from '../runs/run';

/** Something owed to a chat's note. A `turn` is written from its stored run, once that has ended. */
export type OutboxEntry = { id?: number; chatId: string; pageUrl?: string; createdAt: number } & (
  | { kind: 'turn'; runId: string }
  | { kind: 'text'; key: string; markdown: string }
  | { kind: 'file'; key: string; fileId: string }
);

export interface FrontMatter {
  url: string;
  model: string;
  provider: string;
  date: string;
  intent: string;
  urls: string[];
  tags: string[];
}

/** The note that a chat owns. */
export interface ChatNote {
  chatId: string;
  path: string;
  /** As last written, which tells our own changes from the user's. Absent until the note is known to be ours. */
  written?: FrontMatter;
}

export interface VaultStatus {
  /** Absent while all is well. */
  problem?: string;
}

export interface NoteStore {
  enqueue(entry: OutboxEntry): Promise<void>;
  /** Notes the page that a waiting turn began on. */
  placeTurn(chatId: string, runId: string, pageUrl: string): Promise<void>;
  /** Oldest first. */
  outbox(): Promise<OutboxEntry[]>;
  /** A chat's oldest entries beside their runs, read at one instant: a turn that has ended has its page too. */
  owed(chatId: string, limit: number): Promise<{ entry: OutboxEntry; run?: Run }[]>;
  remove(ids: number[]): Promise<void>;
  noteOf(chatId: string): Promise<ChatNote | undefined>;
  ownerOf(path: string): Promise<ChatNote | undefined>;
  saveNote(note: ChatNote): Promise<void>;
  saveStatus(status: VaultStatus): Promise<void>;
}

export interface NoteHit {
  path: string;
  excerpt: string;
}

export interface Notes {
  search(query: string, signal: AbortSignal): Promise<NoteHit[]>;
  read(path: string, signal: AbortSignal): Promise<string | undefined>;
  /** Makes a note in Deckhand's folder under a name that is free, and resolves with its path. */
  create(
    note: { title: string; markdown: string; pageUrl?: string; isClip?: boolean },
    signal: AbortSignal,
  ): Promise<string>;
  /** Resolves with the note's path, or with undefined while the addition waits in the outbox. */
  addToChatNote(
    chatId: string,
    addition: { markdown: string } | { fileId: string },
    pageUrl?: string,
  ): Promise<string | undefined>;
}
