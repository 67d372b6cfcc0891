import { hasCode, UserError } from '../../core/app/errors';
import { holdsSecretToken } from '../../lib/secrets';
import { HOLDS_ALL, holdsPhrase, nameScore } from '../words/terms';
import type { Exploration } from './exploration';
import { isHinted, isList, isSlider, isToggle } from '../page/controls';
import { captionOf, nameOf } from '../page/names';
import { again, hasOwnText, innermost, lineage, type Page, type Part, roleOf, shownParts } from '../page/tree';
import { numbersIn } from '../page/values';
import { shapeOf } from '../words/facts';
import { click, fill, press, selectOption, setChecked } from './act';
import { asFieldWants, calendarOf, dateOf, pickDate } from './dates';
import { stepWithButtons, stepWithKeys } from './steppers';
import { text } from './text';

const SUGGEST_MS = 1500;
const SHOWN_MS = 500;
const LEVELS_AROUND_A_BOX = 4;

function suggests(field: Part): boolean {
  const declared = field.attributes['aria-autocomplete'] ?? (roleOf(field) === 'combobox' ? 'list' : 'none');
  return declared !== 'none' || isHinted(field, /^(autocomplete|typeahead|suggest\w*)$/);
}

/** The entries of the list that typing has brought up. */
function suggestionsOn(exploration: Exploration, page: Page): Part[] {
  const isEntry = (part: Part): boolean =>
    /^(option|menuitem)$/.test(roleOf(part)) ||
    (exploration.isNew(part) &&
      (part.tag === 'li' || (hasOwnText(part) && !part.inline)) &&
      !lineage(part).some((above) => /^(status|alert|log)$/.test(roleOf(above))));
  return innermost(shownParts(page).filter((part) => part.text && isEntry(part)));
}

/** A calendar that cannot read what was typed puts a date of its own in its place, so the day is then picked in it. */
async function leaveCalendar(exploration: Exploration, field: Part, value: string): Promise<void> {
  await press(exploration, 'Tab');
  const [now, date] = [again(exploration.page, field), dateOf(value)];
  if (!now || !date || now.value === undefined || now.value === value) return;
  const shown = (now.value.match(/\d+/g) ?? []).map((figure) => Number(figure) % 100);
  const isKept = shown.includes(date.getDate()) && shown.includes(date.getFullYear() % 100);
  if (!isKept && !(await pickDate(exploration, now, date)))
    throw new UserError(text.noDate({ date: date.toDateString() }), 'not-found');
}

const showsAround = (page: Page, field: Part, words: string): boolean =>
  lineage(again(page, field) ?? field)
    .slice(0, LEVELS_AROUND_A_BOX)
    .some((part) => holdsPhrase(`${part.value ?? ''} ${part.text}`, words));

async function type(exploration: Exploration, field: Part, value: string): Promise<void> {
  await fill(exploration, field, value);
  if (shapeOf(value) === 'date' && calendarOf(exploration.page)?.days.some((day) => exploration.isNew(day)))
    await leaveCalendar(exploration, field, value);
  // A search box's suggestions are other queries; any other field's are the values that it will accept.
  const isSearch = field.attributes.type === 'search' || /search/i.test(nameOf(field));
  // A list that nothing declares is known by dropping down at once.
  const hasDroppedDown = again(exploration.page, field)?.parent?.children.some(
    (part) => part.floating && part.tag === 'ul' && exploration.isNew(part),
  );
  if (!value || isSearch || holdsSecretToken(value) || !(suggests(field) || hasDroppedDown)) return;
  const fit = (part: Part): number =>
    Math.max(nameScore(value, part.text), holdsPhrase(part.text, value) ? HOLDS_ALL : 0);
  const best = (page: Page): Part | undefined =>
    suggestionsOn(exploration, page)
      .filter((part) => fit(part) >= HOLDS_ALL)
      .sort((a, b) => fit(b) - fit(a))[0];
  const entry = await exploration.until(best, SUGGEST_MS);
  if (entry) await click(exploration, entry);
  // A box for tags takes a new one at Enter, where that sends no form.
  else if (!field.control?.form && isHinted(field, /^(?:token|tags?)$/)) await press(exploration, 'Enter', field);
  else if (shapeOf(value) !== 'date') exploration.writing?.unlisted.push(value);
}

/** Some spinners take no typing at all. */
async function spin(exploration: Exploration, field: Part, value: number): Promise<void> {
  try {
    await fill(exploration, field, String(value));
    if (Number(again(exploration.page, field)?.value ?? value) === value) return;
  } catch (error) {
    if (!hasCode(error, 'readonly', 'not-verified')) throw error;
  }
  if (!(await stepWithButtons(exploration, field.parent ?? field, value)))
    await stepWithKeys(exploration, field, value);
}

/** A long list may still be scrolling when its option is clicked, so what the box then shows is checked. */
async function chooseListed(exploration: Exploration, field: Part, option: string): Promise<void> {
  for (let tries = 0; tries < 2; tries++) {
    await selectOption(exploration, field, option);
    if (await exploration.until((page) => showsAround(page, field, option), SHOWN_MS)) return;
  }
  throw new UserError(text.cannotSet({ name: captionOf(field), value: option }), 'not-verified');
}

/** Gives a control a value in the way that its kind needs. */
export async function setValue(exploration: Exploration, part: Part, value: string): Promise<void> {
  const field = again(exploration.page, part) ?? part;
  const [number] = numbersIn(value);
  exploration.used.push(value);
  const isTypable = !field.control?.state.readonly;
  if (isToggle(field)) await setChecked(exploration, field, !/^(off|no|false|unchecked|disabled)$/i.test(value));
  else if (isList(field)) await selectOption(exploration, field, value);
  else if (field.control?.state.options?.includes(value)) await chooseListed(exploration, field, value);
  else if (isSlider(field) && field.tag !== 'input' && number !== undefined)
    await stepWithKeys(exploration, field, number);
  else if (
    !isTypable &&
    shapeOf(value) === 'date' &&
    (await pickDate(exploration, field, dateOf(value) ?? new Date(value)))
  )
    return;
  else if (roleOf(field) !== 'spinbutton' || number === undefined)
    await type(exploration, field, asFieldWants(field, value));
  else await spin(exploration, field, number);
}
