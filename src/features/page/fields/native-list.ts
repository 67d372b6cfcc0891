import { delay } from '../../../lib/async';
import type { PageElement } from '../../../core/pages/element';
import { elementName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import type { Field } from '../../../core/pages/page-engine';
import type { Result } from '../outcome';
import { lookAgain, type Page } from '../page';
import { text } from '../text';
import { exactOptions, fittingOptions, matchFor, theOption } from './options';

const LATE_OPTIONS_MS = 1000;
const POLL_MS = 40;

/** An earlier choice, as of a country, may fill the list only a little later. */
async function onceOffered(page: Page, element: PageElement, field: Field, value: string): Promise<Field> {
  const { context, control } = page;
  const { multiple, options = [] } = field;
  if (multiple || fittingOptions(options, value).length > 0 || Date.now() > control.actedAt + LATE_OPTIONS_MS)
    return field;
  await delay(POLL_MS, context.signal);
  return onceOffered(page, element, await control.ask(element, 'field'), value);
}

/** A list that takes several values is given them with commas between, and keeps those it has. */
export async function chooseInList(page: Page, element: PageElement, first: Field, value: string): Promise<Result> {
  const field = await onceOffered(page, element, first, value);
  const { control } = page;
  const name = elementName(element);
  const options = (field.options ?? []).map((option, position) => ({ ...option, position }));
  const isSeveral = field.multiple && exactOptions(options, value).length === 0;
  const match = await matchFor(page, value);
  const chosen = (isSeveral ? value.split(/\s*,\s*(?:and\s+)?|\s+and\s+/) : [value]).map((each) =>
    theOption(options, each, name, match),
  );
  const disabled = chosen.find((option) => option.disabled);
  if (disabled) throw new UserError(text.optionDisabled({ name, value: disabled.label }), 'disabled');

  const kept = field.multiple ? options.filter(({ selected }) => selected) : [];
  const positions = [...chosen, ...kept].map(({ position }) => position);
  const change = await control.observe(() => control.ask(element, 'selectOptions', positions), {
    element,
    readsBack: true,
  });
  const now = change.url ? undefined : await lookAgain(page, element);
  const held = now && (await control.ask(now, 'field')).options?.filter(({ selected }) => selected);
  const summary = text.selected({ name, value: chosen.map(({ label }) => label).join(', ') });
  if (held && !chosen.every(({ label }) => held.some((option) => option.label === label)))
    throw new UserError(text.notKept({ name }), 'not-verified');
  return { summary, change };
}
