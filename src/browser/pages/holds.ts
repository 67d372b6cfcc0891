import { hasCode } from '../../core/app/errors';
import { createQueue } from '../../lib/async';
import { attach, detach, enableDomains, giveSize, type Send, sender } from './debugger';
import { Dialogs } from './dialogs';

/** A tab that one or more runs are working on. The debugger is attached to no other. */
export class Hold {
  readonly owners = new Set<string>();
  readonly dialogs: Dialogs;
  actedAt = 0;
  /** The question that the last act left waiting on the page. */
  confirmation?: string;
  private attachment?: AbortController;

  constructor(readonly tabId: number) {
    this.dialogs = new Dialogs(tabId);
  }

  get isAttached(): boolean {
    return this.attachment !== undefined;
  }

  sender(signal: AbortSignal): Send | undefined {
    return this.attachment && sender(this.tabId, signal);
  }

  /** `first` runs before anything that needs the page to answer. */
  async attach(signal: AbortSignal, first?: (send: Send) => Promise<void>): Promise<void> {
    const isNew = await inOrder(async () => {
      if (this.attachment || holds.get(this.tabId) !== this || !(await attach(this.tabId))) return false;
      this.attachment = new AbortController();
      this.dialogs.listen(this.attachment.signal);
      return true;
    });
    if (!isNew) return;
    try {
      const send = sender(this.tabId, signal);
      await first?.(send);
      await enableDomains(send);
      await giveSize(this.tabId, send);
    } catch (error) {
      await this.detach();
      if (signal.aborted || hasCode(error, 'page-silent')) throw error;
    }
  }

  detach(): Promise<void> {
    return inOrder(async () => {
      await this.dialogs.dismiss();
      if (this.attachment) await detach(this.tabId);
      this.noteDetached();
    });
  }

  noteDetached(): void {
    this.attachment?.abort();
    this.attachment = undefined;
  }
}

/** One run's detaching must not overtake the next one's attaching. */
const inOrder = createQueue();
const holds = new Map<number, Hold>();

export const holdOn = (tabId: number): Hold | undefined => holds.get(tabId);

export function takeHold(tabId: number, owner: string): Hold {
  const hold = holds.get(tabId) ?? new Hold(tabId);
  holds.set(tabId, hold);
  hold.owners.add(owner);
  return hold;
}

/** Lets go of every tab that a run holds. */
export async function release(owner: string): Promise<void> {
  const freed = [...holds.values()].filter(({ owners }) => owners.delete(owner) && owners.size === 0);
  for (const { tabId } of freed) holds.delete(tabId);
  await Promise.all(freed.map((hold) => hold.detach()));
}

/** Holds a tab for one piece of work, whether or not a run does too. */
export async function withHold<Result>(tabId: number, work: (hold: Hold) => Promise<Result>): Promise<Result> {
  const owner = crypto.randomUUID();
  try {
    return await work(takeHold(tabId, owner));
  } finally {
    await release(owner);
  }
}

/** Chrome detaches by itself when a tab closes or shows a page that it protects, and when the user cancels its bar. */
export function onDebuggingCancelled(stop: (owner: string) => void): void {
  chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
    const hold = tabId === undefined ? undefined : holds.get(tabId);
    hold?.noteDetached();
    if (reason === 'canceled_by_user') for (const owner of hold?.owners ?? []) stop(owner);
  });
}
