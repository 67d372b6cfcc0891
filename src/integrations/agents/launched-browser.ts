import type { App } from '../../core/feature';
import { askProgram, importIntoBrowser, listVisibleTabs, runInBrowser } from '../../core/link/browser-methods';
import type { Channel } from '../../core/link/channel';
import { Peer, respondTo } from '../../core/link/peer';
import type { Asker } from '../../core/question';
import { runForClient, type Scope, visibleTabs } from './client-runs';

/**
 * Serves the programs that share a browser launched for them. Each sees every tab but those that another opened,
 * answers its own questions, and takes its tabs along when it goes.
 */
export function launchedBrowser(
  app: App,
  importBackup: (json: string) => Promise<unknown>,
): (channel: Channel) => void {
  const owners = new Map<number, Channel>();

  return (channel) => {
    const own = (): number[] => [...owners.keys()].filter((tabId) => owners.get(tabId) === channel);
    const scope: Scope = {
      of: async () => ({ maySee: (tab) => (owners.get(tab.id) ?? channel) === channel, opened: own() }),
      async noteOpened(_, tabIds) {
        for (const tabId of tabIds) owners.set(tabId, channel);
      },
    };
    const ask: Asker = (question) => peer.call(askProgram, question);
    const peer: Peer = new Peer(channel, [
      respondTo(listVisibleTabs, ({ client }) => visibleTabs(app, scope, client)),
      respondTo(runInBrowser, (request, signal) =>
        runForClient(app, scope, request, { ask, approved: request.approved ? 'all' : undefined }, signal),
      ),
      respondTo(importIntoBrowser, async ({ backup }) => void (await importBackup(backup))),
    ]);

    void peer.closed.then(async () => {
      const left = own();
      await Promise.allSettled(left.map((tabId) => app.services.tabs.close([tabId])));
      for (const tabId of left) owners.delete(tabId);
    });
  };
}
