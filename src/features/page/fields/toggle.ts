import type { PageElement } from '../../../core/pages/element';
import { elementName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { clickOn, judgedBy, type Result } from '../outcome';
import { lookAgain, type Page } from '../page';
import { text } from '../text';

export async function setToggle(page: Page, element: PageElement, wanted: boolean): Promise<Result> {
  const name = elementName(element);
  const summary = (wanted ? text.checked : text.unchecked)({ name });
  const stateNow = async (): Promise<boolean | 'mixed' | undefined> => {
    const state = (await lookAgain(page, element))?.state;
    return state?.checked ?? state?.selected;
  };
  const before = await stateNow();
  if (before === wanted) return { summary: (wanted ? text.alreadyChecked : text.alreadyUnchecked)({ name }) };
  if (before === undefined && element.role !== 'clickable')
    throw new UserError(text.notCheckable({ name }), 'not-a-field');
  if (!wanted && element.role.endsWith('radio')) throw new UserError(text.radioStays({ name }), 'bad-value');

  let change = await clickOn(page, element);
  // A toggle drawn by script alone has no state to read.
  if (before === undefined)
    return { summary: `${text.clicked({ name })} ${text.notReadBack()}`, change, unverified: true };
  // A half-checked box goes to one of the two states first.
  if (before === 'mixed' && (await stateNow()) === !wanted) change = await clickOn(page, element);
  const after = await stateNow();
  if (after === undefined) return judgedBy(change, summary);
  if (after !== wanted) throw new UserError(text.didNotToggle({ name }), 'not-verified');
  return { summary, change };
}
