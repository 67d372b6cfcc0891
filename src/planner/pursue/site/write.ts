import { ADDS, saysAnyOf, TAKES_OFF } from '../../lexicons/synonyms';
import { isButton, isEmpty, isToggle } from '../../page/controls';
import { contentOf, type Form, formsOf, isLongText, isOneText } from '../../page/forms';
import { nameOf } from '../../page/names';
import { readTooltips } from '../../widgets/peek';
import { coverage, holdsPhrase, termsOf } from '../../words/terms';
import { siblingsOf } from '../../page/records';
import { dialogOf, frontOf, labelOf } from '../../page/regions';
import { boxOf, fitOf, holdsTerms, nameOfRow } from '../../page/rows';
import { again, isShown, type Part, subtree } from '../../page/tree';
import { offers, type Picker, pickersOf } from '../../widgets/picker';
import { stepWithButtons } from '../../widgets/steppers';
import { actOnTicked } from './bulk';
import { bySiteWord, chooseInDialog, press, takeOffOwnList, tickOff } from './deeds';
import { editorsOf } from './editors';
import { editInText } from './edit-text';
import { fillAndSend, holdsSeveral } from './fill-in';
import { layoutWithModel } from './form-reading';
import { layoutFor } from './layout';
import { backToRow, type Found, openRecord, showsTitle } from './find-record';
import { LIKELY, NAMED } from './place-values';
import type { Pursuit } from './pursuit';
import { quickAdd } from './quick-add';
import { byRadioButton } from './radio-deeds';
import { text } from './text';
import { revealControl } from './verbs';
import { wishOf } from './wish';

/** A long label shares a word with many a request. */
const SHARE_OF_A_LABEL = 0.3;

/** A text area with a sentence or so is set as a whole, as a line is. */
const holdsOneValue = (field: Part): boolean =>
  !isLongText(field) || /^[^\n.]{1,160}\.?$/.test(contentOf(field).trim());

/** A record's own editor is filled in, or has just opened. Any other form on its page must name the field outright. */
const floorIn =
  ({ exploration }: Pursuit, hasOpened: boolean) =>
  (form?: Form): number => {
    const isEditor = form?.fields.some(
      (field) => !isToggle(field) && ((hasOpened && exploration.isNew(field)) || !isEmpty(field)),
    );
    return isEditor ? LIKELY : NAMED;
  };

/** A request with no value of its own may name a checkbox: "take her off the newsletter". Its verb says which way. */
async function bySwitch(pursuit: Pursuit, row?: Part): Promise<boolean> {
  const { goal, exploration } = pursuit;
  if (row || goal.values.some(({ implied }) => !implied)) return false;
  const own = termsOf(`${goal.name} ${goal.verb}`);
  const asked = termsOf(exploration.goal).filter((term) => !own.includes(term) && term.length > 3);
  // The boxes under a text say how it is saved.
  const forms = formsOf(exploration.page).filter((form) => !isOneText(form));
  const [box, ...rivals] = forms.flatMap(({ fields }) =>
    fields.filter((field) => isToggle(field) && coverage(termsOf(nameOf(field)), asked) >= SHARE_OF_A_LABEL),
  );
  const isOff = TAKES_OFF.test(goal.verb) || goal.values.some(({ value }) => /^(?:no|false|off)$/i.test(value));
  const layout =
    box &&
    rivals.length === 0 &&
    (await layoutFor(pursuit, [{ field: nameOf(box), value: isOff ? 'off' : 'on' }], () => NAMED));
  if (layout) await fillAndSend(pursuit, layout, []);
  return Boolean(layout);
}

