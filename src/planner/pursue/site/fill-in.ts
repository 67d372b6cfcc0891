import { UserError } from '../../../core/app/errors';
import { ADDS, isSameKind, TAKES_OFF } from '../../lexicons/synonyms';
import { isDisabled, isEmpty, isList, isOn, isSecret, isTextField, isToggle } from '../../page/controls';
import { contentOf, type Form, formsOf, isLongText, isPlainSave, labelOfField, saveButtonOf } from '../../page/forms';
import { captionOf } from '../../page/names';
import { dialogOf } from '../../page/regions';
import { fitOf, holdsTerms } from '../../page/rows';
import { again, holds, isShown, lineage, type Page, type Part, roleOf } from '../../page/tree';
import { numbersIn } from '../../page/values';
import { commit, editText, press } from '../../widgets/act';
import type { Exploration } from '../../widgets/exploration';
import { clear, pick, type Picker, pickersOf, shows } from '../../widgets/picker';
import { uncover } from '../../widgets/reveal';
import { setValue } from '../../widgets/set-value';
import { text as shared } from '../../widgets/text';
import { askToGoOn } from '../../widgets/which';
import { contrastIn } from '../../words/contrast';
import { splitList } from '../../words/sealed';
import { shifted } from '../../words/shifts';
import { isRepeatField } from '../in-sight/match-fields';
import { passConfirmation } from '../../widgets/confirm';
import type { Layout } from './layout';
import { LIKELY, type Placement, placeValues } from './place-values';
import type { Pursuit } from './pursuit';
import { text } from './text';

const GIVES_WAY = /\b(?:off|from|instead|not|reassign|replace|swap)\b/i;
/** Any other verb keeps the values that a field has already. */
const REPLACES = /^(?:set|change|replace|update|edit|move|swap|switch|rename|correct|fix)/i;
const SHOWN_MS = 1000;
const IS_BLANK = /^[\s–—-]*$|^(?:select|choose)\b/i;

/** A line of words under a plural label, such as Groups. */
export const holdsSeveral = (field: Part): boolean =>
  isTextField(field) && /\p{L}|^$/u.test(contentOf(field)) && !isLongText(field) && /[^su]s$/.test(labelOfField(field));

/** The words beside such a field say where its items are parted by spaces alone. */
function separatorOf(field: Part): string {
  const hint = `${field.attributes.placeholder ?? ''} ${field.parent?.text ?? ''}`;
  return /\bspaces?\b/i.test(hint) && !/comma/i.test(hint) && !contentOf(field).includes(',') ? ' ' : ', ';
}

function withItems(field: Part, value: string, how: 'add' | 'remove' | 'replace'): string {
  const separator = separatorOf(field);
  const held =
    separator === ' ' ? contentOf(field).split(/\s+/).filter(Boolean) : splitList(contentOf(field)).filter(Boolean);
  const given = splitList(value);
  const kept = how === 'replace' ? [] : held.filter((item) => given.every((each) => !fitOf(item, each)));
  return [...kept, ...(how === 'remove' ? [] : given)].join(separator);
}

const pickerAgain = (page: Page, picker: Picker): Picker | undefined =>
  pickersOf(page).find(({ label }) => label === picker.label);

/** A picker may hold several values. One that the request names, and that is to give way, is then taken off. */
async function givePicker({ exploration, goal }: Pursuit, picker: Picker, value: string): Promise<void> {
  const now = (): Picker | undefined => pickerAgain(exploration.page, picker);
  if (!value) {
    if (await clear(exploration, now() ?? picker)) return;
    throw new UserError(text.notOnOffer({ name: picker.label, value: '–' }), 'not-found');
  }
  const takesOff = TAKES_OFF.test(goal.verb);
  const leaving = (GIVES_WAY.test(exploration.goal) && !takesOff ? picker.frame.text.split('\n') : []).find(
    (held) => !holdsTerms(`${picker.label} ${value}`, held) && holdsTerms([goal.old, ...goal.unread].join(' '), held),
  );
  if (shows(now() ?? picker, value) === takesOff && !(await pick(exploration, now() ?? picker, value)))
    throw new UserError(text.notOnOffer({ name: picker.label, value }), 'not-found');
  const held = (each?: Picker): string => `${each?.frame.text} ${each?.opener.value}`;
  const isUntouched = (): boolean =>
    now() !== undefined && held(now()) === held(picker) && shows(picker, value) === takesOff;
  if (isUntouched() && !exploration.writing?.wasAccepted && !(await exploration.until(() => !isUntouched(), SHOWN_MS)))
    throw new UserError(shared.cannotSet({ name: picker.label, value }), 'not-verified');
  const after = leaving && now();
  if (after && shows(after, leaving)) await pick(exploration, after, leaving);
}

