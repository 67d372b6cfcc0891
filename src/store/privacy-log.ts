import type { LoggedRequest } from '../core/models/network';
import { db } from './db';

export type LogRow = LoggedRequest & { id: number };

const KEPT = { outside: 5000, blocked: 500, device: 500 };
const PRUNE_EVERY = 200;

const log = db.table<LogRow, number, LoggedRequest>('privacyLog');

/** Each route has its own allowance, so that a chatty local model never pushes out what left the device. */
async function prune(): Promise<void> {
  const room = { ...KEPT };
  const newestFirst = await log.reverse().toArray();
  await log.bulkDelete(newestFirst.filter((row) => --room[row.route] < 0).map((row) => row.id));
}

export const privacyLog = {
  async add(request: LoggedRequest): Promise<number> {
    const id = await log.add({ ...request });
    if (id % PRUNE_EVERY === 0) await prune();
    return id;
  },
  async noteReceived(id: number, receivedBytes: number): Promise<void> {
    await log.update(id, { receivedBytes });
  },
  latest: (limit: number, withDevice = true): Promise<LogRow[]> =>
    log
      .reverse()
      .filter((row) => withDevice || row.route !== 'device' || row.kind === 'download')
      .limit(limit)
      .toArray(),
  clear: (): Promise<void> => log.clear(),
};
