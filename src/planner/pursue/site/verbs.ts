import { wordsOf } from '../../../core/words';
import { areAtOdds, saysAnyOf, synonymsOf } from '../../lexicons/synonyms';
import { isButton, isDisabled, isExpanded } from '../../page/controls';
import { destroysUnasked, siblingsOf } from '../../page/records';
import { addressOf, dialogOf, isPressable, labelOf } from '../../page/regions';
import { rowOf } from '../../page/rows';
import { isShown, type Part, subtree } from '../../page/tree';
import { isMenuButton, openerOf, uncover, unfold } from '../../widgets/reveal';
import { coverage, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';

const LONGEST_LABEL_IN_WORDS = 5;
/** The site's word for a verb must be this like the user's, where they share no word. */
const SAME_VERB = 0.62;
const MENUS_OPENED = 3;

/** A control that each row of a list has acts on that row, and not on the page's own record. */
function isOfSomeRow(part: Part): boolean {
  const row = rowOf(part);
  const isTwin = (other: Part): boolean => other.tag === part.tag && labelOf(other) === labelOf(part);
  return row !== undefined && row !== part && siblingsOf(row).some((sibling) => subtree(sibling).some(isTwin));
}

/** The controls of the record that the page is about, or with `row` of that row. */
export function controlsOf({ page }: Pursuit, pool: Part[], row?: Part): Part[] {
  return pool.filter(
    (part) =>
      isPressable(part) &&
      !isDisabled(part) &&
      wordsOf(labelOf(part)).length <= LONGEST_LABEL_IN_WORDS &&
      (row !== undefined || !isOfSomeRow(part)) &&
      (isShown(part) || openerOf(page, part) !== undefined),
  );
}

/** The control for a verb, under the site's own word for it. The fewer words it has that nobody said, the better. */
export async function controlFor(pursuit: Pursuit, verbs: string[], all: Part[]): Promise<Part | undefined> {
  const { page, goal, trip } = pursuit;
  // A dialog's own Close or × only dismisses it.
  const controls = dialogOf(page) ? all.filter((part) => !/^(?:close|cancel|[×✕x](?: .*)?)$/i.test(labelOf(part))) : all;
  const said = [...wordsOf(`${trip.goal} ${goal.noun}`), ...verbs].flatMap(synonymsOf);
  const worth = (part: Part): number => {
    const label = labelOf(part);
    const [first = ''] = wordsOf(label);
    // "Closed" and "Stars" list records in a state.
    const isNoVerb = addressOf(part, page) !== undefined && /(?:ed|s)$/.test(first) && !isButton(part);
    if (isNoVerb || !saysAnyOf(label, verbs) || destroysUnasked(label, said)) return 0;
    const known = coverage(termsOf(label), [...said, ...termsOf('mark as this selected record')]);
    const isVeryWord = verbs.some((verb) => coverage(termsOf(verb), termsOf(label)) === 1);
    if (known <= 0.5 && !(isVeryWord && saysAnyOf(first, verbs))) return 0;
    return 1 + known + Number(isVeryWord) / 2 + Number(isButton(part)) / 4 + Number(isShown(part)) / 8;
  };
  const [named] = controls.filter((part) => worth(part) > 0).sort((a, b) => worth(b) - worth(a));
  if (named) return named;

  const buttons = controls.filter((part) => isButton(part) && !destroysUnasked(labelOf(part), said) && !areAtOdds(verbs[0]!, labelOf(part)));
  const likeness = await pursuit.likeness(verbs[0]!, buttons.map((part) => wordsOf(labelOf(part))[0] ?? ''));
  const meant = buttons.find((part) => likeness.get(wordsOf(labelOf(part))[0] ?? '')! >= SAME_VERB);
  if (meant) trip.guess(labelOf(meant), verbs[0]!);
  return meant;
}

/** As `controlFor`, and shown: the menus that may hold it are opened, including those that draw it only then. */
export async function revealControl(pursuit: Pursuit, verbs: string[], pool: Part[], row?: Part): Promise<Part | undefined> {
  const { trip } = pursuit;
  const controls = controlsOf(pursuit, pool, row);
  const known = await controlFor(pursuit, verbs, controls);
  if (known) return isShown(known) ? known : uncover(trip, known);
  const menus = controls.filter((part) => isShown(part) && isMenuButton(part) && isExpanded(part) !== true && !addressOf(part, trip.page));
  for (const menu of menus.slice(0, MENUS_OPENED)) {
    const appeared = (): Part[] => trip.page.parts.filter((part) => trip.isNew(part) && isPressable(part));
    await unfold(trip, menu, () => appeared().length > 0);
    const inMenu = await controlFor(pursuit, verbs, appeared());
    if (inMenu) return inMenu;
    if (appeared().length > 0) await trip.perform({ action: 'clickElement', input: { target: await trip.targetOf(menu) } }).catch(() => trip.look());
  }
  return undefined;
}