/** Meets the wish with what is in front: the verb's own control, or a form that takes all the values. */
async function writeHere(pursuit: Pursuit, title: string | undefined, row?: Part, hasOpened = false): Promise<boolean> {
  const { goal, exploration } = pursuit;
  const { verbs, values } = wishOf(pursuit);
  const pool = (): Part[] => (row ? subtree(again(exploration.page, row) ?? row) : frontOf(exploration.page));
  const byVerb = async (): Promise<boolean> => {
    const control = verbs.length > 0 ? await revealControl(pursuit, verbs, pool(), row) : undefined;
    return control !== undefined && press(pursuit, control, verbs);
  };
  const byFields = async (): Promise<boolean> => {
    const floorOf = floorIn(pursuit, hasOpened);
    const layout = await (row
      ? layoutFor(pursuit, values, floorOf, { title, within: again(exploration.page, row) })
      : layoutWithModel(pursuit, values, floorOf, { title }));
    if (layout) await fillAndSend(pursuit, layout, goal.kind === 'act' ? [goal.verb] : []);
    return layout !== undefined;
  };
  if (goal.kind === 'edit') {
    const layout = values.length > 0 ? await layoutFor(pursuit, values, () => NAMED, { title }) : undefined;
    // To replace a field that is named, with nothing more said, is to replace all of it.
    const isWhole =
      goal.verb === 'replace' && goal.unread.length === 0 && holdsPhrase(exploration.goal, `${goal.about} with`);
    const isShortField = layout?.placed.every(
      ({ field }) =>
        !field || isWhole || holdsSeveral(field) || (holdsOneValue(field) && (isEmpty(field) || !ADDS.test(goal.verb))),
    );
    if (layout && isShortField) await fillAndSend(pursuit, layout, []);
    return (
      isShortField ||
      (await editInText(pursuit)) ||
      (!goal.old && ADDS.test(goal.verb) && quickAdd(pursuit, goal.new, title))
    );
  }
  // "Approve" is the box Approved, or a status. Searching the menus for a button first may close the editor.
  const isItsBox = (field: Part): boolean =>
    isToggle(field) && /ed$/.test(nameOf(field)) && termsOf(nameOf(field)).join() === termsOf(goal.verb).join();
  const isItsState = (picker: Picker): boolean => /^(?:status|state)$/i.test(picker.label) && offers(picker, goal.verb);
  const hasButton = pool().some(
    (part) => isShown(part) && isButton(part) && fitOf(labelOf(part), goal.verb) === 'same',
  );
  const hasBox =
    !row &&
    !hasButton &&
    (formsOf(exploration.page).some(({ fields }) => fields.some(isItsBox)) ||
      pickersOf(exploration.page).some(isItsState));
  if (hasOpened && (await chooseInDialog(pursuit))) return true;
  if (goal.kind === 'act' && !hasBox && (await byVerb())) return true;
  if (goal.kind === 'act' && !row && (await byRadioButton(pursuit, { verbs, values }))) return true;
  if ((await byFields()) || ((goal.kind === 'change' || hasBox) && (await byVerb()))) return true;
  if (
    (goal.kind !== 'act' && !row && (await byRadioButton(pursuit, { verbs, values }))) ||
    (await bySwitch(pursuit, row))
  )
    return true;
  const count = values.length === 1 && values.find(({ value }) => /^\d+$/.test(value));
  if (row && count && (await stepWithButtons(exploration, row, Number(count.value)))) return true;
  return goal.kind === 'change' && !row && frontOf(exploration.page).some(isLongText) && editInText(pursuit);
}

async function writeThroughEditor(pursuit: Pursuit, title: string | undefined, row?: Part): Promise<boolean> {
  const { verb, values, about } = pursuit.goal;
  const words = [verb, about, ...values.map(({ field }) => field)].filter(Boolean);
  const home = pursuit.page.index.url;
  // The Settings on a record's page may be those of its project.
  for await (const opener of editorsOf(pursuit, words, row)) {
    const { page } = pursuit;
    // A dialog over the record's own page need not say its name again.
    const isOverIt =
      page.index.url === home &&
      dialogOf(page) &&
      saysAnyOf(labelOf(opener), ['edit']) &&
      holdsTerms(page.parts[0]?.text ?? '', title ?? '');
    if ((!title || isOverIt || showsTitle(page, title)) && (await writeHere(pursuit, title, undefined, true)))
      return true;
  }
  return false;
}

/** The record that the page shows. */
export const writeToPage = async (pursuit: Pursuit, title?: string): Promise<boolean> =>
  (await tickOff(pursuit, [])) ||
  (await writeHere(pursuit, title)) ||
  (await takeOffOwnList(pursuit)) ||
  writeThroughEditor(pursuit, title);

/** Tries the record's row, then its own page, then the list's bulk action. Resolves with whether one of them served. */
export async function writeTo(pursuit: Pursuit, first: Found): Promise<boolean> {
  const { exploration, goal } = pursuit;
  const { title } = first;
  const list = exploration.page.index.url;
  pursuit.inHand = { title, neighbours: first.row ? siblingsOf(first.row).map((row) => nameOfRow(row).text) : [] };
  const stepsBefore = exploration.taken.length;
  const refound = async (): Promise<Found> =>
    exploration.taken.length === stepsBefore ? first : backToRow(pursuit, list, first);
  const inRow = async (write: (row: Part) => Promise<boolean>): Promise<boolean> => {
    const { row } = first.row ? await refound() : first;
    return row !== undefined && write(row);
  };
  if (first.row) await readTooltips(exploration, subtree(first.row));
  if (await inRow((row) => tickOff(pursuit, wishOf(pursuit).verbs, row))) return true;
  if (goal.kind !== 'edit' && (await inRow((row) => writeHere(pursuit, title, row)))) return true;
  if (goal.kind !== 'act' && (await inRow((row) => writeThroughEditor(pursuit, title, row)))) return true;

  const found = await refound();
  const isOpen = await openRecord(pursuit, found);
  if (isOpen && (await writeToPage(pursuit, title))) return true;
  const ownPage = isOpen && exploration.page.index.url !== list ? exploration.page.index.url : undefined;
  // A record with no page of its own keeps its state in its row's editor.
  if (!isOpen && goal.kind === 'act' && (await inRow((row) => writeThroughEditor(pursuit, title, row)))) return true;
  if (first.row && boxOf(first.row) && (await inRow((row) => actOnTicked(pursuit, [row], wishOf(pursuit)))))
    return true;
  if (ownPage) await pursuit.returnTo(ownPage);
  if (await (ownPage ? bySiteWord(pursuit) : inRow((row) => bySiteWord(pursuit, row)))) return true;
  const wanted =
    goal.kind === 'act'
      ? goal.verb
      : goal.old || goal.about || goal.values.map(({ field, value }) => field || value).join(', ') || goal.verb;
  return pursuit.miss(text.noWayTo({ name: title, words: wanted })) ?? false;
}
