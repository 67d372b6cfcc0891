import type { ActionName } from '../actions/action';
import type { Chat, Run } from './run';
import type { Arrangement } from '../tabs/tabs';

/** How to take one step back. A `tabs` step is recorded before it acts, and gains `after` once it has. */
export interface UndoRecord {
  id?: number;
  runId: string;
  stepId: string;
  action: ActionName;
  before?: Arrangement;
  after?: Arrangement;
  /** The tabs that the step opened. */
  opened?: number[];
  /** For the action's own `undo`. */
  record?: unknown;
}

export type SavedUndoRecord = UndoRecord & { id: number };

/** Tabs, windows and groups get new ids when they are made again: `tab:12` leads to 40. */
export type Aliases = Record<string, number>;

export interface JournalStore {
  add(run: Run): Promise<void>;
  /** Stores a run that had ended and is about to go on. */
  reopen(run: Run): Promise<void>;
  save(run: Run): Promise<void>;
  get(runId: string): Promise<Run | undefined>;
  remove(runId: string): Promise<void>;
  latest(chatId: string, limit: number, before?: number): Promise<Run[]>;
  unfinished(): Promise<Run[]>;
  saveUndo(record: UndoRecord): Promise<number>;
  undoRecords(runId: string): Promise<SavedUndoRecord[]>;
  removeUndo(id: number): Promise<void>;
  aliases(): Promise<Aliases>;
  saveAliases(aliases: Aliases): Promise<void>;
}

export interface Chats {
  get(chatId: string): Promise<Chat | undefined>;
  update(chatId: string, change: Partial<Chat>): Promise<void>;
}

export interface Undo {
  /** Takes back the chat's latest turn that can be, and resolves with what was put back. */
  latest(chatId: string | undefined, runId: string, action?: ActionName): Promise<string>;
}
