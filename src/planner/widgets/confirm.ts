import { UserError } from '../../core/app/errors';
import { truncate } from '../../lib/text';
import { saysAnyOf } from '../lexicons/synonyms';
import { isButton, isEmpty, isField, isTextField, shownWithin } from '../page/controls';
import { isSearchBox } from '../page/forms';
import { popUpsOf } from '../page/pop-ups';
import { dialogOf, frontOf, isInSiteMenu, isPressable, labelOf } from '../page/regions';
import { isShown, type Part } from '../page/tree';
import { commit } from './act';
import { text } from './text';
import type { Exploration } from './exploration';

export const FADE_MS = 600;
const AGREES = /^(?:yes|confirm)\b/i;
const GOES_ON = /^(?:ok|continue|proceed)$/i;
// In a question about cancelling an order, a bare Cancel is the way out.
const BACKS_OUT = /^(?:cancel$|no\b|don['’]t|do not|keep|go back)/i;
const LOSES_WORK = /\bunsaved\b/i;
const ASKS = /are you sure|do you (?:really )?want|please confirm|cannot be undone/i;

/** A form that is one question and its button. */
const isBareQuestion = (part: Part): boolean =>
  part.tag === 'form' &&
  /^[^.!]*\?[^.!]{0,12}$/.test(part.text) &&
  !shownWithin(part).some(isField) &&
  shownWithin(part).some((each) => GOES_ON.test(labelOf(each)));

/** Answers "Are you sure?", in a dialog or on a page of its own. The policy still judges that click. */
export async function passConfirmation(exploration: Exploration, verbs: string[]): Promise<void> {
  // A dialog may fade in only after its backdrop has.
  if (!exploration.writing?.evidence && !exploration.confirmation) await exploration.until(dialogOf, FADE_MS);
  const dialog =
    dialogOf(exploration.page) ??
    popUpsOf(exploration.page).find((part) => exploration.isNew(part) && part.text.includes('?'));
  // A button in a menu may be asked about in its own place.
  const isInPlace = exploration.page.index.pageId === exploration.writing?.pageId;
  const fresh = frontOf(exploration.page).filter(
    (part) => isShown(part) && exploration.isNew(part) && (isInPlace || !isInSiteMenu(part)),
  );
  const controls = fresh.filter(isPressable);
  const bare = exploration.writing?.wasAccepted ? undefined : fresh.find(isBareQuestion);
  const asks = ({ text: words, tag }: Part): boolean =>
    ASKS.test(words) || (/^[^\n]{1,120}\?$/.test(words) && (isInPlace || tag === 'h1') && saysAnyOf(words, verbs));
  const question =
    exploration.confirmation ??
    bare?.text ??
    fresh.findLast(asks)?.text ??
    (dialog && exploration.isNew(dialog) && dialog.text.includes('?') ? dialog.text : '');
  const fields = fresh.filter((part) => isTextField(part) && !isSearchBox(part));
  const offersWayOut = controls.some((part) => BACKS_OUT.test(labelOf(part)));
  const isBareDialog = dialog !== undefined && exploration.isNew(dialog) && offersWayOut && fields.length === 0;
  const agreeing = controls.filter(
    (part) => (isButton(part) || /^yes\W+\w/i.test(labelOf(part))) && !BACKS_OUT.test(labelOf(part)),
  );
  const yes = (test: (label: string) => boolean): Part | undefined => agreeing.find((part) => test(labelOf(part)));
  const plainYes = fields.length === 0 && offersWayOut ? yes((label) => /^yes\b/i.test(label)) : undefined;
  // A long page may merely quote such a question.
  if (
    !exploration.confirmation &&
    !bare &&
    !plainYes &&
    !isBareDialog &&
    !(question && (dialog || (offersWayOut && fields.length === 0)))
  )
    return;
  const button =
    yes((label) => AGREES.test(label)) ??
    yes((label) => saysAnyOf(label, verbs)) ??
    yes((label) => GOES_ON.test(label));
  if (!button || fields.some(isEmpty) || LOSES_WORK.test(question))
    throw new UserError(text.unanswered({ question: truncate(question || (dialog?.text ?? ''), 160) }), 'refused');
  await commit(exploration, button);
}
