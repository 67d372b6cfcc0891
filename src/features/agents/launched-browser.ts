import { createQueue } from '../../lib/async';
import type { App } from '../../core/app/feature';
import {
  askProgram,
  importIntoBrowser,
  listVisibleTabs,
  runInBrowser,
  type RunReport,
} from '../../core/endpoints/browser-methods';
import type { Channel } from '../../link/channel';
import { handle } from '../../core/endpoints/endpoint';
import { Peer } from '../../link/peer';
import type { Asker } from '../../core/runs/question';
import { type ClientRequest, runForClient, type Scope, visibleTabs } from './client-runs';

/**
 * Serves the programs that share a browser launched for them. Each sees every tab but those that another opened,
 * answers its own questions, and takes its tabs along when it goes.
 */
export function launchedBrowser(
  app: App,
  importBackup: (json: string) => Promise<unknown>,
): (channel: Channel) => void {
  const owners = new Map<number, Channel>();
  /** A tab gets its owner when the run that opened it ends. Until then it is known only by being newer than that run. */
  const underWay = new Set<{ channel: Channel; earlierTabIds: Set<number> }>();

  return (channel) => {
    const own = (): number[] => [...owners.keys()].filter((tabId) => owners.get(tabId) === channel);
    const isFree = (tabId: number): boolean =>
      !owners.has(tabId) && [...underWay].every((run) => run.channel === channel || run.earlierTabIds.has(tabId));
    const scope: Scope = {
      of: async () => ({ maySee: ({ id }) => owners.get(id) === channel || isFree(id), opened: own() }),
      async noteOpened(_, tabIds) {
        for (const tabId of tabIds) owners.set(tabId, channel);
      },
    };
    const ask: Asker = (question) => peer.call(askProgram, question);

    async function run(request: ClientRequest, signal: AbortSignal): Promise<RunReport> {
      const { tabs } = await app.services.tabs.arrangement();
      const entry = { channel, earlierTabIds: new Set(tabs.map(({ id }) => id)) };
      underWay.add(entry);
      try {
        return await runForClient(app, scope, request, { ask, approved: request.approved ? 'all' : undefined }, signal);
      } finally {
        underWay.delete(entry);
      }
    }

    const inTurn = createQueue();
    const peer: Peer = new Peer(channel, [
      handle(listVisibleTabs, ({ client }) => visibleTabs(app, scope, client)),
      handle(runInBrowser, (request, _sender, signal) => inTurn(() => run(request, signal))),
      handle(importIntoBrowser, async ({ backup }) => void (await importBackup(backup))),
    ]);

    async function closeOwnTabs(): Promise<void> {
      const left = own();
      await Promise.allSettled(left.map((tabId) => app.services.tabs.close([tabId])));
      for (const tabId of left) owners.delete(tabId);
    }
    // In turn, since a run that was cut off may have opened one.
    void peer.closed.then(() => inTurn(closeOwnTabs));
  };
}
