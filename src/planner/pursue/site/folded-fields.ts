import type { Value } from '../../../core/pages/site-goal';
import { isSameKind, saysAnyOf } from '../../lexicons/synonyms';
import { isButton, isDisabled, isExpanded, isField, isOn, isToggle, shownWithin } from '../../page/controls';
import { type Form, formsOf, isBlankToWriteIn, isEditorTool } from '../../page/forms';
import { nameOf } from '../../page/names';
import { isInSiteMenu, labelOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { lineage, type Part } from '../../page/tree';
import { click } from '../../widgets/act';
import { unlessOutOfReach } from '../../widgets/peek';
import { isMenuButton } from '../../widgets/reveal';
import type { Pursuit } from './pursuit';

/** "Comments" are set under Discussion. For a field that the user named, any section is worth a look. */
const LIKE_A_SECTION = 0.4;
const DRAWN_MS = 800;

const headsASection = (part: Part): boolean =>
  lineage(part)
    .slice(0, 2)
    .some(({ tag }) => /^(?:h\d|summary|legend)$/.test(tag));

async function coverOf(pursuit: Pursuit, { field, implied }: Value, editors: Form[]): Promise<Part | undefined> {
  const pieces = editors.flatMap(({ frame }) => shownWithin(frame)).filter((part) => !isInSiteMenu(part));
  const blank = pieces.find(isBlankToWriteIn);
  if (blank && !implied && saysAnyOf(field, ['text', 'description', 'content'])) return blank;
  // A box may switch on the field beside it.
  const switchesOn = (box: Part): boolean =>
    isToggle(box) &&
    !isOn(box) &&
    holdsTerms(nameOf(box), field) &&
    lineage(box)
      .slice(1, 3)
      .flatMap(shownWithin)
      .some((part) => isField(part) && isDisabled(part));
  const box = implied ? undefined : pieces.find(switchesOn);
  if (box) return box;
  const closed = pieces.filter(
    (part) => isButton(part) && isExpanded(part) === false && !isMenuButton(part) && !isEditorTool(part),
  );
  const sections = closed.filter(headsASection);
  const likeness = await pursuit.likeness(field, sections.map(labelOf));
  const worth = (part: Part): number =>
    holdsTerms(labelOf(part), field) || isSameKind(field, labelOf(part)) ? 1 : likeness(labelOf(part));
  const [best] = sections.sort((a, b) => worth(b) - worth(a));
  if (best && (worth(best) >= LIKE_A_SECTION || pursuit.said(field))) return best;
  return sections.length === 0 ? closed.find((part) => /^(?:settings|properties)$/i.test(labelOf(part))) : undefined;
}

/**
 * An editor may draw a field only once its section or side panel is opened, its blank clicked or its box ticked. Resolves with
 * whether something was opened for the value.
 */
export async function unfoldFieldFor(pursuit: Pursuit, value: Value, editors: Form[]): Promise<boolean> {
  const { exploration } = pursuit;
  const cover = value.field ? await coverOf(pursuit, value, editors) : undefined;
  if (!cover) return false;
  await click(exploration, cover).catch(unlessOutOfReach);
  await exploration.until((page) => formsOf(page).some((form) => pursuit.hasJustOpened(form)), DRAWN_MS);
  return true;
}
