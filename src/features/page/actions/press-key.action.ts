import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { keyName, parseKey } from '../../../lib/keys';
import { actOn, judgedBy, sent } from '../outcome';
import { focusedIn, locate, onTab, takePage } from '../page';
import { label, text } from '../text';

const inputSchema = onTab.extend({
  key: z.string().min(1).max(60),
  target: targetSchema.optional(),
  times: z.int().min(1).max(200).default(1),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    pressKey: typeof inputSchema;
  }
}

export default defineAction({
  name: 'pressKey',
  description: 'Press a key or a shortcut, such as Enter, Escape or Ctrl+A.',
  input: inputSchema,
  effect: 'page',
  commands: ['press Enter', 'press Ctrl+A in Notes', 'press Tab 3 times'],
  plan: {
    fields: { key: 'the key' },
    examples: [{ request: 'tap the escape key', fields: { key: 'escape' } }],
    toInput: ({ key = '' }) => (parseKey(key) ? { key } : undefined),
  },
  label: ({ key, target }) => (target ? label.pressIn({ key, target: targetName(target) }) : label.press({ key })),
  async ground({ key, target, tab }, context) {
    const stroke = parseKey(key);
    if (!stroke) throw new UserError(text.unknownKey({ key }), 'bad-key');
    const page = await takePage(context, tab);
    return { page, stroke, element: target ? await locate(page, target, 'any') : await focusedIn(page) };
  },
  intents: (_, { stroke, element }) => [{ kind: 'key', key: keyName(stroke), element }],
  run: ({ times }, _, { page, stroke, element }) =>
    actOn(page, element, async () => {
      const { control } = page;
      // The focus may have moved while the user was asked, and the approval was for this element.
      if (element) await control.ask(element, 'focus');
      const press = async (): Promise<void> => {
        for (let i = 0; i < times; i++) await control.press(stroke, element);
      };
      const change = await control.observe(press, { element, isKey: true });
      const submits = stroke.key === 'Enter' && element?.form && (element.tag === 'input' || element.form.submits);
      return (submits || (stroke.key === 'Enter' && change.invalid) ? sent : judgedBy)(
        change,
        text.pressed({ key: keyName(stroke) }),
      );
    }),
});
