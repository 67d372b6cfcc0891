import { hostOf, isOnSite } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import type { App } from '../../core/app/feature';
import type { Lending, SessionValue } from '../../core/integrations/lending';
import { listVisibleTabs, runInBrowser } from '../../core/endpoints/browser-methods';
import { type Handler, handle } from '../../core/endpoints/endpoint';
import { runForClient, type Scope, visibleTabs } from './client-runs';
import { text } from './text';

/**
 * What an agent may ask of the user's own browser. It sees the shared tabs and those that it opened, takes no focus, and
 * its word approves nothing. Its model may be anywhere, so private sites are kept from it.
 */
export function lentBrowser(app: App, lending: SessionValue<Lending>, untilTakenBack: () => AbortSignal): Handler[] {
  async function withholding(): Promise<(url: string) => boolean> {
    const { privateSites, blockedSites } = await app.services.settings.read();
    return (url) => [...privateSites, ...blockedSites].some((site) => isOnSite(url, site));
  }

  const scope: Scope = {
    async of(client) {
      const [state, isWithheld] = await Promise.all([lending.read(), withholding()]);
      const opened = state.opened[client.id] ?? [];
      const granted = new Set(state.on ? [...state.sharedTabIds, ...opened] : []);
      return { maySee: (tab) => granted.has(tab.id) && !isWithheld(tab.url), opened };
    },
    noteOpened: (client, tabIds) =>
      lending.update(({ on, opened }) =>
        on ? { opened: { ...opened, [client.id]: [...(opened[client.id] ?? []), ...tabIds] } } : {},
      ),
  };

  return [
    handle(listVisibleTabs, ({ client }) => visibleTabs(app, scope, client)),
    handle(runInBrowser, async (request, _sender, signal) => {
      const ending = AbortSignal.any([signal, untilTakenBack()]);
      const report = await runForClient(app, scope, request, { background: true }, ending);
      const withheld = report.run.visited.find(await withholding());
      if (withheld) throw new UserError(text.withheld({ site: hostOf(withheld) }), 'private-site');
      return report;
    }),
  ];
}
