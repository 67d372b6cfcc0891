import { formatVersionOf } from '../../core/routines/routine';
import { db } from '../db';
import { readSettings } from '../settings';
import type { Backup } from './format';
import { keyHolders } from './keys';
import { allParts, BACKED_UP_TABLES } from './parts';
import { portableSettings } from './settings';

export async function createBackup({ includeKeys = false } = {}): Promise<Backup> {
  // One transaction, so that a run in progress cannot leave it half old and half new.
  const [settings, ...stored] = await db.transaction('r', BACKED_UP_TABLES, () =>
    Promise.all([
      readSettings(),
      ...allParts.map(([name, part]) => part.read({ includeKeys }).then((rows) => ({ name, part, rows }))),
    ]),
  );
  const lists = stored.map(async ({ name, part, rows }) => [name, (await part.pack?.(rows)) ?? rows]);
  const parts = Object.fromEntries(await Promise.all(lists)) as Pick<Backup, 'routines'>;
  return {
    format: 'deckhand',
    version: formatVersionOf(parts.routines),
    settings: portableSettings(settings, includeKeys),
    keysLeftOut: keyHolders(settings).flatMap(({ name, key }) => (key && !includeKeys ? [name] : [])),
    ...parts,
  } as Backup;
}
