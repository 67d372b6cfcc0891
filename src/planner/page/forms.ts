import { wordsOf } from '../../core/words';
import { saysAnyOf } from '../lexicons/synonyms';
import { isButton, isDisabled, isField, isHinted, isTextField, isToggle } from './controls';
import { authorsName, nameOf } from './names';
import { dialogOf, frontOf, isInSiteMenu, isPressable, labelOf } from './regions';
import { boxOf, rowOf } from './rows';
import { holds, innermost, isShown, lineage, type Page, type Part, roleOf, subtree } from './tree';

const SAVES = /\b(?:save|submit|update|create|add|send|apply|post|comment|confirm|done|ok|go|set|continue|next|finish|register|book)\b/i;
const DOES_SOMETHING_ELSE = /\b(?:cancel|close|back|reset|clear|discard|delete|remove|preview|forgot)\b/i;
const LONGEST_BUTTON = 40;

/** Fields that are sent together. */
export interface Form {
  /** The part of the page that holds them and their button. */
  frame: Part;
  fields: Part[];
}

export function isSearchBox(field: Part): boolean {
  if (!isTextField(field) || field.tag === 'textarea') return false;
  const words = `${field.attributes.type ?? ''} ${roleOf(field)} ${nameOf(field)} ${authorsName(field)}`;
  const isInSearchBar = lineage(field)
    .slice(1, 5)
    .some((above) => roleOf(above) === 'search' || isHinted(above, /^(searchbar|searchbox)$/));
  return /search|query|\bq\b|\bfilter\b/i.test(words) || isInSearchBar;
}

/** The box that searches the list in front, before one that searches the whole site. One that only filters a side bar is none. */
export function searchBoxOf(page: Page): Part | undefined {
  const boxes = innermost(frontOf(page).filter((part) => isShown(part) && isSearchBox(part) && !isDisabled(part)));
  const isInSideBar = (box: Part): boolean => lineage(box).some((above) => above.tag === 'aside' || isHinted(above, /^sidebar$/));
  const isBeside = (box: Part): boolean => isInSiteMenu(box) || isInSideBar(box);
  return boxes.find((box) => !isBeside(box)) ?? boxes.find((box) => box.control?.form || !isInSideBar(box));
}

const isSaveButton = (part: Part): boolean =>
  isShown(part) && isPressable(part) && (Boolean(part.control?.form?.submits) || (isButton(part) && SAVES.test(labelOf(part))));

/** A form's element, or else the nearest part that also holds a button to save with. */
function frameOf(field: Part, page: Page): Part {
  const dialog = dialogOf(page);
  const line = lineage(field);
  const form = line.find(({ tag }) => tag === 'form');
  const holdsButton = (part: Part): boolean => subtree(part).some((inner) => isSaveButton(inner) && !isInOtherForm(inner, field));
  if (form && holdsButton(form)) return form;
  return dialog ?? line.slice(form ? line.indexOf(form) : 1).find(holdsButton) ?? form ?? line.at(-1)!;
}

const isInOtherForm = (part: Part, field: Part): boolean =>
  lineage(part).some((above) => above.tag === 'form' && !holds(above, field));

/** A form's other tabs and folded sections count; the insides of a closed list or dialog do not. */
function isReachable(field: Part): boolean {
  if (isShown(field)) return true;
  const panel = lineage(field).findLast((part) => !isShown(part))!;
  const isSection = roleOf(panel) === 'tabpanel' || panel.parent?.tag === 'details' || isHinted(panel, /^(tab|collapse|accordion)$/);
  return panel !== field && isSection && lineage(panel).some(({ tag }) => tag === 'form');
}

/** The forms in front, without search boxes and the boxes that select rows. */
export function formsOf(page: Page): Form[] {
  const selectsRow = (part: Part): boolean => {
    const row = isToggle(part) ? rowOf(part) : undefined;
    return row?.tag === 'tr' && row.children.length > 2 && boxOf(row) === part;
  };
  const fields = innermost(
    frontOf(page).filter(
      (part) =>
        (isField(part) || isToggle(part)) &&
        isReachable(part) &&
        !isDisabled(part) &&
        !isInSiteMenu(part) &&
        !(isSearchBox(part) && roleOf(part) !== 'combobox') &&
        !selectsRow(part),
    ),
  );
  const frames = new Map<Part | undefined, Part>();
  const frameFor = (field: Part): Part => {
    const key = lineage(field).find(({ tag }) => tag === 'form') ?? field;
    if (!frames.has(key)) frames.set(key, frameOf(field, page));
    return frames.get(key)!;
  };
  return [...Map.groupBy(fields, frameFor)].map(([frame, own]) => ({ frame, fields: own }));
}

/** The plain way to send a form: "Save", and not "Save and add another", unless the request has that verb. */
export function saveButtonOf({ frame, fields }: Form, verbs: string[] = []): Part | undefined {
  const worth = (part: Part): number => {
    const label = labelOf(part);
    const isAsked = saysAnyOf(wordsOf(label)[0] ?? '', verbs);
    const submits = Boolean(part.control?.form?.submits);
    if (label.length > LONGEST_BUTTON || (DOES_SOMETHING_ELSE.test(label) && !isAsked)) return 0;
    if (!(submits || (isButton(part) && (isAsked || SAVES.test(label)))) || isInOtherForm(part, fields[0] ?? frame)) return 0;
    const isPlainSave = /^(?:save|submit|update|create)\b/i.test(label);
    const signs = [submits, SAVES.test(label), isPlainSave, isHinted(part, /^(primary|default)$/), part.order > (fields.at(-1)?.order ?? 0)];
    return 1 + signs.filter(Boolean).length + 2 * Number(isAsked) - wordsOf(label).length / 4;
  };
  return subtree(frame)
    .filter((part) => isShown(part) && isPressable(part) && worth(part) > 0)
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** A text that is edited in place: a text area or a rich editor. */
export const isLongText = (field: Part): boolean => isTextField(field) && field.tag !== 'input';

export const contentOf = (field: Part): string => field.value ?? field.control?.state.value ?? '';
