import { isButton, isField, isTextField, isToggle, shownWithin } from '../page/controls';
import { saveButtonOf } from '../page/forms';
import { dialogOf, frontOf, isInSiteMenu, isPressable, labelOf, addressOf } from '../page/regions';
import { fitOf, holdsTerms, rowOf } from '../page/rows';
import { again, hasOwnText, holds, innermost, isShown, lineage, type Page, type Part, shownParts, subtree } from '../page/tree';
import { click, fill, press } from './act';
import type { Expedition } from './expedition';

const LONGEST_LABEL = 30;
const LEVELS_AROUND_A_LABEL = 3;
const OPEN_MS = 800;
const SEARCH_MS = 2000;

/** A field with no input of its own: a label, and a control that opens a menu or a dialog of choices. */
export interface Picker {
  label: string;
  opener: Part;
  /** The label, the control and what is chosen. */
  frame: Part;
}

const isMarkedAsMenu = (part: Part): boolean =>
  'aria-haspopup' in part.attributes || 'aria-expanded' in part.attributes || /dropdown|select|picker/i.test(part.attributes.class ?? '');

function pickerAt(label: Part, page: Page): Picker | undefined {
  const mayOpen = (part: Part): boolean => isPressable(part) && !addressOf(part, page) && !part.control?.form?.submits;
  const line = lineage(label).slice(0, LEVELS_AROUND_A_LABEL + 1);
  const menu = line.find(isMarkedAsMenu);
  if (menu) return { label: label.text, opener: line.find(mayOpen) ?? menu, frame: menu.parent ?? menu };
  if (label.tag !== 'label' && label.parent?.tag !== 'label') return undefined;
  const frame = line.slice(1).find((above) => shownWithin(above).some((part) => mayOpen(part) && !holds(part, label) && !holds(label, part)));
  if (!frame || shownWithin(frame).some((part) => isField(part) || isToggle(part) || part.tag === 'iframe')) return undefined;
  // What is chosen comes first, each with its own buttons.
  return { label: label.text, opener: shownWithin(frame).findLast(mayOpen)!, frame };
}

export function pickersOf(page: Page): Picker[] {
  const labels = frontOf(page).filter(
    (part) => isShown(part) && hasOwnText(part) && part.text.length <= LONGEST_LABEL && /\p{L}/u.test(part.text) && !isInSiteMenu(part),
  );
  const pickers = labels.flatMap((label) => pickerAt(label, page) ?? []);
  return pickers.filter(({ opener }, i) => pickers.findIndex((other) => other.opener === opener) === i);
}

/** Whether a closed picker's menu is in the page already, and has the value. */
export const offers = ({ frame }: Picker, value: string): boolean =>
  subtree(frame).some((part) => !isShown(part) && hasOwnText(part) && fitOf(part.text, value) !== undefined);

export const shows = ({ frame }: Picker, value: string): boolean => holdsTerms(frame.text, value);

/** Opens a picker and chooses a value, or takes it off again. Resolves with whether the value was on offer. */
export async function pick(trip: Expedition, { opener }: Picker, value: string): Promise<boolean> {
  const before = new Set(shownParts(trip.page).map(({ key }) => key));
  const dialogBefore = dialogOf(trip.page)?.key;
  const arrived = (page: Page): Part[] => shownParts(page).filter(({ key }) => !before.has(key));
  const choice = (page: Page): Part | undefined => {
    const fitting = innermost(arrived(page).filter((part) => !isField(part) && fitOf(part.text, value)));
    const same = fitting.filter((part) => fitOf(part.text, value) === 'same');
    return same[0] ?? (new Set(fitting.map((part) => rowOf(part) ?? part)).size === 1 ? fitting[0] : undefined);
  };
  await click(trip, opener);
  let option = await trip.until(choice, OPEN_MS);
  const search = option ? undefined : arrived(trip.page).find(isTextField);
  if (search) {
    await fill(trip, search, value);
    option = await trip.until(choice, SEARCH_MS / 2);
    if (!option && dialogOf(trip.page)?.key !== dialogBefore) await press(trip, 'Enter', again(trip.page, search));
    option ??= await trip.until(choice, SEARCH_MS);
  }
  if (option) await click(trip, option);

  const dialog = dialogOf(trip.page);
  const buttons = option && dialog && dialog.key !== dialogBefore ? shownWithin(dialog).filter(isButton) : [];
  const accept = buttons.length > 0 && (saveButtonOf({ frame: dialog!, fields: buttons.slice(-1) }, ['select', 'choose']) ?? buttons.find((part) => /select|choose/i.test(labelOf(part))));
  if (accept) await click(trip, accept);
  // A menu that takes several values stays open, and saves them as it closes.
  else if (option ? again(trip.page, option)?.box : arrived(trip.page).length > 0) await press(trip, 'Escape');
  return option !== undefined;
}