async function give(pursuit: Pursuit, { field, picker, value }: Placement): Promise<void> {
  if (picker) return givePicker(pursuit, picker, value);
  const { exploration, goal } = pursuit;
  const takesOff = TAKES_OFF.test(goal.verb);
  const shown = isShown(again(exploration.page, field) ?? field)
    ? field
    : ((await uncover(exploration, field)) ?? field);
  const adds = isLongText(shown) && contentOf(shown).trim() !== '' && ADDS.test(goal.verb || exploration.goal);
  const isNumber = shown.attributes.type === 'number';
  const how = takesOff ? 'remove' : goal.kind === 'create' || REPLACES.test(goal.verb) ? 'replace' : 'add';
  // A sentence under Notes is no series.
  const isSeries =
    holdsSeveral(shown) &&
    ((how !== 'replace' && !isEmpty(shown)) || separatorOf(shown) === ' ' || isSameKind('tags', labelOfField(shown)));
  if (adds) await editText(exploration, shown, '', `\n${value}`);
  else if (isSeries) await setValue(exploration, shown, withItems(shown, value, how));
  else
    await setValue(
      exploration,
      shown,
      takesOff && isToggle(shown) ? 'off' : isNumber ? String(numbersIn(value)[0]) : value,
    );
}

/** A list that must be filled, and offers one thing besides its blank, leaves nothing to ask the user. */
async function withOnlyChoicesMade({ exploration }: Pursuit, form: Form): Promise<Form> {
  for (const field of form.fields) {
    const isOpen = isShown(field) && field.control?.state.required && IS_BLANK.test(contentOf(field));
    const [only, ...others] = field.control?.state.options?.filter((each) => !IS_BLANK.test(each)) ?? [];
    if (isOpen && only && others.length === 0) await setValue(exploration, field, only);
  }
  return { ...form, fields: form.fields.map((field) => again(exploration.page, field) ?? field) };
}

/** A list that is searched by typing keeps its box empty, and draws what is chosen over it. */
function showsChoiceBeside(field: Part): boolean {
  const beside = field.parent?.text ?? '';
  const isOwnCaption = holdsTerms(`${labelOfField(field)} ${field.attributes.placeholder ?? ''}`, beside);
  return roleOf(field) === 'combobox' && !IS_BLANK.test(beside) && !isOwnCaption;
}

function checkNothingIsMissing({ fields }: Form): void {
  const missing = fields.filter(
    (field) =>
      isShown(field) &&
      field.control?.state.required &&
      !isToggle(field) &&
      isEmpty(field) &&
      !showsChoiceBeside(field),
  );
  if (missing.length > 0)
    throw new UserError(shared.missingFields({ fields: missing.map(captionOf).join(', ') }), 'missing-values');
}

/** What a field sent by itself, such as a new tag, is no evidence for the record, unless the button only closes its editor. */
async function pressToSend(exploration: Exploration, button: Part): Promise<void> {
  const { writing } = exploration;
  const earlier = writing?.evidence;
  if (writing) writing.evidence = undefined;
  await commit(exploration, button);
  if (writing && !again(exploration.page, button)?.box && !writing.doubt) writing.evidence ??= earlier;
}

/** Sends the form that holds a field, as it is now. Some have no button, and save at each change or at Enter. */
export async function send(pursuit: Pursuit, field: Part, verbs: string[] = []): Promise<void> {
  const { exploration, goal } = pursuit;
  if (goal.unsent) return void exploration.remarks.push(shared.notSubmitted());
  const now = again(exploration.page, field);
  const frame = now && lineage(now).find((part) => part.tag === 'form' || part === dialogOf(exploration.page));
  const form =
    now && (formsOf(exploration.page).find((each) => holds(each.frame, now)) ?? (frame && { frame, fields: [now] }));
  if (!form) return void (exploration.writing?.wasAccepted || exploration.doubts.push(shared.notSubmitted()));
  checkNothingIsMissing(await withOnlyChoicesMade(pursuit, form));
  const button = saveButtonOf(form, verbs);
  if (button) await pressToSend(exploration, button);
  else if (now.tag === 'input' && isTextField(now) && !isList(now)) await press(exploration, 'Enter', now);
  // A field that saves by itself does so as it is left.
  if (!button && isTextField(now) && !exploration.writing?.wasAccepted && again(exploration.page, now))
    await press(exploration, 'Tab', now);
  if (button) await passConfirmation(exploration, verbs);
  if (button && holdsTerms(button.text, 'draft')) exploration.remarks.push(text.savedAsDraft());
}

