import type { PageElement } from '../../../core/pages/element';
import { elementName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import type { Field } from '../../../core/pages/page-engine';
import { namedKey } from '../keys';
import type { Result } from '../outcome';
import { lookAgain, type Page } from '../page';
import { text } from '../text';
import { inInputFormat } from './formats';

const SLIDER_STEPS = 300;

/** For a date, time, range or colour input, whose own picker is the browser's and out of a page's reach. */
export async function setPicker(page: Page, element: PageElement, { type }: Field, written: string): Promise<Result> {
  const { control } = page;
  const name = elementName(element);
  await control.ask(element, 'checkWritable');
  await control.pointAt(element);
  let value = inInputFormat(type, written);
  const set = async (): Promise<unknown> => (value = await control.ask(element, 'setValue', value));
  const change = await control.observe(set, { element, readsBack: true });
  const now = await lookAgain(page, element);
  if (now && (await control.ask(now, 'readBack', value)).match !== 'same')
    throw new UserError(text.notKept({ name }), 'not-verified');
  return { summary: value ? text.set({ name, value }) : text.cleared({ name }), change };
}

/** A slider of the page's own making is stepped with the arrow keys. */
export async function setSlider(page: Page, element: PageElement, value: string): Promise<Result> {
  const { control } = page;
  const name = elementName(element);
  const wanted = parseFloat(value);
  if (Number.isNaN(wanted)) throw new UserError(text.notANumber({ name }), 'bad-value');
  const position = async (): Promise<number> => Number((await control.ask(element, 'readBack', '')).shown);
  let shown = await position();
  const step = async (): Promise<void> => {
    await control.ask(element, 'focus');
    const sign = Math.sign(wanted - shown);
    for (let i = 0; i < SLIDER_STEPS && (wanted - shown) * sign > 0; i++) {
      await control.press(namedKey(sign > 0 ? 'ArrowUp' : 'ArrowDown'), element);
      const before = shown;
      if ((shown = await position()) === before) return;
    }
  };
  const change = await control.observe(step, { element, readsBack: true });
  if ((shown = await position()) !== wanted)
    throw new UserError(text.sliderStuck({ name, value, shown }), 'not-verified');
  return { summary: text.set({ name, value }), change };
}
