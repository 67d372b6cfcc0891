import { abortable } from '../lib/async';
import { UserError } from '../core/app/errors';
import type { Tab } from '../core/tabs/tabs';
import type { Session } from './session';
import { text } from './text';

const WAIT_LIMIT_MS = 60_000;

interface Lock {
  holder: Session;
  released: Promise<void>;
  release(): void;
}

const locks = new Map<number, Lock>();

export function releaseTab(session: Session): void {
  for (const [tabId, lock] of locks) {
    if (lock.holder !== session) continue;
    locks.delete(tabId);
    lock.release();
  }
}

/** A run holds the tab that it last wrote to until it ends. It holds only one, so two runs cannot deadlock. */
export async function claimTab(session: Session, tab: Tab): Promise<void> {
  if (locks.get(tab.id)?.holder === session) return;
  releaseTab(session);
  let patience: AbortSignal | undefined;
  for (let lock = locks.get(tab.id); lock; lock = locks.get(tab.id)) {
    patience ??= AbortSignal.any([session.signal, AbortSignal.timeout(WAIT_LIMIT_MS)]);
    session.run.status = text.tabBusy();
    session.saveSoon();
    await abortable(lock.released, patience).catch(() => {
      throw new UserError(text.tabStillBusy({ title: tab.title }), 'tab-busy');
    });
    session.run.status = undefined;
  }
  session.signal.throwIfAborted();
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  locks.set(tab.id, { holder: session, released, release });
}
