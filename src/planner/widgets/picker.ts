import {
  isButton,
  isClickable,
  isDisabled,
  isExpanded,
  isField,
  isHinted,
  isTextField,
  isToggle,
  shownWithin,
} from '../page/controls';
import {
  isEditorTool,
  isOfPager,
  isScriptedList,
  labelOfField,
  opensAChoice,
  opensFilters,
  saveButtonOf,
  searchBoxOf,
} from '../page/forms';
import { dialogOf, frontOf, isInSiteMenu, isPressable, labelOf, addressOf } from '../page/regions';
import { fitOf, holdsTerms, rowOf } from '../page/rows';
import {
  again,
  hasOwnText,
  holds,
  innermost,
  isShown,
  lineage,
  type Page,
  type Part,
  roleOf,
  shownParts,
  subtree,
} from '../page/tree';
import { isNegated } from '../words/literals';
import { click, fill, press, selectOption } from './act';
import type { Exploration } from './exploration';
import { optionFor } from './options';
import { isMenuButton } from './reveal';

const LONGEST_LABEL = 30;
const LEVELS_AROUND_A_LABEL = 4;
const CLOSE_MS = 400;
const OPEN_MS = 800;
const SEARCH_MS = 2000;

/** A field with no input of its own: a label, and a control that opens a menu or a dialog of choices. */
export interface Picker {
  label: string;
  opener: Part;
  /** The label, the control and what is chosen. */
  frame: Part;
}

const TAKES_AWAY = /\b(?:unset|clear|remove|delete)\b/i;

const EMPTIES = /^(?:clear|unset|none)\b/i;
const CHOOSES_ANEW = /^(?:choose|select|change|replace)\b/i;

const isMenu = (part: Part): boolean =>
  /^(?:true|menu|listbox|dialog)$/.test(part.attributes['aria-haspopup'] ?? '') || isHinted(part, /^dropdown$/);

const isFieldsLabel = (part: Part): boolean =>
  part.tag === 'label' ||
  (isHinted(part, /^label$/) && isHinted(part, /^field$/) && !subtree(part).some(({ tag }) => tag === 'label'));

/** A label with a button, and no field: the button says what is chosen, or opens a dialog to choose in. */
function besideLabel(label: Part, page: Page): Picker[] {
  const mayOpen = (part: Part): boolean =>
    isPressable(part) &&
    (part.text !== '' || (isMenuButton(part) && !/comment|help/i.test(labelOf(part)))) &&
    !TAKES_AWAY.test(part.text) &&
    !addressOf(part, page) &&
    !part.control?.form?.submits &&
    !holds(label, part) &&
    !holds(part, label);
  const frame = lineage(label)
    .slice(1, LEVELS_AROUND_A_LABEL)
    .find((above) => shownWithin(above).some(mayOpen));
  const others = frame ? shownWithin(frame).filter((part) => part !== label) : [];
  // What is chosen comes first, each with its own buttons.
  const opener = others.findLast(mayOpen);
  if (!frame || !opener || others.some((part) => isField(part) || isToggle(part) || part.tag === 'label')) return [];
  return [{ label: label.text.replace(/\s*[:*]+$/, ''), opener, frame }];
}

export function pickersOf(page: Page): Picker[] {
  const shown = frontOf(page).filter((part) => isShown(part) && !isDisabled(part));
  const all = [
    ...shown
      .filter((part) => isScriptedList(part) || opensAChoice(part))
      .map((list) => ({
        label: labelOfField(list),
        opener: list,
        frame:
          (opensAChoice(list) && lineage(list).find((above) => isHinted(above, /^field$/))) || (list.parent ?? list),
      })),
    ...shown
      .filter((part) => part.text && part.text.length <= LONGEST_LABEL && isFieldsLabel(part))
      .flatMap((label) => besideLabel(label, page)),
    ...shown
      .filter(
        (part) =>
          isMenu(part) &&
          /\p{L}/u.test(part.text) &&
          part.text.length <= LONGEST_LABEL &&
          isPressable(part) &&
          !opensFilters(part),
      )
      .map((menu) => ({ label: menu.text, opener: menu, frame: menu.parent ?? menu })),
  ].filter(({ opener }) => !isInSiteMenu(opener) && !isEditorTool(opener) && !isOfPager(opener));
  const isSame = (a: Picker, b: Picker): boolean => holds(a.opener, b.opener) || holds(b.opener, a.opener);
  return all.filter((picker, i) => all.findIndex((other) => isSame(picker, other)) === i);
}

/** Whether a closed picker's menu is in the page already, and has the value. */
const holdsOption = ({ frame, opener }: Picker, value: string): boolean =>
  subtree(isScriptedList(opener) ? opener : frame).some(
    (part) => !isShown(part) && hasOwnText(part) && fitOf(part.text, value) !== undefined,
  );

