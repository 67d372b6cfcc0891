import { wordsOf } from '../../lib/words';
import { saysAnyOf } from '../lexicons/synonyms';
import { holdsPhrase } from '../words/terms';
import {
  isButton,
  isDisabled,
  isField,
  isHinted,
  isIcon,
  isList,
  isRadio,
  isSecret,
  isTextField,
  isToggle,
  radioGroupOf,
  shownWithin,
} from './controls';
import { authorsName, boxOver, nameOf, NAMING } from './names';
import { dialogOf, frontOf, isInSideBar, isInSiteMenu, isPressable, labelOf } from './regions';
import { siblingsOf } from './records';
import { leadingBoxOf, linkOfRow, mainRowsOf, rowOf } from './rows';
import { isTableRow } from './tables';
import { holds, innermost, isShown, lineage, type Page, type Part, roleOf, shownParts, subtree } from './tree';

const PLAIN_SAVE = /^(?:save|submit|update|create)\b/i;

const SAVES =
  /\b(?:save|submit|update|create|add|send|apply|post|comment|confirm|done|ok|go(?! to)|set|continue|next|finish|register|book)\b/i;
const DOES_SOMETHING_ELSE = /\b(?:cancel|close|back|reset|clear|discard|delete|remove|preview|forgot|for later)\b/i;
const LONGEST_BUTTON = 40;
const LONGEST_PAGER = 100;
const LEVELS_AROUND_A_FIELD = 5;
const LEVELS_AROUND_AN_EDITOR = 10;
/** In pixels, with a field's padding. */
const HEIGHT_OF_A_LINE = 48;

/** Fields that are sent together. */
export interface Form {
  /** The part of the page that holds them and their button. */
  frame: Part;
  fields: Part[];
}

export const fieldsOf = (page: Page): Part[] =>
  innermost(shownParts(page).filter((part) => isField(part) && !isDisabled(part)));

const isSearchForm = (part: Part): boolean => lineage(part).some((above) => roleOf(above) === 'search');

/** A box that is alone in its form, and whose hint is a choice of the columns under it: "Name or town". */
function namesColumnsToSearch(field: Part): boolean {
  const names = (field.attributes.placeholder ?? '').split(/,? or |, /);
  const line = names.length > 1 ? lineage(field) : [];
  const form = line.find(({ tag }) => tag === 'form');
  if (!form || field.control?.form?.method === 'post' || subtree(form).filter(isField).length > 1) return false;
  const headings = line
    .slice(-1)
    .flatMap(subtree)
    .filter((part) => part.tag === 'th' && part.order > form.last);
  return names.every((name) => headings.some(({ text }) => holdsPhrase(text, name)));
}

export function isSearchBox(field: Part): boolean {
  const isPosted = field.control?.form?.method === 'post';
  const isOfAList = (above: Part): boolean =>
    (isScriptedList(above) || (isPosted && isHinted(above, /^dropdown$/))) && !isSearchForm(above);
  if (!isTextField(field) || field.tag === 'textarea' || lineage(field).slice(1, 4).some(isOfAList)) return false;
  const fieldName = field.control?.locators.fieldName ?? '';
  const words = `${field.attributes.type ?? ''} ${roleOf(field)} ${nameOf(field)} ${field.attributes.placeholder ?? authorsName(field)} ${fieldName}`;
  const isInSearchBar = lineage(field)
    .slice(1, 5)
    .some((above) => roleOf(above) === 'search' || isHinted(above, /^(searchbar|searchbox)$/));
  return (
    /search|query|\bfilter\b/i.test(words) ||
    [fieldName, field.attributes.id].includes('q') ||
    isInSearchBar ||
    namesColumnsToSearch(field)
  );
}

/** A list's form for sorting and filtering has fields named as a record's are, and stores nothing. */
export function onlyShows(form: Form): boolean {
  const button = saveButtonOf(form);
  const shows = /^(?:search|filters?|sort|show|(?:re)?display)\b/i;
  const legend = subtree(form.frame).find(({ tag }) => tag === 'legend')?.text ?? '';
  return button?.control?.form?.method === 'get' && (shows.test(labelOf(button)) || /^filters?$/i.test(legend));
}

/** The boxes of a form of filters above a table, each of which searches one column. */
export function columnBoxesOf(page: Page): Part[] {
  const form = formsOf(page).find(onlyShows);
  const [row] = form ? mainRowsOf(page, '') : [];
  const isAbove = form && row && isTableRow(row) && form.frame.last < row.order;
  // A search that found nothing shows no table.
  const isInUse =
    form && !isTableRow(row) && form.fields.some((field) => roleOf(field) === 'textbox' && contentOf(field));
  return isAbove || isInUse ? form.fields.filter((field) => isShown(field) && roleOf(field) === 'textbox') : [];
}

