/** Calls back whenever a tab sends a form or a request that may change something. Returns a function that ends it. */
export function watchWrites(onWrite: () => void): () => void {
  const { onBeforeRequest } = chrome.webRequest;
  const listener = ({ method, tabId }: chrome.webRequest.OnBeforeRequestDetails): undefined => {
    if (tabId >= 0 && !/^(?:GET|HEAD|OPTIONS)$/.test(method)) onWrite();
  };
  onBeforeRequest.addListener(listener, {
    urls: ['http://*/*', 'https://*/*'],
    types: ['main_frame', 'sub_frame', 'xmlhttprequest'],
  });
  return () => onBeforeRequest.removeListener(listener);
}
