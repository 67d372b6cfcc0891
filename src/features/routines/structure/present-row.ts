import type { ActionContext } from '../../../core/actions/action';
import type { ElementSignature, PageElement, Target, Use } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { type Loop, type LoopRow, presentRow } from '../../../core/routines/loop';
import { rowDigest } from '../../../core/pages/peers';
import { squash } from '../../../lib/words';
import { isField, shownWithin } from '../../../planner/page/controls';
import { find } from '../../../planner/page/find';
import { hasRole, isMadeFor, rolesOf } from '../../../planner/page/kinds';
import { siblingsOf, titleOf } from '../../../planner/page/records';
import { linkOfRow, mainRowsOf } from '../../../planner/page/rows';
import { holds, lineage, lookAt, type Page, type Part, shownParts, subtree } from '../../../planner/page/tree';
import { identityOf } from '../../../planner/pursue/site/rows-to-take';
import { sealQuotes } from '../../../planner/words/sealed';
import { text } from './text';

const TITLES_FOR_EACH_NAMESAKE = 3;

type Control = Part & Required<Pick<Part, 'control'>>;

export const openerOf = (row: Part): Part => linkOfRow(row) ?? titleOf(row) ?? row;

/** All that a row shows and links to, for rows that bear one name. */
export const twinMarkOf = (row: Part): string => rowDigest(`${row.text} ${linkOfRow(row)?.attributes.href ?? ''}`);

