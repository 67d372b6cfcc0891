import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { delay } from '../../../lib/async';
import { text } from '../text';

const MAX_WAIT_MS = 600_000;

const inputSchema = z.object({ ms: z.number().min(0).max(MAX_WAIT_MS, 'at most ten minutes') });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    waitMs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'waitMs',
  description: 'Wait for a time, up to ten minutes.',
  input: inputSchema,
  effect: 'read',
  commands: ['wait 2 seconds'],
  plan: {
    fields: { seconds: 'a number' },
    examples: [{ request: 'hold on for 5 seconds', fields: { seconds: '5' } }],
    toInput: ({ seconds }) => (Number(seconds) > 0 ? { ms: Number(seconds) * 1000 } : undefined),
  },
  label: ({ ms }) => text.wait({ seconds: ms / 1000 }),
  async run({ ms }, { signal }) {
    await delay(ms, signal);
    return { summary: text.waited({ seconds: ms / 1000 }) };
  },
});
