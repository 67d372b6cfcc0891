import { isLoopback } from '../../lib/address';
import { delay } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import type { App } from '../../core/app/feature';
import { type Lending, NOT_LENT, type SessionValue } from '../../core/integrations/lending';
import { type Channel, whenOpen } from '../../link/channel';
import { Peer } from '../../link/peer';
import { seal } from '../../link/seal';
import { lentBrowser } from './lent-browser';
import { text } from './text';

const RETRY_MS = 2000;
/** Waiting keeps the worker awake, so it does not go on for ever. */
const UNUSED_LIMIT_MS = 60 * 60_000;

/**
 * While lending is on, keeps one socket waiting at the agents' port; an agent that takes it gets it for itself, and
 * another is opened. While it is off, nothing connects.
 */
export class Lender {
  private readonly channels = new Set<Channel>();
  private waiting?: AbortController;
  private lastUsed = 0;
  private sharing = new AbortController();

  constructor(
    private readonly app: App,
    private readonly lending: SessionValue<Lending>,
    private readonly whileLent: (lent: Promise<unknown>) => Promise<void>,
  ) {}

  /** After a restart of the worker, which the user cannot see. */
  async resume(): Promise<void> {
    if (!(await this.lending.read()).on) return;
    await this.lending.update(() => ({ agents: 0 }));
    await this.start().catch(() => this.stop());
  }

  async start(): Promise<void> {
    const { endpoint, token } = (await this.app.services.settings.read()).codingAgents;
    if (!token) throw new UserError(text.noCode(), 'not-set-up');
    if (!isLoopback(endpoint)) throw new UserError(text.notLoopback(), 'not-set-up');
    if (this.waiting) return;
    const { signal } = (this.waiting = new AbortController());
    await this.lending.update(() => ({ on: true }));
    const address = `${endpoint.replace(/^http/i, 'ws').replace(/\/+$/, '')}/browser`;
    void this.whileLent(Promise.allSettled([this.waitForAgents(address, token, signal), this.lapseWhenUnused(signal)]));
  }

  /** Drops every agent, which stops its runs, and takes back every tab. */
  async stop(): Promise<void> {
    this.waiting?.abort();
    this.waiting = undefined;
    for (const channel of this.channels) channel.close();
    await this.lending.update(() => NOT_LENT);
  }

  /** Taking a tab back also takes it from the agent that opened it, and stops the runs that began while it was shared. */
  async share(tabId: number, shared: boolean): Promise<void> {
    const without = (tabIds: number[]): number[] => tabIds.filter((id) => id !== tabId);
    await this.lending.update(({ sharedTabIds, opened }) =>
      shared
        ? { sharedTabIds: [...without(sharedTabIds), tabId] }
        : {
            sharedTabIds: without(sharedTabIds),
            opened: Object.fromEntries(Object.entries(opened).map(([client, tabIds]) => [client, without(tabIds)])),
          },
    );
    if (shared) return;
    this.sharing.abort();
    this.sharing = new AbortController();
  }

  private async waitForAgents(address: string, token: string, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const socket = await whenOpen(new WebSocket(address));
      if (signal.aborted) return socket?.close();
      if (!socket || !(await this.offer(socket, token, signal))) await delay(RETRY_MS, signal);
    }
  }

  /** Resolves with whether an agent took the socket. */
  private async offer(socket: Channel, token: string, signal: AbortSignal): Promise<boolean> {
    this.channels.add(socket);
    const greeting = await socket.receive();
    const channel = greeting && (await seal(socket, token, greeting));
    if (greeting && !signal.aborted) await this.lending.update(() => ({ wrongCode: !channel }));
    if (channel) void this.serve(channel).finally(() => this.channels.delete(socket));
    else this.channels.delete(socket);
    return Boolean(channel);
  }

  private async serve(channel: Channel): Promise<void> {
    const peer = new Peer(
      channel,
      lentBrowser(this.app, this.lending, () => this.sharing.signal),
    );
    await this.lending.update(({ agents }) => ({ agents: agents + 1 }));
    await peer.closed;
    this.lastUsed = Date.now();
    await this.lending.update(({ agents }) => ({ agents: Math.max(agents - 1, 0) }));
  }

  private async lapseWhenUnused(signal: AbortSignal): Promise<void> {
    this.lastUsed = Date.now();
    for (let left = UNUSED_LIMIT_MS; left > 0; left = this.lastUsed + UNUSED_LIMIT_MS - Date.now()) {
      await delay(left, signal);
      if ((await this.lending.read()).agents > 0) this.lastUsed = Date.now();
    }
    await this.stop();
  }
}
