import { createPages } from '../../browser/pages';
import { placeBadges } from '../../browser/pages/badges';
import { detachLeftovers } from '../../browser/pages/debugger';
import { holdOn, onDebuggingCancelled, release } from '../../browser/pages/holds';
import { isOnSite } from '../../lib/address';
import { handle } from '../../core/endpoints/endpoint';
import { refreshBadges, reportDialog } from '../../core/endpoints/pages';
import type { App, Supplier } from '../../core/app/feature';

export default function pages({ services, runner }: App): Supplier<'pages'> {
  detachLeftovers();
  onDebuggingCancelled((runId) => void runner.stop(runId));
  return {
    services: { pages: createPages(() => services.settings.read()) },
    runEnded: (run) => release(run.id),
    handlers: [
      handle(refreshBadges, async ({ windowId, on }) => {
        const [tab, { blockedSites }] = await Promise.all([services.tabs.current(windowId), services.settings.read()]);
        const isWanted = on && tab && !tab.discarded && !blockedSites.some((site) => isOnSite(tab.url, site));
        await placeBadges(isWanted ? tab.id : undefined);
      }),
      handle(reportDialog, ({ isOpen, ...dialog }, { tabId = -1 }) => holdOn(tabId)?.dialogs.report(dialog, isOpen)),
    ],
  };
}
