import { spawn } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import { abortable } from '../../lib/async';
import { messageOf, UserError } from '../../core/app/errors';
import { findBrowser } from '../find-browser';
import { EXTENSION_FOLDER } from '../places';
import { DevToolsPipe } from './devtools-pipe';
import { loadExtension } from './load-extension';
import { isProfileLocked, profileInUse } from './profile-lock';

const START_LIMIT_MS = 90_000;
const CLOSE_LIMIT_MS = 10_000;
/** Chrome's exit codes for a profile that another process holds. */
const PROFILE_TAKEN = [0, 21, 24];

export interface LaunchOptions {
  profile: string;
  headless: boolean;
  /** More switches, and addresses to open. */
  args?: string[];
  extension?: string;
}

export interface LaunchedBrowser {
  devTools: DevToolsPipe;
  extensionId: string;
  exited: Promise<unknown>;
  close(): Promise<void>;
}

export function hasDisplay(): boolean {
  return ['darwin', 'win32'].includes(process.platform) || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function usersSwitches(): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(process.env.DECKHAND_BROWSER_ARGS || '[]'));
  } catch {
    throw new UserError('DECKHAND_BROWSER_ARGS must be a JSON list of switches, such as ["--lang=de"].', 'usage');
  }
}

function switches({ profile, headless, args = [] }: LaunchOptions): string[] {
  return [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    // Branded Chrome ignores --load-extension; this allows Extensions.loadUnpacked in its place.
    '--enable-unsafe-extension-debugging',
    '--no-first-run',
    '--no-default-browser-check',
    ...(headless ? ['--headless=new', '--disable-background-networking', '--mute-audio'] : []),
    // Chrome refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...usersSwitches(),
    ...args,
  ];
}

function checkedProgram(profile: string, extension: string): string {
  const program = findBrowser();
  if (!program)
    throw new UserError('No Chrome, Chromium or Edge was found. Install one, or set CHROME_PATH to it.', 'no-browser');
  if (!existsSync(join(extension, 'manifest.json')))
    throw new UserError(`There is no built extension in ${extension}. Run "npm run build".`, 'no-browser');
  if (isProfileLocked(profile)) throw profileInUse(profile);
  return program;
}

export function makeProfileFolder(profile: string): void {
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new UserError(
      `The profile folder cannot be made (${messageOf(error)}). Name another with --profile.`,
      'usage',
    );
  }
}

/** Starts a browser with the extension loaded. It ends with this process at the latest, when the pipe closes. */
export async function launchBrowser(options: LaunchOptions): Promise<LaunchedBrowser> {
  const { profile, extension = EXTENSION_FOLDER } = options;
  const program = checkedProgram(profile, extension);
  makeProfileFolder(profile);

  const child = spawn(program, switches(options), { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let lastWords = '';
  child.stderr?.on('data', (chunk: Buffer) => (lastWords = (lastWords + chunk.toString()).slice(-600)));
  const exited = new Promise((resolve) => {
    child.once('exit', resolve).once('error', (error) => resolve((lastWords = error.message)));
  });
  const devTools = new DevToolsPipe(child.stdio[3] as Writable, child.stdio[4] as Readable);

  async function close(): Promise<void> {
    // Asking first lets the browser write its cookies.
    const kill = setTimeout(() => child.kill('SIGKILL'), CLOSE_LIMIT_MS);
    devTools.send('Browser.close').catch(() => undefined);
    await exited;
    clearTimeout(kill);
    for (const stream of child.stdio) stream?.destroy();
  }

  let answered = false;
  try {
    const patience = AbortSignal.timeout(START_LIMIT_MS);
    await abortable(devTools.send('Browser.getVersion'), patience);
    answered = true;
    const extensionId = await abortable(loadExtension(devTools, extension, profile), patience);
    return { devTools, extensionId, exited, close };
  } catch (error) {
    await close();
    if (!answered && PROFILE_TAKEN.includes(child.exitCode ?? -1)) throw profileInUse(profile);
    const cause = answered ? messageOf(error) : lastWords.trim() || messageOf(error);
    throw new UserError(
      `${program} did not start with Deckhand: ${cause}\nDeckhand needs Chrome, Chromium or Edge 138 or later. CHROME_PATH names another browser.`,
      'no-browser',
    );
  }
}
