import { liveQuery, type Subscription } from 'dexie';
import { keepingAlive } from '../../browser/keep-alive';
import { acceptLauncherChannels } from '../../browser/launcher-pipe';
import { sessionValue } from '../../browser/session-value';
import { handle } from '../../core/endpoints/endpoint';
import { setLending, shareTab } from '../../core/endpoints/agents';
import type { App, Feature } from '../../core/app/feature';
import { LENDING_KEY, NOT_LENT } from '../../core/integrations/lending';
import { launchedBrowser } from './launched-browser';
import { Lender } from './lender';
import { waitingAgentRuns } from '../../store/agent-questions';
import { mergeBackup } from '../../store/backup/import';

/** Chrome lets nothing but the user open the panel, so the toolbar button says that a question waits there. */
function badgeQuestions(): Subscription {
  return liveQuery(waitingAgentRuns).subscribe(
    (runs) => void chrome.action.setBadgeText({ text: runs.length > 0 ? '?' : '' }),
  );
}

async function whileLent(lent: Promise<unknown>): Promise<void> {
  const badge = badgeQuestions();
  await keepingAlive(lent);
  badge.unsubscribe();
  await chrome.action.setBadgeText({ text: '' });
}

export default function agents(app: App): Feature {
  acceptLauncherChannels(launchedBrowser(app, mergeBackup));
  const lender = new Lender(app, sessionValue(LENDING_KEY, NOT_LENT), whileLent);
  void lender.resume();
  return {
    handlers: [
      handle(setLending, ({ on }) => (on ? lender.start() : lender.stop())),
      handle(shareTab, ({ tabId, shared }) => lender.share(tabId, shared)),
    ],
    erase: () => lender.stop(),
  };
}
