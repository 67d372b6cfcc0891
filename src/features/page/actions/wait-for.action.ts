import { z } from 'zod';
import { type ActionContext, defineAction } from '../../../core/actions/action';
import { delay } from '../../../lib/async';
import { type Target, targetSchema } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import type { Tab } from '../../../core/tabs/tabs';
import { fold } from '../../../lib/words';
import { oneLine } from '../../../lib/text';
import { isNotFound, onTab, takePage } from '../page';
import { label, text } from '../text';

const POLL_MS = 150;

const bare = (words: string): string => oneLine(fold(words));

/** By words alone: this runs several times a second, and must never ask the user or a model. */
async function isShown(target: Target, tab: Tab, context: ActionContext): Promise<boolean> {
  const {
    signal,
    services: { pages },
  } = context;
  const {
    text: words,
    selector,
    ref,
    role,
    recorded,
  } = typeof target === 'string' ? ({ text: target } as Exclude<Target, string>) : target;
  if (selector) return (await pages.select(tab.id, selector, signal)).some(({ visible }) => visible);
  if (ref) return (await pages.byRef(tab.id, ref, signal))?.visible ?? false;
  const wanted = bare(words ?? recorded?.name ?? '');
  if (wanted && !role && bare(await pages.text(tab.id, signal)).includes(wanted)) return true;
  const { elements } = await pages.index(tab.id, signal);
  return elements.some((each) => each.visible && (!role || each.role === role) && bare(each.name).includes(wanted));
}

const inputSchema = onTab.extend({
  target: targetSchema.optional(),
  text: z.string().trim().min(1).max(500).optional(),
  gone: z.boolean().optional(),
  timeoutMs: z.number().min(0).max(600_000).default(15_000),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    waitFor: typeof inputSchema;
  }
}

export default defineAction({
  name: 'waitFor',
  description: 'Wait until an element or a text appears or goes; with neither, until the page is quiet.',
  input: inputSchema,
  effect: 'read',
  commands: ['wait for "Order placed"', 'wait until Loading disappears', 'wait for the page to load'],
  plan: {
    fields: { text: 'the words to wait for' },
    examples: [{ request: 'hold on till it says Upload complete', fields: { text: 'Upload complete' } }],
    toInput: (fields) => (fields.text ? { text: fields.text } : undefined),
  },
  label(input) {
    const target = input.target ?? input.text;
    return target
      ? label[input.gone ? 'waitUntilGone' : 'waitFor']({ target: targetName(target) })
      : label.waitForQuiet();
  },
  async run({ target: element, text: words, gone = false, timeoutMs, tab: query }, context) {
    const target = element ?? words;
    if (!target) {
      const isQuiet = await (await takePage(context, query)).control.quiet(timeoutMs);
      return isQuiet ? { summary: text.settled() } : { summary: text.stillBusy(), unverified: true };
    }
    const name = targetName(target);
    const deadline = Date.now() + timeoutMs;
    const look = async (): Promise<boolean | undefined> =>
      isShown(target, await context.tab(query), context).catch((error: unknown) =>
        isNotFound(error) ? undefined : Promise.reject(error),
      );
    while ((await look()) !== !gone) {
      if (Date.now() > deadline)
        throw new UserError(
          (gone ? text.neverVanished : text.neverAppeared)({ name, seconds: timeoutMs / 1000 }),
          'timed-out',
        );
      await delay(POLL_MS, context.signal);
    }
    return { summary: (gone ? text.vanished : text.appeared)({ name }) };
  },
});