/** The one that is in use, or else that of the column in which such words would stand. */
function columnBoxFor(page: Page, query: string): Part | undefined {
  const boxes = columnBoxesOf(page);
  const column = query.includes('@') ? /mail/i : /\p{L}{3}/u.test(query) && !/\d{3}/.test(query) ? NAMING : undefined;
  return boxes.find(contentOf) ?? boxes.find((box) => column?.test(nameOf(box))) ?? boxes[0];
}

/** The box that searches the list in front, before one that searches the whole site. One that only filters a side bar is none. */
export function searchBoxOf(page: Page, query = ''): Part | undefined {
  const boxes = innermost(frontOf(page).filter((part) => isShown(part) && isSearchBox(part) && !isDisabled(part)));
  const isBeside = (box: Part): boolean => isInSiteMenu(box) || isInSideBar(box);
  return (
    boxes.find((box) => !isBeside(box)) ??
    columnBoxFor(page, query) ??
    boxes.find((box) => box.control?.form || !isInSideBar(box))
  );
}

/** A menu that narrows a list: it says so, or stands in no form right by the list's search box. */
export function opensFilters(opener: Part): boolean {
  const [, own = opener, ...around] = lineage(opener);
  if (/\bfilters?\b/i.test(`${labelOf(opener)} ${opener.attributes.title ?? ''}`)) return true;
  const isListsBox = (part: Part): boolean => isSearchBox(part) && !holds(own, part) && part.order < own.order;
  return (
    isHinted(own, /^dropdown$/) &&
    !opener.control?.form &&
    !saysAnyOf(labelOf(opener), ['more', 'add', 'new']) &&
    around.slice(0, 2).some((bar) => shownWithin(bar).some(isListsBox))
  );
}

function isInEachRow(button: Part): boolean {
  const row = rowOf(button);
  const isTwin = (other: Part): boolean => other.tag === button.tag && labelOf(other) === labelOf(button);
  return row !== undefined && siblingsOf(row).some((sibling) => subtree(sibling).some(isTwin));
}

/** A bare tick is an editor's Save. In a row of a list it ticks that off. */
const isTick = (part: Part): boolean => isIcon(part) && labelOf(part) === 'check' && !isInEachRow(part);

/** A bare plus adds what the one box beside it holds. */
const isPlus = (part: Part): boolean => isIcon(part) && labelOf(part) === 'add';

/** It stores a form as it is, and does nothing else. */
export const isPlainSave = (button: Part): boolean =>
  /^(?:save|apply|update|submit)\b/i.test(labelOf(button)) || isTick(button);

/** A button that unfolds or switches something sends nothing, whatever it is called. */
function saysSave(part: Part): boolean {
  const label = labelOf(part);
  const { 'aria-expanded': expanded, 'aria-pressed': pressed, 'aria-haspopup': opens } = part.attributes;
  const isSwitch =
    ((expanded ?? pressed) !== undefined || isHinted(part, /^tab$/)) && !PLAIN_SAVE.test(label) && opens !== 'dialog';
  const startsAnother = /^(?:create|add) (?:new|existing)$/i.test(label);
  return !isSwitch && !startsAnother && !isBlankToWriteIn(part) && (SAVES.test(label) || isTick(part));
}

/** Stands where a text is yet to be written, and turns into its editor at a click. */
export const isBlankToWriteIn = (part: Part): boolean =>
  isButton(part) && (part.tag === 'p' || (part.tag !== 'button' && isHinted(part, /^placeholder$/)));

const isSaveButton = (part: Part): boolean =>
  isShown(part) &&
  isPressable(part) &&
  (Boolean(part.control?.form?.submits) || (isButton(part) && saysSave(part) && !isOfPager(part)));

/** An editor that unfolds between the rows of a list is a form of its own, though it stands in the list's. */
const isEditorInList = (part: Part): boolean =>
  isTableRow(part) &&
  part.children.length === 1 &&
  siblingsOf(part).some((row) => row.children.length > 2 && leadingBoxOf(row));

const formAround = (field: Part): Part | undefined =>
  lineage(field).find((part) => part.tag === 'form' || isEditorInList(part));

/** A form's element, or else the nearest part that also holds a button to save with. */
function frameOf(field: Part, page: Page): Part {
  const dialog = dialogOf(page);
  const line = lineage(field);
  const form = formAround(field);
  const holdsButton = (part: Part): boolean =>
    subtree(part).some(
      (inner) =>
        isSaveButton(inner) &&
        !isInOtherForm(inner, field) &&
        (!isPlus(inner) || shownWithin(part).filter(isField).length === 1),
    );
  if (form && holdsButton(form)) return form;
  return dialog ?? line.slice(form ? line.indexOf(form) : 1).find(holdsButton) ?? form ?? line.at(-1) ?? field;
}

