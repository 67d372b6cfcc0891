import { siteOf } from '../../lib/site';
import { isButton, isClickable, isField, isHinted, isThing, isToggle, shownWithin } from './controls';
import { authorsName, nameOf } from './names';
import { isTableRow } from './tables';
import { isShown, lineage, type Page, type Part, roleOf, shownParts, subtree } from './tree';

const HEADINGS_READ = 4;
const LONGEST_MENU = 300;
const LINKS_OF_A_MENU = 3;
/** In pixels. */
const FAR_OFF = 3000;
const HEIGHT_OF_A_DRAWER = 300;
/** Sites from before `nav` and `header` name those parts by an id. */
const ID_OF_A_BAR = /^(?:(?:top|main|admin|site)[-_]?(?:menu|nav)|navigation|header|footer)$/;

const isMarkedDialog = (part: Part): boolean => part.tag === 'dialog' || /dialog$/.test(roleOf(part));

function liesOnABackdrop({ children: [first, second] }: Part): boolean {
  const isBackdrop = first?.floating && first.text === '' && isHinted(first, /^(?:overlay|backdrop|scrim)$/);
  return Boolean(isBackdrop && second && (first.box?.height ?? 0) > HEIGHT_OF_A_DRAWER);
}

function isDialog(part: Part): boolean {
  // A dialog's own pieces have its name in their classes too.
  const looksLikeOne = (): boolean =>
    (isHinted(part, /^(modal|dialog|drawer)$/) || liesOnABackdrop(part)) &&
    part.text !== '' &&
    !lineage(part).some(isMarkedDialog);
  return (
    (isMarkedDialog(part) || (Boolean(part.floating) && looksLikeOne())) &&
    !/cookie/i.test(part.text) &&
    shownWithin(part).some((inner) => inner !== part && isButton(inner))
  );
}

/** The dialog that lies over the rest of the page, if there is one. */
export const dialogOf = (page: Page): Part | undefined => shownParts(page).findLast(isDialog);

/** What can be worked with now: the dialog in front, or else the page. It includes what closed menus hold. */
export function frontOf(page: Page): Part[] {
  const dialog = dialogOf(page);
  return dialog ? page.parts.filter(({ order }) => order >= dialog.order && order <= dialog.last) : page.parts;
}

/** A title with the page's own buttons, and no links to the site's sections. */
function isPagesOwnHeader(header: Part): boolean {
  const pieces = shownWithin(header);
  const isTitle = (part: Part): boolean =>
    part.tag === 'h1' && !lineage(part).some(({ tag }) => tag === 'a') && !subtree(part).some(({ tag }) => tag === 'a');
  const standsBesideMenu = lineage(header).some((above) =>
    above.parent?.children.some((other) => other.order < above.order && /^(?:nav|aside)$/.test(other.tag)),
  );
  return standsBesideMenu && pieces.some(isTitle) && pieces.filter(({ tag }) => tag === 'a').length < LINKS_OF_A_MENU;
}

const isDrawer = (part: Part): boolean =>
  Boolean(part.floating) && (part.box?.height ?? 0) > HEIGHT_OF_A_DRAWER && isHinted(part, /^(?:flyout|offcanvas)$/);

const navigationBars = new WeakMap<Part, boolean>();

function isNavigationBar(part: Part): boolean {
  if (part.tag === 'header' && isPagesOwnHeader(part)) return false;
  if (part.tag !== 'aside')
    return (
      /^(nav|header|footer)$/.test(part.tag) ||
      /^(navigation|banner)$/.test(roleOf(part)) ||
      ID_OF_A_BAR.test(part.attributes.id ?? '') ||
      isDrawer(part)
    );
  const isMenu = (inner: Part): boolean => inner.tag === 'nav' || /^(navigation|menu|menubar)$/.test(roleOf(inner));
  const holdsOne = navigationBars.get(part) ?? shownWithin(part).some(isMenu);
  navigationBars.set(part, holdsOne);
  return holdsOne;
}

const holdersOfMain = new WeakMap<Part, boolean>();

function holdsMain(part: Part): boolean {
  const holds = holdersOfMain.get(part) ?? (part.tag === 'main' || part.children.some(holdsMain));
  holdersOfMain.set(part, holds);
  return holds;
}

/** A bar or drawer may have no mark but its place. One with much in it is a list of records beside their details. */
function standsBeforeMain(part: Part): boolean {
  const { parent, order, text } = part;
  if (!parent || text.length > LONGEST_MENU || !holdsMain(parent) || holdsMain(part)) return false;
  const pieces = shownWithin(part);
  return (
    parent.children.some((sibling) => sibling.order > order && holdsMain(sibling)) &&
    pieces.filter(({ tag }) => tag === 'a').length >= LINKS_OF_A_MENU &&
    !pieces.some(({ tag }) => tag === 'h1')
  );
}

/** The site's own menus, which stand on every page and belong to no record. */
export function isInSiteMenu(part: Part): boolean {
  const line = lineage(part);
  const isInContent = line.some(
    (above) => /^(main|article|form)$/.test(above.tag) || roleOf(above) === 'main' || isDialog(above),
  );
  return !isInContent && (line.some(isNavigationBar) || line.some(standsBeforeMain));
}

