import { afterEach, expect, test, vi } from 'vitest';
import { pageTools } from '../../../src/browser/page-tools';

function pageWith(executeTool) {
  vi.stubGlobal('document', { modelContext: { getTools: async () => [{ name: 'add' }], executeTool } });
  vi.stubGlobal('chrome', {
    scripting: { executeScript: async ({ func, args }) => [{ result: await func(...args) }] },
  });
}

afterEach(() => vi.unstubAllGlobals());

test('a Chrome that wants a tool’s arguments as JSON text gets them so', async () => {
  pageWith(async (_tool, input) => {
    if (typeof input !== 'string') throw new DOMException('Failed to parse input arguments', 'UnknownError');
    return `Added ${JSON.parse(input).item}`;
  });
  expect(await pageTools.call(1, 'add', { item: 'milk' })).toBe('Added milk');
});

test('a tool that fails is not run a second time', async () => {
  const executeTool = vi.fn().mockRejectedValue(new Error('The list is full'));
  pageWith(executeTool);
  await expect(pageTools.call(1, 'add', {})).rejects.toThrow('The list is full');
  expect(executeTool).toHaveBeenCalledOnce();
});
