import { z } from 'zod';
import { isWebAddress } from '../../core/address';
import { UserError } from '../../core/errors';
import { memorySchema } from '../../core/memory';
import { routineSchema } from '../../core/routine';
import { text } from './text';
import { id, time, turnSchema } from './turns';

export const BACKUP_VERSION = 1;
export const MAX_BACKUP_MEGABYTES = 256;

const chatSchema = z.object({
  id,
  title: z.string(),
  intent: z.string().default(''),
  createdAt: time,
  updatedAt: time,
  turns: z.array(turnSchema).default([]),
});

const savedTab = z.object({
  url: z.string(),
  title: z.string().default(''),
  pinned: z.boolean().default(false),
  group: z
    .object({
      id: z.int(),
      title: z.string(),
      color: z.string().max(20),
      collapsed: z.boolean(),
    })
    .optional(),
});

export const tabSetSchema = z.object({
  name: z.string().min(1),
  savedAt: time,
  // No address but a web page's is ever opened on the word of a file.
  tabs: z.array(savedTab).transform((tabs) => tabs.filter(({ url }) => isWebAddress(url))),
});

const memory = z.preprocess(
  (given) => (typeof given === 'string' ? { text: given } : given),
  memorySchema.extend({ id: id.default(() => crypto.randomUUID()) }),
);

const backupSchema = z.object({
  format: z.literal('deckhand'),
  version: z.literal(BACKUP_VERSION),
  chats: z.array(chatSchema).default([]),
  routines: z.array(routineSchema).default([]),
  memories: z.array(memory).default([]),
  tabSets: z.array(tabSetSchema).default([]),
  /** Checked once they are merged with the present ones. */
  settings: z.record(z.string(), z.unknown()).default({}),
});
export type Backup = z.infer<typeof backupSchema>;

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_MEGABYTES * 1024 * 1024)
    throw new UserError(text.tooLarge({ limit: MAX_BACKUP_MEGABYTES }), 'too-large');
}

export function invalidBackup({ issues: [issue] }: z.ZodError, ...within: string[]): UserError {
  const problem = `${z.core.toDotPath([...within, ...issue!.path])} (${issue!.message})`;
  return new UserError(text.invalid({ problem }), 'bad-backup');
}

function parseJson(content: string): unknown {
  try {
    return JSON.parse(content.replace(/^\ufeff/, ''));
  } catch (error) {
    // The parser's own message quotes the file, which may hold a key.
    const place = /line \d+ column \d+/.exec(String(error))?.[0];
    throw new UserError(place ? text.notJsonAt({ place }) : text.notJson(), 'bad-backup');
  }
}

/** Reads and checks a whole backup. `ignored` names its top-level keys that mean nothing here. */
export function parseBackup(content: string): { backup: Backup; ignored: string[] } {
  checkBackupSize(content.length);
  const json = (parseJson(content) ?? {}) as Record<string, unknown>;
  if (json.format !== 'deckhand') throw new UserError(text.notABackup(), 'bad-backup');
  if (typeof json.version === 'number' && json.version > BACKUP_VERSION)
    throw new UserError(text.newer({ version: json.version, known: BACKUP_VERSION }), 'newer-version');
  const parsed = backupSchema.safeParse(json);
  if (!parsed.success) throw invalidBackup(parsed.error);
  return { backup: parsed.data, ignored: Object.keys(json).filter((key) => !Object.hasOwn(backupSchema.shape, key)) };
}
