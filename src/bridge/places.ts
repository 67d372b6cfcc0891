import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

function rootAbove(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : rootAbove(dirname(folder));
}

/** This file runs from `src/bridge/` in a clone, and from `dist-node/` once built. */
const packageRoot = rootAbove(dirname(fileURLToPath(import.meta.url)));

export const EXTENSION_FOLDER = join(packageRoot, 'dist');
export const PROGRAMS_FOLDER = join(packageRoot, 'dist-node');

export const packageVersion = (): string =>
  (JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }).version;

/** Holds the profiles and the pairing secret. */
export const dataFolder = (): string => resolve(process.env.DECKHAND_HOME || join(homedir(), '.deckhand'));

/** The user's own, for `npm start` and `deckhand run`. */
export const userProfile = (): string => join(dataFolder(), 'profile');

/** An agent needs no approval in its own browser, so by default it gets none of the user's sign-ins. */
export const agentProfile = (): string => join(dataFolder(), 'agent-profile');
