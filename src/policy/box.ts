import type { PageElement } from '../core/pages/element';
import { leadsSomewhere } from './address';
import { AGREES, BACKS_OUT, CONSENTS, DECLINES, MOVES_ON, SAVES, SHOWS } from './lexicon';
import { postsForm } from './press';
import { isNoncommittal } from './quiet';

/** A dialog with more is a picker or a menu. */
const MOST_OTHER_ANSWERS = 3;

/** A sign, an icon, or a name that was made up from markup. */
export const isWordless = ({ name, nameGuessed }: PageElement): boolean =>
  nameGuessed === true || !/[\p{L}\p{N}]{2}|\p{Lo}/u.test(name);

export const isAboutCookies = ({ scene }: PageElement): boolean =>
  scene?.box.lines.some((line) => /cookie/i.test(line)) === true;

/** Beside "Keep event", "Cancel event" is the act, and no way out of it. */
function backsOut({ name, scene }: PageElement): boolean {
  const isTheAct = !BACKS_OUT.isAllOf(name) && !DECLINES.begins(name) && scene?.box.buttons.some(DECLINES.begins);
  return BACKS_OUT.begins(name) && !isTheAct;
}

/** The control that completes its form, card or dialog, as against the others in it. */
export function completesBox(element: PageElement): boolean {
  const { name, role, form, scene, state } = element;
  if (!scene || state.expanded !== undefined || backsOut(element)) return false;
  if (form?.submits || AGREES.begins(name) || CONSENTS.begins(name)) return true;
  // Reset stands after the button that sends the form.
  if (form?.method === 'post' && form.submitName) return false;
  // Some boxes put Cancel or Edit last.
  const isOnlyWayOn = scene.box.buttons.every((other) => BACKS_OUT.begins(other) || SHOWS.begins(other));
  return role === 'button' && !isWordless(element) && (scene.box.endsWithControl || isOnlyWayOn);
}

/** One box to tick is "I understand" or "Do not ask again". */
export function hasNothingToFill({ scene }: PageElement): boolean {
  const shown = scene?.box.fields.filter(({ kind }) => kind !== 'hidden') ?? [];
  return shown.length <= 1 && shown.every(({ kind }) => kind === 'checkbox');
}

/** The words of a dialog, or of a form with nothing to fill in, which can only be asking whether to go on. */
export function questionPutBy(element: PageElement): string[] {
  const { name, scene } = element;
  if (!scene || isAboutCookies(element)) return [];
  const isBareForm = postsForm(element) && hasNothingToFill(element);
  return scene.box.isDialog || isBareForm || AGREES.isIn(name) ? scene.box.lines : [];
}

function answersConfirmation(element: PageElement): boolean {
  const { name, scene } = element;
  const question = questionPutBy(element);
  // "Yes, …" answers a question, whatever else the form holds.
  if (element.form?.method === 'post' && /^yes\W+\w/i.test(name) && question.some((line) => line.includes('?')))
    return true;
  if (!scene || question.length === 0 || !completesBox(element) || !hasNothingToFill(element)) return false;
  const { isDialog, buttons } = scene.box;
  if (buttons.length > MOST_OTHER_ANSWERS || MOVES_ON.isAllOf(name) || SHOWS.begins(name) || SAVES.isIn(name))
    return false;
  const asks = question.some((line) => line.includes('?'));
  if (!isDialog) return asks && CONSENTS.begins(name);
  const mayDecline = buttons.some((other) => BACKS_OUT.begins(other) && !/close|dismiss|^x$/i.test(other));
  return asks || mayDecline || CONSENTS.begins(name);
}

/** The page itself treats the act as grave: it asks first, or paints the button as a danger. */
export function isGraveToPage(element: PageElement): boolean {
  const { name, scene } = element;
  const warns =
    scene?.isDanger === true && !leadsSomewhere(element) && !isNoncommittal(name) && !BACKS_OUT.begins(name);
  return warns || answersConfirmation(element);
}
