import type { PageElement } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import { elementsOf, type Page } from './page';
import { text } from './text';

/** The button that sends a field's form or, with no field, that of the page's only form. */
export async function submitButtonOf(page: Page, field?: PageElement): Promise<PageElement> {
  const elements = await elementsOf(page);
  const buttons = elements.filter(({ form, name, visible }) => visible && form?.submits && name === form.submitName);
  const position = elements.findIndex(({ ref }) => ref === field?.ref);
  const isOfItsForm = ({ form, frameId }: PageElement): boolean =>
    frameId === field?.frameId && form?.submitName === field.form?.submitName;
  const own = buttons.filter(isOfItsForm);
  const button = own.find((each) => elements.indexOf(each) >= position) ?? own.at(-1);
  if (button) return button;
  if (buttons.length === 1 && buttons[0] && !field?.form) return buttons[0];
  throw new UserError(buttons.length > 1 && !field?.form ? text.severalForms() : text.noForm(), 'not-found');
}
