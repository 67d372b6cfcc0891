import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type Channel, splice } from '../../link/channel';
import { callerOf, isFromThisMachine } from '../link/guard';
import { acceptChannels, type Taker } from '../link/sockets';
import { SessionDirectory } from './directory';
import type { HubAddress } from './protocol';
import { annotationReceiver } from './receiver';

const MAX_CONNECTIONS = 200;

/**
 * Holds the port for all programs on this machine. Besides the annotation receiver it has three sockets: programs join
 * at `/member`, a lent browser waits at `/browser`, and a program that dials `/link` is spliced to it. Those two prove
 * the pairing code to each other, so the hub needs no trust. Resolves with a function that closes it.
 */
export async function startHub(address: HubAddress): Promise<() => void> {
  const directory = new SessionDirectory();
  const waitingBrowsers = new Set<Channel>();

  const keepWaiting: Taker = (browser, closed) => {
    waitingBrowsers.add(browser);
    void closed.then(() => waitingBrowsers.delete(browser));
  };
  const joinToBrowser: Taker = (program) => {
    const browser = [...waitingBrowsers].at(-1);
    if (!browser) return program.close();
    waitingBrowsers.delete(browser);
    void splice(program, browser);
  };
  function admit(request: IncomingMessage): Taker | undefined {
    const route = isFromThisMachine(request) && `${callerOf(request, address.host)} ${request.url}`;
    if (route === 'program /member') return (channel) => directory.admit(channel);
    if (route === 'extension /browser') return keepWaiting;
    return route === 'program /link' && waitingBrowsers.size > 0 ? joinToBrowser : undefined;
  }

  const server = createServer(annotationReceiver(address, directory));
  server.maxConnections = MAX_CONNECTIONS;
  const dropChannels = acceptChannels(server, admit);
  await once(server.listen(address.port, address.host), 'listening');
  return () => {
    server.close();
    dropChannels();
    server.closeAllConnections();
  };
}
