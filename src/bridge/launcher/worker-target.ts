import { delay } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import type { DevToolsPipe } from './devtools-pipe';

const WORKER_LIMIT_MS = 60_000;
const POLL_MS = 20;

export interface Target {
  targetId: string;
  type: string;
  url: string;
}

export async function eventually<Value>(look: () => Promise<Value | undefined | false>): Promise<Value> {
  for (const deadline = Date.now() + WORKER_LIMIT_MS; Date.now() < deadline; await delay(POLL_MS)) {
    const value = await look();
    if (value) return value;
  }
  throw new UserError('The extension did not start. Run "npm run build", then try again.', 'no-browser');
}

/** Resolves with the id of the extension's worker, once there is one other than `outgoing`. */
export function workerTarget(devTools: DevToolsPipe, extensionId: string, outgoing?: string): Promise<string> {
  return eventually(async () => {
    const { targetInfos } = await devTools.send<{ targetInfos: Target[] }>('Target.getTargets');
    const workers = targetInfos.filter(({ type, url }) => type === 'service_worker' && url.includes(extensionId));
    return workers.every(({ targetId }) => targetId !== outgoing) && workers[0]?.targetId;
  });
}
