import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { delay } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import type { Channel } from '../../link/channel';
import { type Handler } from '../../core/endpoints/endpoint';
import { Peer } from '../../link/peer';
import { seal } from '../../link/seal';
import type { Connection } from '../link/connection';
import { dial } from '../link/sockets';
import { PROGRAMS_FOLDER } from '../places';
import { LEAVING, readKeeperRecord, releaseProfile, type Welcome } from './keeper-record';
import { hasDisplay, makeProfileFolder } from './launch';
import { isProfileLocked, isRunning, profileInUse } from './profile-lock';

const JOIN_LIMIT_MS = 30_000;
const POLL_MS = 20;

export interface OwnBrowser {
  profile: string;
  /** Without a display it is headless anyway. */
  headless: boolean;
}

function spawnKeeper({ profile, headless }: OwnBrowser): ChildProcess {
  // Inside OpenCode the running program is OpenCode itself, built on Bun.
  const node = process.versions.bun ? 'node' : process.execPath;
  const args = [join(PROGRAMS_FOLDER, 'keeper.js'), profile, headless || !hasDisplay() ? 'headless' : 'headed'];
  const keeper = spawn(node, args, { detached: true, stdio: 'ignore', windowsHide: true });
  keeper.on('error', () => undefined).unref();
  return keeper;
}

/** Undefined while there is no keeper, or one that is closing. Clears the record of one that died. */
async function greetKeeper(profile: string): Promise<{ channel: Channel; welcome: Welcome } | undefined> {
  const record = readKeeperRecord(profile);
  if (!record) return undefined;
  const socket = isRunning(record.pid) ? await dial(`ws://127.0.0.1:${record.port}/`) : undefined;
  if (!socket && !isProfileLocked(profile)) releaseProfile(profile, record.pid);
  const channel = socket && (await seal(socket, record.secret));
  const welcome = await channel?.receive();
  return channel && welcome ? { channel, welcome: JSON.parse(welcome) as Welcome } : undefined;
}

/** Connects to the browser on a profile, which is launched unless another program has done so already. */
export async function joinBrowser(browser: OwnBrowser, handlers: Handler[]): Promise<Connection> {
  const { profile } = browser;
  makeProfileFolder(profile);
  let keeper: ChildProcess | undefined;
  for (const deadline = Date.now() + JOIN_LIMIT_MS; Date.now() < deadline; await delay(POLL_MS)) {
    const greeted = await greetKeeper(profile);
    if (greeted) return connectionOf(greeted.channel, greeted.welcome, handlers);
    if (keeper && (keeper.pid === undefined || keeper.exitCode)) {
      const advice = `Check that "node" is on the PATH, that ${profile} can be written to, and that Deckhand is built.`;
      throw new UserError(`The browser's keeper process did not start. ${advice}`, 'no-browser');
    }
    if (keeper?.exitCode === null || readKeeperRecord(profile)) continue;
    releaseProfile(profile, undefined);
    keeper = spawnKeeper(browser);
  }
  throw profileInUse(profile);
}

function connectionOf(channel: Channel, welcome: Welcome, handlers: Handler[]): Connection {
  if ('failure' in welcome) {
    channel.close();
    throw new UserError(welcome.failure.message, welcome.failure.code);
  }
  const peer = new Peer(channel, handlers);
  return {
    peer,
    mode: welcome.headless ? 'headless' : 'headed',
    leave() {
      channel.send(LEAVING);
      return peer.closed;
    },
  };
}