export const offers = (picker: Picker, value: string): boolean =>
  holdsOption(picker, value) || optionFor(picker.opener, value) !== undefined;

export const shows = ({ frame, opener }: Picker, value: string): boolean =>
  holdsTerms(`${frame.text} ${opener.value ?? ''}`, value);

async function choose(exploration: Exploration, list: Part, value: string): Promise<true> {
  await selectOption(exploration, list, value);
  const now = again(exploration.page, list);
  if (now && isExpanded(now)) await press(exploration, 'Escape');
  return true;
}

/** Empties a picker, by the button beside its value or the entry of its menu. Resolves with whether it has either. */
export async function clear(exploration: Exploration, { frame, opener }: Picker): Promise<boolean> {
  const empties = (part: Part): boolean => isShown(part) && isPressable(part) && EMPTIES.test(labelOf(part));
  const [beside] = innermost(subtree(frame).filter(empties));
  if (!beside) await click(exploration, opener);
  const control =
    beside ??
    (await exploration.until(
      ({ parts }) => innermost(parts.filter((part) => exploration.isNew(part) && empties(part)))[0],
      OPEN_MS,
    ));
  await (control ? click(exploration, control) : press(exploration, 'Escape'));
  return control !== undefined;
}

/** Opens a picker and chooses a value, or takes it off again. Resolves with whether the value was on offer. */
export async function pick(exploration: Exploration, picker: Picker, value: string): Promise<boolean> {
  const { opener } = picker;
  const before = new Set(shownParts(exploration.page).map(({ key }) => key));
  const dialogBefore = dialogOf(exploration.page)?.key;
  const arrived = (page: Page): Part[] => shownParts(page).filter(({ key }) => !before.has(key));
  const choice = (page: Page): Part | undefined => {
    // A dialog may repeat what was typed: as a suggestion, as its history, or to say that nothing fits.
    const box = dialogOf(page)?.key === dialogBefore ? undefined : searchBoxOf(page);
    const bar = box && lineage(box).find((above) => isHinted(above, /^searchbar$/) || roleOf(above) === 'search');
    const isTyped = (part: Part): boolean =>
      lineage(part).some((above) => isTextField(above) || above === bar || (above.tag === 'p' && !isClickable(part))) ||
      (isNegated(part.text) && !isNegated(value)) ||
      (box !== undefined && holds(part, box));
    const fitting = innermost(arrived(page).filter((part) => fitOf(part.text, value) && !isTyped(part)));
    const same = fitting.filter((part) => fitOf(part.text, value) === 'same');
    return same[0] ?? (new Set(fitting.map((part) => rowOf(part) ?? part)).size === 1 ? fitting[0] : undefined);
  };
  // The page action knows how such lists fetch and draw their options.
  if (isScriptedList(opener) && !holdsOption(picker, value)) return choose(exploration, opener, value);
  await click(exploration, opener);
  let option = await exploration.until(choice, OPEN_MS);
  // What is chosen already may have a menu, whose entry opens the choices.
  const further = arrived(exploration.page).find((part) => isPressable(part) && CHOOSES_ANEW.test(part.text));
  if (!option && further && dialogOf(exploration.page)?.key === dialogBefore) {
    await click(exploration, further);
    option = await exploration.until(choice, SEARCH_MS);
  }
  const search = option ? undefined : arrived(exploration.page).find(isTextField);
  if (search) {
    await fill(exploration, search, value);
    option = await exploration.until(choice, SEARCH_MS / 2);
    if (!option && dialogOf(exploration.page)?.key !== dialogBefore)
      await press(exploration, 'Enter', again(exploration.page, search));
    option ??= await exploration.until(choice, SEARCH_MS);
  }
  if (option) await click(exploration, option);

  const dialog = dialogOf(exploration.page);
  const buttons = option && dialog && dialog.key !== dialogBefore ? shownWithin(dialog).filter(isButton) : [];
  const accept =
    dialog &&
    buttons.length > 0 &&
    (saveButtonOf({ frame: dialog, fields: buttons.slice(-1) }, ['select', 'choose']) ??
      buttons.find((part) => /select|choose/i.test(labelOf(part))));
  if (accept) {
    await click(exploration, accept);
    await exploration.until((page) => dialogOf(page)?.key === dialogBefore, SEARCH_MS);
  }
  // A menu that takes several values stays open, and saves them as it closes. Not all of them heed Escape.
  else {
    const isShut = (page: Page): boolean => (option ? !again(page, option)?.box : arrived(page).length === 0);
    if (!(await exploration.until(isShut, CLOSE_MS))) await press(exploration, 'Escape');
    if (option && !dialog && !(await exploration.until(isShut, CLOSE_MS))) await click(exploration, opener);
  }
  return option !== undefined;
}
