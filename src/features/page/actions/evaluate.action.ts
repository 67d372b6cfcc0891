import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { outcomeOf } from '../outcome';
import { onTab, takePage } from '../page';
import { label, text } from '../text';

const inputSchema = onTab.extend({ code: z.string().min(1).max(100_000) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    evaluate: typeof inputSchema;
  }
}

export default defineAction({
  name: 'evaluate',
  description: 'Run JavaScript in the page and return its result. For programs: a model is never offered it.',
  input: inputSchema,
  effect: 'page',
  label: () => label.evaluate(),
  ground: ({ tab }, context) => takePage(context, tab),
  intents: ({ code }) => [{ kind: 'evaluate', code }],
  async run({ code }, _, page) {
    const value = await page.control.evaluate(code);
    return { ...outcomeOf(page, { summary: text.evaluated() }), data: { value } };
  },
});