const isInOtherForm = (part: Part, field: Part): boolean =>
  lineage(part).some((above) => above.tag === 'form' && !holds(above, field));

/** A form's other tabs and folded sections count; the insides of a closed list or dialog do not. */
function isReachable(field: Part): boolean {
  const panel = isShown(field) ? undefined : lineage(field).findLast((part) => !isShown(part));
  if (!panel) return true;
  const isSection =
    roleOf(panel) === 'tabpanel' || panel.parent?.tag === 'details' || isHinted(panel, /^(tab|collapse|accordion)$/);
  const isTab = roleOf(panel) === 'tabpanel' || isHinted(panel, /^pane$/);
  return panel !== field && isSection && lineage(isTab ? field : panel).some(({ tag }) => tag === 'form');
}

export const isOfPager = (part: Part): boolean =>
  lineage(part)
    .slice(1, LEVELS_AROUND_AN_EDITOR)
    .some((above) => isHinted(above, /^(pagination|paginator)$/) && above.text.length < LONGEST_PAGER);

/** Radio buttons outside any form, of which the first is All, narrow a list. */
function isFilterChip(part: Part): boolean {
  if (
    !isRadio(part) ||
    lineage(part).some((above) => /^(?:form|dialog)$/.test(above.tag) || roleOf(above) === 'dialog')
  )
    return false;
  const group = radioGroupOf(part);
  const first = group && subtree(group).find(isRadio);
  return first !== undefined && /^all$/i.test(labelOf(first));
}

/** The forms in front, without search boxes, filters, the boxes that select rows, and scripted lists, which are pickers. */
export function formsOf(page: Page): Form[] {
  const selectsRow = (part: Part): boolean => {
    const row = isToggle(part) ? rowOf(part) : undefined;
    if (row && leadingBoxOf(row) === part && !isTableRow(row))
      return (
        (linkOfRow(row) ?? shownWithin(row).find((other) => other !== part && isButton(other))) !== undefined &&
        siblingsOf(row).some(leadingBoxOf)
      );
    return row !== undefined && leadingBoxOf(row) === part && row.children.length > 2;
  };
  // A native list that has kept its options says more than the box over it, and takes a choice more surely.
  const fullLists = page.parts.filter(
    (part) => boxOver(part) && roleOf(part) !== 'listbox' && (part.control?.state.options?.length ?? 0) > 2,
  );
  const isBehindWidget = ({ tag, box, parent, attributes }: Part): boolean =>
    (attributes['aria-hidden'] === 'true' || (tag === 'select' && (box?.width ?? 0) <= 2)) &&
    parent !== undefined &&
    subtree(parent).some((other) => other.tag !== 'select' && roleOf(other) === 'combobox');
  const isSecondFace = (part: Part): boolean =>
    fullLists.some((list) => boxOver(list) === part) || (isBehindWidget(part) && !fullLists.includes(part));
  const fields = innermost(
    frontOf(page).filter(
      (part) =>
        (isField(part) || isToggle(part)) &&
        !isScriptedList(part) &&
        !opensAChoice(part) &&
        isReachable(part) &&
        !isDisabled(part) &&
        !isInSiteMenu(part) &&
        !(isSearchBox(part) && roleOf(part) !== 'combobox') &&
        !selectsRow(part) &&
        !isFilterChip(part) &&
        !isOfPager(part) &&
        !isSecondFace(part),
    ),
  );
  const frames = new Map<Part | undefined, Part>();
  const frameFor = (field: Part): Part => {
    const key = formAround(field) ?? field;
    const frame = frames.get(key) ?? frameOf(field, page);
    frames.set(key, frame);
    return frame;
  };
  return [...Map.groupBy(fields, frameFor)].map(([frame, own]) => ({ frame, fields: own }));
}

/** The plain way to send a form: "Save", and not "Save and add another", unless the request has that verb. */
export function saveButtonOf({ frame, fields }: Form, verbs: string[] = []): Part | undefined {
  const worth = (part: Part): number => {
    const label = labelOf(part);
    const isAsked = saysAnyOf(wordsOf(label)[0] ?? '', verbs);
    const submits = Boolean(part.control?.form?.submits);
    if (label.length > LONGEST_BUTTON || (DOES_SOMETHING_ELSE.test(label) && !(isAsked && label.includes(' '))))
      return 0;
    if (!(submits || (isButton(part) && (isAsked || saysSave(part)))) || isInOtherForm(part, fields[0] ?? frame))
      return 0;
    // The Add beside a box for tags adds a tag.
    const isOfOneField =
      !submits && fields.length > 2 && fields.filter(({ parent }) => parent === part.parent).length === 1;
    if ((isOfOneField && /^add$/i.test(label)) || (isPlus(part) && !submits && fields.length > 1)) return 0;
    const signs = [
      submits,
      SAVES.test(label),
      PLAIN_SAVE.test(label) || isTick(part),
      isHinted(part, /^(primary|default)$/),
      part.order > (fields.at(-1)?.order ?? 0),
    ];
    return 1 + signs.filter(Boolean).length + 2 * Number(isAsked) - wordsOf(label).length / 4;
  };
  return subtree(frame)
    .filter((part) => isShown(part) && isPressable(part) && worth(part) > 0 && !isOfPager(part))
    .sort((a, b) => worth(b) - worth(a))[0];
}

