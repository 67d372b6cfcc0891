import { z } from 'zod';
import { UserError } from '../../core/app/errors';
import { FORMAT_VERSION } from '../../core/routines/routine';
import { firstIssue } from '../../lib/limits';
import { allParts, type PartName, type PARTS } from './parts';
import { text } from './text';

export const MAX_BACKUP_MEGABYTES = 256;
const CHECKED_AT_ONCE = 50;

const headSchema = z.object({
  format: z.literal('deckhand'),
  version: z.literal([1, FORMAT_VERSION]),
  /** Checked once they are merged with the present ones. */
  settings: z.record(z.string(), z.unknown()).default({}),
  /** The services that had a key which the export withheld. */
  keysLeftOut: z.array(z.string()).default([]),
});
export type Backup = z.infer<typeof headSchema> & { [Name in PartName]: z.infer<(typeof PARTS)[Name]['schema']>[] };

/** What an import is doing, and the share of that which is done. */
export type OnProgress = (label: string, share: number) => void;

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_MEGABYTES * 1024 * 1024)
    throw new UserError(text.tooLarge({ limit: MAX_BACKUP_MEGABYTES }), 'too-large');
}

export function invalidBackup(error: z.ZodError, ...within: PropertyKey[]): UserError {
  const issue = firstIssue(error);
  const problem = `${z.core.toDotPath([...within, ...issue.path])} (${issue.message})`;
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

function checked<Value>(schema: z.ZodType<Value>, given: unknown, ...place: PropertyKey[]): Value {
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw invalidBackup(parsed.error, ...place);
  return parsed.data;
}

/** Reads and checks a whole backup. `ignored` names its top-level keys that mean nothing here. */
export async function parseBackup(
  content: string,
  onProgress: OnProgress,
): Promise<{ backup: Backup; ignored: string[] }> {
  checkBackupSize(content.length);
  const json = (parseJson(content) ?? {}) as Record<string, unknown>;
  if (json.format !== 'deckhand') throw new UserError(text.notABackup(), 'bad-backup');
  if (typeof json.version === 'number' && json.version > FORMAT_VERSION)
    throw new UserError(text.newer({ version: json.version, known: FORMAT_VERSION }), 'newer-version');
  const backup: Record<string, unknown> = checked(headSchema, json);
  for (const [name, { schema }] of allParts) {
    const given = checked(z.array(z.unknown()).default([]), json[name], name);
    const label = text.checking({ contents: text[name]({ count: given.length }) });
    const items: unknown[] = (backup[name] = []);
    for (const [at, item] of given.entries()) {
      items.push(checked(schema, item, name, at));
      if (at % CHECKED_AT_ONCE > 0) continue;
      onProgress(label, at / given.length);
      // Lets the panel draw. A timer would be slowed to one a second while the panel is hidden.
      await globalThis.scheduler?.yield();
    }
  }
  return { backup: backup as Backup, ignored: Object.keys(json).filter((key) => !Object.hasOwn(backup, key)) };
}