/** Among boxes, "red, not blue" ticks one and clears the other. */
async function untickWhatGoes({ exploration }: Pursuit, form: Form | undefined, placed: Placement[]): Promise<void> {
  const { comes, goes = '' } = contrastIn(exploration.goal) ?? {};
  const box = form?.fields.find(
    (field) => isToggle(field) && isOn(field) && fitOf(labelOfField(field), goes) === 'same',
  );
  const isTicked = placed.some(({ field, given }) => field && isToggle(field) && given.value === comes);
  if (box && isTicked && roleOf(box) !== 'radio') await setValue(exploration, box, 'off');
}

/** A choice may swap the fields after it for others. */
async function asFormIsNow(pursuit: Pursuit, planned: Placement, before?: Form): Promise<Placement> {
  const { page } = pursuit;
  if (!planned.field || again(page, planned.field)) return planned;
  const form = formsOf(page).find(({ frame }) => frame.key === before?.frame.key);
  if (!form) return planned;
  const fields = form.fields.filter((field) => before?.fields.every(({ key }) => key !== field.key));
  const { placed } = await placeValues(pursuit, [planned.given], { form: { ...form, fields }, pickers: [] }, LIKELY);
  return placed[0] ?? planned;
}

/** "Raise it by 5" gives a step, and not the new figure. */
function withShift({ exploration, goal }: Pursuit, placement: Placement): Placement {
  const { field, value } = placement;
  const isOwnFigure = field && isTextField(field) && goal.kind !== 'create' && !holdsSeveral(field);
  return { ...placement, value: (isOwnFigure && shifted(contentOf(field), value, exploration.goal)) || value };
}

export async function fillAndSend(pursuit: Pursuit, layout: Layout, verbs: string[]): Promise<void> {
  const { form, unset } = layout;
  const placed = layout.placed.map((placement) => withShift(pursuit, placement));
  pursuit.exploration.doubts.push(...unset.map((words) => text.notSet({ words })));
  for (const { value, given } of placed.filter(({ isStandIn }) => isStandIn))
    await askToGoOn(pursuit.exploration, text.standIn({ name: value, words: given.value }));
  const orderOf = ({ field, picker }: Placement): number => (field ?? picker.opener).order;
  pursuit.exploration.beginWriting(
    placed.map(({ given, value, field }) => (field && isToggle(field) ? given.field || given.value : value)),
  );
  for (const planned of placed.toSorted((a, b) => orderOf(a) - orderOf(b))) {
    const placement = await asFormIsNow(pursuit, planned, form);
    for (const value of placement.several ?? [placement.value]) await give(pursuit, { ...placement, value });
    const { field, value, picker, several = [] } = placement;
    // A list that takes one value keeps only the last.
    const after = picker && several.length > 0 && pickerAgain(pursuit.page, picker);
    const lost = after && !TAKES_OFF.test(pursuit.goal.verb) ? several.filter((each) => !shows(after, each)) : [];
    pursuit.exploration.doubts.push(...lost.map((words) => text.notSet({ words })));
    const next = field && form?.fields[form.fields.indexOf(field) + 1];
    if (next && isRepeatField(next) && isSecret(next) === isSecret(field) && isTextField(next))
      await setValue(pursuit.exploration, next, value);
  }
  await untickWhatGoes(pursuit, form, placed);
  // A picker that saves by itself leaves nothing to send, and the button near it belongs to other fields.
  const isOnlyPicked = placed.length > 0 && placed.every(({ picker }) => picker) && form?.frame.tag !== 'form';
  const button = form && saveButtonOf(form, verbs);
  // One that the choice has switched on is waiting to be pressed.
  const wakes = button !== undefined && isDisabled(button) && !isDisabled(again(pursuit.page, button) ?? button);
  if (isOnlyPicked && !wakes && (pursuit.exploration.writing?.wasAccepted || (button && !isPlainSave(button)))) return;
  const inForm =
    placed.findLast(({ field }) => field && again(pursuit.page, field))?.field ??
    placed.findLast(({ field }) => field)?.field ??
    form?.fields[0] ??
    placed[0]?.picker?.opener;
  if (!inForm) throw new Error('A layout has neither a form nor a placed value.');
  await send(pursuit, inForm, verbs);
}
