import { createQueue } from '../lib/async';

const inTurn = createQueue();

/**
 * Ollama and MCP servers refuse a POST that names an extension as its origin. This drops the header from the
 * extension's own requests to that one server; those of web pages keep theirs, so its protection against them stays.
 */
export function hideOriginFrom(url: string): Promise<void> {
  const urlFilter = `|${new URL(url).origin}/`;
  return inTurn(async () => {
    const rules = await chrome.declarativeNetRequest.getSessionRules();
    if (rules.some((rule) => rule.condition.urlFilter === urlFilter)) return;
    await chrome.declarativeNetRequest.updateSessionRules({
      addRules: [
        {
          id: Math.max(0, ...rules.map((rule) => rule.id)) + 1,
          condition: { urlFilter, initiatorDomains: [chrome.runtime.id], resourceTypes: ['xmlhttprequest'] },
          action: { type: 'modifyHeaders', requestHeaders: [{ header: 'Origin', operation: 'remove' }] },
        },
      ],
    });
  });
}
