import { datePatternOf, inPattern } from '../../../lib/dates';
import type { PageElement } from '../../../core/pages/element';
import { elementName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import type { Result } from '../outcome';
import type { Page } from '../page';
import { text } from '../text';
import { chooseInDropdown } from './dropdown';
import { asChecked } from './formats';
import { chooseInList } from './native-list';
import { exactOptions } from './options';
import { setPicker, setSlider } from './set-value';
import { setToggle } from './toggle';
import { typeInto, typeIntoCell } from './typing';

/** A value that is known to be a date, in the form that its field asks for, if it asks for one. */
function asItsFieldWants({ context: { run } }: Page, { type, locators }: PageElement, value: string): string {
  const date = run.dates && Object.hasOwn(run.dates, value) ? run.dates[value] : undefined;
  if (!date) return value;
  if (type === 'datetime-local') return `${date.day} ${date.clock || '00:00'}`;
  const pattern = type === 'date' ? 'yyyy-mm-dd' : datePatternOf(locators.placeholder);
  return pattern ? inPattern(date, pattern) : value;
}

/** Gives a control a value, in the way that its kind needs. */
export async function fill(page: Page, element: PageElement, written: string, slowly?: boolean): Promise<Result> {
  const value = asItsFieldWants(page, element, written);
  const field = await page.control.ask(element, 'field');
  const name = elementName(element);
  switch (field.kind) {
    case 'text':
    case 'editor':
      return { ...(await typeInto(page, element, field, value, slowly)), types: true };
    case 'cell':
      return typeIntoCell(page, element, value);
    case 'picker':
      return setPicker(page, element, field, value);
    case 'slider':
      return setSlider(page, element, value);
    case 'list':
      return chooseInList(page, element, field, value);
    case 'dropdown':
      return chooseInDropdown(page, element, value);
    case 'toggle': {
      const checked = exactOptions([{ label: element.name }], value).length > 0 || asChecked(value);
      if (checked === undefined) throw new UserError(text.notYesOrNo({ name }), 'bad-value');
      return setToggle(page, element, checked);
    }
    case 'none':
      throw new UserError(text.notAField({ name }), 'not-a-field');
  }
}
