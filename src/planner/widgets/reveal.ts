import { hasCode } from '../../core/app/errors';
import { coverage, termsOf } from '../words/terms';
import type { Exploration } from './exploration';
import {
  isButton,
  isClickable,
  isDisabled,
  isExpanded,
  isField,
  isHinted,
  isIcon,
  isThing,
  isToggle,
  shownWithin,
} from '../page/controls';
import type { Found } from '../page/find';
import { authorsName, nameOf } from '../page/names';
import { OPENS_THE_MENU } from '../page/signposts';
import { inOtherRecords, nearestTo } from '../page/records';
import { saysAnyOf } from '../lexicons/synonyms';
import { dialogOf, isInReach, isPressable, labelOf } from '../page/regions';
import { again, hasOwnText, holds, isShown, lineage, type Page, type Part, roleOf, shownParts } from '../page/tree';
import { click, hover, press } from './act';
import { loadMore, MAX_PAGES, turnPage } from './paging';

const MAX_DEPTH = 6;
const MAX_OPENED = 12;
const UNFOLD_MS = 900;

/** Icons that stand side by side with one class are each a deed, though that class be "action". */
const isOneOfLikeIcons = (part: Part): boolean =>
  !nameOf(part) &&
  isHinted(part, /^action$/) &&
  part.parent?.children.some((other) => other !== part && other.attributes.class === part.attributes.class) === true;

export const isMenuButton = (part: Part): boolean =>
  /^(true|menu)$/.test(part.attributes['aria-haspopup'] ?? '') ||
  (nameOf(part).length < 16 && saysAnyOf(nameOf(part) || authorsName(part), ['more']) && !isOneOfLikeIcons(part));

function declaredOpener(page: Page, panel: Part): Part | undefined {
  const ids = [panel.attributes.id, panel.children[0]?.attributes.id].flatMap((id) => id || []);
  const labels = panel.attributes['aria-labelledby']?.split(' ') ?? [];
  const openers = shownParts(page).filter(
    ({ attributes, control }) =>
      ids.some((id) => attributes['aria-controls']?.split(' ').includes(id) || attributes.href === `#${id}`) ||
      (control && labels.includes(attributes.id ?? '')),
  );
  // The rows of a list often give their menus one and the same id.
  return openers.length > 1 ? nearestTo(panel, openers)[0] : openers[0];
}

/** With no word from the page, what opens a panel stands right before it, and looks as if it opens something. */
function neighbouringOpener(panel: Part): Part | undefined {
  const siblings = panel.parent?.children ?? [];
  if (panel.parent?.tag === 'details') return siblings.find(({ tag }) => tag === 'summary');
  const before = siblings.filter((part) => part.order < panel.order && isShown(part));
  const isBranch = panel.parent?.tag === 'li' || /^(treeitem|menuitem)$/.test(roleOf(panel.parent ?? panel));
  // A menu that works without scripts is opened by an unseen checkbox over its label.
  const box = before.find((part) => isToggle(part) && isMenuButton(part));
  if (box) return box;
  const pieces = (isBranch ? before : before.slice(-1))
    .flatMap(shownWithin)
    .filter((part) => isThing(part) && !isField(part));
  const isFolder = (part: Part): boolean =>
    isExpanded(part) === false ||
    isMenuButton(part) ||
    isHinted(part, /^(toggle|toggler|caret|arrow|chevron|expand\w*|accordion|collapsible|dropdown)$/);
  if (isBranch) {
    const isMenu = lineage(panel).some((part) => /^menu/.test(roleOf(part)));
    return (
      (isMenu ? undefined : pieces.find((part) => isIcon(part) && isFolder(part))) ??
      pieces.find(hasOwnText) ??
      panel.parent
    );
  }
  return pieces.length > 3
    ? undefined
    : (pieces.findLast(isFolder) ?? pieces.find((part) => /^h[1-6]$/.test(part.tag) && isClickable(part)));
}

/** Tabs that do not name their panels stand in the same order as they do. */
function tabByPosition(page: Page, panel: Part): Part | undefined {
  const panels =
    panel.parent?.children.filter(
      (part) => roleOf(part) === 'tabpanel' || isHinted(part, /^(tab|pane|tabpanel|tabcontent)$/),
    ) ?? [];
  const tabs = shownParts(page).filter(
    (part) => !panels.includes(part) && (roleOf(part) === 'tab' || (part.control && isHinted(part, /^tab(link)?s?$/))),
  );
  return tabs.length === panels.length ? tabs[panels.indexOf(panel)] : undefined;
}

/** What would bring a hidden part one step closer to being shown. */
export function openerOf(page: Page, hidden: Part): Part | undefined {
  const panel = lineage(hidden).findLast((part) => !isShown(part));
  // A web component has its button and its menu in one element, however deep each is drawn.
  const inComponent = (): Part | undefined =>
    lineage(hidden)
      .filter((part) => isShown(part) && /-(?:dropdown|menu-button)$/.test(part.tag))
      .flatMap((component) => shownWithin(component).find(isButton) ?? [])[0];
  return (
    panel && (declaredOpener(page, panel) ?? tabByPosition(page, panel) ?? inComponent() ?? neighbouringOpener(panel))
  );
}

