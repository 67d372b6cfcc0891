import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { type PageElement, type Target, targetSchema } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import type { Intent } from '../../../core/actions/intent';
import { fill } from '../fields/fill';
import { LONGEST_QUOTED } from '../fields/typing';
import { namedKey } from '../keys';
import { clickOn, outcomeOf, type Result, sent, withBadge } from '../outcome';
import { focusedIn, isNotFound, locate, onTab, type Page, takePage } from '../page';
import { submitButtonOf } from '../submit';
import { label, text } from '../text';

const input = onTab.extend({
  fields: z
    .array(z.object({ target: targetSchema.optional(), value: z.string().max(100_000) }))
    .min(1)
    .max(100)
    .describe('A field with no target is the one that has the focus.'),
  submit: z.boolean().optional(),
  slowly: z.boolean().optional().describe('Key by key, however long the text.'),
});
type Input = z.output<typeof input>;

async function locateField(page: Page, target?: Target): Promise<PageElement> {
  const element = target ? await locate(page, target, 'type') : await focusedIn(page);
  if (!element || (!target && !element.state.editable)) throw new UserError(text.noFocus(), 'not-found');
  return element;
}

/** Enter sends a form from a one-line field, and a message from a box that is in no form. */
const submitsByEnter = ({ tag, form, state }: PageElement): boolean =>
  Boolean(state.editable) && (tag === 'input' || !form?.submitName);

/** One intent for each field that has been found so far. */
function entering({ fields, submit }: Input, elements: PageElement[]): Intent[] {
  const entries = fields.flatMap(({ value }, i) => (elements[i] ? { element: elements[i], value } : []));
  return entries.map((entry, i) => {
    const submits = submit && i === fields.length - 1 && submitsByEnter(entry.element);
    return { kind: 'enter', ...entry, submits, after: entries.slice(0, i) };
  });
}

async function submitFrom(page: Page, field: PageElement): Promise<Result> {
  const { context, control } = page;
  if (submitsByEnter(field)) {
    await control.ask(field, 'focus');
    return sent(
      await control.observe(() => control.press(namedKey('Enter'), field), { element: field }),
      text.pressed({ key: 'Enter' }),
    );
  }
  const element = await submitButtonOf(page, field);
  await context.authorize({ kind: 'activate', element });
  return sent(await clickOn(page, element), text.submitted());
}

function describe({ fields }: Input): string {
  const target = fields.map((field) => targetName(field.target)).join(', ');
  const value = fields.length === 1 ? fields[0]?.value : undefined;
  if (value === undefined || value.length > LONGEST_QUOTED) return label.fill({ target });
  return value ? label.type({ target, value }) : label.clear({ target });
}

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    fillForm: typeof input;
  }
}

export default defineAction({
  name: 'fillForm',
  description: 'Type into a field, or fill in several: text, dates, lists and checkboxes.',
  input,
  effect: 'page',
  commands: ['type "Ada" into Name', 'fill Name with Ada and City with Paris', 'clear the Name field', 'type:3:Ada'],
  plan: {
    fields: { target: 'the field', value: 'the exact text to put in it' },
    examples: [
      { request: 'my surname is Okafor, put it in', fields: { target: 'surname', value: 'Okafor' } },
      { request: 'the quantity should be 4', fields: { target: 'quantity', value: '4' } },
    ],
    toInput: ({ target, value }) => (target && value ? { fields: [{ target, value }] } : undefined),
  },
  label: (given) => (given.submit ? label.andSubmit({ step: describe(given) }) : describe(given)),

  /** Finds every field before filling any, except those that an earlier choice may yet bring onto the page. */
  async ground({ fields, tab }, context) {
    const page = await takePage(context, tab);
    const elements: PageElement[] = [];
    try {
      for (const { target } of fields) elements.push(await locateField(page, target));
    } catch (error) {
      if (!isNotFound(error) || elements.every(({ state }) => state.editable)) throw error;
    }
    return { page, elements };
  },
  intents: (given, { elements }) => entering(given, elements),

  async run(given, context, { page, elements }) {
    const results: Result[] = [];
    for (const [i, { target, value }] of given.fields.entries()) {
      const isLate = !elements[i];
      const element = (elements[i] ??= await locateField(page, target));
      if (isLate) for (const intent of entering(given, elements).slice(i)) await context.authorize(intent);
      results.push(await withBadge(page, element, () => fill(page, element, value, given.slowly)));
      if (given.submit && i === given.fields.length - 1)
        results.push(await withBadge(page, undefined, () => submitFrom(page, element)));
    }
    return outcomeOf(page, ...results);
  },
});
