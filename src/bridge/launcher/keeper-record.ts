import { linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Failure } from '../../core/app/errors';

const recordSchema = z.object({ pid: z.int(), port: z.int(), secret: z.string() });

/** How to reach the keeper of a profile. Only the profile's owner can read it. */
export type KeeperRecord = z.infer<typeof recordSchema>;

/** The keeper's first message to each program. */
export type Welcome = { headless: boolean } | { failure: Failure };

/** A program's last message. The keeper hangs up once the browser has closed, or is known to stay for others. */
export const LEAVING = 'leaving';

const pathIn = (profile: string): string => join(profile, 'deckhand-keeper.json');

export function readKeeperRecord(profile: string): KeeperRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(pathIn(profile), 'utf8')));
  } catch {
    return undefined;
  }
}

/** False when another keeper was first. A link appears whole or not at all, and never replaces a file. */
export function claimProfile(profile: string, record: KeeperRecord): boolean {
  const draft = `${pathIn(profile)}.${record.pid}`;
  writeFileSync(draft, JSON.stringify(record), { mode: 0o600 });
  try {
    linkSync(draft, pathIn(profile));
    return true;
  } catch {
    return false;
  } finally {
    rmSync(draft);
  }
}

/** Removes the record, unless it is by now another keeper's. */
export function releaseProfile(profile: string, pid: number | undefined): void {
  if (readKeeperRecord(profile)?.pid === pid) rmSync(pathIn(profile), { force: true });
}
