import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { dialogLine } from '../outcome';
import { onTab, takePage } from '../page';
import { label, text } from '../text';

const inputSchema = onTab.extend({ accept: z.boolean().default(true), text: z.string().max(2000).optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    answerDialog: typeof inputSchema;
  }
}

export default defineAction({
  name: 'answerDialog',
  description: 'Accept or dismiss the dialog that the step before it brings up.',
  input: inputSchema,
  effect: 'read',
  commands: ['accept the dialog', 'dismiss the dialog', 'answer the prompt with "Ada"'],
  label: ({ accept }) => (accept ? label.accept() : label.dismiss()),
  /** The answer was given while the step before this one waited on the frozen page. This confirms that it was. */
  async run({ accept, tab }, context) {
    const dialog = (await takePage(context, tab)).control.dialogs.at(-1);
    if (!dialog) throw new UserError(text.noDialog(), 'not-found');
    return {
      summary: dialogLine(dialog),
      unverified: (dialog.type !== 'alert' && dialog.accepted !== accept) || undefined,
    };
  },
});
