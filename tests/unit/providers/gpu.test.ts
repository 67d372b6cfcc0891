import { afterEach, expect, test, vi } from 'vitest';
import { findGpu } from '../../../src/inference/chat/gpu';

const card = (vendor, ...features) => ({ info: { vendor }, features: new Set(features) });

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['a card with half floats is used', card('nvidia', 'shader-f16'), 'Linux', { onGpu: true }],
  [
    'an NVIDIA card on Linux has them withheld',
    card('nvidia'),
    'Linux',
    { onGpu: false, obstacle: 'halfFloatsWithheld' },
  ],
  ['one on Windows lacks them', card('nvidia'), 'Windows', { onGpu: false, obstacle: 'noHalfFloats' }],
  ['with no card there is nothing to explain', null, 'Linux', { onGpu: false }],
])('%s', async (_case, adapter, userAgent, found) => {
  vi.stubGlobal('navigator', { userAgent, gpu: { requestAdapter: async () => adapter } });
  expect(await findGpu()).toEqual(found);
});
