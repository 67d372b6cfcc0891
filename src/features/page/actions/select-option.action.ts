import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { type PageElement, targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { wordsOf } from '../../../lib/words';
import { chooseInDropdown } from '../fields/dropdown';
import { fill } from '../fields/fill';
import { exactOptions, matchFor, theOption } from '../fields/options';
import { setToggle } from '../fields/toggle';
import { actOn, clickOn, judgedBy, type Result } from '../outcome';
import { elementsOf, locate, onTab, type Page, takePage } from '../page';
import { label, text } from '../text';

const hasLabel = (labels: string[], value: string): boolean =>
  exactOptions(
    labels.map((each) => ({ label: each })),
    value,
  ).length > 0;

/** A radio button or checkbox that is itself the option, in a group that the target names. */
function toggleIn(elements: PageElement[], group: string, value: string): PageElement | undefined {
  const words = wordsOf(group).filter((word) => !/^(?:the|group|options?|list|field)$/.test(word));
  const isInGroup = ({ context = '', locators }: PageElement): boolean =>
    words.every((word) => wordsOf(`${context} ${locators.fieldName ?? ''}`).includes(word));
  const found = elements.filter(
    (each) => each.state.checked !== undefined && hasLabel([each.name], value) && isInGroup(each),
  );
  return found.length === 1 ? found[0] : undefined;
}

async function choose(page: Page, element: PageElement, value: string, isOption: boolean): Promise<Result> {
  if (isOption && element.state.checked !== undefined) return setToggle(page, element, true);
  if (isOption) return judgedBy(await clickOn(page, element), text.clicked({ name: elementName(element) }));
  const { kind, options } = await page.control.ask(element, 'field');
  // The browser draws a `datalist` itself, so its option is typed.
  if (kind === 'text' && options)
    return fill(page, element, theOption(options, value, elementName(element), await matchFor(page, value)).value);
  return /list|picker|slider|toggle/.test(kind) ? fill(page, element, value) : chooseInDropdown(page, element, value);
}

const inputSchema = onTab.extend({ target: targetSchema.optional(), value: z.string().min(1).max(2000) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    selectOption: typeof inputSchema;
  }
}

export default defineAction({
  name: 'selectOption',
  description: 'Choose an option in a drop-down, a list or a group of radio buttons.',
  input: inputSchema,
  effect: 'page',
  commands: ['select Poland in Country', 'select:3:Poland'],
  plan: {
    fields: { target: 'the list', value: 'the option' },
    examples: [{ request: 'go with Large for the size', fields: { target: 'size', value: 'Large' } }],
    toInput: ({ target, value }) => (value ? { target: target || undefined, value } : undefined),
  },
  label: ({ target, value }) =>
    target ? label.select({ target: targetName(target), value }) : label.selectAnywhere({ value }),

  async ground({ target, value, tab }, context) {
    const page = await takePage(context, tab);
    if (typeof target === 'object') return { page, element: await locate(page, target, 'select'), isOption: false };
    const elements = await elementsOf(page);
    const lists = elements.filter(({ state }) => hasLabel(state.options ?? [], value));
    const toggle = lists.length === 0 ? toggleIn(elements, target ?? '', value) : undefined;
    if (toggle) return { page, element: await locate(page, { ref: toggle.ref }, 'check'), isOption: true };
    const list = target ?? (lists.length === 1 && lists[0] ? { ref: lists[0].ref } : undefined);
    return {
      page,
      element: await (list ? locate(page, list, 'select') : locate(page, value, 'click')),
      isOption: !list,
    };
  },
  intents: ({ value }, { element, isOption }) => [
    isOption ? { kind: 'activate', element } : { kind: 'enter', element, value },
  ],
  run: ({ value }, _, { page, element, isOption }) =>
    actOn(page, element, () => choose(page, element, value, isOption)),
});
