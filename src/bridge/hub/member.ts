import { delay } from '../../lib/async';
import { messageOf, UserError } from '../../core/app/errors';
import { handle } from '../../core/endpoints/endpoint';
import { Peer } from '../../link/peer';
import { dial } from '../link/sockets';
import { startHub } from './hub';
import { deliver, hello, type HubAddress, listSessions, type MemberSession, type ReceivedAnnotation } from './protocol';

const HELLO_LIMIT_MS = 3000;
/** A takeover needs a moment at most; a port that stays taken is looked at less and less often. */
const RETRY_MS = { first: 50, longest: 5000 };
const ATTEMPTS_BEFORE_BUSY = 3;

export interface SessionSource {
  sessions(): Promise<MemberSession[]>;
  deliver(sessionId: string, annotations: ReceivedAnnotation[]): Promise<void>;
}

/** A program's place at the one port: it holds the port if that is free, and takes it over when its holder exits. */
export class Member {
  readonly socketUrl: string;
  private readonly leaving = new AbortController();
  private closeHub?: () => void;
  private peer?: Peer;
  private failedAttempts = 0;
  private listenError?: NodeJS.ErrnoException;

  constructor(
    private readonly address: HubAddress,
    private readonly source?: SessionSource,
  ) {
    const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address.host] ?? address.host;
    this.socketUrl = `ws://${host.includes(':') ? `[${host}]` : host}:${address.port}`;
    void this.stay();
  }

  /** Rejects when the port belongs to some other kind of program. */
  async joined(): Promise<void> {
    while (!this.peer && this.failedAttempts < ATTEMPTS_BEFORE_BUSY) await delay(RETRY_MS.first, this.leaving.signal);
    if (this.peer) return;
    const { host, port } = this.address;
    const isTaken = !this.listenError || this.listenError.code === 'EADDRINUSE';
    throw new UserError(
      `Port ${port} on ${host} ${isTaken ? 'is in use by another program' : `cannot be opened (${messageOf(this.listenError)})`}. Free it, or set OPENCODE_ANNOTATION_PORT to another port and enter that in Deckhand's Settings, under Coding agents.`,
      'port-busy',
    );
  }

  leave(): void {
    this.leaving.abort();
    this.peer?.close();
    this.closeHub?.();
  }

  private async stay(): Promise<void> {
    const { signal } = this.leaving;
    while (!signal.aborted) {
      this.closeHub ??= await startHub(this.address).catch((error: Error) => void (this.listenError = error));
      this.peer = await this.join();
      if (signal.aborted) return this.leave();
      this.failedAttempts = this.peer ? 0 : this.failedAttempts + 1;
      const pause = Math.min(RETRY_MS.first * 2 ** this.failedAttempts, RETRY_MS.longest);
      await (this.peer?.closed ?? delay(pause, signal).catch(() => undefined));
      this.peer = undefined;
    }
  }

  /** The holder of the port joins itself like any other. */
  private async join(): Promise<Peer | undefined> {
    const channel = await dial(`${this.socketUrl}/member`);
    if (!channel) return undefined;
    const { source } = this;
    const peer = new Peer(channel, [
      handle(listSessions, () => source?.sessions() ?? []),
      handle(deliver, ({ sessionId, annotations }) => source?.deliver(sessionId, annotations)),
    ]);
    return peer.call(hello, {}, AbortSignal.timeout(HELLO_LIMIT_MS)).then(
      () => peer,
      () => void peer.close(),
    );
  }
}
