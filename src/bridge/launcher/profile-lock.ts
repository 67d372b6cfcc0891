import { readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../core/app/errors';

export function profileInUse(profile: string): UserError {
  return new UserError(
    `The profile ${profile} is locked: another browser is using it. Close that browser, or name another folder with --profile.`,
    'profile-locked',
  );
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A second Chrome on a locked profile would open a window in the first, so look before launching. */
export function isProfileLocked(profile: string): boolean {
  try {
    const [, host, pid] = /^(.*)-(\d+)$/.exec(readlinkSync(join(profile, 'SingletonLock'))) ?? [];
    return host === hostname() && isRunning(Number(pid));
  } catch {
    return false;
  }
}
