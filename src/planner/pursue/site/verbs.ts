import { hasCode } from '../../../core/app/errors';
import { wordsOf } from '../../../lib/words';
import { areAtOdds, saysAnyOf, synonymsOf } from '../../lexicons/synonyms';
import { isButton, isDisabled, isExpanded, isHinted, isList } from '../../page/controls';
import { isEditorTool, opensFilters } from '../../page/forms';
import { kindOfPage } from '../../page/glance';
import { destroysUnasked, siblingsOf } from '../../page/records';
import {
  addressOf,
  dialogOf,
  hoverPlaceOf,
  isInReach,
  isInSideBar,
  isInSiteMenu,
  isPressable,
  labelOf,
} from '../../page/regions';
import { rowOf } from '../../page/rows';
import { again, holds, isShown, lineage, type Page, type Part, roleOf, subtree } from '../../page/tree';
import { click, press } from '../../widgets/act';
import { isMenuButton, openerOf, uncover, unfold } from '../../widgets/reveal';
import { Phrase } from '../../words/phrase';
import { maskQuotes } from '../../words/quotes';
import { coverage, COVERS, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';

const LONGEST_LABEL_IN_WORDS = 5;
/** The site's word for a verb must be this like the user's, where they share no word. */
const SAME_VERB = 0.62;
export const ON_TICKED_ROWS = /\b(?:selected|checked|all)\b/i;
const MENUS_OPENED = 3;
const SHUT_MS = 500;

/** A control that each row of a list has acts on that row. A bar that stands above a record and again below it is no row. */
function isOfSomeRow(part: Part): boolean {
  const row = rowOf(part);
  const isTwin = (other: Part): boolean => other.tag === part.tag && labelOf(other) === labelOf(part);
  // A card's buttons may be a list of their own.
  return lineage(part)
    .filter((above) => above !== part && (above === row || /^(?:article|li)$/.test(above.tag)))
    .flatMap((above) => siblingsOf(above).filter(({ text }) => text !== above.text))
    .some((sibling) => subtree(sibling).some(isTwin));
}

const isOnThisList = (address: string, { index }: Page): boolean =>
  address.includes('?') && new URL(address).pathname === new URL(index.url).pathname;

export function withoutOtherRows({ page, otherRows }: Pursuit, pool: Part[]): Part[] {
  const others = page.parts.filter(({ key, text }) =>
    otherRows.some((other) => other.key === key && other.text === text),
  );
  return pool.filter((part) => !others.some((other) => holds(other, part)));
}

function isInMenuOfDeeds(page: Page, hidden: Part): boolean {
  const opener = openerOf(page, hidden);
  return opener !== undefined && !opensFilters(opener);
}

/** The controls of the record that the page is about, or with `row` of that row. */
export function controlsOf(pursuit: Pursuit, pool: Part[], row?: Part): Part[] {
  const { page } = pursuit;
  return (row ? pool : withoutOtherRows(pursuit, pool)).filter(
    (part) =>
      isPressable(part) &&
      !isDisabled(part) &&
      wordsOf(labelOf(part)).length <= LONGEST_LABEL_IN_WORDS &&
      !isEditorTool(part) &&
      !(part.parent && isList(part.parent)) &&
      !(isHinted(part, /^dropdown$/) && opensFilters(part)) &&
      (row !== undefined || !isOfSomeRow(part)) &&
      (isShown(part)
        ? isInReach(part) || (row !== undefined && hoverPlaceOf(part) !== undefined)
        : isInMenuOfDeeds(page, part)),
  );
}

/** The control for a verb, under the site's own word for it. The fewer words it has that nobody said, the better. */
export async function controlFor(pursuit: Pursuit, verbs: string[], all: Part[]): Promise<Part | undefined> {
  const { page, goal, exploration } = pursuit;
  // A dialog's own Close or × only dismisses it.
  const controls = dialogOf(page)
    ? all.filter((part) => !/^(?:close|cancel|[×✕x](?: .*)?)$/i.test(labelOf(part)))
    : all;
  const said = [...wordsOf(`${exploration.goal} ${goal.noun}`), ...verbs].flatMap(synonymsOf);
  const worth = (part: Part): number => {
    const label = labelOf(part);
    const [first = ''] = wordsOf(label);
    // "Closed" and "Stars" list records in a state.
    const address = isButton(part) ? undefined : addressOf(part, page);
    const isPlural = wordsOf(label).some((word) => word.endsWith('s') && saysAnyOf(word, verbs));
    const isNoVerb =
      address !== undefined &&
      (/(?:ed|s)$/.test(first) || isPlural || (goal.kind === 'change' && isOnThisList(address, page)));
    // "Stop watching" and "Remove from favourites" undo a verb.
    const undone = verbs.flatMap((verb) => /^un(.{4,})/.exec(verb)?.[1] ?? []);
    if (/^(?:remove from|stop \w+ing)\b/i.test(label) && saysAnyOf(label, undone)) return 2;
    if (isNoVerb || !saysAnyOf(label, verbs) || destroysUnasked(label, said)) return 0;
    const known = coverage(termsOf(label), [...said, ...termsOf('mark as this selected record')]);
    const isVeryWord = verbs.some((verb) => coverage(termsOf(verb), termsOf(label)) === 1);
    if (known <= COVERS.half && !(isVeryWord && saysAnyOf(first, verbs))) return 0;
    return 1 + known + Number(isVeryWord) / 2 + Number(isButton(part)) / 4 + Number(isShown(part)) / 8;
  };
  const [named] = controls.filter((part) => worth(part) > 0).sort((a, b) => worth(b) - worth(a));
  const [likeliest] = verbs;
  // What destroys has to be named, in the user's word or a synonym.
  if (named || likeliest === undefined || destroysUnasked(likeliest, [])) return named;

  const buttons = controls.filter(
    (part) =>
      isShown(part) &&
      isButton(part) &&
      !/^(?:save|update|submit)\b/i.test(labelOf(part)) &&
      !destroysUnasked(labelOf(part), said) &&
      !areAtOdds(likeliest, labelOf(part)),
  );
  const firstWordOf = (part: Part): string => wordsOf(labelOf(part))[0] ?? '';
  const likeness = await pursuit.likeness(likeliest, buttons.map(firstWordOf));
  const meant = buttons.find((part) => likeness(firstWordOf(part)) >= SAME_VERB);
  if (meant) exploration.guess(labelOf(meant), likeliest);
  return meant;
}

/** Opens menus that draw their entries only then, until `choose` takes one. A menu that has none is closed again. */
export async function throughMenus(
  { exploration }: Pursuit,
  controls: Part[],
  choose: (entries: Part[]) => Promise<Part | undefined> | Part | undefined,
): Promise<Part | undefined> {
  // The arrow beside a Save has the other ways to send the form, where the menus of its fields have none.
  const isBesideSave = (part: Part): boolean =>
    lineage(part)
      .slice(1, 3)
      .some(({ children }) => children.some(({ control }) => control?.form?.submits));
  const menus = controls
    .filter(
      (part) => isShown(part) && isMenuButton(part) && isExpanded(part) !== true && !addressOf(part, exploration.page),
    )
    // The site's own menus act on no record.
    .filter(
      (part) =>
        !(
          isInSiteMenu(part) &&
          (isInSideBar(part) ||
            /\b(?:user|account|profile)\b/i.test(labelOf(part)) ||
            (part.text !== '' && !saysAnyOf(part.text, ['more'])))
        ),
    )
    .sort((a, b) => Number(isBesideSave(b)) - Number(isBesideSave(a)));
  for (const menu of menus.slice(0, MENUS_OPENED)) {
    const appeared = (): Part[] =>
      exploration.page.parts.filter((part) => exploration.isNew(part) && isPressable(part));
    const isReached = await unfold(exploration, menu, () => appeared().length > 0).then(
      () => true,
      (error: unknown) => (hasCode(error, 'covered', 'hidden', 'loop') ? false : Promise.reject(error)),
    );
    if (!isReached) continue;
    const [entries, entry] = [appeared(), await choose(appeared())];
    if (entry) return entry;
    // A menu that lays a backdrop over its button is shut by Escape, where a second click would open it again.
    const isModal = entries.some((part) => roleOf(part) === 'menuitem');
    if (isModal) await press(exploration, 'Escape');
    const isOpen = (): boolean => entries.some((part) => again(exploration.page, part)?.box);
    if (entries.length > 0 && !(isModal && (await exploration.until(() => !isOpen(), SHUT_MS))))
      await click(exploration, menu).catch(() => press(exploration, 'Escape'));
  }
  return undefined;
}

/** As `controlFor`, and shown: the menus that may hold it are opened. */
export async function revealControl(
  pursuit: Pursuit,
  verbs: string[],
  pool: Part[],
  row?: Part,
): Promise<Part | undefined> {
  // "Mark all as read" is a deed of the feed or folder whose page it stands on.
  const isInFolder =
    pursuit.page.index.url !== pursuit.start && pursuit.otherRows.length > 0 && kindOfPage(pursuit.page) === 'list';
  const saysAll = Phrase.of(maskQuotes(pursuit.exploration.goal)).has('(all|everything) (in|from)');
  const isOfAllInIt = (label: string): boolean =>
    isInFolder && saysAll && /\ball\b/i.test(label) && !destroysUnasked(label, []);
  const controls = controlsOf(pursuit, pool, row).filter(
    (part) => !ON_TICKED_ROWS.test(labelOf(part)) || isOfAllInIt(labelOf(part)),
  );
  const known = await controlFor(pursuit, verbs, controls);
  // A row with two such links, each to its own address, holds more than one record.
  const isTwin = (other: Part): boolean =>
    known !== undefined &&
    labelOf(other) === labelOf(known) &&
    addressOf(other, pursuit.page) !== addressOf(known, pursuit.page);
  if (row && controls.some(isTwin)) return undefined;
  if (known) return isShown(known) ? known : uncover(pursuit.exploration, known);
  return throughMenus(pursuit, controls, (entries) => controlFor(pursuit, verbs, entries));
}
