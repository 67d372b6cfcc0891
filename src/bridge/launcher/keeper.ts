// keeper PROFILE headless|headed
// A profile takes one browser, and a browser dies with the process that holds its pipe. So the pipe is held here, apart
// from the programs that use it: any of them may come and go, and the browser closes when the last has gone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toFailure } from '../../core/app/errors';
import { type Channel, splice } from '../../link/channel';
import { newSecret, seal } from '../../link/seal';
import { callerOf } from '../link/guard';
import { acceptChannels } from '../link/sockets';
import { claimProfile, LEAVING, releaseProfile, type Welcome } from './keeper-record';
import { launchBrowser, type LaunchedBrowser } from './launch';
import { fitViewport, VIEWPORT_SWITCHES } from './viewport';
import { linkToWorker, type WorkerLink } from './worker-link';

const HOST = '127.0.0.1';
const FIRST_GUEST_LIMIT_MS = 15_000;

const [profile, mode] = process.argv.slice(2) as [string, string];
const headless = mode === 'headless';
const secret = newSecret();
const guests = new Set<Channel>();
let browser: Promise<LaunchedBrowser> | undefined;
let worker: Promise<WorkerLink> | undefined;
let isClosing = false;

async function shutDown(): Promise<void> {
  if (isClosing) return;
  isClosing = true;
  await (await browser?.catch(() => undefined))?.close();
  releaseProfile(profile, process.pid);
  process.exit();
}

async function startBrowser(): Promise<WorkerLink> {
  const launched = await (browser = launchBrowser({ profile, headless, args: [...VIEWPORT_SWITCHES, 'about:blank'] }));
  const [link] = await Promise.all([linkToWorker(launched), fitViewport(launched.devTools)]);
  void link.lost.then(shutDown);
  return link;
}

/** The guest's channel, ending at its `LEAVING` but staying open, so that it can wait for what follows. */
function untilLeaving(guest: Channel): Channel {
  const receive = async (): Promise<string | undefined> => {
    const message = await guest.receive();
    return message === LEAVING ? undefined : message;
  };
  return { send: guest.send, receive, close: () => undefined };
}

async function host(channel: Channel): Promise<void> {
  const guest = await seal(channel, secret);
  if (!guest || isClosing) return channel.close();
  guests.add(guest);
  const welcome = (message: Welcome): void => guest.send(JSON.stringify(message));
  try {
    const link = await (worker ??= startBrowser());
    welcome({ headless });
    await splice(untilLeaving(guest), link.open());
  } catch (error) {
    welcome({ failure: toFailure(error) });
    await guest.receive();
  }
  guests.delete(guest);
  if (guests.size === 0) await shutDown();
  guest.close();
}

const server = createServer((_, response) => response.writeHead(403).end());
acceptChannels(server, (request) =>
  callerOf(request, HOST) === 'program' ? (channel) => void host(channel) : undefined,
);
await once(server.listen(0, HOST), 'listening');
if (!claimProfile(profile, { pid: process.pid, port: (server.address() as AddressInfo).port, secret })) process.exit();

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void shutDown());
setTimeout(() => guests.size === 0 && void shutDown(), FIRST_GUEST_LIMIT_MS);
