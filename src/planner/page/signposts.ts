import { wordsOf } from '../../lib/words';
import { isSameKind } from '../lexicons/synonyms';
import { isButton, isDisabled, isExpanded, isHinted, isIcon } from './controls';
import { nameOf } from './names';
import { recordOf } from './records';
import { addressOf, frontOf, isInSideBar, isInSiteMenu, isPressable, labelOf } from './regions';
import { boxOf, mainRowsOf, rowOf } from './rows';
import { isTableRow } from './tables';
import { holds, lineage, type Page, type Part, roleOf, subtree } from './tree';

const PARAMETERS_OF_A_FILTER = 3;
const LINKS_OF_A_SITE = 3;
const LONGEST_NAME = 60;
/** A button with more words says what it does. */
const WORDS_OF_A_SECTION = 4;
const CELLS_OF_A_DATA_ROW = 4;

/** Controls that do something, where the rest only lead somewhere. */
export const ACTS =
  /\b(?:(?:log|sign) ?(?:out|off)|edit|delete|remove|cancel|unsubscribe|buy|pay|download|export|close|reset|revert|restore|clear|move|mark|(?:un)?publish|feed|rss)\b/i;
/** By itself such a word acts at once, even as a plain link. With others it may name a section: Watch list. */
const IS_A_DEED =
  /^(?:(?:un)?(?:watch|follow|star|lock|pin)|subscribe|copy|duplicate|clone|approve|reject|refresh|(?:de)?activate|(?:dis|en)able)(?: this.*| page)?$/i;
