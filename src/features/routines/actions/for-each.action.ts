import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { toWebAddress } from '../../../lib/address';
import { conditionWords } from '../../../wording/conditions';
import { UserError } from '../../../core/app/errors';
import { type RowQuery, rowQuerySchema } from '../../../core/routines/loop';
import { allSteps } from '../../../core/routines/routine';
import { truncate } from '../../../lib/text';
import { structureText as text } from '../text';

function labelOf({ noun, which, place, except, where, thisPageOnly }: RowQuery): string {
  const limits = [
    which,
    place,
    where && conditionWords(where),
    except && text.except({ names: except }),
    thisPageOnly && text.thisPage(),
  ].filter(Boolean);
  const each = noun ? text.forEach({ noun }) : text.forEachRow();
  return truncate(limits.length > 0 ? `${each} (${limits.join('; ')})` : each, 200);
}

const inputSchema = rowQuerySchema.extend({
  /** The list's address. Without it, the list is sought from the page in front. */
  url: z.string().trim().max(20_000).optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    forEach: typeof inputSchema;
  }
}

export default defineAction({
  name: 'forEach',
  description: 'Do the steps that it holds once for each row of a list, across its pages.',
  input: inputSchema,
  // It only lists the rows. The runner then takes them in turn.
  effect: 'read',
  label: labelOf,
  async run({ url, ...query }, context) {
    const { actions, step, services } = context;
    const address = url && toWebAddress(url);
    if (url) await context.perform({ action: 'usePage', input: { url } });
    if (url && (await context.tab()).url !== address) await context.perform({ action: 'navigateTo', input: { url } });
    // As at a sign-in page, which has no rows but is no empty list.
    const { url: reached } = await context.tab();
    if (address && !reached.startsWith(address.replace(/\/?(?:[?#].*)?$/, '')))
      throw new UserError(text.ledElsewhere({ address: truncate(reached, 100) }), 'wrong-page');
    const loop = await services.lists.gather(query, context);
    const inner = allSteps(step.template?.step.steps ?? []).flatMap(({ action, input }) => {
      const known = actions.get(action);
      return known && known.effect !== 'read' ? known.label(known.input.parse(input)) : [];
    });
    if (loop.rows.length > 0 && inner.length > 0) {
      const task = truncate(inner.join('; '), 160);
      await context.authorize({ kind: 'rows', task, rows: loop.rows.map(({ name }) => name) });
    }
    const summary = loop.rows.length > 0 ? '' : text.noRows({ loop: labelOf(query) });
    return { summary, unverified: loop.isPartial, kept: { loop } };
  },
});