export function isInSideBar(part: Part): boolean {
  const line = lineage(part);
  // A class on the whole page may only say that it has one.
  const isNarrow = ({ box }: Part): boolean => (box?.width ?? 0) < (line.at(-1)?.box?.width ?? 0) / 2;
  return line.some((above) => above.tag === 'aside' || (isHinted(above, /^(sidebar|sidenav)$/) && isNarrow(above)));
}

/** What the page, or the dialog in front, says that it is about. A title names the site too, so only its start counts. */
export function headingsOf(page: Page): string[] {
  const dialog = dialogOf(page);
  const isHeading = (part: Part): boolean =>
    (dialog ? /^h[1-6]$/ : /^h[12]$/).test(part.tag) || roleOf(part) === 'heading';
  // The cards of a list have a heading each, which links to what it is about.
  const isOfACard = (part: Part): boolean =>
    shownWithin(part).some(({ tag }) => tag === 'a') &&
    lineage(part).some(
      (above) =>
        /^(?:article|li)$/.test(above.tag) &&
        above.parent?.children.some((other) => other !== above && other.tag === above.tag),
    );
  const headings = frontOf(page)
    .filter((part) => isShown(part) && part.text && isHeading(part) && !isInSiteMenu(part) && !isOfACard(part))
    .filter((part) => dialog ?? !isInSideBar(part))
    .slice(0, HEADINGS_READ)
    .map(({ text }) => text);
  const [title = ''] = page.index.title.split(/ [|·‹–—-] | \[/);
  if (!dialog) return [title, ...headings];
  return headings.length > 0 ? headings : dialog.text.split('\n', 1);
}

export const IS_THE_USER = /^(?:me|myself|mine|my own|I)$/i;

/** The name that the site greets the user by. It may stand in a closed menu. */
export function userOf(page: Page): string | undefined {
  const greeting =
    /^(?:(?:signed|logged) in as:?|(?:hello|welcome|hi)(?:,|(?=\s+\S+$)))\s+(?!to\b|back\b)([\p{L}\d][\p{L}\d .@_-]{0,40}?)(?:[.!]?$|[.!] |\n| \()/iu;
  return page.parts.map(({ text }) => greeting.exec(text)?.[1]).findLast(Boolean);
}

/** The whole address that a link leads to on this site. Undefined for a script's link, or one to another site. */
export function addressOf(part: Part, { index }: Page): string | undefined {
  const href = part.control?.locators.href ?? part.attributes.href;
  if (part.tag !== 'a' || !href || /#$|^#(?![/!])/.test(href) || !URL.canParse(href, index.url)) return undefined;
  const url = new URL(href, index.url);
  const isAnchorHere = /^#[^/!]/.test(url.hash) && url.href.split('#')[0] === index.url.split('#')[0];
  return siteOf(url.href) === siteOf(index.url) && !isAnchorHere ? url.href : undefined;
}

const isParkedAbove = ({ floating, box, parent }: Part): boolean =>
  Boolean(floating && box && parent?.box && parent.box.y - box.y > FAR_OFF);

const isParkedRight = (part: Part): boolean =>
  isDrawer(part) && (part.box?.x ?? 0) >= (lineage(part).at(-1)?.box?.width ?? Infinity);

/** A drawer or a menu that is shut may only have slid off a side or the top. */
export const isInReach = (part: Part): boolean =>
  part.box !== undefined &&
  part.box.x + part.box.width > 0 &&
  !lineage(part).some((above) => isParkedAbove(above) || isParkedRight(above));

/** The row or entry that brings its controls back from off the screen while the pointer rests on it. */
export const hoverPlaceOf = (part: Part): Part | undefined =>
  isShown(part) && !isInReach(part)
    ? lineage(part).find((above) => /^(?:td|tr|li)$/.test(above.tag) && isInReach(above))
    : undefined;

/** A button, a link or a menu's entry, and not a piece of one. */
export function isPressable(part: Part): boolean {
  if (!isThing(part) || isField(part) || isToggle(part) || /^(?:label|nav)$/.test(part.tag)) return false;
  if (isTableRow(part) || part.tag === 'th' || roleOf(part) === 'gridcell') return false;
  const isWhole = (each: Part): boolean =>
    /^(a|button|summary)$/.test(each.tag) || /^(button|menuitem|tab|link)$/.test(roleOf(each));
  if (isWhole(part)) return true;
  if (lineage(part).slice(1, 4).some(isWhole)) return false;
  // The entries of a closed menu do not yet look clickable.
  const isEntry = part.tag === 'li' || isHinted(part, /^item$/);
  return isShown(part)
    ? isClickable(part) && Boolean(part.control ?? part.pointer)
    : isEntry && part.children.length <= 2;
}

/** A control's words without its counter or access key; for an icon, what its author called it. */
export function labelOf(part: Part): string {
  const own = nameOf(part).replace(/\s+/g, ' ');
  const words = own.replace(/^\d+ (?=\D+$)|(?<=\p{L}) (?:\(\d+\)|(?!(?:19|20)\d\d$)\d+|\[\w\])$/u, '');
  return /\p{L}/u.test(words) ? words : `${words} ${part.attributes.title || authorsName(part)}`.trim();
}