const LETS_A_LINK_WRITE = /[?&]\w*(?:nonce|csrf)\w*=|^javascript:.*\bprint\(/i;
export const OPENS_THE_MENU = /\b(?:menu|sidebar|navigation|hamburger|burger|drawer)\b/i;
export const STARTS_A_RECORD = /^[+＋]|\b(?:new|add|create|compose|plus)\b/i;

export const WORDS_FOR_A_SECTION = 'list table section page screen overview';

/** A way to another part of the site. */
export interface Signpost {
  name: string;
  /** Absent where a script shows the section. */
  address?: string;
  /** It leads towards the site's start, or to an index of its sections. */
  isHub: boolean;
  /** It is an entry of the site's navigation, and of no submenu. */
  isMainSection: boolean;
}

const isInNavigation = (part: Part): boolean =>
  isInSideBar(part) ||
  ((roleOf(part) === 'menuitem' || recordOf(part)?.tag === 'li') && isInSiteMenu(part)) ||
  lineage(part).some((above) => above.tag === 'nav' || /^(navigation|tablist|tree)$/.test(roleOf(above)));

/** A link that a script follows: to a fragment that the page does not have, or on a site that has no other kind. */
function isRoute({ attributes: { href = '' } }: Part, page: Page): boolean {
  if (href === '#') return !page.parts.some((part) => addressOf(part, page));
  return href.startsWith('#') && !page.parts.some(({ attributes }) => attributes.id === href.slice(1));
}

const isInRowWithButtons = (part: Part): boolean =>
  subtree(rowOf(part) ?? part).some((each) => each !== part && isButton(each));

function leadsUpwards(address: string, here: string): boolean {
  const [to, from] = [new URL(address), new URL(here)];
  const path = (url: URL): string => `${url.pathname}${url.hash}`.replace(/\/?$/, '/');
  return !to.search && path(from).startsWith(path(to));
}

/** Sorting, filtering and paging show the same list again. */
function staysOnList(address: string, here: string, part: Part, hasTable: boolean): boolean {
  const [to, from] = [new URL(address), new URL(here)];
  const keepsQuery =
    to.search === '' || [...from.searchParams].every(([key, value]) => to.searchParams.get(key) === value);
  const narrows =
    (hasTable && keepsQuery) ||
    (to.searchParams.size >= PARAMETERS_OF_A_FILTER && !isInSiteMenu(part) && !to.searchParams.has('id'));
  if (to.pathname === from.pathname && to.hash === from.hash && narrows) return true;
  const isHeading = lineage(part).some((above) => above.tag === 'thead' || roleOf(above) === 'columnheader');
  return (
    address === here || isHeading || /^(?:\d+|first|last|(?:next|previous)(?: \p{L}+(?<!s))?)$/iu.test(labelOf(part))
  );
}

/** Its markup shows that following it changes something. */
export const doesMoreThanLink = (part: Part): boolean =>
  LETS_A_LINK_WRITE.test(part.attributes.href ?? '') ||
  !/^get$/i.test(part.attributes['data-turbo-method'] ?? part.attributes['data-method'] ?? 'get');

/** A bare icon in a menu says less of where it leads than its address does. */
const sectionIn = (address: string): string | undefined => /\/(\p{Ll}{3,})\/?$/u.exec(address)?.[1];

function signpostOf(part: Part, page: Page, hasTable: boolean): Signpost | undefined {
  const address = addressOf(part, page);
  const name = (address && isIcon(part) && !nameOf(part) && isInSiteMenu(part) && sectionIn(address)) || labelOf(part);
  const { url } = page.index;
  if (
    !name ||
    name.length > LONGEST_NAME ||
    ACTS.test(`${name} ${labelOf(part)}`) ||
    STARTS_A_RECORD.test(name) ||
    isDisabled(part)
  )
    return undefined;
  // A counter says nothing of where it leads, and what opens in a new tab is outside the app.
  if (/^\d+$/.test(part.text) || part.attributes.target === '_blank') return undefined;
  const isSection =
    name.length > 2 &&
    wordsOf(name).length <= WORDS_OF_A_SECTION &&
    (part.text !== '' || part.tag === 'a' || Boolean(part.attributes['aria-label'] ?? part.attributes.title)) &&
    !/^(?:prev|next)/i.test(name) &&
    part.tag !== 'summary' &&
    !part.control?.form &&
    (roleOf(part) === 'tab' || isExpanded(part) === undefined) &&
    !OPENS_THE_MENU.test(name) &&
    !part.attributes.href?.includes('//') &&
    !lineage(part)
      .slice(0, 4)
      .some((above) => isHinted(above, /^breadcrumbs?$/)) &&
    (isInNavigation(part) ||
      (roleOf(part) === 'menuitem' && isSameKind('settings', name)) ||
      roleOf(part) === 'tab' ||
      (isRoute(part, page) && !isInRowWithButtons(part)));
  if (address ? staysOnList(address, url, part, hasTable) : !isSection) return undefined;
  if (
    /\.(?!php|aspx?|jsp|html?|cgi)\w{2,4}$/.test(address?.split(/[?#]/)[0]?.replace(/^\w+:..[^/]*/, '') ?? '') ||
    lineage(part).some(({ tag }) => tag === 'footer')
  )
    return undefined;
  const row = lineage(part).find(isTableRow);
  if (row && row === recordOf(part) && row.children.filter(({ text }) => text).length >= CELLS_OF_A_DATA_ROW)
    return undefined;
  const isIndex = /^(?:home|dashboard|admin\w*|settings|manage\w*|site ?map|explore|overview|content)$/i.test(name);
  const isHub = isIndex || (address !== undefined && leadsUpwards(address, url));
  const isTopLevel = lineage(part).filter(({ tag }) => tag === 'li').length <= 1;
  return { name, address, isHub, isMainSection: isInNavigation(part) && (address ? isTopLevel : isInSiteMenu(part)) };
}

/** Each with its part, including links that a closed menu holds. */
export function signpostsOf(page: Page): Map<Part, Signpost> {
  const records = mainRowsOf(page, '').filter(boxOf);
  const hasTable = records.length > 0;
  const links = Map.groupBy(
    page.parts.filter((part) => part.tag === 'a' && part.text),
    ({ text }) => text,
  );
  // Words that lead elsewhere from each row do something to that row, even as a plain link.
  const isRowsDeed = ({ text }: Part): boolean =>
    new Set(
      links
        .get(text)
        ?.filter((link) => recordOf(link) && !isInSiteMenu(link))
        .map((link) => link.attributes.href),
    ).size > 1;
  return new Map(
    frontOf(page)
      .filter(
        (part) =>
          isPressable(part) &&
          !records.some((row) => holds(row, part)) &&
          !isRowsDeed(part) &&
          !doesMoreThanLink(part) &&
          !IS_A_DEED.test(labelOf(part)),
      )
      .flatMap((part) => {
        const signpost = signpostOf(part, page, hasTable);
        return signpost ? [[part, signpost] as const] : [];
      }),
  );
}

export const hasPlacesToGo = (page: Page): boolean =>
  [...signpostsOf(page).values()].filter(({ address, isMainSection }) => address ?? isMainSection).length >=
  LINKS_OF_A_SITE;
