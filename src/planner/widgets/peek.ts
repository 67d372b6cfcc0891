import { hasCode } from '../../core/app/errors';
import { saysAnyOf } from '../lexicons/synonyms';
import { isButton, isExpanded, isIcon } from '../page/controls';
import { isScriptedList } from '../page/forms';
import { optionsAmong } from '../page/glimpses';
import { labelOf } from '../page/regions';
import { again, hasOwnText, isShown, type Page, type Part, roleOf, subtree } from '../page/tree';
import { click, hover, press } from './act';
import type { Exploration } from './exploration';
import { isMenuButton } from './reveal';

const MOST_PEEKED = 5;
const DRAWN_MS = 700;
const LONGEST_TOOLTIP = 40;

/** A control that cannot be reached shows nothing, and that ends no task. */
export function unlessOutOfReach(error: unknown): void {
  if (!hasCode(error, 'covered', 'hidden')) throw error;
}

const keepsItsOptionsBack = (list: Part): boolean =>
  (isScriptedList(list) || (roleOf(list) === 'combobox' && list.attributes['aria-haspopup'] !== 'dialog')) &&
  isShown(list) &&
  isExpanded(list) !== true &&
  !list.control?.state.options &&
  !subtree(list).some((part) => !isShown(part) && hasOwnText(part));

/** Opens and shuts the lists that draw their options only then. Resolves with whether any showed some. */
export async function peekIntoLists(exploration: Exploration, parts: Part[]): Promise<boolean> {
  const lists = parts
    .filter((part) => keepsItsOptionsBack(part) && !exploration.glimpses.has(part.key))
    .slice(0, MOST_PEEKED);
  const arrived = (page: Page): string[] => {
    const fresh = page.parts.filter((part) => exploration.isNew(part));
    const unmarked = fresh.filter((part) => part.pointer && part.text !== '' && !part.text.includes('\n'));
    return optionsAmong(fresh).length > 0 ? optionsAmong(fresh) : unmarked.map(({ text }) => text);
  };
  for (const list of lists) {
    await click(exploration, list).catch(unlessOutOfReach);
    await exploration.until((page) => arrived(page).length > 0, DRAWN_MS);
    const options = arrived(exploration.page);
    exploration.glimpses.set(list.key, { options });
    const entry = exploration.page.parts.findLast((part) => exploration.isNew(part) && part.text === options[0]);
    // With nothing open, Escape would close the dialog around the list.
    if (options.length > 0 || isExpanded(again(exploration.page, list) ?? list)) await press(exploration, 'Escape');
    // A list that is still fading out would be shut by the next click, and some take no notice of Escape.
    const isShut = (page: Page): boolean => !entry || !again(page, entry)?.box;
    if (!(await exploration.until(isShut, DRAWN_MS))) await click(exploration, list).catch(unlessOutOfReach);
  }
  return lists.some(({ key }) => exploration.glimpses.get(key)?.options?.length);
}

const isBareIcon = (part: Part): boolean =>
  isShown(part) &&
  (isButton(part) || part.attributes.href === '#') &&
  isIcon(part) &&
  (!part.control?.name || Boolean(part.control.nameGuessed)) &&
  !saysAnyOf(labelOf(part), ['edit', 'delete']) &&
  !isMenuButton(part);

/** Points at the buttons that have no name, for the tooltip that gives them one. */
export async function readTooltips(exploration: Exploration, parts: Part[]): Promise<void> {
  // One tooltip may serve every button.
  const tooltipOn = (page: Page): string | undefined =>
    page.parts.findLast(
      (part) => isShown(part) && exploration.isFresh(part) && hasOwnText(part) && part.text.length <= LONGEST_TOOLTIP,
    )?.text;
  const icons = parts.filter((part) => isBareIcon(part) && !exploration.glimpses.has(part.key)).slice(0, MOST_PEEKED);
  for (const icon of icons) {
    await hover(exploration, icon).catch(unlessOutOfReach);
    exploration.glimpses.set(icon.key, { tooltip: await exploration.until(tooltipOn, DRAWN_MS) });
  }
  if (icons.length > 0) await exploration.look();
}
