import { UserError } from '../../core/app/errors';
import { beginLoad, loaded } from '../tabs/loading';
import { text } from './text';

const STORES =
  /^https:\/\/(?:chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons)/;

/** The address that each tab was still loading when last waited for: a page that never finishes loading is waited for only once. */
const awaitedLoads = new Map<number, string | undefined>();

async function checkAccess(url: string): Promise<void> {
  if (url.startsWith('file:')) {
    if (!(await chrome.extension.isAllowedFileSchemeAccess())) throw new UserError(text.localFile(), 'restricted');
  } else if (!/^https?:/.test(url) || STORES.test(url)) throw new UserError(text.restricted(), 'restricted');
}

/** Wakes a tab and waits for its load. `thaw` frees a page that froze as it loaded, and says whether it had. */
export async function ready(tabId: number, signal: AbortSignal, thaw?: () => Promise<boolean>): Promise<void> {
  const tab = await chrome.tabs.get(tabId).catch(() => undefined);
  if (!tab) throw new UserError(text.tabClosed(), 'tab-closed');
  await checkAccess(tab.pendingUrl ?? tab.url ?? '');
  const isAsleep = tab.discarded || tab.status === 'unloaded';
  if (!isAsleep && tab.status !== 'loading') return void awaitedLoads.delete(tabId);
  if (isAsleep) await beginLoad(tabId, () => chrome.tabs.reload(tabId));
  else if ((await thaw?.()) || (!tab.pendingUrl && awaitedLoads.get(tabId) === tab.url)) return;
  const { url, loading } = await loaded(tabId, signal);
  if (!loading) return;
  awaitedLoads.set(tabId, url);
  await thaw?.();
}