/** Opens a menu entry as a pointer does, by resting on it first: a click might choose it. */
export async function unfold(
  exploration: Exploration,
  opener: Part,
  isOpen: (page: Page) => unknown,
): Promise<boolean> {
  const inMenu = lineage(opener).some(
    (part) => /^menu/.test(roleOf(part)) || part.tag === 'nav' || (part.tag === 'ul' && isHinted(part, /menu/)),
  );
  // In a narrow window a side bar may lie over a menu's button, which the keyboard still reaches.
  const byKeyboard = async (error: unknown): Promise<void> => {
    const isShutMenu = isButton(opener) && isExpanded(opener) === false && !dialogOf(exploration.page);
    if (!hasCode(error, 'covered') || !isShutMenu) throw error;
    await press(exploration, 'Enter', opener);
  };
  if (inMenu) await hover(exploration, opener).catch(byKeyboard);
  if (inMenu && (await exploration.until(isOpen, UNFOLD_MS))) return true;
  await click(exploration, opener).catch(byKeyboard);
  const hasOpened = Boolean(await exploration.until(isOpen, UNFOLD_MS));
  if (hasOpened && isMenuButton(opener)) exploration.forgetLatestTry();
  return hasOpened;
}

/** In a narrow window the site's sections and its search box are behind a button. */
export async function openSiteMenu(exploration: Exploration): Promise<void> {
  const toggle = exploration.page.parts.find(
    (part) => isInReach(part) && isPressable(part) && OPENS_THE_MENU.test(labelOf(part)),
  );
  if (toggle) await click(exploration, toggle);
}

/** Opens the tabs, sections and menus that hide a part. Resolves with the part once it is shown. */
export async function uncover(exploration: Exploration, hidden: Part): Promise<Part | undefined> {
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const part = again(exploration.page, hidden);
    if (!part || isShown(part)) return part;
    const panel = lineage(part).findLast((above) => !isShown(above));
    const opener = panel && openerOf(exploration.page, part);
    // Some menus open as a copy of themselves, at the end of the page.
    const copyOn = (page: Page): Part | undefined =>
      page.parts.find(
        (each) =>
          exploration.isNew(each) &&
          each.tag === part.tag &&
          each.text === part.text &&
          each.text !== '' &&
          !inOtherRecords(each, again(page, part) ?? each),
      );
    if (!opener || !(await unfold(exploration, opener, (page) => again(page, panel)?.box ?? copyOn(page)))) break;
    if (!again(exploration.page, panel)?.box) return copyOn(exploration.page);
  }
  return undefined;
}

/** What `look` finds, shown: at once, or after opening what is known to hide it. */
export async function findShown(exploration: Exploration, look: (page: Page) => Found): Promise<Found | undefined> {
  const found = look(exploration.page);
  const shown = found.parts.filter(isShown);
  if (found.many && found.parts.length > 0) return found;
  if (shown.length > 0) return { ...found, parts: shown };
  const hidden = found.parts.find((part) => openerOf(exploration.page, part));
  const uncovered = hidden && (await uncover(exploration, hidden));
  if (uncovered) return { ...found, parts: [uncovered] };
  const inSight = look({ ...exploration.page, parts: shownParts(exploration.page) });
  return inSight.parts.length > 0 ? inSight : undefined;
}

/** Tabs, sections and menus that are closed, those whose names share words with the request first. */
function closedDoors(page: Page, words: string, within?: Part): Part[] {
  const wanted = termsOf(words);
  const kinship = (part: Part): number => coverage(termsOf(nameOf(part)), wanted);
  const isDoor = (part: Part): boolean =>
    isExpanded(part) === false ||
    (isExpanded(part) === undefined &&
      (roleOf(part) === 'tab' || (isThing(part) && isClickable(part) && within !== undefined && isMenuButton(part))));
  return shownParts(page)
    .filter(
      (part) =>
        (part.control || isIcon(part)) &&
        !isField(part) &&
        !isDisabled(part) &&
        (!within || holds(within, part)) &&
        isDoor(part),
    )
    .sort((a, b) => kinship(b) - kinship(a));
}

/** For what is not in the page until it is asked for: opens one closed thing after another, then turns the pages. */
export async function findHidden(
  exploration: Exploration,
  words: string,
  look: (page: Page) => Found,
  within?: Part,
): Promise<Found | undefined> {
  const opened = new Set<string>();
  const idOf = (part: Part): string => nameOf(part) || String(part.key);
  while (opened.size < MAX_OPENED) {
    const doors = closedDoors(exploration.page, words, within && again(exploration.page, within)).filter(
      (part) => !opened.has(idOf(part)),
    );
    const door = doors.find((part) => exploration.isNew(part)) ?? doors[0];
    if (!door) break;
    opened.add(idOf(door));
    await unfold(exploration, door, (page) => page.parts.some((part) => exploration.isNew(part)));
    const found = await findShown(exploration, look);
    if (found) return found;
  }
  for (let screens = 0; !within && screens < MAX_PAGES && (await loadMore(exploration)); screens++) {
    const found = await findShown(exploration, look);
    if (found) return found;
  }
  for (const way of within ? [] : (['next', 'prev'] as const)) {
    for (let turned = 0; turned < MAX_PAGES && (await turnPage(exploration, way)); turned++) {
      const found = await findShown(exploration, look);
      if (found) return found;
    }
  }
  return undefined;
}
