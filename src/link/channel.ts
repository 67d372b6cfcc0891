/** Text messages in both directions, in order. */
export interface Channel {
  send(message: string): void;
  /** The next message, or undefined once the channel has closed. */
  receive(): Promise<string | undefined>;
  close(): void;
}

export interface Inbox {
  put(message: string): void;
  end(): void;
  receive: Channel['receive'];
}

/** Keeps messages until they are asked for, so that none is lost between a handshake and what follows it. */
export function createInbox(): Inbox {
  const messages: string[] = [];
  const readers: ((message: string | undefined) => void)[] = [];
  let ended = false;
  return {
    put(message) {
      const reader = readers.shift();
      if (reader) reader(message);
      else if (!ended) messages.push(message);
    },
    end() {
      ended = true;
      for (const reader of readers.splice(0)) reader(undefined);
    },
    receive: async () =>
      messages.length > 0 || ended ? messages.shift() : new Promise((resolve) => readers.push(resolve)),
  };
}

/** What the browser's WebSocket and Node's `ws` have in common. */
interface Socket {
  send(message: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

export function socketChannel(socket: Socket): Channel {
  const inbox = createInbox();
  socket.addEventListener('message', ({ data }) => inbox.put(String(data)));
  socket.addEventListener('close', inbox.end);
  socket.addEventListener('error', inbox.end);
  return {
    send: (message) => socket.send(message),
    receive: inbox.receive,
    close() {
      inbox.end();
      socket.close();
    },
  };
}

/** Resolves with undefined when the connection is refused. */
export function whenOpen(socket: Socket): Promise<Channel | undefined> {
  const channel = socketChannel(socket);
  return new Promise((resolve) => {
    socket.addEventListener('open', () => resolve(channel));
    socket.addEventListener('error', () => resolve(undefined));
    socket.addEventListener('close', () => resolve(undefined));
  });
}

async function pump(from: Channel, to: Channel): Promise<void> {
  for (let message = await from.receive(); message !== undefined; message = await from.receive()) to.send(message);
  to.close();
}

/** Joins two channels end to end, until either closes. */
export async function splice(one: Channel, other: Channel): Promise<void> {
  await Promise.all([pump(one, other), pump(other, one)]);
}
