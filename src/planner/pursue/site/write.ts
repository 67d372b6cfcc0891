import { UserError } from '../../../core/errors';
import type { Value } from '../../../core/site-goal';
import { wordsOf } from '../../../core/words';
import { saysAnyOf, TAKES_OFF } from '../../lexicons/synonyms';
import { isButton, isEmpty, isPressed, isToggle } from '../../page/controls';
import { type Form, formsOf, isLongText, labelOfField, saveButtonOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { namesIn } from '../../words/literals';
import { termsOf } from '../../words/terms';
import { destroysUnasked, siblingsOf } from '../../page/records';
import { frontOf, isInSideBar, isInSiteMenu, labelOf } from '../../page/regions';
import { boxOf, holdsTerms, rowOf } from '../../page/rows';
import { again, isShown, type Part, subtree } from '../../page/tree';
import { commit } from '../../widgets/act';
import { pickersOf } from '../../widgets/picker';
import { isMenuButton, uncover } from '../../widgets/reveal';
import { stepWithButtons } from '../../widgets/steppers';
import { actOnTicked } from './bulk';
import { passConfirmation } from '../../widgets/confirm';
import { editorsOf } from './editors';
import { editInText } from './edit-text';
import { fillAndSend, layoutFor, send } from './fill-in';
import { type Found, openRecord, showsTitle } from './find-record';
import { LIKELY, NAMED } from './place-values';
import type { Pursuit } from './pursuit';
import { siteWordFor } from './site-word';
import { text } from './text';
import { controlsOf, revealControl } from './verbs';

/** A write as sites may offer it: as a button, or as fields. "Close it" and "status: closed" are each other's twins. */
export interface Wish {
  verbs: string[];
  values: Value[];
}

export function wishOf(pursuit: Pursuit): Wish {
  const { kind, verb, values, about, old, new: words } = pursuit.goal;
  // What the reader took for a part of a text may be a field.
  if (kind === 'edit')
    return { verbs: [], values: words && !old && pursuit.said(about) ? [{ field: about, value: words }] : [] };
  const [only] = values;
  const isState = values.length === 1 && /^\p{Ll}+$/iu.test(only!.value);
  // "Pinned: yes" is a deed as much as a state.
  if (kind !== 'act' && values.length === 1 && only!.implied && /^(?:yes|true|no|false)$/i.test(only!.value))
    return { verbs: [/^[yt]/i.test(only!.value) ? only!.field : `un${only!.field}`], values };
  if (kind !== 'act') return { verbs: isState && !TAKES_OFF.test(verb) ? [only!.value] : [], values };
  // "Remove the label" takes something off the record, and must not remove the record.
  if (TAKES_OFF.test(verb) && !/^un/i.test(verb) && values.some(({ field }) => pursuit.said(field)))
    return { verbs: [], values };
  // "She left, so remove her": a reason is no value.
  const isReason = ({ field, value }: Value): boolean =>
    (destroysUnasked(verb, []) || value.split(' ').length > 2) &&
    !/^(?:comment|reply|note|add)/.test(verb) &&
    !pursuit.said(field) &&
    /^\p{Ll}[\p{Ll} ]*$/u.test(value);
  if (values.every((value) => (value.implied && !isState) || isReason(value)))
    return { verbs: [verb], values: [{ field: '', value: verb, implied: true }] };
  if (isState && (only!.implied || holdsTerms(only!.value, verb))) return { verbs: [verb, only!.value], values };
  return { verbs: isState && /^(?:mark|set|make)/i.test(verb) ? [only!.value] : [], values };
}

/** A record's own editor is filled in, or has just opened. Any other form on its page must name the field outright. */
const floorIn =
  ({ trip }: Pursuit, hasOpened: boolean) =>
  (form?: Form): number => {
    const isEditor = form?.fields.some(
      (field) => !isToggle(field) && ((hasOpened && trip.isNew(field)) || !isEmpty(field)),
    );
    return isEditor ? LIKELY : NAMED;
  };

async function press(pursuit: Pursuit, control: Part, verbs: string[]): Promise<true> {
  const { trip } = pursuit;
  trip.beginWriting([]);
  // A Star that is on already stays on.
  const isDoneAlready = isPressed(control) === true && !/^un/i.test(verbs[0]!) && !/^un/i.test(labelOf(control));
  if (isDoneAlready) trip.remarks.push(text.already({ name: labelOf(control) }));
  else await commit(trip, control);
  await passConfirmation(trip, verbs);
  if (!isDoneAlready && !trip.writing!.wasAccepted) await finishOpenedForm(pursuit, labelOf(control), verbs);
  return true;
}

/** A verb's control may only open its form: Move asks where to. The names that the reader left out go there. */
async function finishOpenedForm(pursuit: Pursuit, label: string, verbs: string[]): Promise<void> {
  const { trip, goal } = pursuit;
  const isOpened = (form?: Form): boolean => form?.fields.some((field) => trip.isNew(field)) ?? false;
  const [form] = formsOf(trip.page).filter(isOpened);
  const pickers = pickersOf(trip.page).filter(({ opener }) => trip.isNew(opener) && opener.control?.form);
  if ((!form && pickers.length === 0) || trip.writing!.evidence) return;
  const [only, ...others] = [...(form?.fields.map(labelOfField) ?? []), ...pickers.map(({ label: name }) => name)];
  const values = namesIn(goal.unread).map((value) => ({ field: others.length === 0 ? only! : '', value }));
  const layout = values.length > 0 && (await layoutFor(pursuit, values, () => LIKELY));
  if (layout) return fillAndSend(pursuit, layout, verbs);
  const button = form && values.length === 0 && saveButtonOf(form, verbs);
  if (!button || !saysAnyOf(labelOf(button), [...verbs, 'confirm', 'yes']))
    throw new UserError(text.asksForMore({ name: label }), 'missing-values');
  await send(pursuit, form.fields[0]!, verbs);
}

/** The last resort for a deed with no value to type. Nothing that destroys is guessed at. */
async function bySiteWord(pursuit: Pursuit, address: string): Promise<boolean> {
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
  const shown = deed && (isShown(deed) ? deed : await uncover(pursuit.trip, deed));
  return shown !== undefined && press(pursuit, shown, wordsOf(word!).slice(0, 1));
}

/** A request with no value of its own may name a checkbox: "take her off the newsletter". Its verb says which way. */
async function bySwitch(pursuit: Pursuit, row?: Part): Promise<boolean> {
  const { goal, trip } = pursuit;
  if (row || goal.values.some(({ implied }) => !implied)) return false;
  const own = termsOf(`${goal.name} ${goal.verb}`);
  const asked = termsOf(trip.goal).filter((term) => !own.includes(term) && term.length > 3);
  const named = formsOf(trip.page).flatMap(({ fields }) =>
    fields.filter((field) => isToggle(field) && termsOf(nameOf(field)).some((term) => asked.includes(term))),
  );
  const isOff = TAKES_OFF.test(goal.verb) || goal.values.some(({ value }) => /^(?:no|false|off)$/i.test(value));
  const layout =
    named.length === 1 &&
    (await layoutFor(pursuit, [{ field: nameOf(named[0]!), value: isOff ? 'off' : 'on' }], () => NAMED));
  if (layout) await fillAndSend(pursuit, layout, []);
  return Boolean(layout);
}

/** Meets the wish with what is in front: the verb's own control, or a form that takes all the values. */
async function writeHere(pursuit: Pursuit, title: string | undefined, row?: Part, hasOpened = false): Promise<boolean> {
  const { goal, trip } = pursuit;
  const { verbs, values } = wishOf(pursuit);
  const pool = (): Part[] => (row ? subtree(again(trip.page, row) ?? row) : frontOf(trip.page));
  const byVerb = async (): Promise<boolean> => {
    const control = verbs.length > 0 ? await revealControl(pursuit, verbs, pool(), row) : undefined;
    return control !== undefined && press(pursuit, control, verbs);
  };
  const byFields = async (): Promise<boolean> => {
    const within = row && again(trip.page, row);
    const layout = await layoutFor(pursuit, values, floorIn(pursuit, hasOpened), { title, within });
    if (layout) await fillAndSend(pursuit, layout, goal.kind === 'act' ? [goal.verb] : []);
    return layout !== undefined;
  };
  if (goal.kind === 'edit') {
    const layout = values.length > 0 ? await layoutFor(pursuit, values, () => NAMED, { title }) : undefined;
    const isShortField = layout?.placed.every(({ field }) => !field || !isLongText(field));
    if (isShortField) await fillAndSend(pursuit, layout!, []);
    return isShortField || editInText(pursuit);
  }
  if (goal.kind === 'act' && (await byVerb())) return true;
  if ((await byFields()) || (goal.kind === 'change' && (await byVerb()))) return true;
  if (await bySwitch(pursuit, row)) return true;
  const count = row && values.length === 1 && /^\d+$/.test(values[0]!.value) ? Number(values[0]!.value) : undefined;
  if (count !== undefined && (await stepWithButtons(trip, row!, count))) return true;
  return goal.kind === 'change' && !row && frontOf(trip.page).some(isLongText) && editInText(pursuit);
}

async function writeThroughEditor(pursuit: Pursuit, title: string | undefined, row?: Part): Promise<boolean> {
  const { verb, values, about } = pursuit.goal;
  const words = [verb, about, ...values.map(({ field }) => field)].filter(Boolean);
  // The Settings on a record's page may be those of its project.
  for await (const _ of editorsOf(pursuit, words, row))
    if ((!title || showsTitle(pursuit.page, title)) && (await writeHere(pursuit, title, undefined, true))) return true;
  return false;
}

/** The record that the page shows. */
export const writeToPage = async (pursuit: Pursuit, title?: string): Promise<boolean> =>
  (await writeHere(pursuit, title)) || writeThroughEditor(pursuit, title);

/** Tries the record's row, then its own page, then the list's bulk action. Resolves with whether one of them served. */
export async function writeTo(pursuit: Pursuit, found: Found): Promise<boolean> {
  const { trip, goal } = pursuit;
  const { row, title } = found;
  const list = trip.page.index.url;
  if (row && goal.kind !== 'edit' && (await writeHere(pursuit, title, row))) return true;
  if (row && goal.kind !== 'act' && (await writeThroughEditor(pursuit, title, row))) return true;
  const refound = (): Found => {
    const twin = (part?: Part): Part | undefined =>
      part &&
      (again(trip.page, part) ??
        trip.page.parts.find((other) => other.tag === part.tag && other.text === part.text && other.box));
    return { title, row: twin(row), opener: twin(found.opener) ?? found.opener };
  };
  const own = row ?? (found.opener && rowOf(found.opener));
  pursuit.otherRows = own ? siblingsOf(own) : [];
  const isOpen = await openRecord(pursuit, refound());
  if (isOpen && (await writeToPage(pursuit, title))) return true;
  const ownPage = isOpen && trip.page.index.url !== list ? trip.page.index.url : undefined;
  if (row && boxOf(row)) {
    await pursuit.returnTo(list);
    const now = refound().row;
    if (now && (await actOnTicked(pursuit, [now], wishOf(pursuit)))) return true;
  }
  if (ownPage && (await bySiteWord(pursuit, ownPage))) return true;
  const wanted = goal.kind === 'act' ? goal.verb : goal.old || goal.values.map(({ field }) => field).join(', ');
  return pursuit.miss(text.noWayTo({ name: title, words: wanted })) ?? false;
}
