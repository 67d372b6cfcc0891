import type { IncomingMessage, Server } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { MAX_LINK_BYTES } from '../../core/endpoints/browser-methods';
import { type Channel, socketChannel, whenOpen } from '../../link/channel';

const DIAL_LIMIT_MS = 3000;

/** Resolves with undefined when nothing answers there, or what answers refuses. */
export async function dial(url: string): Promise<Channel | undefined> {
  const socket = new WebSocket(url, { maxPayload: MAX_LINK_BYTES });
  const deadline = setTimeout(() => socket.terminate(), DIAL_LIMIT_MS);
  return whenOpen(socket).finally(() => clearTimeout(deadline));
}

export type Taker = (channel: Channel, closed: Promise<unknown>) => void;

/** `admit` says who takes a connection; one that nobody takes is refused. Returns a function that drops them all. */
export function acceptChannels(server: Server, admit: (request: IncomingMessage) => Taker | undefined): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_LINK_BYTES });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const take = admit(request);
    if (!take) return void stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n');
    sockets.handleUpgrade(request, stream, head, (socket) =>
      take(socketChannel(socket), new Promise((resolve) => socket.once('close', resolve))),
    );
  });
  return () => sockets.clients.forEach((socket) => socket.terminate());
}
