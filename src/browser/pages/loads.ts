import type { Load, Pages } from '../../core/pages/pages';

type Committed = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

export function causeOf({ transitionType, transitionQualifiers }: Committed): Load['cause'] {
  if (transitionQualifiers.includes('forward_back')) return 'history';
  if (transitionQualifiers.includes('client_redirect')) return 'redirect';
  if (transitionType === 'reload') return 'reload';
  return transitionType === 'link' || transitionType === 'form_submit' ? 'page' : 'typed';
}

/** A page that the address bar loaded ahead of time has a frame id of its own. */
const isShownPage = (load: { frameType: string; documentLifecycle: string }): boolean =>
  load.frameType === 'outermost_frame' && load.documentLifecycle !== 'prerender';

export const watchLoads: Pages['watchLoads'] = ({ began, arrived }, signal) => {
  if (signal.aborted) return;
  const { onBeforeNavigate, onCommitted } = chrome.webNavigation;
  const begin = (load: chrome.webNavigation.WebNavigationBaseCallbackDetails): void => {
    if (isShownPage(load)) began(load.tabId);
  };
  const commit = (load: Committed): void => {
    if (isShownPage(load)) arrived({ tabId: load.tabId, url: load.url, cause: causeOf(load) });
  };
  onBeforeNavigate.addListener(begin);
  onCommitted.addListener(commit);
  signal.addEventListener('abort', () => {
    onBeforeNavigate.removeListener(begin);
    onCommitted.removeListener(commit);
  });
};
