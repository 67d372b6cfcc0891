import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, UserError } from '../../core/app/errors';

const MAX_BACKUP_BYTES = 50 * 1024 * 1024;

export const BROWSER_FLAGS = {
  headless: { type: 'boolean', default: false },
  attach: { type: 'boolean', default: false },
  profile: { type: 'string' },
  settings: { type: 'string' },
} as const;

export const usage = (message: string): UserError => new UserError(message, 'usage');

function readBackup(path: string): string {
  try {
    if (statSync(path).size > MAX_BACKUP_BYTES) throw new Error('it is larger than 50 MB');
    const bytes = readFileSync(path);
    // Windows PowerShell writes UTF-16. The decoder drops a byte order mark.
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  } catch (error) {
    throw usage(
      `--settings: ${path} cannot be read (${messageOf(error)}). Name a backup exported from Deckhand's Settings.`,
    );
  }
}

export function browserChoice(
  flags: { headless: boolean; attach: boolean; profile?: string; settings?: string },
  defaultProfile: string,
): { headless: boolean; attach: boolean; profile: string; backup?: string } {
  const { headless, attach, profile, settings } = flags;
  if (attach && (profile || settings))
    throw usage('--attach uses your own browser as it is. Leave out --profile and --settings.');
  return { headless, attach, profile: resolve(profile || defaultProfile), backup: settings && readBackup(settings) };
}