const isEditor = (field: Part): boolean => isTextField(field) && !/^(?:input|textarea)$/.test(field.tag);

/** A box that is to be clicked for a choice opens a menu or a dialog of them, and takes no typing. */
export const opensAChoice = (part: Part): boolean =>
  roleOf(part) === 'textbox' &&
  /^(?:select|choose) an? (?!date|time)/i.test(part.attributes.placeholder ?? '') &&
  lineage(part)
    .slice(0, 3)
    .some(({ pointer }) => pointer);

export const isScriptedList = (field: Part): boolean => isList(field) && field.tag !== 'select';

/** A text that is edited in place: a rich editor, or a text area with room for more than a line. */
export const isLongText = (field: Part): boolean =>
  (isEditor(field) && !/^h\d$/.test(field.tag)) ||
  (field.tag === 'textarea' && ((field.box?.height ?? Infinity) > HEIGHT_OF_A_LINE || contentOf(field).includes('\n')));

/** The one label that stands with a control and is no part of it. An editor lies deep in its toolbars and frame. */
function labelBeside(control: Part): string | undefined {
  const labelsIn = (above: Part): Part[] =>
    subtree(above).filter((part) => part.tag === 'label' && part.text && !holds(control, part));
  const [label, ...others] =
    lineage(control)
      .slice(1, isEditor(control) ? LEVELS_AROUND_AN_EDITOR : LEVELS_AROUND_A_FIELD)
      .map(labelsIn)
      .find(({ length }) => length > 0) ?? [];
  return label && others.length === 0 && isShown(label) ? label.text.replace(/\s*[:*]+$/, '') : undefined;
}

/** A scripted list or editor is often named by what it holds, and its label points at the native field that it hides. */
export function labelOfField(field: Part): string {
  const own = nameOf(field);
  if (isScriptedList(field)) {
    const isOfficial =
      own !== '' && !field.control?.nameGuessed && !holdsPhrase(field.text, own) && field.control?.name === own;
    return isOfficial ? own : (labelBeside(field) ?? (field.text.split('\n')[0] || own));
  }
  const isInFrame = isEditor(field) && field.tag === 'body';
  // A date picker draws an input of its own, which the label does not point at.
  const isStandIn =
    own === field.attributes.placeholder &&
    field.parent?.children.some(({ attributes }) => attributes.type === 'hidden');
  // What stands after a field in brackets is a hint. In a form laid out as a table, the cell before has its label.
  const cell = /^\(.*\)$/.test(own) ? lineage(field).find(({ tag }) => tag === 'td') : undefined;
  const heading = cell?.parent?.children[cell.parent.children.indexOf(cell) - 1]?.text;
  return (
    heading ||
    ((isInFrame || isStandIn || !own) && labelBeside(field)) ||
    own ||
    field.attributes.placeholder ||
    authorsName(field)
  );
}

/** Bold, Link and Table shape the text of an editor, and do nothing to the record. */
export function isEditorTool(part: Part): boolean {
  const toolbar = lineage(part).findLast(
    (above) => roleOf(above) === 'toolbar' || /toolbar/i.test(`${above.tag} ${above.attributes.class ?? ''}`),
  );
  return (
    toolbar !== undefined &&
    lineage(toolbar)
      .slice(0, LEVELS_AROUND_A_FIELD)
      .some(
        (above) =>
          !subtree(above).some(({ tag }) => tag === 'h1') &&
          subtree(above).some((each) => isShown(each) && isLongText(each)),
      )
  );
}

/** The field for the name that somebody signs in by. */
export const isLogin = (field: Part, others: Part[]): boolean =>
  /^(?:user ?name|login(?: name)?)$/i.test(labelOfField(field)) ||
  (/^user$/i.test(labelOfField(field)) && others.some(isSecret));

export const contentOf = (field: Part): string => field.value ?? field.control?.state.value ?? '';

/** A wiki's editor has a text, and little else: a change there is to a part of it. */
export function isOneText(form?: Form): boolean {
  const first = form?.fields[0];
  return first !== undefined && isLongText(first) && contentOf(first).includes('\n');
}
