import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hostOf } from '../../../lib/address';
import { type Target, targetSchema } from '../../../core/pages/element';
import { UserError } from '../../../core/app/errors';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { handOver } from '../hand-over';
import { text } from '../text';

function nameOf(target: Target = ''): string {
  return (typeof target === 'string' ? target : target.recorded?.name || target.text) || text.secretField();
}

const inputSchema = z.object({ target: targetSchema.optional(), tab: tabQuerySchema.optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    askToType: typeof inputSchema;
  }
}

export default defineAction({
  name: 'askToType',
  description: 'Pause while the user types a password or another secret into a field.',
  input: inputSchema,
  effect: 'read',
  label: ({ target }) => text.askToType({ field: nameOf(target) }),
  async ground({ target, tab: query }, context) {
    const tab = await context.tab(query);
    const element = await (target
      ? context.element(tab, target, 'type')
      : context.services.pages.focused(tab.id, context.signal));
    if (!element) throw new UserError(text.noField(), 'not-found');
    return { tab, element };
  },
  async run({ target }, context, { tab, element }) {
    const field = element.name || nameOf(target);
    const question = text.pleaseType({ field, host: hostOf(element.frameUrl) || hostOf(tab.url) });
    await handOver(context, tab, field, question, async () => {
      // A field that is gone was sent by the user, with Enter.
      const { state } = (await context.services.pages.byRef(tab.id, element.ref, context.signal)) ?? {};
      return Boolean(!state || state.filled || state.value);
    });
    return { summary: text.typed({ field }) };
  },
});
