import { liveQuery, type Subscription } from 'dexie';
import { type RunRow, runs, startOfLatest, turnsOf } from './runs';

export interface TurnsObserver {
  next(turns: RunRow[], hasEarlier: boolean): void;
  error(error: unknown): void;
}

/**
 * Follows a chat's latest `count` turns and all that come after, and returns a function that stops. Each turn is
 * followed by itself, so a streamed word costs one read however many are shown, and the others keep their identity.
 */
export function watchTurns(chatId: string, count: number, { next, error }: TurnsObserver): () => void {
  const followed = new Map<string, { subscription: Subscription; turn?: RunRow }>();
  let ids: string[] = [];
  // Fixed at the first read, so that a new turn does not push an old one out from under the reader.
  let since: number | undefined;

  function report(): void {
    const turns = ids.map((id) => followed.get(id)?.turn);
    if (turns.every((turn) => turn !== undefined)) next(turns, turns.length > 0 && since !== -Infinity);
  }

  function follow(id: string): void {
    const onTurn = (turn: RunRow | undefined): void => {
      followed.get(id)!.turn = turn;
      report();
    };
    followed.set(id, { subscription: liveQuery(() => runs.get(id)).subscribe(onTurn, error) });
  }

  const readIds = async (): Promise<string[]> =>
    turnsOf(chatId, (since ??= await startOfLatest(chatId, count))).primaryKeys();
  const list = liveQuery(readIds).subscribe((latest) => {
    ids = latest;
    for (const id of ids) if (!followed.has(id)) follow(id);
    report();
  }, error);

  return () => {
    list.unsubscribe();
    for (const { subscription } of followed.values()) subscription.unsubscribe();
  };
}