/** An address without what differs between the pages of one list. */
export const listOf = (url: string): string =>
  url.replace(/\?[^#]*|(?<=#.*)\?.*|#(?![/!]).*/g, '').replace(/(?:\/page\/\d+)?\/?$/, '');

export const isListed = (row: Part, { identity, twin }: LoopRow): boolean =>
  identityOf(row) === identity && (twin === undefined || twinMarkOf(row) === twin);

/** What a step in a loop may look at: its own row where the list is in front, and all that belongs to no row. */
export interface Scope {
  row?: Part;
  otherRows: Part[];
  outside: Part[];
}

/** A step may have changed the row's words or made them a field. A list may also have given its element to the next record. */
function isStillIt(part: Part, page: Page, { found, rows }: Loop, row: LoopRow): boolean {
  if (found?.pageId !== page.index.pageId || found.key !== part.key) return false;
  const isAnother = rows.some((other) => other !== row && isListed(part, other));
  return (
    !isAnother &&
    (part.text.split('\n')[0] === row.identity.split('\n')[0] ||
      shownWithin(part).some(isField) ||
      openerOf(part).text === row.name)
  );
}

export function scopeOn(page: Page, { step, run }: ActionContext): Scope {
  const present = presentRow(step, run);
  if (!present) return { otherRows: [], outside: shownParts(page) };
  const { loop, row: listed } = present;
  const isOnList = [loop.list, loop.found?.url].some((url) => url && listOf(url) === listOf(page.index.url));
  const rows = isOnList ? mainRowsOf(page, loop.noun) : [];
  const row = rows.find((part) => isListed(part, listed)) ?? rows.find((part) => isStillIt(part, page, loop, listed));
  // A record's own page may have the list's address, and its fields may look like rows.
  const isTheList = row !== undefined || rows.some((part) => loop.rows.some((other) => isListed(part, other)));
  const others = isTheList ? rows.filter((other) => other !== row) : [];
  const inRows = new Set([...others, ...(row ? [row] : [])].flatMap(subtree));
  return { row, otherRows: others, outside: shownParts(page).filter((part) => !inRows.has(part)) };
}

const pathInRow = (xpath = '', depth: number): string => xpath.split('/').slice(-depth).join('/');

/** Two records may bear one name. Their link is still a title where the list's other rows each have their own. */
function isNamesakesTitle({ peers, locators }: ElementSignature, row: Part): boolean {
  const titles = new Set(siblingsOf(row).map((other) => openerOf(other).text));
  return locators.href !== undefined && titles.size > TITLES_FOR_EACH_NAMESAKE * (peers?.rows.length ?? 0);
}

/** The same control of another row has the same name, or where that names the record, the same place. */
function counterpartsOf(recorded: ElementSignature, row: Part): Part[] {
  const alike = shownWithin(row).filter((part): part is Control => part.control?.role === recorded.role);
  const depthOf = (part: Part): number => lineage(part).indexOf(row);
  const isInPlace = (part: Control): boolean =>
    part === row ||
    pathInRow(part.control.locators.xpath, depthOf(part)) === pathInRow(recorded.locators.xpath, depthOf(part));
  const namesakes = alike.filter(({ control }) => squash(control.name) === squash(recorded.name));
  if (namesakes.length > 0) return namesakes.length > 1 ? namesakes.filter(isInPlace) : namesakes;
  const opener = openerOf(row);
  // Where every row had an "Archive", an "Unarchive" in its place is another deed.
  if (recorded.peers?.rows.length)
    return isNamesakesTitle(recorded, row) ? alike.filter((part) => part === opener && isInPlace(part)) : [];
  const title = squash(opener.text);
  const namesRecord = (part: Control): boolean =>
    squash(part.control.name).includes(title) || part.tag === 'a' || isField(part);
  const placed = alike.filter((part) => isInPlace(part) && namesRecord(part));
  // "Delete Ada" has the words that "Delete Grace" had, apart from the record's.
  const keepsDeed = ({ control }: Control): boolean =>
    squash(control.name)
      .split(title)
      .every((rest) => squash(recorded.name).includes(rest));
  return placed.filter((part) => !squash(part.control.name).includes(title) || keepsDeed(part));
}

/** The parts of a row that a target names. */
export function partsInRow(page: Page, row: Part, name: string, target: Target, use: Use): Part[] {
  const {
    text: words,
    role,
    recorded,
  } = typeof target === 'string' ? ({ text: target } as Exclude<Target, string>) : target;
  if (words === name && use === 'click') return [openerOf(row)];
  if (recorded) return counterpartsOf(recorded, row);
  const fits = (part: Part): boolean => holds(row, part) && part.control !== undefined && isMadeFor(part.control, use);
  if (words) return find(page, sealQuotes(words), fits).parts.filter(fits);
  return subtree(row).filter((part) => fits(part) && part.control && hasRole(part.control, rolesOf(role ?? '')));
}

/** A typed name is sought in the row first. A recorded element is sought there only if its target says so. */
export async function elementForRow(
  target: Target,
  use: Use,
  context: ActionContext,
  anywhere: () => Promise<PageElement>,
): Promise<PageElement> {
  const { name } = presentRow(context.step, context.run)?.row ?? {};
  if (name === undefined) throw new UserError(text.outsideLoop(), 'not-found');
  const { id: tabId } = await context.tab();
  const given: Exclude<Target, string> = typeof target === 'string' ? { text: target } : target;
  const mustBeInRow = given.within === name;
  const page = await lookAt(tabId, context);
  const { row, otherRows } = scopeOn(page, context);
  const mayBeInRow = mustBeInRow || !(given.recorded ?? given.selector ?? given.ref);
  const [part, ...rivals] = row && mayBeInRow ? partsInRow(page, row, name, target, use) : [];
  const inRow = part && (part.control ?? (await context.services.pages.byKey(tabId, part.key, context.signal)));
  if (inRow && (rivals.length === 0 || given.role === 'checkbox')) return inRow;

  const words = { name, target: targetName({ ...given, within: undefined }) };
  const isInOthers = (): boolean => otherRows.some((other) => partsInRow(page, other, name, target, use).length > 0);
  if (mustBeInRow || (mayBeInRow && !part && isInOthers())) throw new UserError(text.notInRow(words), 'not-found');
  const element = await anywhere();
  const isInOther = otherRows.flatMap(subtree).some(({ ref }) => ref === element.ref);
  if (isInOther && element.pageId === page.index.pageId) throw new UserError(text.otherRow(words), 'not-found');
  return element;
}
