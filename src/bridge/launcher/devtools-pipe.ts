import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

interface Answer {
  result?: unknown;
  error?: { message: string };
}

type Message = (Answer & { id: number }) | { id?: undefined; method: string; params?: unknown; sessionId?: string };

/** The DevTools protocol over `--remote-debugging-pipe`, which unlike a port no other process can reach. */
export class DevToolsPipe extends EventEmitter {
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly toBrowser: Writable,
    fromBrowser: Readable,
  ) {
    super();
    let partial = '';
    fromBrowser.setEncoding('utf8').on('data', (chunk: string) => {
      const pieces = chunk.split('\0');
      pieces[0] = partial + pieces[0];
      partial = pieces.pop() ?? '';
      for (const piece of pieces) this.take(JSON.parse(piece) as Message);
    });
    for (const stream of [toBrowser, fromBrowser]) stream.on('error', () => this.end());
    fromBrowser.on('close', () => this.end());
  }

  async send<Result = unknown>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    if (this.isClosed) throw new Error('The browser has closed.');
    const id = ++this.lastId;
    const { result, error } = await new Promise<Answer>((resolve) => {
      this.waiting.set(id, resolve);
      this.toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result as Result;
  }

  private take(message: Message): void {
    if (message.id === undefined) return void this.emit(message.method, message.params, message.sessionId);
    this.waiting.get(message.id)?.(message);
    this.waiting.delete(message.id);
  }

  private end(): void {
    this.isClosed = true;
    for (const answer of this.waiting.values()) answer({ error: { message: 'The browser has closed.' } });
    this.waiting.clear();
  }
}
