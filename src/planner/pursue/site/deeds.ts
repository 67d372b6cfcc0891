import { UserError } from '../../../core/app/errors';
import { type Value } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { wordsOf } from '../../../lib/words';
import { FINISHED, isSynonym, saysAnyOf, TAKES_OFF, TICKS_OFF } from '../../lexicons/synonyms';
import { isButton, isList, isPressed, isToggle, shownWithin } from '../../page/controls';
import { formsOf, labelOfField, saveButtonOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { fitOf, leadingBoxOf, rowOf } from '../../page/rows';
import { isTableRow } from '../../page/tables';
import { askToGoOn } from '../../widgets/which';
import { namesIn } from '../../words/literals';
import { destroysUnasked } from '../../page/records';
import { dialogOf, frontOf, headingsOf, isInSideBar, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { again, innermost, isShown, lineage, type Part, roleOf, subtree } from '../../page/tree';
import { click, commit, setChecked } from '../../widgets/act';
import { pickersOf } from '../../widgets/picker';
import { isMenuButton, uncover } from '../../widgets/reveal';
import { passConfirmation } from '../../widgets/confirm';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase, termsOf } from '../../words/terms';
import { fillAndSend, send } from './fill-in';
import { layoutFor } from './layout';
import { LIKELY } from './place-values';
import type { Pursuit } from './pursuit';
import { siteWordFor } from './site-word';
import { text } from './text';
import { controlsOf, ON_TICKED_ROWS, throughMenus, withoutOtherRows } from './verbs';

const ASKS_WHERE = /^(?:move|assign|transfer|send|forward|share)\b|\bto\b/i;

const isState = ({ value }: Value): boolean => /^\p{Ll}+$|^(?:True|False)$/u.test(value);

/** A question that is headed by a neighbour's name is about another record than the one that was found. */
function checkStillInHand({ page, inHand }: Pursuit): void {
  const asked = headingsOf(page)
    .filter((heading) => heading.includes('?'))
    .join(' ');
  if (
    inHand &&
    !holdsPhrase(asked, inHand.title) &&
    inHand.neighbours.some((name) => name.length > 3 && holdsPhrase(asked, name))
  )
    throw new UserError(text.lostRow({ name: inHand.title }), 'refused');
}

/** Presses a verb's control, and sees the deed through its confirmation or its form. */
export async function press(pursuit: Pursuit, control: Part, verbs: string[]): Promise<true> {
  const { exploration } = pursuit;
  exploration.beginWriting([]);
  const undoes = (name: string): boolean => /^un/i.test(name);
  // A Star that is on already stays on.
  const isDoneAlready = isPressed(control) === true && ![...verbs.slice(0, 1), labelOf(control)].some(undoes);
  if (isDoneAlready) exploration.remarks.push(text.already({ name: labelOf(control) }));
  else await commit(exploration, control);
  if (!exploration.writing?.wasAccepted) checkStillInHand(pursuit);
  await passConfirmation(exploration, verbs);
  if (!isDoneAlready && !exploration.writing?.wasAccepted) await finishOpenedForm(pursuit, labelOf(control), verbs);
  const isCopy = verbs.some((verb) => isSynonym('duplicate', verb)) && exploration.writing?.values.length === 0;
  if (isCopy) exploration.doubts.push(...pursuit.goal.values.map(({ value }) => text.notSet({ words: value })));
  return true;
}

/** A verb's control may only open its form: Move asks where to. The names that the reader left out go there. */
async function finishOpenedForm(pursuit: Pursuit, label: string, verbs: string[]): Promise<void> {
  const { exploration, goal } = pursuit;
  const form = formsOf(exploration.page).find((each) => pursuit.hasJustOpened(each));
  const pickers = pickersOf(exploration.page).filter(({ opener }) => exploration.isNew(opener) && opener.control?.form);
  if ((!form && pickers.length === 0) || exploration.writing?.evidence) return;
  const [only = '', ...others] = [...(form?.fields.map(labelOfField) ?? []), ...pickers.map(({ label: name }) => name)];
  const given = goal.values.filter((each) => !each.implied && !isState(each));
  const told = given.length > 0 ? given : namesIn(goal.unread).map((value) => ({ field: '', value }));
  const values = told.map((each) => (others.length === 0 && told.length === 1 ? { ...each, field: only } : each));
  const layout = values.length > 0 && (await layoutFor(pursuit, values, () => LIKELY));
  if (layout) return fillAndSend(pursuit, layout, verbs);
  const button = form && values.length === 0 && saveButtonOf(form, verbs);
  const field = form?.fields[0];
  if (!form || !field || !button || !saysAnyOf(labelOf(button), [...verbs, 'confirm', 'yes']))
    throw new UserError(text.asksForMore({ name: label }), 'missing-values');
  // Its lists are sent as they stand, and the rest of the request may have asked for another choice.
  const wishes = form.fields.some(isList) ? goal.unread.filter((run) => termsOf(run).length > 2) : [];
  exploration.doubts.push(...wishes.map((words) => text.notSet({ words })));
  await send(pursuit, field, verbs);
}

const mayBeDeed = (part: Part): boolean =>
  roleOf(part) !== 'tab' &&
  /^\p{Lu}\p{Ll}+/u.test(part.text) &&
  // Such a link leads to another record, or to a section.
  !/\/\d+\/?$|^\/[a-z-]+\/?$/.test(part.attributes.href ?? '') &&
  !isInSiteMenu(part) &&
  !isInSideBar(part) &&
  !isMenuButton(part) &&
  !ON_TICKED_ROWS.test(labelOf(part)) &&
  !destroysUnasked(labelOf(part), []) &&
  !saysAnyOf(labelOf(part), ['save', 'add', 'new', 'edit', 'search', 'view', 'close', 'toggle', 'clear', 'reset']);

/**
 * The last resort: a button of the record's page or row whose name shares no word with the request. Nothing that destroys
 * is guessed at, and a value for a field that the user named belongs in that field.
 */
export async function bySiteWord(pursuit: Pursuit, row?: Part): Promise<boolean> {
  const { goal, exploration } = pursuit;
  if (!(await exploration.context.model.capacity())) return false;
  const figures = goal.values.filter((given) => !isState(given));
  const mayFillItsForm = figures.every(
    ({ field, value }) => /\d/.test(value) && (goal.kind === 'act' || !pursuit.said(field)),
  );
  if (
    goal.kind === 'edit' ||
    goal.many ||
    !mayFillItsForm ||
    destroysUnasked(goal.verb === 'remove' ? '' : goal.verb, [])
  )
    return false;
  // What is to go somewhere needs a button that asks where.
  const hasDestination = namesIn(goal.unread).some((name) => holdsPhrase(exploration.goal, `to ${name}`));
  const mayBeMeant = (part: Part): boolean => mayBeDeed(part) && (!hasDestination || ASKS_WHERE.test(labelOf(part)));
  const controls = controlsOf(pursuit, row ? subtree(row) : frontOf(exploration.page), row);
  const choose = async (among: Part[]): Promise<Part | undefined> => {
    const word = await siteWordFor(pursuit, among.filter(mayBeMeant).map(labelOf));
    return among.find((part) => labelOf(part) === word);
  };
  const buttons = controls.filter((part) => (isButton(part) || !isShown(part)) && mayBeMeant(part));
  const deed = await (buttons.length > 0 ? choose(buttons) : throughMenus(pursuit, controls, choose));
  const shown = deed && (isShown(deed) ? deed : await uncover(exploration, deed));
  if (!shown) return false;
  await press(pursuit, shown, wordsOf(labelOf(shown)).slice(0, 1));
  // The site's yes shows that the button worked, and not that it was the one meant.
  exploration.guess(labelOf(shown), truncate(exploration.goal, 80));
  const unset = figures.filter(({ implied }) => !implied && exploration.writing?.values.length === 0);
  exploration.doubts.push(...unset.map(({ value }) => text.notSet({ words: value })));
  return true;
}

/** Move may open a dialog with no field, that only lists the places to choose from. */
export async function chooseInDialog({ goal, exploration }: Pursuit): Promise<boolean> {
  const [only, ...others] = goal.values;
  const dialog = dialogOf(exploration.page);
  if (!only || others.length > 0 || !dialog || !exploration.isNew(dialog) || formsOf(exploration.page).length > 0)
    return false;
  const shown = shownWithin(dialog);
  const [entry, ...rivals] = innermost(shown.filter((part) => fitOf(part.text, only.value) === 'same'));
  const button = shown.find((part) => isButton(part) && saysAnyOf(labelOf(part), [goal.verb, 'select', 'choose']));
  if (!entry || rivals.length > 0 || !button) return false;
  exploration.beginWriting([only.value]);
  await click(exploration, entry);
  if (again(exploration.page, button)?.box) await commit(exploration, button);
  return true;
}

/** "Take her off the choir": a record's page lists what it belongs to, each with a button that ends that. */
export async function takeOffOwnList(pursuit: Pursuit): Promise<boolean> {
  const { goal, exploration } = pursuit;
  const [only, ...others] = goal.values.filter(({ implied }) => !implied);
  if (!only || others.length > 0 || !TAKES_OFF.test(goal.verb)) return false;
  const own = withoutOtherRows(pursuit, frontOf(exploration.page));
  const named = innermost(own.filter((part) => fitOf(part.text, only.value) && !isInSiteMenu(part)));
  const removes = (part: Part): boolean => isPressable(part) && /^(?:remove|leave|un\p{L}+)\b/iu.test(labelOf(part));
  const rows = new Set(
    named.flatMap((part) => lineage(part).find((above) => isTableRow(above) || above.tag === 'li') ?? []),
  );
  const [button, ...rivals] = [...rows].flatMap((row) => subtree(row).find(removes) ?? []);
  if (!button || rivals.length > 0) return false;
  const alike = named.some((part) => fitOf(part.text, only.value) === 'same') ? undefined : named[0];
  if (alike) await askToGoOn(exploration, text.standIn({ name: alike.text, words: only.value }));
  const shown = isShown(button) ? button : await uncover(exploration, button);
  return Boolean(shown && (await press(pursuit, shown, ['remove'])));
}

/** The box before a task is its Done. With no row given, it is the one that a yes is said of. */
export async function tickOff({ goal, exploration }: Pursuit, verbs: string[], row?: Part): Promise<boolean> {
  const [only, ...others] = goal.values;
  const isNamed = (part: Part): boolean =>
    isToggle(part) && only?.implied === true && others.length === 0 && fitOf(nameOf(part), only.field) === 'same';
  const [meant, ...rivals] = row
    ? [row]
    : frontOf(exploration.page)
        .filter(isNamed)
        .flatMap((part) => rowOf(part) ?? []);
  const box = meant && rivals.length === 0 ? leadingBoxOf(meant) : undefined;
  const isDone =
    box &&
    [goal.verb, ...verbs].some((verb) => FINISHED.test(verb)) &&
    wordsOf(nameOf(box)).some((word) => FINISHED.test(word));
  const isTickedOff =
    box && TICKS_OFF.test(maskQuotes(exploration.goal)) && !isTableRow(meant) && !/^select\b/i.test(nameOf(box));
  // A value of the user's own needs a field.
  if (!box || !(isDone || isTickedOff) || goal.values.some((given) => !given.implied && !isState(given))) return false;
  exploration.beginWriting([]);
  await setChecked(exploration, box, true);
  return true;
}
