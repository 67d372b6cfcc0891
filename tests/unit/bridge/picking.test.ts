import { expect, test, vi } from 'vitest';
import { Picking } from '../../../src/features/agents/annotations/picking';

test('a picker that is started while the last one is ending is not ended with it', async () => {
  const tab = { id: 1, url: 'http://app.test/', active: true };
  const state = { 1: { ticket: 'old', draft: { id: 'a' } } };
  const picker = { start: vi.fn(async () => {}), stop: vi.fn() };
  const picking = new Picking({
    services: {
      tabs: { current: async () => tab, get: async () => tab },
      settings: { read: async () => ({ blockedSites: [] }) },
    },
    picker,
    pickers: { read: async () => ({ ...state }), update: async (change) => Object.assign(state, change()) },
    store: { count: async () => 0, put: () => new Promise(setImmediate) },
  });
  await Promise.all([picking.finished('old', 'add', 'Wider', { tabId: 1 }), picking.start()]);
  expect(state[1]).toEqual({ ticket: picker.start.mock.calls[0][1].ticket });
  expect(picker.stop).toHaveBeenCalledBefore(picker.start);
});
