import { UserError } from '../../../core/app/errors';
import { wordsOf } from '../../../lib/words';
import { saysAnyOf } from '../../lexicons/synonyms';
import { isButton, isPressed } from '../../page/controls';
import { type Form, formsOf, labelOfField, saveButtonOf } from '../../page/forms';
import { namesIn } from '../../words/literals';
import { destroysUnasked } from '../../page/records';
import { frontOf, isInSideBar, isInSiteMenu, labelOf } from '../../page/regions';
import { isShown, type Part } from '../../page/tree';
import { commit } from '../../widgets/act';
import { pickersOf } from '../../widgets/picker';
import { isMenuButton, uncover } from '../../widgets/reveal';
import { passConfirmation } from '../../widgets/confirm';
import { fillAndSend, send } from './fill-in';
import { layoutFor } from './layout';
import { LIKELY } from './place-values';
import type { Pursuit } from './pursuit';
import { siteWordFor } from './site-word';
import { text } from './text';
import { controlsOf } from './verbs';

/** Presses a verb's control, and sees the deed through its confirmation or its form. */
export async function press(pursuit: Pursuit, control: Part, verbs: string[]): Promise<true> {
  const { trip } = pursuit;
  trip.beginWriting([]);
  const undoes = (name: string): boolean => /^un/i.test(name);
  // A Star that is on already stays on.
  const isDoneAlready = isPressed(control) === true && ![...verbs.slice(0, 1), labelOf(control)].some(undoes);
  if (isDoneAlready) trip.remarks.push(text.already({ name: labelOf(control) }));
  else await commit(trip, control);
  await passConfirmation(trip, verbs);
  if (!isDoneAlready && !trip.writing?.wasAccepted) await finishOpenedForm(pursuit, labelOf(control), verbs);
  return true;
}

/** A verb's control may only open its form: Move asks where to. The names that the reader left out go there. */
async function finishOpenedForm(pursuit: Pursuit, label: string, verbs: string[]): Promise<void> {
  const { trip, goal } = pursuit;
  const isOpened = (form?: Form): boolean => form?.fields.some((field) => trip.isNew(field)) ?? false;
  const [form] = formsOf(trip.page).filter(isOpened);
  const pickers = pickersOf(trip.page).filter(({ opener }) => trip.isNew(opener) && opener.control?.form);
  if ((!form && pickers.length === 0) || trip.writing?.evidence) return;
  const [only = '', ...others] = [...(form?.fields.map(labelOfField) ?? []), ...pickers.map(({ label: name }) => name)];
  const values = namesIn(goal.unread).map((value) => ({ field: others.length === 0 ? only : '', value }));
  const layout = values.length > 0 && (await layoutFor(pursuit, values, () => LIKELY));
  if (layout) return fillAndSend(pursuit, layout, verbs);
  const button = form && values.length === 0 && saveButtonOf(form, verbs);
  const field = form?.fields[0];
  if (!field || !button || !saysAnyOf(labelOf(button), [...verbs, 'confirm', 'yes']))
    throw new UserError(text.asksForMore({ name: label }), 'missing-values');
  await send(pursuit, field, verbs);
}

/** The last resort for a deed with no value to type. Nothing that destroys is guessed at. */
export async function bySiteWord(pursuit: Pursuit, address: string): Promise<boolean> {
  const { goal } = pursuit;
  const isDeed =
    goal.kind !== 'edit' && !goal.many && goal.values.every(({ value }) => /^\p{Ll}+$|^(?:True|False)$/u.test(value));
  if (!isDeed || destroysUnasked(goal.verb === 'remove' ? '' : goal.verb, [])) return false;
  await pursuit.returnTo(address);
  const deeds = controlsOf(pursuit, frontOf(pursuit.page)).filter(
    (part) =>
      (isButton(part) || !isShown(part)) &&
      /^\p{Lu}\p{Ll}+/u.test(part.text) &&
      !isInSiteMenu(part) &&
      !isInSideBar(part) &&
      !isMenuButton(part) &&
      !destroysUnasked(labelOf(part), []) &&
      !saysAnyOf(labelOf(part), ['save', 'add', 'edit', 'search', 'view', 'close', 'toggle']),
  );
  const word = await siteWordFor(pursuit, deeds.map(labelOf));
  const deed = deeds.find((part) => labelOf(part) === word);
  if (!deed) return false;
  const shown = isShown(deed) ? deed : await uncover(pursuit.trip, deed);
  return shown !== undefined && press(pursuit, shown, wordsOf(labelOf(deed)).slice(0, 1));
}
