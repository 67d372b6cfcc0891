import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hostOf } from '../../../lib/address';
import { targetSchema } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { handOver } from '../hand-over';
import { text } from '../text';

const inputSchema = z.object({ target: targetSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    askForFile: typeof inputSchema;
  }
}

export default defineAction({
  name: 'askForFile',
  description: 'Give a field the file that is attached to the request, or else pause while the user chooses one.',
  input: inputSchema,
  effect: 'read',
  label: ({ target }) => text.askForFile({ field: targetName(target) }),
  async run({ target }, context) {
    const { run, services, signal } = context;
    if (run.attachments?.files?.length) {
      context.enqueue([{ action: 'uploadFile', input: { target } }]);
      return { summary: '' };
    }
    const tab = await context.tab();
    const element = await context.element(tab, target, 'upload');
    const field = element.name || targetName(target);
    const before = await services.pages.fingerprint(tab.id, signal);
    // Many pages take the file out of the field at once, and show it in their own way.
    const hasFile = async (): Promise<boolean> =>
      (await services.pages.byRef(tab.id, element.ref, signal))?.state.filled !== false ||
      (await services.pages.fingerprint(tab.id, signal)) !== before;
    await handOver(context, tab, field, text.pleaseChoose({ field, host: hostOf(tab.url) }), hasFile);
    return { summary: text.chosen({ field }) };
  },
});
