import { liveQuery, type Subscription } from 'dexie';
import { type RunRow, runs, startOfLatest, turnsOf } from './runs';

interface TurnsObserver {
  next(turns: RunRow[], hasEarlier: boolean): void;
  error(error: unknown): void;
}

export interface TurnsWatch {
  /** Follows the latest `count` turns and all that come after. Those that it follows already are not read again. */
  follow(count: number): void;
  stop(): void;
}

/**
 * Each turn is followed by itself, so a streamed word costs one read however many are shown, and the others keep
 * their identity.
 */
export function watchTurns(chatId: string, { next, error }: TurnsObserver): TurnsWatch {
  const followed = new Map<string, Subscription>();
  const latest = new Map<string, RunRow | undefined>();
  let shown = { ids: [] as string[], hasEarlier: false };
  let list: Subscription | undefined;

  function report(): void {
    const turns = shown.ids.map((id) => latest.get(id));
    if (turns.every((turn) => turn !== undefined)) next(turns, shown.hasEarlier);
  }

  function followTurn(id: string): void {
    const onTurn = (turn: RunRow | undefined): void => {
      latest.set(id, turn);
      report();
    };
    followed.set(id, liveQuery(() => runs.get(id)).subscribe(onTurn, error));
  }

  function follow(count: number): void {
    // Fixed at the first read, so that a new turn does not push an old one out from under the reader.
    let since: number | undefined;
    const readIds = async (): Promise<string[]> =>
      turnsOf(chatId, (since ??= await startOfLatest(chatId, count))).primaryKeys();
    list?.unsubscribe();
    list = liveQuery(readIds).subscribe((ids) => {
      shown = { ids, hasEarlier: ids.length > 0 && since !== -Infinity };
      for (const id of ids) if (!followed.has(id)) followTurn(id);
      report();
    }, error);
  }

  function stop(): void {
    list?.unsubscribe();
    for (const subscription of followed.values()) subscription.unsubscribe();
  }

  return { follow, stop };
}
